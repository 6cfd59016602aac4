"""Making another program's segments into few, long lines that lie on the picture. All in metres."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from firefight.core.errors import BadInput
from firefight.core.limits import MOST_SEGMENTS
from firefight.core.space import Point, distance
from firefight.core.space.geometry import distance_to_segment
from firefight.loading.map_files.floor_plans import Stroke, Style

_LONGEST_RUN = 64  # points that are simplified together; the work can grow with its square


class Line(NamedTuple):
    points: list[Point]
    style: Style


def rounded(x: float, y: float) -> Point:
    return Point(round(x, 4) + 0.0, round(y, 4) + 0.0)


def clipped(stroke: Stroke, width: float, height: float, margin: float) -> Stroke | None:
    """The part that is on the picture. What is within the margin of it is moved onto its edge."""
    (x, y), (to_x, to_y), style = stroke
    first, last = 0.0, 1.0
    for start, change, size in ((x, to_x - x, width), (y, to_y - y, height)):
        if -margin <= start <= size + margin and -margin <= start + change <= size + margin:
            continue
        if change == 0:
            return None
        enters, leaves = sorted((-start / change, (size - start) / change))
        first, last = max(first, enters), min(last, leaves)
    if first >= last:
        return None
    one, other = (
        rounded(min(max(x + (to_x - x) * share, 0), width), min(max(y + (to_y - y) * share, 0), height))
        for share in (first, last)
    )
    return Stroke(one, other, style)


def strokes_of(lines: Iterable[Line]) -> list[Stroke]:
    return [Stroke(start, end, style) for points, style in lines for start, end in pairwise(points)]


def simplified(strokes: Sequence[Stroke], tolerance: float) -> list[Line]:
    """Joined end to end, without the points that matter less than the tolerance. Junctions stay put."""
    lines, segments = list(_joined(strokes)), 0
    arms = Counter(end for stroke in strokes_of(lines) for end in stroke[:2])
    for points, _ in lines:
        last = len(points) - 1
        fixed = [
            at for at, point in enumerate(points) if at % _LONGEST_RUN == 0 or at == last or arms[point] > 2
        ]
        kept = points[:1]
        for start, end in pairwise(fixed):
            kept += _straightened(points[start : end + 1], tolerance)
            if segments + len(kept) - 1 > MOST_SEGMENTS:
                raise BadInput(f"Even simplified, it has more than {MOST_SEGMENTS:,} segments, the limit.")
        points[:], segments = kept, segments + len(kept) - 1
    return [line for line in lines if len(set(line.points)) > 1]


def _joined(strokes: Sequence[Stroke]) -> Iterator[Line]:
    """A line ends where its style does, or where it forks. A stroke that was drawn twice counts once."""
    onward: dict[tuple[Style, Point], dict[Point, None]] = defaultdict(dict)
    for start, end, style in strokes:
        if start != end:
            onward[style, start][end] = onward[style, end][start] = None
    ends = dict.fromkeys(key for key, others in onward.items() if len(others) != 2)
    for style, start in (*ends, *onward):  # only rings are left for the second part
        while onward[style, start]:
            points = [start]
            while len(points) == 1 or (onward[style, points[-1]] and (style, points[-1]) not in ends):
                following = next(iter(onward[style, points[-1]]))
                del onward[style, points[-1]][following], onward[style, following][points[-1]]
                points.append(following)
            yield Line(points, style)


def _straightened(points: Sequence[Point], tolerance: float) -> list[Point]:
    """By Douglas and Peucker's method. The first point is left out."""
    first, last = points[0], points[-1]
    offsets = [distance_to_segment(point, first, last) for point in points[1:-1]]
    if max(offsets, default=0) <= tolerance:
        return [last]
    at = offsets.index(max(offsets)) + 1
    return _straightened(points[: at + 1], tolerance) + _straightened(points[at:], tolerance)


def length_of(line: Line) -> float:
    return sum(distance(start, end) for start, end in pairwise(line.points))
