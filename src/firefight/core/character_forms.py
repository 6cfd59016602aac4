"""The questions of a form, in a shape that a builder can draw without knowing the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict

from firefight.core.ability import Ability

Answers = dict[str, Any]  # by the question's key, as a user's file would hold them


@dataclass(frozen=True, slots=True)
class Question:
    """One field of a file. By its kind, the file holds:

    text, number, flag: one of those. choice: one of `choices`. list: some of them.
    A list with a column: any number of answers to that, each edited in place.
    record: the fields of `columns`. rows: a list of such records.
    ranks: a number for each of some of `choices`. table: the same, with an answer to its one column.
    """

    key: str
    label: str
    kind: Literal["text", "number", "flag", "choice", "list", "record", "rows", "ranks", "table"]
    group: str = ""
    default: str | int | bool | None = None
    required: bool = False
    choices: Sequence[str] = ()
    open: bool = False  # it also takes names that are not among the choices
    preferred: Sequence[str] = ()  # among the choices that a shortened name fits
    least: int | None = None
    most: int | None = None
    help: str = ""
    meaning: str = ""  # longer than `help`, and so shown only when it is asked for
    columns: Sequence["Question"] = ()
    only_for: Sequence[str] = ()  # a column that applies to just these answers in the first column
    free: Mapping[str, int] | None = None  # ranks that cost nothing
    hints: Mapping[str, str] | None = None  # a few words beside some of the choices, such as a price
    start: object = None  # what a new row has in this column
    folded: bool = False  # out of sight until it has an answer, or is looked for
    choices_from: str = ""  # a list that changes as the form is filled in, such as "sides"
    # For each choice, the answers that it gives to the rest of the record, as a template does.
    bases: Mapping[str, Answers] = field(default_factory=dict)
    adds: bool = False  # its list adds to the one from a base, where others replace it
    read_back: bool = False  # each of its rows is an ability, to be shown as a sentence too


class Asked:
    """In the annotation of a sheet's field: the fields of its `Question` that do not follow from its type.

    `shape` is the type to go by instead, as for a field that is left `Unread` until later.
    """

    def __init__(self, shape: object = None, **fields: Any) -> None:
        self.shape, self.fields = shape, fields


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
    abilities: Sequence[Ability] = ()
