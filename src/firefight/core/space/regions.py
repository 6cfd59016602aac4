"""The parts of a map that permanent walls cut off from each other.

Learning by search that there is no way means trying every corner. Regions tell it at once.
The map is cut into thin rows, and each row into runs between its walls. Runs that touch are one region.
With the walls made thick enough for a walker's clearance, one region likewise means that there is a way.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from firefight.core.space.geometry import Placed
from firefight.core.terrain import NOTHING, Regions, Segment

_ROW = 0.25  # metres: less than a walker's clearance, so that no way is ever closed by rounding
_MOST_CUTS = 60_000  # past this, as on a map of space, there are no regions

Span = tuple[float, float]


def region_of(regions: Regions, spot: Placed) -> int:
    """`NOTHING` where it is not known, which is only close to a wall."""
    row = math.floor(spot.y / _ROW) - regions.first_row
    if len(regions.row_starts) == 0:
        return NOTHING
    row = min(max(0, row), len(regions.row_starts) - 2)
    for run in range(regions.row_starts[row], regions.row_starts[row + 1]):
        if regions.lefts[run] < spot.x < regions.rights[run]:
            return regions.numbers[run]
    return NOTHING


def are_apart(one: int, other: int) -> bool:
    return one != other and one != NOTHING and other != NOTHING


def regions_between(walls: Sequence[Segment], margin: float = 0.0) -> Regions:
    """Each wall is taken to be thicker and longer by the margin, all round."""
    ys = [end.y for wall in walls for end in (wall.start, wall.end)]
    climbs = sum(abs(wall.end.y - wall.start.y) for wall in walls)
    if not walls or (climbs + max(ys) - min(ys)) / _ROW > _MOST_CUTS:
        return Regions()
    blocked = defaultdict(list)
    for wall in walls:
        for row, span in _cuts(wall, margin):
            blocked[row].append(span)
    regions = Regions(first_row=min(blocked) - 1, row_starts=[0])  # with an empty row at each end
    for row in range(regions.first_row, max(blocked) + 2):
        for left, right in _runs(blocked[row]):
            regions.lefts.append(left)
            regions.rights.append(right)
        regions.row_starts.append(len(regions.lefts))
    regions.numbers = _joined(regions)
    return regions


def _cuts(wall: Segment, margin: float) -> Iterator[tuple[int, Span]]:
    low, high = sorted((wall.start, wall.end), key=lambda end: end.y)
    for row in range(math.floor((low.y - margin) / _ROW), math.floor((high.y + margin) / _ROW) + 1):
        xs = [low.x, high.x]
        if high.y > low.y:
            ys = max(low.y, row * _ROW - margin), min(high.y, (row + 1) * _ROW + margin)
            xs = [low.x + (high.x - low.x) * (y - low.y) / (high.y - low.y) for y in ys]
        yield row, (min(xs) - margin, max(xs) + margin)


def _runs(blocked: list[Span]) -> Iterator[Span]:
    edge = -math.inf
    for left, right in sorted(blocked):
        if left > edge:
            yield edge, left
        edge = max(edge, right)
    yield edge, math.inf


def _joined(regions: Regions) -> list[int]:
    """For each run, the number of one that stands for all that it is joined to."""
    parents = list(range(len(regions.lefts)))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    for (below, start), (above, stop) in pairwise(pairwise(regions.row_starts)):
        while below < start and above < stop:
            overlap = min(regions.rights[below], regions.rights[above]) - max(
                regions.lefts[below], regions.lefts[above]
            )
            if overlap > 1e-6:
                parents[root(above)] = root(below)
            if regions.rights[below] < regions.rights[above]:
                below += 1
            else:
                above += 1
    return [root(run) for run in range(len(parents))]
