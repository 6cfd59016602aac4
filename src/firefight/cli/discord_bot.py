"""`firefight discord`: the Discord bot."""

import json
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from firefight.cli import options as take
from firefight.cli.fights import PANEL
from firefight.cli.output import say
from firefight.core.errors import BadInput

commands = typer.Typer()


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight discord my-fights")
def discord(
    folder: Annotated[
        Path | None,
        typer.Argument(
            metavar="[FOLDER]",
            envvar="FIREFIGHT_FOLDER",
            help="Of fights, encounters and campaigns, or one campaign's. The web table's unless given.",
        ),
    ] = None,
    gm: Annotated[
        list[int] | None,
        typer.Option(metavar="USER_ID", help="Someone besides the bot's owner who is a GM. Repeatable."),
    ] = None,
    as_json: take.Json = False,
) -> None:
    """Run fights in Discord. The bot's token comes from FIREFIGHT_DISCORD_TOKEN."""
    import signal

    from firefight.discord.bot_token import take_token

    if not ((library := find_spec("discord")) and library.origin):  # a mere folder of that name has none
        raise BadInput(
            "The bot needs discord.py, which is an optional extra."
            " In the checkout, run `python3 run.py discord`,"
            ' or install Firefight again with: pipx install --force ".[discord]"'
        )
    if folder and not folder.is_dir():
        raise BadInput("That is not a folder. Name the one that your fights are in, and pick one with /tie.")
    token, home = take_token(), folder or take.usual_folder()
    home.mkdir(parents=True, exist_ok=True)

    from firefight.app.forecast_process import Forecaster
    from firefight.discord.bot import Bot
    from firefight.discord.running import run
    from firefight.discord.slash_commands import with_commands
    from firefight.discord.ties import only_bot_in

    def announce(name: str, invite: str) -> None:
        if as_json:
            print(json.dumps({"bot": name, "invite": invite, "folder": str(home)}))
        else:
            say([f"Connected as {name}. To add it to a server, open:", invite])
            say([f"In a channel, use /tie to pick from {home}. Press Ctrl-C to stop."])
        sys.stdout.flush()

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # as orderly an end as Ctrl-C
    with only_bot_in(home) as ties:
        run(with_commands(Bot(ties, Forecaster(), gm or ())), token, announce)
