"""How a game describes its characters, in a shape that a builder can draw without knowing the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict

Answers = dict[str, Any]  # by the question's key, as a user's file would hold them


@dataclass(frozen=True, slots=True)
class Question:
    """One field of a character file. By its kind, the file holds:

    text, number, flag: one of those. choice: one of `choices`. list: some of them.
    ranks: a number for each of some of them. rows: a list, each item with the fields of `columns`.
    """

    key: str
    label: str
    kind: Literal["text", "number", "flag", "choice", "list", "ranks", "rows"]
    group: str = ""
    default: str | int | bool | None = None
    required: bool = False
    choices: Sequence[str] = ()
    open: bool = False  # it also takes names that are not among the choices
    least: int | None = None
    most: int | None = None
    help: str = ""
    columns: Sequence["Question"] = ()
    only_for: Sequence[str] = ()  # a column that applies to just these answers in the first column
    free: Mapping[str, int] | None = None  # ranks that cost nothing
    hints: Mapping[str, str] | None = None  # a few words beside some of the choices, such as a price


@dataclass(frozen=True, slots=True)
class BrokenRule:
    """A rule of character creation that a sheet breaks."""

    field: str  # a question's key; empty for the sheet as a whole
    message: str
    line: int = 0


@dataclass(frozen=True, slots=True)
class Points:
    total: int
    spent: int


class Limits(TypedDict, total=False):
    """What the answers so far change in a question. With no choices, or a `most` of 0, it does not apply."""

    default: int
    least: int | None
    most: int | None
    choices: Sequence[str]
    required: bool
    free: Mapping[str, int]


@dataclass(slots=True)
class CheckedCharacter:
    name: str
    sections: dict[str, list[tuple[str, str]]]  # the finished sheet: labelled values under titles
    facts: Mapping[str, object]  # the same for programs, as JSON data
    broken_rules: list[BrokenRule] = field(default_factory=list)
    points: Points | None = None
    footnote: str = ""  # under the printed sheet
    limits: dict[str, Limits] = field(default_factory=dict)  # by the question's key
