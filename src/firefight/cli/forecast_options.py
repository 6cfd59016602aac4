"""The flags that the forecasting commands share."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from firefight.cli.options import read_rules
from firefight.core.errors import BadInput
from firefight.core.quantities import plain_signs

if TYPE_CHECKING:
    from firefight.app.forecasting.variants import Change


def _read_fights(text: str) -> int:
    """With commas too, since that is how a forecast prints it."""
    if not re.fullmatch(r"[0-9]{1,12}|[0-9]{1,3}([,_][0-9]{3}){1,3}", text):
        raise BadInput(f"'{text}' is no number of fights. Write it like 10000.")
    return int(text.replace(",", ""))


Tactics = Annotated[
    list[str] | None,
    typer.Option(
        "--tactic",
        metavar="[WHO=]T",
        help="sensible, trade, aggressive, cautious or expert, for all or for a side or name. Repeatable.",
    ),
]
Fights = Annotated[
    int | None,
    typer.Option(parser=_read_fights, metavar="N", help="How many fights to play for each figure."),
]
EngineName = Annotated[
    str | None, typer.Option("--engine", metavar="compiled|python", help="Both give the same results.")
]
Threads = Annotated[int | None, typer.Option(metavar="N", help="One for each core unless given.")]
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Also write a page with charts.")]
Csv = Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Also write the figures.")]
Numbers = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar='"WHO FIELD VALUE"',
        help='A number to change: "kira armor 5", "alarm round 4". Repeatable.',
    ),
]
TableCommands = Annotated[
    list[str] | None, typer.Option("--do", metavar="COMMAND", help="Any other table command. Repeatable.")
]
Added = Annotated[
    list[str] | None,
    typer.Option(metavar='"WHO FIELD ENTRY"', help='An entry to add to a list: "kira abilities Lucky".'),
]
Dropped = Annotated[
    list[str] | None, typer.Option(metavar='"WHO FIELD ENTRY"', help="An entry to drop from a list.")
]
Without = Annotated[list[str] | None, typer.Option(metavar="EVENT", help="An event to leave out.")]


def read_change(rules: list[str] | None, *given: list[str] | None) -> "Change":
    from firefight.app.forecasting.variants import Change

    numbers, table_commands, added, dropped, without = (texts or [] for texts in given)
    sets = [f"set {number.replace('=', ' ').removeprefix('set ')}" for number in numbers]
    return Change(read_rules(rules), [*sets, *table_commands], added, dropped, without)


def read_chance(text: str) -> float:
    """`10%` or `0.1`. A bare number from 1 up is a percentage."""
    found = re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{0,9})?|\.[0-9]{1,9}) ?(%?)", plain_signs(text))
    if not found or float(found[1]) > 100:
        raise BadInput(f"'{text}' is not a chance. Write it like 10% or 0.1.")
    return float(found[1]) / 100 if found[2] or float(found[1]) >= 1 else float(found[1])
