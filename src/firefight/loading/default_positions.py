"""Where combatants stand when a file gives no positions."""

import math
from collections.abc import Sequence

from firefight.core.space.geometry import Placed, Point, along, by_compass, distance, is_near, spot_of
from firefight.core.space.paths import CLEARANCE
from firefight.core.space.walls import first_wall
from firefight.core.terrain import NOTHING, Map

SPACING = 3.0
USUAL_DISTANCE = 20.0
_ELBOW_ROOM = 0.9
_RINGS = (SPACING, 1.5, 1.0, 4.5, 6.0)  # metres
_NORTH_FIRST = (1, 5, 3, 7, 2, 4, 6, 8)  # faces of the compass


def next_to(terrain: Map, placed: Sequence[Placed]) -> Point:
    """For one more after these: north of the last, or else near one of them, with no wall between."""
    last = placed[-1]
    if terrain.is_open_ground or not is_on_the_picture(terrain, last):
        return Point(last.x, last.y + SPACING)
    for friend in reversed(placed):
        for x, y in (by_compass(friend, face, metres) for metres in _RINGS for face in _NORTH_FIRST):
            spot = Point(round(x, 6), round(y, 6))
            beyond = along(friend, spot, distance(friend, spot) + CLEARANCE)
            is_clear = first_wall(terrain, spot_of(friend), beyond, False, lambda _: True).feature == NOTHING
            is_free = not any(is_near(other, spot, _ELBOW_ROOM) for other in placed)
            if is_clear and is_free and is_on_the_picture(terrain, spot):
                return spot
    return spot_of(last)


def is_on_the_picture(terrain: Map, spot: Placed) -> bool:
    picture = terrain.layout.picture
    return picture is None or (0 <= spot.x <= picture.width and 0 <= spot.y <= picture.height)


def in_line(side: int, sides: int, place: int, apart: float) -> tuple[float, float]:
    """Two sides face each other along x. More stand at the corners of a polygon with edges that long."""
    offset = place * SPACING
    if sides <= 2:
        return side * apart, offset
    radius = apart / (2 * math.sin(math.pi / sides))
    angle = 2 * math.pi * side / sides
    x = radius * (1 - math.cos(angle)) + offset * math.sin(angle)
    y = radius * math.sin(angle) + offset * math.cos(angle)
    # Rounded, because the last digits of a sine differ between machines.
    return round(x, 7) + 0.0, round(y, 7) + 0.0
