"""The `firefight` command."""

import sys
from typing import Annotated

import typer

from firefight.cli import (
    campaigns,
    characters,
    forecasting,
    manual,
    posting,
    reference,
    rolling,
    running,
    table,
)
from firefight.cli.output import tolerate_any_console, warn
from firefight.core.errors import FirefightError

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Example: firefight play checkpoint",
)
app.add_typer(table.commands)
app.add_typer(running.commands)
app.add_typer(forecasting.commands)
app.add_typer(rolling.commands)
app.add_typer(manual.commands)
app.add_typer(posting.commands)
app.add_typer(campaigns.commands)
app.add_typer(characters.commands)
app.add_typer(reference.commands)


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
