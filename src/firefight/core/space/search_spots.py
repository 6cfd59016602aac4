"""Choosing the few spots that a search visits. It is not compiled."""

import math

from firefight.core.space import distance
from firefight.core.space.corners import bearing, is_clear
from firefight.core.space.geometry import (
    Point,
    crossing,
    midpoint,
    polar,
    spot_of,
)
from firefight.core.space.walls import is_fixed, next_box, segment_in
from firefight.core.terrain import (
    MOST_BITS,
    NOTHING,
    Kind,
    Layout,
    Spot,
)

_LOOKOUTS_APART = 5.0
_PAST_A_DOOR = 1.5


def lookouts_of(layout: Layout) -> list[Spot]:
    """Past each door, since a plain room has no corner inside it to go round, and then at corners."""
    doors = (one for one in layout.segments if layout.features[one.feature].kind == Kind.DOOR)
    by_doors = [
        polar(midpoint(one.start, one.end), bearing(one) + turn * math.pi / 2, _PAST_A_DOOR)
        for one in doors
        if not layout.features[one.feature].secret
        for turn in (1, -1)
    ]
    chosen = _spread_out(
        layout, [spot for spot in by_doors if is_clear(layout, spot)], [], MOST_BITS * 2 // 3, 0.0
    )
    chosen = _spread_out(
        layout, [spot_of(corner) for corner in layout.corners], chosen, MOST_BITS, _LOOKOUTS_APART
    )
    return [Spot(x=x, y=y) for x, y in chosen]


def _spread_out(
    layout: Layout, spots: list[Point], chosen: list[Point], most: int, apart: float
) -> list[Point]:
    """Each that it adds is the farthest from those before it. A wall between two is far enough."""

    def gap_between(one: Point, other: Point) -> float:
        metres = distance(one, other)
        return apart + metres / 100 if metres <= apart and _is_walled_off(layout, one, other) else metres

    gaps = [min((gap_between(spot, other) for other in chosen), default=math.inf) for spot in spots]
    while spots and len(chosen) < most and (widest := max(gaps)) > apart:
        chosen.append(spots[gaps.index(widest)])
        gaps = [min(gap, gap_between(spot, chosen[-1])) for gap, spot in zip(gaps, spots, strict=True)]
    return chosen


def _is_walled_off(layout: Layout, one: Point, other: Point) -> bool:
    at = next_box(layout, 0, one, other)
    while at != NOTHING:
        segment = segment_in(layout, at)
        if (
            is_fixed(layout.features[segment.feature])
            and crossing(one, other, segment.start, segment.end) > 0
        ):
            return True
        at = next_box(layout, at + 1, one, other)
    return False
