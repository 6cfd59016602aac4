"""A floor plan's walls and doors as a map's features: in metres, on the picture, with no gaps, and few."""

from collections.abc import Iterator
from functools import lru_cache

from firefight.core.errors import BadInput
from firefight.core.limits import MOST_MAP_FILE_SEGMENTS
from firefight.core.space import Point
from firefight.core.space.layouts import Placing
from firefight.core.space.paths import CLEARANCE
from firefight.core.terrain import MAP_EDGE, Feature, FeatureState, Kind, Spot
from firefight.loading.map_files.floor_plans import FloorPlan, Stroke, Style
from firefight.loading.map_files.gaps import without_gaps
from firefight.loading.map_files.tidying import Line, clipped, length_of, rounded, simplified, strokes_of

_WIDEST_GAP, _LEEWAY = 0.15, 0.1  # metres, and no more than a tenth and a fifteenth of a square
_EDGE = Style(Kind.WINDOW, MAP_EDGE)
_PAST_THE_EDGE = 0.05  # so that it does not take the place of a wall that runs along it


def features_of(plan: FloorPlan, metres: float, size: Point) -> list[Placing]:
    """`metres` is the length of the plan's unit. What is changed is added to the plan's notes."""
    lines, notes = _tidied(tuple(_in_metres(plan, metres)), metres * plan.grid, size)
    plan.notes += notes
    return [_placing(line) for line in lines]


@lru_cache(maxsize=2)  # the builder reads its map again at every edit
def _tidied(drawn: tuple[Stroke, ...], square: float, size: Point) -> tuple[list[Line], list[str]]:
    notes = list[str]()
    note = notes.append
    widest, leeway = min(_WIDEST_GAP, square / 10), min(_LEEWAY, square / 15)
    kept = [part for stroke in drawn if (part := clipped(stroke, size.x, size.y, widest))]
    if len(kept) < len(drawn):
        note(f"Segments of wall that lie off the picture are left out: {len(drawn) - len(kept):,}.")
    # Simplified before, so that gaps are quick to find, and after, to take in the pieces that close them.
    strokes, closed = without_gaps(strokes_of(simplified(kept, leeway / 2)), widest)
    lines = simplified(strokes, leeway / 2)
    if closed:
        note(f"Gaps of up to {widest * 100:.2g} cm between walls are closed: {closed:,}.")
    if (left := len(strokes_of(lines))) < len(kept):
        note(f"{len(kept):,} segments are simplified to {left:,}, to within {leeway * 100:.2g} cm.")
    if narrow := sum(line.style.kind == Kind.DOOR and length_of(line) < 2 * CLEARANCE for line in lines):
        note(f"Doors under {2 * CLEARANCE:g} m wide, too narrow for a person: {narrow:,}. Check the scale.")
    if any(_reaches_the_edge(line, size) for line in lines):
        note(f"Walls reach the picture's edge, so `{_EDGE.name}` is added to stop anyone walking round them.")
        lines.append(_edge(size))
    return lines, notes


def _in_metres(plan: FloorPlan, metres: float) -> Iterator[Stroke]:
    if (count := len(plan.strokes)) > MOST_MAP_FILE_SEGMENTS:
        raise BadInput(f"It has {count:,} segments of wall. The limit is {MOST_MAP_FILE_SEGMENTS:,}.")
    for *ends, style in plan.strokes:
        start, end = (Point(x * metres, (plan.height - y) * metres) for x, y in ends)
        if start != end:
            yield Stroke(start, end, style)


def _reaches_the_edge(line: Line, size: Point) -> bool:
    nearest = min(min(x, y, size.x - x, size.y - y) for x, y in line.points)
    return line.style.kind != Kind.CURTAIN and nearest <= _WIDEST_GAP


def _edge(size: Point) -> Line:
    low, (right, top) = -_PAST_THE_EDGE, rounded(size.x + _PAST_THE_EDGE, size.y + _PAST_THE_EDGE)
    corners = (low, low), (right, low), (right, top), (low, top), (low, low)
    return Line([Point(*corner) for corner in corners], _EDGE)


def _placing(line: Line) -> Placing:
    points, style = [Spot(x=x, y=y) for x, y in line.points], line.style
    feature = Feature(kind=style.kind, name=style.name, points=points, secret=style.secret)
    return feature, FeatureState(open=style.open, locked=style.locked, found=style.open)
