"""The rules' tables as sheets. They are made from `state.tables`, so a new row needs no change here."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Annotated, Any, Self, TypeVar

from pydantic import GetPydanticSchema, create_model

from firefight.core.errors import BadInput
from firefight.core.limits import LARGEST_NUMBER
from firefight.games.sla.sheets.values import PHASE_LIST
from firefight.games.sla.state.tables import BlastLevel, PhaseBand, RofTier
from firefight.loading.base_sheets import Sheet
from firefight.loading.field_types import DISTANCE_SCHEMA, Reads, metres_of, whole, whole_of
from firefight.loading.nodes import Fields, Node
from firefight.loading.problems import Problems

T = TypeVar("T")

# Rows whose lowest value is not their table's. The rules divide by the first, or count down from them.
_LEAST = {
    **dict.fromkeys(("faint_divisor", "grenade_loss_per_metre", "first_aid_phases", "fuse_phases"), 1),
    **dict.fromkeys(("limb_totals", "hits_per_str", "hits_per_phys"), 0),
}


class TableSheet(Sheet):
    """A row is None when it was left out, or could not be read."""

    def __or__(self, later: Self) -> Self:
        return later.over(self)

    def applied_to(self, table: T) -> T:
        rows = {row: number for row, number in self if number is not None}
        return replace(table, **rows)  # type: ignore[type-var]


def _numbered(row: Callable[[int, Node], object], example: str) -> Reads:
    """Rows keyed by a number, in rising order."""

    def read(node: Node) -> list[object]:
        if not isinstance(node, Fields) or not node.pairs:
            raise BadInput(f"Write the whole table, like {example}.")
        rows = {whole_of(key, 0): value for key, value in node.pairs}
        if len(rows) < len(node.pairs):
            raise BadInput("A row is given twice. Keep one.")
        return [row(number, rows[number]) for number in sorted(rows)]

    return Reads(read, {"type": "object", "propertyNames": {"pattern": "^[0-9]+$"}})


def _phase_band(dex: int, node: Node) -> PhaseBand:
    phases = PHASE_LIST.read(node)
    assert isinstance(phases, list)
    return PhaseBand(from_dex=dex, phases=phases)


_RofTiers = Annotated[
    list[RofTier], _numbered(lambda n, node: RofTier(rounds=n, bonus=whole_of(node)), "{3: 2, 5: 3, 10: 4}")
]
PhaseBands = Annotated[list[PhaseBand], _numbered(_phase_band, "{1: [3], 4: [2, 4], 7: [1, 3, 5]}")]


def rows_of(table: type[Any], least: int = -LARGEST_NUMBER) -> GetPydanticSchema:
    """Marks a field as a sheet with the rows of that table."""
    rows: dict[str, Any] = {}
    for row in fields(table):
        lowest = -LARGEST_NUMBER if row.name.startswith("quick") else _LEAST.get(row.name, least)
        if row.type is int:
            rows[row.name] = Annotated[int, whole(lowest)], None
        elif row.type is float:
            rows[row.name] = Annotated[float, Reads(metres_of, DISTANCE_SCHEMA)], None
        else:
            rows[row.name] = _RofTiers, None
    sheet = create_model(f"{table.__name__}Sheet", __base__=TableSheet, **rows)
    return GetPydanticSchema(lambda _source, handler: handler.generate_schema(sheet))


def blast_levels(
    levels: list[BlastLevel], written: dict[str, TableSheet], problems: Problems
) -> list[BlastLevel]:
    """The levels, with any rows that the GM has changed and any further ones."""
    levels = list(levels)
    for key, sheet in sorted(written.items(), key=lambda row: (len(row[0]), row[0])):
        if key == str(len(levels) + 1):
            levels.append(levels[-1])
        if key in map(str, range(1, len(levels) + 1)):
            levels[int(key) - 1] = sheet.applied_to(levels[int(key) - 1])
        else:
            problems.add(sheet.place(), f"'{key}' is no level of Blast. Use 1 to {len(levels) + 1}.")
    return levels
