"""Points and lines, in metres."""

import math
from typing import NamedTuple, Protocol

_HAIR = 1e-9  # what rounding can leave of 0
_LEEWAY = 1e-6  # metres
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


class Movable(Protocol):
    x: float
    y: float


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
    return metres <= limit + _LEEWAY


def is_near(one: Placed, other: Placed, limit: float) -> bool:
    """As `within`, but by squares, since a root is slow."""
    across, along, most = one.x - other.x, one.y - other.y, limit + _LEEWAY
    return across * across + along * along <= most * abs(most)


def midpoint(one: Placed, other: Placed) -> Point:
    return Point((one.x + other.x) / 2, (one.y + other.y) / 2)


def alongside(follower: Placed, leader: Placed, to: Placed) -> Point:
    """Where a follower ends up if it keeps its place beside a leader who goes to a point."""
    return Point(follower.x + to.x - leader.x, follower.y + to.y - leader.y)


def along(start: Placed, goal: Placed, metres: float) -> Point:
    """So far along the line between two points that differ, or back from it if that is negative."""
    gap = distance(start, goal)
    return Point(start.x + (goal.x - start.x) * metres / gap, start.y + (goal.y - start.y) * metres / gap)


def is_in_cone(apex: Placed, toward: Placed, metres: float, point: Placed) -> bool:
    """One that is 60 degrees wide."""
    ahead = (toward.x - apex.x) * (point.x - apex.x) + (toward.y - apex.y) * (point.y - apex.y)
    least = distance(apex, toward) * distance(apex, point) * math.sqrt(3) / 2
    return is_near(apex, point, metres) and within(least, ahead)


def by_compass(start: Placed, face: int, metres: float) -> Point:
    """In the direction of a d8."""
    return Point(start.x + metres * _EAST[face - 1], start.y + metres * _NORTH[face - 1])


def polar(centre: Point, angle: float, metres: float) -> Point:
    """Rounded, because the last digits of a sine differ between machines."""
    return Point(round(centre.x + metres * math.cos(angle), 7), round(centre.y + metres * math.sin(angle), 7))


def side_of(start: Placed, end: Placed, point: Placed) -> float:
    """Above 0 on the left of the line, and in proportion to the distance from it."""
    return (end.x - start.x) * (point.y - start.y) - (end.y - start.y) * (point.x - start.x)


def crossing(start: Placed, end: Placed, one: Placed, other: Placed) -> float:
    """The share of the way from `start` to `end` at which it crosses a wall, or 0 if it does not.

    Touching the wall's very end is crossing it, so nothing leaks at a joint. Starting or ending on it is not.
    """
    before, after = side_of(one, other, start), side_of(one, other, end)
    if not (before <= -_HAIR < _HAIR <= after or after <= -_HAIR < _HAIR <= before):
        return 0.0
    left, right = side_of(start, end, one), side_of(start, end, other)
    misses = (left > _HAIR and right > _HAIR) or (left < -_HAIR and right < -_HAIR)
    return 0.0 if misses else before / (before - after)


def nearest_on(one: Placed, other: Placed, point: Placed) -> Point:
    """The point of a segment that is nearest."""
    across, up = other.x - one.x, other.y - one.y
    reach, whole = (point.x - one.x) * across + (point.y - one.y) * up, across * across + up * up
    share = 0.0 if reach <= 0 else 1.0 if reach >= whole else reach / whole
    return Point(one.x + across * share, one.y + up * share)


def distance_to_segment(point: Placed, one: Placed, other: Placed) -> float:
    return distance(point, nearest_on(one, other, point))


def as_typed(spot: Placed, start: Placed) -> Point:
    """To the tenth of a metre that a command gives, and no farther from the start."""
    pairs = (spot.x, start.x), (spot.y, start.y)
    return Point(*((math.floor if to > at else math.ceil)(round(to * 10, 6)) / 10 for to, at in pairs))
