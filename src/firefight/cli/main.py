"""The `firefight` command."""

import sys
from itertools import takewhile
from typing import Annotated, Any

import typer
from typer.core import TyperGroup, TyperOption

from firefight.cli import (
    campaigns,
    characters,
    continuing,
    discord_bot,
    fights,
    forecasting,
    maps,
    planning,
    posting,
    preparing,
    rolling,
    rule_lookup,
    web_table,
)
from firefight.cli.output import tolerate_any_console, warn
from firefight.core.errors import BadInput, FirefightError


class _Commands(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> tuple[str | None, Any, list[str]]:
        """Typer would keep the last value of a flag that is given twice, and say nothing."""
        name, command, rest = super().resolve_command(ctx, args)
        given = [word.partition("=")[0] for word in takewhile("--".__ne__, rest)]
        for option in command.params if command and not ctx.resilient_parsing else ():
            takes_one = isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
            if takes_one and sum(word in option.opts for word in given) > 1:
                raise BadInput(f"{option.opts[0]} is given twice. Give it once.")
        return name, command, rest


app = typer.Typer(
    cls=_Commands,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Example: firefight play checkpoint",
)
app.add_typer(web_table.commands)
app.add_typer(fights.commands)
app.add_typer(discord_bot.commands)
app.add_typer(forecasting.commands)
app.add_typer(planning.commands)
app.add_typer(rolling.commands)
app.add_typer(rule_lookup.commands)
app.add_typer(posting.commands)
app.add_typer(maps.commands)
app.add_typer(campaigns.commands, name="campaign", cls=_Commands, rich_help_panel=posting.PANEL)
app.add_typer(continuing.commands)
app.add_typer(characters.commands)
app.add_typer(preparing.commands)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"firefight {version('firefight')}")
        raise typer.Exit


@app.callback()
def _firefight(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A combat engine and game master's table for Sins of the Empire and SLA Industries."""


def main() -> None:
    tolerate_any_console()
    try:
        app(prog_name="firefight")
    except FirefightError as error:
        warn([str(error)])
        sys.exit(error.exit_status)
    except OSError as error:  # such as a name that is too long, or a folder that may not be entered
        warn([f"{error.filename or 'firefight'}: {error.strerror or error}."])
        sys.exit(FirefightError.exit_status)
