"""Closing the hairline gaps that a hand-drawn map has between its walls. All in metres.

No wall is moved. Each gap gets a piece of its own, far too short to close anything that a person could use.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from firefight.core.errors import BadInput
from firefight.core.space import Point, distance
from firefight.core.space.geometry import nearest_on, spot_of
from firefight.core.space.segments import index_of
from firefight.core.space.walls import next_box
from firefight.core.terrain import NOTHING, Segment, Spot
from firefight.loading.map_files.floor_plans import Stroke, Style
from firefight.loading.map_files.tidying import rounded

_TOUCHING = 0.001
_DETOUR = 3  # times the widest gap: points that the walls join by a shorter way have no gap between them
_STEPS_IN_A_LOOK = 4
_MOST_STEPS = 1_500_000  # so that a scribble is refused in seconds


class _Gap(NamedTuple):
    width: float
    point: Point
    across: Point
    stroke: int  # the number of the one that is across it


def without_gaps(strokes: Sequence[Stroke], widest: float) -> tuple[list[Stroke], int]:
    """The strokes, split wherever another now joins them, and how many gaps were closed."""
    walls, closed = _Walls(strokes), 0
    for gap in sorted(walls.gaps(widest)):
        if not walls.are_joined(gap, _DETOUR * widest):
            walls.close(gap)
            closed += gap.width > _TOUCHING
    return walls.pieces(), closed


class _Walls:
    def __init__(self, strokes: Sequence[Stroke]) -> None:
        self._strokes, self._added, self._steps = strokes, list[Stroke](), 0
        self._stops = [[start, end] for start, end, _ in strokes]  # each stroke's ends, and what joins it
        self._neighbours: dict[Point, list[Point]] = defaultdict(list)
        self._styles = {end: style for *ends, style in strokes if not style.door for end in ends}
        for start, end, _ in strokes:
            self._link(start, end)
        doors = Counter((end, style) for *ends, style in strokes if style.door for end in ends)
        self._door_ends = {end: style for (end, style), count in doors.items() if count == 1}

    def gaps(self, widest: float) -> Iterator[_Gap]:
        segments = [
            Segment(start=Spot(x=start.x, y=start.y), end=Spot(x=end.x, y=end.y), feature=NOTHING)
            for start, end, _ in self._strokes
        ]
        index = index_of(segments)
        for point in self._neighbours:
            at = next_box(index, 0, point, point, widest)
            while at != NOTHING:
                self._count_step(_STEPS_IN_A_LOOK)
                number = index.boxes[at].segment
                start, end, _ = self._strokes[number]
                if point not in (start, end):
                    across = rounded(*nearest_on(start, end, point))
                    if (width := distance(point, across)) <= widest:
                        # Corner to corner if that is near enough, so as to leave no stub.
                        corner = min(start, end, key=lambda end: distance(end, across))
                        to_corner = distance(point, corner) <= min(widest, 2 * width)
                        yield _Gap(width, point, spot_of(corner) if to_corner else across, number)
                at = next_box(index, at + 1, point, point, widest)

    def are_joined(self, gap: _Gap, detour: float) -> bool:
        goals = {stop: distance(stop, gap.across) for stop in self._stops[gap.stroke]}
        reached, waiting = {gap.point: 0.0}, [gap.point]
        for here in waiting:
            if here in goals and reached[here] + goals[here] <= detour:
                return True
            for there in self._neighbours[here]:
                self._count_step()
                if (way := reached[here] + distance(here, there)) < reached.get(there, detour):
                    reached[there] = way
                    waiting.append(there)
        return False

    def close(self, gap: _Gap) -> None:
        point, stops = gap.point, self._stops[gap.stroke]
        across = point if gap.width <= _TOUCHING and gap.across not in stops else gap.across
        if across not in stops:
            for stop in stops:
                self._count_step()
                self._link(stop, across)
            stops.append(across)
        if across != point:
            # A door grows to fill its gap, so that a doorway is never narrowed.
            door = self._door_ends.pop(point, None) or self._door_ends.pop(across, None)
            self._added.append(Stroke(point, across, door or self._styles.get(point, Style())))
            self._link(point, across)

    def pieces(self) -> list[Stroke]:
        split = [
            Stroke(start, end, stroke.style)
            for stroke, stops in zip(self._strokes, self._stops, strict=True)
            for start, end in pairwise(sorted(stops, key=lambda stop: distance(stroke.start, stop)))
        ]
        return split + self._added

    def _link(self, one: Point, other: Point) -> None:
        self._neighbours[one].append(other)
        self._neighbours[other].append(one)

    def _count_step(self, steps: int = 1) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise BadInput(
                "Too many of its walls lie on top of each other. Check its scale, or thin them out."
            )
