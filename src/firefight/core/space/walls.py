"""Finding the walls along a line, without looking at the rest."""

from collections.abc import Callable
from typing import NamedTuple

from firefight.core.space import distance
from firefight.core.space.geometry import Placed, Point, crossing, distance_to_segment, nearest_on, spot_of
from firefight.core.terrain import NOTHING, Feature, Kind, Layout, Map, Segment


def next_box(layout: Layout, first: int, start: Placed, end: Placed, margin: float = 0.0) -> int:
    """The next leaf, from `first` on, that the line comes within the margin of. `NOTHING` after the last."""
    across, up = (end.x - start.x) / 2, (end.y - start.y) / 2
    x, y, wide, high = start.x + across, start.y + up, abs(across), abs(up)
    left, right, bottom, top = x - wide - margin, x + wide + margin, y - high - margin, y + high + margin
    boxes, at, count, slack = layout.boxes, first, len(layout.boxes), margin * (wide + high)
    while at < count:
        box = boxes[at]
        if (
            box.right < left
            or box.left > right
            or box.top < bottom
            or box.bottom > top
            or abs(across * (box.y - y) - up * (box.x - x))
            > box.half_width * high + box.half_height * wide + slack
        ):
            at = box.skip
        elif box.segment != NOTHING:
            return at
        else:
            at += 1
    return NOTHING


def segment_in(layout: Layout, box: int) -> Segment:
    return layout.segments[layout.boxes[box].segment]


def counts(terrain: Map, feature: Feature, flying: bool) -> bool:
    return (feature.tall or not flying) and terrain.stands(feature)


class Meeting(NamedTuple):
    feature: int = NOTHING
    share: float = 1.0  # of the line
    box: int = NOTHING  # of the segment


def first_wall(
    terrain: Map, start: Point, end: Point, flying: bool, stops: Callable[[Feature], bool]
) -> Meeting:
    """The first of some kind that the line crosses."""
    layout, first, so_far = terrain.layout, Meeting(), end
    at = next_box(layout, 0, start, end)
    while at != NOTHING:
        segment = segment_in(layout, at)
        share, feature = crossing(start, end, segment.start, segment.end), layout.features[segment.feature]
        if 0 < share < first.share and stops(feature) and counts(terrain, feature, flying):
            first = Meeting(segment.feature, share, at)
            so_far = Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)
        at = next_box(layout, at + 1, start, so_far)
    return first


def wall_within(terrain: Map, spot: Placed, metres: float, flying: bool) -> int:
    """One that stops movement and is nearer than that, or `NOTHING`."""
    layout = terrain.layout
    at = next_box(layout, 0, spot, spot, metres)
    while at != NOTHING:
        segment = segment_in(layout, at)
        feature = layout.features[segment.feature]
        solid = stops_movement(feature) and counts(terrain, feature, flying)
        if solid and distance_to_segment(spot, segment.start, segment.end) < metres:
            return segment.feature
        at = next_box(layout, at + 1, spot, spot, metres)
    return NOTHING


def stops_sight(feature: Feature) -> bool:
    return feature.kind in (Kind.WALL, Kind.DOOR, Kind.CURTAIN)


def stops_movement(feature: Feature) -> bool:
    return feature.kind in (Kind.WALL, Kind.DOOR, Kind.WINDOW, Kind.UNEXPLORED)


def is_fixed(feature: Feature) -> bool:
    """Whether it stops movement, and always will."""
    return stops_movement(feature) and feature.slot == NOTHING


def stops_blasts(feature: Feature) -> bool:
    return feature.kind in (Kind.WALL, Kind.DOOR)


def nearest_point_of(feature: Feature, point: Placed) -> Point:
    """On a wall or a door."""
    best = spot_of(feature.points[0])
    for place in range(1, len(feature.points)):
        found = nearest_on(feature.points[place - 1], feature.points[place], point)
        best = found if distance(point, found) < distance(point, best) else best
    return best
