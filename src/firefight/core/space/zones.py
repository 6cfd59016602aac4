"""Who and what is inside a zone."""

import math

from firefight.core.space import distance
from firefight.core.space.geometry import Placed, Point, is_near, midpoint, side_of
from firefight.core.state import Fight
from firefight.core.terrain import NOTHING, Feature


def is_inside(zone: Feature, point: Placed) -> bool:
    if zone.radius > 0:
        return is_near(zone.points[0], point, zone.radius)
    inside, last = False, zone.points[-1]
    for corner in zone.points:
        if (corner.y > point.y) != (last.y > point.y) and (side_of(last, corner, point) > 0) == (
            corner.y > last.y
        ):
            inside = not inside
        last = corner
    return inside


def spot_inside(zone: Feature) -> Point:
    """Its middle. Where that is outside it, as in an L, a spot in one of its corners."""
    x = y = 0.0
    for corner in zone.points:
        x, y = x + corner.x, y + corner.y
    count = len(zone.points)
    spot = Point(x / count, y / count)
    for place in range(count):
        if not is_inside(zone, spot):
            across = midpoint(zone.points[(place + 1) % count], zone.points[(place + count - 1) % count])
            spot = midpoint(zone.points[place], across)
    return spot


def metres_inside(zone: Feature, start: Point, end: Point) -> float:
    """Of a straight line."""
    length = distance(start, end)
    if length == 0:
        return 0.0
    if zone.radius > 0:
        centre = zone.points[0]
        middle = (
            (centre.x - start.x) * (end.x - start.x) + (centre.y - start.y) * (end.y - start.y)
        ) / length
        off = side_of(start, end, centre) / length
        half = math.sqrt(max(0.0, zone.radius * zone.radius - off * off))
        return max(0.0, min(length, middle + half) - max(0.0, middle - half))
    # Along the endless line, each edge is a way in or a way out, by the side that it comes from.
    share, last = 0.0, zone.points[-1]
    for corner in zone.points:
        before, after = side_of(start, end, last), side_of(start, end, corner)
        if (before > 0) != (after > 0):
            at = min(1.0, max(0.0, side_of(last, corner, start) / (after - before)))
            share += at if after > 0 else -at
        last = corner
    return abs(share) * length


def darkness_at(fight: Fight, point: Placed, outside: int) -> int:
    """The last zone drawn that has a darkness of its own has its way."""
    if fight.map.is_open_ground:
        return outside
    layout, darkness = fight.map.layout, outside
    for number in layout.zones:
        zone = layout.features[number]
        darkness = zone.darkness if zone.darkness != NOTHING and is_inside(zone, point) else darkness
    return darkness
