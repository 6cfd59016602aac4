"""The one owner of geometry: how far, what is seen, what cover there is, and where a step ends.

Rules ask here and work nothing out from x and y. The field is open ground, so the answers need little of
the fight that they are handed. Compiled along with each game's rules.
"""

import math
from typing import NamedTuple, Protocol

from firefight.core.state import Combatant, Fight

_SLANT = math.sqrt(0.5)
# A d8, clockwise from north.
_EAST = (0.0, _SLANT, 1.0, _SLANT, 0.0, -_SLANT, -1.0, -_SLANT)
_NORTH = (1.0, _SLANT, 0.0, -_SLANT, -1.0, -_SLANT, 0.0, _SLANT)


class Placed(Protocol):
    """Anything with a position in metres: a combatant, a point, a dropped weapon."""

    @property
    def x(self) -> float: ...

    @property
    def y(self) -> float: ...


class Point(NamedTuple):
    x: float
    y: float


ORIGIN = Point(0.0, 0.0)


def spot_of(placed: Placed) -> Point:
    return Point(placed.x, placed.y)


def distance(one: Placed, other: Placed) -> float:
    # Not hypot or **: CPython and compiled code must round alike.
    across, along = one.x - other.x, one.y - other.y
    return math.sqrt(across * across + along * along)


def within(metres: float, limit: float) -> bool:
    """Allows for rounding, so that a move to exactly the edge of a range is inside it."""
    return metres <= limit + 1e-6


def is_near(one: Placed, other: Placed, limit: float) -> bool:
    return within(distance(one, other), limit)


def midpoint(one: Placed, other: Placed) -> Point:
    return Point((one.x + other.x) / 2, (one.y + other.y) / 2)


def alongside(follower: Placed, leader: Placed, to: Placed) -> Point:
    """Where a follower ends up if it keeps its place beside a leader who goes to a point."""
    return Point(follower.x + to.x - leader.x, follower.y + to.y - leader.y)


def in_plain_view(fight: Fight, who: Combatant) -> bool:
    """Whether it can be seen from anywhere, so that there is no need to ask by whom."""
    return not who.hidden


def can_see(fight: Fight, watcher: Combatant, other: Combatant) -> bool:
    return watcher is other or in_plain_view(fight, other)


def cover_between(fight: Fight, attacker: Placed, target: Combatant) -> int:
    """In the game's own levels."""
    return target.cover


def step_toward(fight: Fight, start: Placed, goal: Placed, metres: float, stop_short: float = 0.0) -> Point:
    """Where a move of at most so many metres ends. It comes no nearer to the goal than `stop_short`."""
    gap = distance(start, goal)
    covered = min(metres, max(0.0, gap - stop_short))
    return spot_of(goal) if covered >= gap else _along(start, goal, covered, gap)


def step_away(fight: Fight, start: Placed, threat: Placed, metres: float) -> Point:
    """From the very same spot, the way out is east."""
    gap = distance(start, threat)
    return Point(start.x + metres, start.y) if gap == 0 else _along(start, threat, -metres, gap)


def step_clear(fight: Fight, start: Placed, danger: Placed, sender: Placed, metres: float) -> Point:
    """As `step_away`, but from the very spot the way out is west if the danger was sent from the east."""
    if distance(start, danger) == 0 and sender.x > start.x:
        return Point(start.x - metres, start.y)
    return step_away(fight, start, danger, metres)


def scatter(fight: Fight, aimed_at: Placed, face: int, metres: float) -> Point:
    """Where a miss lands, by the face of a d8."""
    return Point(aimed_at.x + metres * _EAST[face - 1], aimed_at.y + metres * _NORTH[face - 1])


def _along(start: Placed, goal: Placed, metres: float, gap: float) -> Point:
    return Point(start.x + (goal.x - start.x) * metres / gap, start.y + (goal.y - start.y) * metres / gap)
