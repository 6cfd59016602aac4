"""What happened, as data. It is stored whole, and put into words for each viewer when it is read."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

import msgspec

from firefight.core.state import NOBODY, Combatant
from firefight.core.table import Mark
from firefight.core.terrain import Feature

SPOT = "{},{}"  # in a template


class Who(msgspec.Struct, frozen=True):
    index: int


class Phrase(msgspec.Struct, tag="phrase", omit_defaults=True):
    """Words with `{}` for each value. Users' text is only ever a value.

    A combatant left over when the gaps are filled is involved without being named.
    """

    template: str
    values: list[str | Who] = []
    numbers_of: int = NOBODY  # not for this combatant's enemies
    from_hiding: bool = False  # nor for its friends, even once it is revealed
    out_of_sight: bool = False  # so the players are not told the `SPOT` in it

    @property
    def involved(self) -> list[int]:
        return [value.index for value in self.values if isinstance(value, Who)]


class Term(msgspec.Struct, omit_defaults=True):
    label: str
    value: int = 0
    base: bool = False
    sides: int = 0  # above 0 for dice, whose label is their purpose
    faces: list[int] = []  # a 0 is a die not yet rolled
    entered: list[bool] = []
    sometimes: bool = False  # in odds: it applies on only some of the dice, and is not in the sum's value


class Sum(msgspec.Struct, tag="sum", omit_defaults=True):
    who: int
    terms: list[Term]
    value: int
    against: str = ""  # the name of a number to beat; empty for a total
    from_hiding: bool = False  # as in a `Phrase`

    @property
    def involved(self) -> list[int]:
        return [] if self.against else [self.who]


class Circle(NamedTuple):
    x: float
    y: float
    radius: float


class Line(msgspec.Struct, omit_defaults=True):
    parts: list[Phrase | Sum]
    follows: int = NOBODY  # whom it is about, if it runs on from the line before
    witnesses: list[int] | None = None  # who could see all those involved; None if anyone could
    secret: bool = False  # its witnesses, if it names any, never share it with their party
    overridden: bool = False  # the GM's doing, and not the rules'
    mark: Mark | None = None
    burst: Circle | None = None  # where something went off

    @property
    def out_of_sight(self) -> bool:
        return any(isinstance(part, Phrase) and part.out_of_sight for part in self.parts)

    @property
    def involved(self) -> set[int]:
        return {self.follows, *(index for part in self.parts for index in part.involved)} - {NOBODY}


def paragraphs(lines: Iterable[Line]) -> list[list[Line]]:
    """Each line with those that run on from it."""
    found: list[list[Line]] = []
    for line in lines:
        if line.follows == NOBODY or not found:
            found.append([])
        found[-1].append(line)
    return found


def phrase(template: str, *values: object) -> Phrase:
    return Phrase(template, [_value(value) for value in values])


def joined(phrases: Sequence[Phrase], between: str, before_last: str = "") -> Phrase:
    *most, last = [words.template for words in phrases if words.template] or [""]
    template = (before_last or between).join(filter(None, [between.join(most), last]))
    return Phrase(template, [value for words in phrases for value in words.values])


def metres(length: float) -> str:
    return f"{length:,.1f}".removesuffix(".0")


def typed_metres(length: float) -> str:
    """As a command takes it: without the commas that would read as a point's."""
    return metres(length).replace(",", "")


def _value(value: object) -> str | Who:
    if isinstance(value, Who):
        return value
    if isinstance(value, Combatant):
        return Who(value.index)
    if isinstance(value, Feature):
        return value.name or f"a {value.label}"
    if isinstance(value, Enum):
        return value.name.replace("_", " ").lower()
    if isinstance(value, float):
        return typed_metres(value if abs(value) >= 0.05 else 0.0)
    return str(getattr(value, "name", value))
