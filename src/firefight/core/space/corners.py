"""Finding the corners that a way can bend at, and the spots that give cover. It is not compiled."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from firefight.core.space import distance
from firefight.core.space.geometry import (
    ORIGIN,
    Point,
    along,
    distance_to_segment,
    polar,
    spot_of,
    within,
)
from firefight.core.space.paths import CLEARANCE
from firefight.core.space.regions import region_of
from firefight.core.space.walls import is_fixed, next_box, segment_in, stops_sight
from firefight.core.terrain import (
    NOTHING,
    Corner,
    Feature,
    Kind,
    Layout,
    Segment,
    Spot,
)

_BEHIND = 0.6  # how far from a low wall its cover is taken
_LEANING = 0.2, 0.45  # how far back from a wall's end, and out from its face


def corners_of(layout: Layout) -> list[Corner]:
    """They are found with all the walls, and again with only those that can never be passed."""
    corners: dict[Point, Corner] = {}
    for joint, arms in _joints(layout).items():
        fixed = [angle for angle, feature in arms if is_fixed(feature)]
        every = [angle for angle, feature in arms if feature.kind != Kind.CURTAIN]
        for angles in (every,) if len(fixed) == len(every) else (every, fixed):
            for first, width in _open_arcs(angles):
                corners |= {spot_of(corner): corner for corner in _round(layout, joint, first, width)}
    for corner in corners.values():
        corner.region = region_of(layout.regions, corner)
    return list(corners.values())


def shelters_of(layout: Layout) -> list[Spot]:
    shelters = [spot for segment in layout.segments for spot in _behind(layout, segment)]
    for joint, arms in _joints(layout).items():
        solid = [angle for angle, one in arms if stops_sight(one) and one.kind != Kind.DOOR]
        for first, width in _open_arcs(solid):
            shelters += _leaning(joint, first, width)
    return [Spot(x=x, y=y) for x, y in dict.fromkeys(shelters) if is_clear(layout, Point(x, y))]


def _joints(layout: Layout) -> dict[Point, list[tuple[float, Feature]]]:
    """Where segments end, with the direction of each that does."""
    joints = defaultdict(list)
    for segment in layout.segments:
        for here, there in ((segment.start, segment.end), (segment.end, segment.start)):
            angle = math.atan2(there.y - here.y, there.x - here.x)
            joints[spot_of(here)].append((angle, layout.features[segment.feature]))
    return joints


def _open_arcs(angles: list[float]) -> Iterator[tuple[float, float]]:
    """The start and width of any gap between a joint's arms that is more than a half turn."""
    ordered = sorted(angles)
    for first, second in pairwise([*ordered, *(angle + math.tau for angle in ordered[:1])]):
        if second - first > math.pi + 1e-6:
            yield first, second - first


def _round(layout: Layout, joint: Point, first: float, width: float) -> list[Corner]:
    """The corners of a polygon that just clears the joint, with more sides where it is a tight fit."""
    turn = width - math.pi
    for widest in (math.pi / 2, math.pi / 4):
        count = math.ceil(turn / widest - 1e-6) or 1
        half, corners = turn / count / 2, []
        for angle in (first + math.pi / 2 + (2 * place + 1) * half for place in range(count)):
            x, y = polar(joint, angle, CLEARANCE / math.cos(half))
            out_x, out_y = polar(ORIGIN, angle, 1.0)
            corners.append(Corner(x=x, y=y, out_x=out_x, out_y=out_y, spread=round(math.sin(half), 7)))
        clear = [corner for corner in corners if is_clear(layout, spot_of(corner))]
        if len(clear) == count:
            break
    return clear


def _leaning(joint: Point, first: float, width: float) -> list[Point]:
    """Beside a real corner, with one shoulder past it."""
    back, out = _LEANING
    arms = ((first, 1), (first + width, -1)) if width > math.radians(240) else ()
    return [polar(polar(joint, angle, back), angle + turn * math.pi / 2, out) for angle, turn in arms]


def _behind(layout: Layout, segment: Segment) -> Iterator[Point]:
    if layout.features[segment.feature].kind in (Kind.LOW, Kind.WINDOW):
        start, end = segment.start, segment.end
        length, angle = distance(start, end), bearing(segment)
        count = min(20, max(1, round(length / 1.5)))
        for middle in (along(start, end, (place + 0.5) * length / count) for place in range(count)):
            yield from (polar(middle, angle + turn * math.pi / 2, _BEHIND) for turn in (1, -1))


def bearing(segment: Segment) -> float:
    return math.atan2(segment.end.y - segment.start.y, segment.end.x - segment.start.x)


def is_clear(layout: Layout, spot: Point) -> bool:
    at = next_box(layout, 0, spot, spot, CLEARANCE)
    while at != NOTHING:
        segment = segment_in(layout, at)
        solid = is_fixed(layout.features[segment.feature])
        if solid and not within(CLEARANCE, distance_to_segment(spot, segment.start, segment.end)):
            return False
        at = next_box(layout, at + 1, spot, spot, CLEARANCE)
    return True
