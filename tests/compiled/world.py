"""State, constants and small rules with one of everything that compiles, for test programs to use."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

from firefight.core.lifetimes import Lifetime, part
from firefight.core.space import Placed, Point, distance
from firefight.core.table import GLANCE, Table

T = TypeVar("T")
TRACE_LENGTH = 4000


class Mood(IntEnum):
    GRIM = -1
    CALM = 0
    WILD = 2

    @property
    def doubled(self) -> int:
        return self * 2


@part(Lifetime.SHEET)
class Sheet:
    name: str = ""
    rank: int = 3
    ranks: list[int] = field(default_factory=lambda: [4, -5])
    notes: dict[str, int] = field(default_factory=dict)


@part(Lifetime.TURN)
class Turn:
    x: float = 0.0
    y: float = 0.0
    hurt: int = 0
    ready: bool = True
    mood: Mood = Mood.CALM


@dataclass(slots=True, kw_only=True, eq=False)
class Pawn(Turn, Sheet):
    @property
    def left(self) -> int:
        return self.rank - self.hurt

    def outranks(self, other: "Pawn") -> bool:
        return self.rank > other.rank


@dataclass(slots=True, eq=False)
class Row:
    bonus: int = 1


@dataclass(slots=True, eq=False)
class LongRow(Row):
    extra: float = 0.5


def _pawns():
    return [Pawn(x=1.5, y=-2.0), Pawn(rank=-7, mood=Mood.WILD, ready=False), Pawn(x=9.0, mood=Mood.GRIM)]


@dataclass(slots=True, eq=False)
class World:
    stamp: int = 0
    count: int = 0
    pawns: list[Pawn] = field(default_factory=_pawns)
    nobody: list[Pawn] = field(default_factory=list)
    numbers: list[int] = field(default_factory=lambda: [3, 0, -8])
    others: list[int] = field(default_factory=lambda: [1, 2, 5])
    row: Row = field(default_factory=Row)
    long_row: LongRow = field(default_factory=lambda: LongRow(-4))


@dataclass(slots=True)
class Trace:
    """Every number that a program has noted, which is what the two engines are compared on."""

    count: int = 0
    values: list[float] = field(default_factory=lambda: [0.0] * TRACE_LENGTH)


def note(trace: Trace, value: float) -> None:
    trace.values[trace.count % TRACE_LENGTH] = value
    trace.count += 1


def bump(world: World) -> int:
    """Shows whether, and in what order, an operand is evaluated."""
    world.count = (world.count * 3 + 1) % 17
    return world.count - 8


@dataclass(frozen=True, slots=True, eq=False)
class Veto:
    reason: str
    weight: int = 0


TIRED, FAR = Veto("tired", 2), Veto("far", weight=-3)
Check = Callable[[T], Veto | None]


@dataclass(frozen=True, eq=False, kw_only=True)
class Kind(Generic[T]):
    cost: float
    mood: Mood = Mood.CALM
    veto: Veto | None = None
    why_not: Check[T] | None = None
    score: Callable[[T, int], float]
    wording: Callable[[], object] = lambda: (yield {"never": "compiled"})
    synonyms: frozenset[str] = frozenset()

    @property
    def dear(self) -> bool:
        return self.cost > 1


def _tired(who: Pawn) -> Veto | None:
    return None if who.ready else TIRED


def _far(who: Pawn) -> Veto | None:
    if who.x > 5:
        return FAR
    return None


def _hit(who: Pawn, amount: int) -> int:
    who.hurt = (who.hurt + amount) % 11
    return who.left


HIT = Kind[Pawn](cost=2, why_not=_tired, score=_hit, veto=FAR)
RUN = Kind[Pawn](cost=0.5, mood=Mood.WILD, why_not=_far, score=lambda who, amount: who.x - amount)
REST = Kind[Pawn](cost=0, score=lambda who, amount: amount)
KINDS = (HIT, RUN, REST)
BY_MOOD = {Mood.GRIM: HIT, Mood.CALM: REST, Mood.WILD: RUN}
WEIGHTS = {Mood.GRIM: 0.25, Mood.CALM: -3, Mood.WILD: 7}
GRID = ((1, 2, 3), (-4, 5, -6), (0, 0, 9))
SPOTS = (Point(0.0, 1.0), Point(-3.5, 2), Point(8, 8))
HOME = Point(1.0, 1.0)


class Move(NamedTuple):
    kind: Kind
    amount: int = 2
    to: Point = HOME
    at: Pawn | None = None

    @property
    def reach(self) -> float:
        return distance(self.to, self.at) if self.at else -1


def why_not(kind: Kind, who: Pawn) -> Veto | None:
    return kind.why_not(who) if kind.why_not else None


def weight(veto: Veto | None) -> int:
    return 100 if veto is None else veto.weight


def scaled(value: float, by: float = 2, *, plus: int = 0) -> float:
    return value * by + plus


def nearest(world: World, to: Placed, other_than: Pawn | None = None) -> Pawn | None:
    best = None
    for who in world.pawns:
        if who is not to and who is not other_than and (not best or distance(who, to) < distance(best, to)):
            best = who
    return best


def hurt_of(who: Pawn | None) -> int:
    return who.hurt if who else -1


def half(number: int) -> int | None:
    return None if number % 2 else number // 2


def triangle(number: int) -> int:
    return number + triangle(number - 1) if number > 0 else 0


def die(table: Table) -> int:
    table.say("{} and {}", table.roll(4, "shown", None), f"{table.roll(3, 'shown', None)}")
    return table.add("die", table.roll(6, "test", None)) - GLANCE.roll_sum(2, 3, "look", None)


def root(value: float) -> float:
    return math.sqrt(abs(value))
