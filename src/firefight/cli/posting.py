"""The commands that take a fight elsewhere: to a forum, or into another kind of file."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from firefight.app.fights import OpenFight
from firefight.app.view_text import turn_line
from firefight.cli import options as take
from firefight.cli.output import put_json, say, warn
from firefight.core.errors import StorageError
from firefight.core.names import pick

commands = typer.Typer()
PANEL = "Posts and campaigns"


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight post tonight.fight --format discord")
def post(
    fight: take.FightPath,
    format: Annotated[
        str, typer.Option("--format", metavar="FORMAT", help="text, markdown, discord, bbcode or rpol.")
    ] = "text",
    rounds: Annotated[
        str | None, typer.Option(metavar="2-4", help="These rounds, or `all`. It does not count as a post.")
    ] = None,
    again: Annotated[bool, typer.Option("--again", help="Start where the last post started.")] = False,
    peek: Annotated[bool, typer.Option("--peek", help="Only look: do not count this as a post.")] = False,
    limit: Annotated[
        int | None, typer.Option(metavar="N", help="The most characters in a message on your forum.")
    ] = None,
    as_json: take.Json = False,
) -> None:
    """Write what has happened since the last post in this format, for the players."""
    from firefight.posts.post import write_post

    with OpenFight.open(fight) as opened:
        written = write_post(opened, format, rounds=rounds, again=again, peek=peek, limit=limit)
    if as_json:
        put_json({"messages": written.messages, "news": written.news})
        return
    for number, message in enumerate(written.messages, 1):
        if len(written.messages) > 1:
            say([f"----- message {number} of {len(written.messages)} -----"])
        say([message])
    if not written.news and rounds is None:
        warn(["Nothing is new since the last post in this format. To write that one again, add --again."])


@commands.command(rich_help_panel=PANEL, epilog="Example: firefight export tonight.fight > tonight.json")
def export(
    fight: take.FightPath,
    format: Annotated[
        str,
        typer.Option("--format", metavar="FORMAT", help="json for the whole fight, markdown for its log."),
    ] = "json",
    as_json: take.Json = False,
) -> None:
    """Print the whole fight or its full log, secrets and undone rolls included."""
    from firefight.app.exports import export_json
    from firefight.posts.gm_record import gm_record

    whole = pick(format, {"json": True, "markdown": False}.items(), "export format")
    with OpenFight.open(fight) as opened:
        lines = export_json(opened) if whole else [gm_record(opened)]
    try:
        put_json({"markdown": lines[0]}) if as_json and not whole else say(lines)
        sys.stdout.flush()
    except BrokenPipeError:
        raise  # whatever was reading has seen enough
    except OSError as error:
        raise StorageError(f"The export is not complete: {error.strerror}.") from None


@commands.command("import", rich_help_panel=PANEL, epilog="Example: firefight import tonight.json copy.fight")
def import_(
    exported: Annotated[Path, typer.Argument(metavar="JSON", help="What `firefight export` printed.")],
    fight: take.NewFightPath,
    force: take.Force = False,
    as_json: take.Json = False,
) -> None:
    """Make a saved fight from an exported one."""
    from firefight.app.exports import import_json

    with import_json(exported) as imported:
        take.check_apart(fight, exported)
        imported.save_as(fight, overwrite=force)
        shown = imported.show()
    put_json(shown) if as_json else say([turn_line(shown)])
