"""A weapon's range: three distances, or the name of a row in the range table."""

from typing import Annotated

from firefight.core.errors import BadInput
from firefight.games.sins.state import CLOSE_RANGE
from firefight.loading.field_types import DISTANCE_SCHEMA, Reads, choice, metres_of, numbers_of
from firefight.loading.nodes import Node, Text

Bands = tuple[float, float, float]

_FIXED: dict[str, Bands] = {
    "close": (CLOSE_RANGE, CLOSE_RANGE, CLOSE_RANGE),
    "thrown": (20.0, 20.0, 20.0),
    "carbine": (20.0, 40.0, 80.0),
    "rifle": (40.0, 80.0, 160.0),
}
_ROWS = choice(
    {row: row for row in (*_FIXED, "pistol")} | {"melee": "close", "shotgun": "carbine", "cannon": "pistol"}
)


def bands(written: str | Bands, damage: int) -> Bands:
    if not isinstance(written, str):
        return written
    rank = max(1, damage)
    return (10.0 * rank, 20.0 * rank, 40.0 * rank) if written == "pistol" else _FIXED[written]


def _read(node: Node) -> object:
    parts = numbers_of(node)
    if len(parts) == 1 and isinstance(parts[0], Text) and parts[0].text[:1].isalpha():
        return _ROWS.read(parts[0])
    if len(parts) != 3:
        raise BadInput("A range is `close`, or short, medium and long in metres, like [40, 80, 160].")
    short, medium, long = map(metres_of, parts)
    if not 0 < short <= medium <= long:
        raise BadInput("Short, medium and long must be above 0 and in rising order, like [40, 80, 160].")
    return short, medium, long


_SCHEMA = {
    "anyOf": [
        _ROWS.schema,
        {"type": "array", "items": DISTANCE_SCHEMA, "minItems": 3, "maxItems": 3},
        {"type": "string", "pattern": "[0-9]"},
    ]
}
Range = Annotated[str | Bands, Reads(_read, _SCHEMA)]
