"""What happened, as data. It is stored whole, and put into words for each viewer when it is read."""

from enum import Enum

import msgspec

from firefight.core.state import NOBODY, Combatant


class Who(msgspec.Struct, frozen=True):
    index: int


class Phrase(msgspec.Struct, tag="phrase", omit_defaults=True):
    """Words with `{}` for each value. Users' text is only ever a value."""

    template: str
    values: list[str | Who] = []
    numbers_of: int = NOBODY  # not for this combatant's enemies


class Term(msgspec.Struct, omit_defaults=True):
    label: str
    value: int = 0
    base: bool = False
    sides: int = 0  # above 0 for dice, whose label is their purpose
    faces: list[int] = []  # a 0 is a die not yet rolled
    entered: list[bool] = []


class Sum(msgspec.Struct, tag="sum", omit_defaults=True):
    who: int
    terms: list[Term]
    value: int
    against: str = ""  # the name of a number to beat; empty for a total


class Line(msgspec.Struct, omit_defaults=True):
    parts: list[Phrase | Sum]
    follows: int = NOBODY  # whom it is about, if it runs on from the line before
    secret: bool = False  # for the GM alone, for good
    overridden: bool = False  # the GM's doing, and not the rules'


def phrase(template: str, *values: object) -> Phrase:
    return Phrase(template, [_value(value) for value in values])


def metres(length: float) -> str:
    return f"{length:,.1f}".removesuffix(".0")


def typed_metres(length: float) -> str:
    """As a command takes it: without the commas that would read as a point's."""
    return metres(length).replace(",", "")


def _value(value: object) -> str | Who:
    if isinstance(value, Combatant):
        return Who(value.index)
    if isinstance(value, Enum):
        return value.name.replace("_", " ").lower()
    if isinstance(value, float):
        return typed_metres(value if abs(value) >= 0.05 else 0.0)
    return str(getattr(value, "name", value))
