"""The state that every game's fight has. A game subclasses `Combatant` and `Fight`.

These classes are saved in fight files, so a field's name and an enum's values are part of the format.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

NOBODY = -1
UNLIMITED = -1
LAST_ROUND = 1000


class Health(IntEnum):
    UP = 0
    DOWN = 1
    DYING = 2
    DEAD = 3


class Tactic(IntEnum):
    SENSIBLE = 0
    TRADE = 1
    AGGRESSIVE = 2
    CAUTIOUS = 3


class Tick(IntEnum):
    """What an effect's timer counts."""

    NEVER = 0
    USE = 1
    TURN_START = 2
    TURN_END = 3
    PHASE = 4


@dataclass(slots=True, kw_only=True, eq=False)
class Effect:
    """Something that the GM has named, which changes a number or holds a condition for a time."""

    label: str
    stat: int = 0  # one of the game's `Stat`; 0 is whatever the bearer rolls
    amount: int = 0
    condition: int = 0  # one of the game's `Condition`, lifted when the effect ends; 0 is none
    ends_on: Tick = Tick.NEVER
    whose: int = NOBODY  # whose turns are counted
    left: int = 1  # ticks to go; at 0 the effect is over


@dataclass(slots=True, kw_only=True, eq=False)
class Combatant:
    index: int = 0  # its place in `Fight.combatants`, for good: the removed keep theirs
    name: str
    alias: str = ""
    side: int = 0
    player: bool = False
    hidden: bool = False
    seen: bool = False  # by the players, ever
    removed: bool = False
    fled: bool = False
    x: float = 0.0
    y: float = 0.0
    health: Health = Health.UP
    tactic: Tactic = Tactic.SENSIBLE
    morale: int = 0  # breaks off once this percentage of its side is out; 0 is never
    effects: list[Effect] = field(default_factory=list)
    notes: str = ""
    ever_down: bool = False
    harm_done: int = 0  # in the game's own measure
    takedowns: int = 0

    @property
    def present(self) -> bool:
        return not (self.removed or self.fled)

    @property
    def fighting(self) -> bool:
        return self.health == Health.UP and not (self.removed or self.fled)


@dataclass(slots=True, kw_only=True, eq=False)
class Fight:
    title: str = ""
    sides: list[str] = field(default_factory=list)
    combatants: Sequence[Combatant] = field(default_factory=list)
    round: int = 0  # 0 until the fight has begun
    attacks: int = 0
    stalemate: bool = False  # a played-out fight was called off because nobody could hurt anybody


def distance(one: Combatant, other: Combatant) -> float:
    return distance_to(one, other.x, other.y)


def distance_to(who: Combatant, x: float, y: float) -> float:
    # Not hypot or **: CPython and compiled code must round alike.
    across, along = who.x - x, who.y - y
    return math.sqrt(across * across + along * along)


def within(metres: float, limit: float) -> bool:
    """Allows for rounding, so that a move to exactly the edge of a range is inside it."""
    return metres <= limit + 1e-6
