"""Exact odds, by following every path that the dice could send the rules down."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import prod
from typing import Any, Generic, TypeVar, cast

import msgspec
from msgspec.structs import replace

from firefight.analysis.unrolled import Die, Unrolled
from firefight.core.copying import freeze, thaw
from firefight.core.lines import Sum, Term
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.table import Table

F = TypeVar("F", bound=Fight)
R = TypeVar("R", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Walked(Generic[R]):
    chances: dict[R, Fraction]
    sums: list[Sum]  # each roll and each number to beat, with the dice unrolled


def walk(fight: F, play: Callable[[F, Table], R], about: int = NOBODY) -> Walked[R]:
    """The exact chance of each thing that `play` can return. It gets a fresh copy of the fight each time.

    A number that depends on the dice must be returned through `int()`, and a whole fight through `settled`.
    With `about`, a blast or an ability is followed only to that combatant, to keep the paths few.
    """
    frozen = freeze(fight)
    chances: defaultdict[R, Fraction] = defaultdict(Fraction)
    forms: dict[Hashable, defaultdict[bytes, Fraction]] = {}
    for path in _paths(_ExplainedPath):
        path.about = about
        result = play(thaw(frozen, type(fight)), path)
        chance = path.chance()
        chances[result] += chance
        for key, made in path.sums.items():
            forms.setdefault(key, defaultdict(Fraction))[msgspec.json.encode(made)] += chance
    return Walked(dict(chances), [_merged(found) for found in forms.values()])


def _merged(forms: Mapping[bytes, Fraction]) -> Sum:
    """The terms that every form has, as the likeliest has them, and then those that only some do."""
    sums = [msgspec.json.decode(form, type=Sum) for form in sorted(forms, key=lambda form: -forms[form])]
    terms = {term.label: term for made in reversed(sums) for term in made.terms}
    common = set.intersection(*({term.label for term in made.terms} for made in sums))
    always = [term for term in sums[0].terms if term.label in common]
    others = [replace(term, sometimes=True) for label, term in terms.items() if label not in common]
    value = sum(term.value for term in always) if sums[0].terms else sums[0].value
    return replace(sums[0], terms=always + others, value=value)


def chances_of(fight: F, play: Callable[[F, Table], R]) -> dict[R, Fraction]:
    """The chances of `walk` alone, which is quicker."""
    frozen = freeze(fight)
    chances: defaultdict[R, Fraction] = defaultdict(Fraction)
    for path in _paths(_Path):
        result = play(thaw(frozen, type(fight)), path)
        chances[result] += path.chance()
    return dict(chances)


def settled(fight: Fight) -> bytes:
    """The fight in mid-walk as `copying.freeze` would give it, so that paths which end alike merge."""
    return msgspec.json.encode(fight, enc_hook=Unrolled.value)


@cache
def _weights(count: int, sides: int) -> dict[int, int]:
    totals = Counter({0: 1})
    for _ in range(count):
        before, totals = totals, Counter()
        for total, ways in before.items():
            totals.update(dict.fromkeys(range(total + 1, total + sides + 1), ways))
    return dict(totals)


class _Path(Table):
    """Follows the given turns at each fork, and takes the first way at any fork after them."""

    def __init__(self, turns: list[int]) -> None:
        self.turns = turns
        self.about = NOBODY
        self.forks: list[int] = []
        self._dice: list[Die] = []

    def minds(self, who: Combatant) -> bool:
        return self.about in (NOBODY, who.index)

    def chance(self) -> Fraction:
        return Fraction(
            prod(sum(die.possible.values()) for die in self._dice), prod(die.ways for die in self._dice)
        )

    def roll(self, sides: int, purpose: str, who: Combatant) -> int:
        return self.roll_sum(1, sides, purpose, who)

    def roll_sum(self, count: int, sides: int, purpose: str, who: Combatant) -> int:
        die = Die(_weights(count, sides), self._choose)
        self._dice.append(die)
        return cast("int", Unrolled(die, {result: result for result in die.possible}))

    def _choose(self, ways: int) -> int:
        self.forks.append(ways)
        if len(self.turns) < len(self.forks):
            self.turns.append(0)
        return self.turns[len(self.forks) - 1]


class _ExplainedPath(_Path):
    def __init__(self, turns: list[int]) -> None:
        super().__init__(turns)
        self.sums: dict[Hashable, Sum] = {}
        self._terms: list[Term] = []

    def roll_sum(self, count: int, sides: int, purpose: str, who: Combatant) -> int:
        self._terms.append(Term(purpose, sides=sides, faces=[0] * count))
        return super().roll_sum(count, sides, purpose, who)

    def add(self, label: str, value: int) -> int:
        self._note(label, value, base=False)
        return value

    def base(self, label: str, value: int) -> int:
        self._note(label, value, base=True)
        return value

    def total(self, value: int, who: Combatant) -> int:
        self._close("", who, 0)
        return value

    def against(self, label: str, value: int, who: Combatant) -> int:
        self._close(label, who, value if isinstance(value, int) else 0)
        return value

    def _note(self, label: str, value: Any, base: bool) -> None:
        if isinstance(value, int) and value:
            self._terms.append(Term(label, int(value), base))

    def _close(self, against: str, who: Combatant, plain: int) -> None:
        terms, self._terms = self._terms, []
        made = Sum(who.index, terms, sum(term.value for term in terms) if terms else plain, against)
        self.sums.setdefault(
            (who.index, against, tuple(term.label for term in terms[:1]), plain * (not terms)), made
        )


P = TypeVar("P", bound=_Path)


def _paths(kind: type[P]) -> Iterator[P]:
    """Depth first: each path is played by the caller before the next is worked out from its forks."""
    turns: list[int] = []
    while True:
        path = kind(turns)
        yield path
        while turns and turns[-1] + 1 == path.forks[len(turns) - 1]:
            turns.pop()
        if not turns:
            return
        turns[-1] += 1
