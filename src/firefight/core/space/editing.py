"""The geometry of changing a map. None of this is compiled."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from firefight.core.space.geometry import Placed, Point, by_compass, distance, spot_of
from firefight.core.space.layouts import Placing
from firefight.core.space.moves import has_room
from firefight.core.space.segments import without
from firefight.core.space.walls import first_wall, nearest_point_of, stops_movement
from firefight.core.state import Combatant, Fight
from firefight.core.terrain import NOTHING, Feature, Segment, Spot

_NEAR = 0.2  # metres: more than a map file's walls shift when it is read at another scale
_STEPS_ASIDE = (0.5, 0.75, 1.0, 1.5, 2.0)  # metres
_SQUARE_FIRST = (1, 3, 5, 7, 2, 4, 6, 8)  # faces of the compass


def tidy(x: float, y: float) -> Spot:
    """Without what sums of decimals leave in the last digits."""
    return Spot(x=round(x, 6) + 0.0, y=round(y, 6) + 0.0)


def spot_with_room(fight: Fight, who: Combatant, wanted: Placed) -> Point:
    """The spot, or else one just beside it: whoever stood in a wall would be on both its sides."""
    start = spot_of(wanted)
    aside = (by_compass(start, face, metres) for metres in _STEPS_ASIDE for face in _SQUARE_FIRST)
    for spot in (start, *(Point(round(x, 2), round(y, 2)) for x, y in aside)):
        in_the_way = first_wall(fight.map, start, spot, who.flying, stops_movement).feature
        if in_the_way == NOTHING and has_room(fight, who, spot):
            return spot
    return start


def scaled(placed: Iterable[Placing], factor: float) -> list[Placing]:
    """About 0,0, which is the picture's corner."""
    return [
        (
            replace(
                feature,
                points=[tidy(spot.x * factor, spot.y * factor) for spot in feature.points],
                radius=round(feature.radius * factor, 6),
            ),
            state,
        )
        for feature, state in placed
    ]


def erased_at(placed: list[Placing], spot: Placed) -> list[Placing]:
    """Without the wall or door that is nearest, if it is near."""
    gaps = [distance(spot, nearest_point_of(feature, spot)) for feature, _ in placed]
    nearest = gaps.index(min(gaps)) if gaps and min(gaps) <= _NEAR else NOTHING
    return [placing for number, placing in enumerate(placed) if number != nearest]


def with_gap(wall: Feature, start: Spot, end: Spot) -> list[list[Spot]]:
    """The lines that are left of a wall without the stretch that lies between two points."""
    gap, lines = Segment(start=start, end=end, feature=NOTHING), list[list[Spot]]()
    for piece in _pieces(wall, gap):
        if lines and distance(lines[-1][-1], piece.start) == 0:
            lines[-1].append(piece.end)
        else:
            lines.append([piece.start, piece.end])
    if len(lines) > 1 and distance(lines[-1][-1], lines[0][0]) == 0:  # a room with a gap is one wall
        lines[0] = lines.pop() + lines[0][1:]
    return lines


def _pieces(wall: Feature, gap: Segment) -> Iterator[Segment]:
    for start, end in pairwise(wall.points):
        segment = Segment(start=start, end=end, feature=NOTHING)
        yield from without(segment, gap) if distance(start, end) > 0 else [segment]
