"""What is wrong with a file, and where. Problems are collected so that a user sees them all at once."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from firefight.core.errors import BadInput
from firefight.core.limits import LONGEST_NAME, MOST_PROBLEMS
from firefight.core.names import fold, printable, suggestion

_LONGEST_MESSAGE = 500


@dataclass(frozen=True, slots=True)
class Place:
    file: str = ""
    line: int = 0  # 0 where there are no lines
    subject: str = ""  # the combatant or catalogue entry
    field: str = ""

    def at(self, line: int) -> "Place":
        return Place(self.file, line or self.line, self.subject, self.field)

    def inside(self, field: str) -> "Place":
        path = f"{self.field}.{field}" if self.field else field
        return Place(self.file, self.line, self.subject, path[:LONGEST_NAME])

    def about(self, subject: str) -> "Place":
        return Place(self.file, self.line, subject[:LONGEST_NAME])

    def __str__(self) -> str:
        parts = (self.file, f"line {self.line}" if self.line else "", self.subject, self.field)
        return ", ".join(part for part in parts if part)


NOWHERE = Place()


@dataclass(frozen=True, slots=True)
class Problem:
    place: Place
    message: str
    kind: str = ""  # for code that must know one again, whatever its words

    def __str__(self) -> str:
        text = f"{self.place}: {self.message}" if str(self.place) else self.message
        if len(text) > _LONGEST_MESSAGE:
            text = f"{text[: _LONGEST_MESSAGE // 2]}...{text[-_LONGEST_MESSAGE // 2 :]}"
        return printable(text.replace("\n", " "))


class BadFile(BadInput):
    """Everything that was found wrong, one problem to a line."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


class TooManyProblems(BadFile):
    """Ends the reading, where any other error is noted and passed over."""


def bad_file(place: Place, message: str) -> BadFile:
    return BadFile(Problem(place, message))


class Problems:
    """The errors and warnings of one reading. Copies of a combatant report a shared fault once."""

    def __init__(self) -> None:
        self._errors: dict[Problem, None] = {}
        self._warnings: dict[Problem, None] = {}
        self.ability_parts = 0  # read so far, counting each copy's
        self._doubts: dict[tuple[Problem, str, str, str], None] = {}
        self._names: defaultdict[str, dict[str, str]] = defaultdict(dict)  # by kind, and then as folded

    @property
    def errors(self) -> list[Problem]:
        return _in_reading_order(self._errors)

    @property
    def warnings(self) -> list[Problem]:
        doubts = [
            Problem(one.place, f"{one.message} {suggestion(name, self._names[kind].values(), otherwise)}")
            for one, kind, name, otherwise in self._doubts
            if fold(name) not in self._names[kind]
        ]
        return _in_reading_order([*self._warnings, *doubts])

    def add(self, place: Place, message: str) -> None:
        self._errors[Problem(place, message)] = None
        if len(self._errors) >= MOST_PROBLEMS:
            stop = Problem(Place(place.file), f"Reading stopped after {MOST_PROBLEMS} problems.")
            raise TooManyProblems(*self.errors, stop)

    def warn(self, place: Place, message: str, kind: str = "") -> None:
        self._warnings[Problem(place, message, kind)] = None

    def doubt(self, place: Place, message: str, kind: str, name: str, otherwise: str) -> None:
        """A warning unless the name is accepted, before or later. It offers a near one, or `otherwise`."""
        self._doubts[Problem(place, message), kind, name, otherwise] = None

    def accept(self, kind: str, names: Iterable[str]) -> None:
        self._names[kind].update((fold(name), name) for name in names)

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Notes any bad input inside the block, and carries on after it."""
        try:
            yield
        except TooManyProblems:
            raise
        except BadFile as error:
            for problem in error.problems:
                self.add(problem.place, problem.message)
        except BadInput as error:
            self.add(place, str(error))

    def check(self) -> None:
        if self._errors:
            raise BadFile(*self.errors)


def _in_reading_order(problems: Collection[Problem]) -> list[Problem]:
    files = list(dict.fromkeys(problem.place.file for problem in problems))
    return sorted(problems, key=lambda problem: (files.index(problem.place.file), problem.place.line))
