"""Cutting what is drawn into straight segments, and putting those in a tree of boxes. It is not compiled."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from firefight.core.space import distance
from firefight.core.space.geometry import (
    nearest_on,
    side_of,
)
from firefight.core.space.walls import next_box, segment_in
from firefight.core.terrain import (
    NOTHING,
    Box,
    Feature,
    Kind,
    Layout,
    Segment,
)

_MOST_OF_THE_WAY = 0.75
_TO_CROSS = 2.0  # metres, for a low wall
_ON_A_WALL = 0.02
_HAIR = 1e-6  # round a box, so that rounding never hides what is in it


def segments_of(features: Sequence[Feature]) -> list[Segment]:
    whole = [segment for number, feature in enumerate(features) for segment in _segments(number, feature)]
    return _with_gaps_for_doors(whole, features)


def _segments(number: int, feature: Feature) -> Iterator[Segment]:
    is_outline = distance(feature.points[0], feature.points[-1]) == 0  # so crossing it takes two of its sides
    for start, end in pairwise(feature.points if feature.kind != Kind.ZONE else ()):
        if distance(start, end) > 0:
            yield Segment(start=start, end=end, feature=number, toll=_TO_CROSS / (2 if is_outline else 1))


def _with_gaps_for_doors(segments: list[Segment], features: Sequence[Feature]) -> list[Segment]:
    """A door or a window that is drawn along a wall takes the place of that much of it."""
    openings = [one for one in segments if features[one.feature].kind in (Kind.DOOR, Kind.WINDOW)]
    lookup, kept = index_of(openings), []
    for segment in segments:
        pieces, at = [segment], next_box(lookup, 0, segment.start, segment.end, _ON_A_WALL)
        while at != NOTHING and features[segment.feature].kind == Kind.WALL:
            pieces = [left for piece in pieces for left in without(piece, segment_in(lookup, at))]
            at = next_box(lookup, at + 1, segment.start, segment.end, _ON_A_WALL)
        kept += pieces
    return kept


def without(wall: Segment, opening: Segment) -> list[Segment]:
    """What is left of it, if the opening lies along it."""
    ends = sorted(
        (opening.start, opening.end),
        key=lambda end: distance(wall.start, nearest_on(wall.start, wall.end, end)),
    )
    first, last = (nearest_on(wall.start, wall.end, end) for end in ends)
    off_the_line = max(abs(side_of(wall.start, wall.end, end)) for end in ends) / distance(
        wall.start, wall.end
    )
    if off_the_line > _ON_A_WALL or distance(first, last) < _ON_A_WALL:
        return [wall]
    before = [replace(wall, end=ends[0])] if distance(wall.start, first) > 1e-6 else []
    return before + ([replace(wall, start=ends[1])] if distance(last, wall.end) > 1e-6 else [])


def index_of(segments: list[Segment]) -> Layout:
    """Only as much of a layout as `next_box` needs."""
    layout = Layout(segments=segments)
    _add_boxes(layout.boxes, [_bounds(number, one) for number, one in enumerate(segments)])
    return layout


class _Bounds(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float
    segment: int

    @property
    def length(self) -> float:
        return max(self.right - self.left, self.top - self.bottom)


def _bounds(number: int, one: Segment) -> _Bounds:
    (left, right), (bottom, top) = sorted((one.start.x, one.end.x)), sorted((one.start.y, one.end.y))
    return _Bounds(left, right, bottom, top, number)


def _add_boxes(boxes: list[Box], inside: list[_Bounds]) -> None:
    if not inside:
        return
    lefts, rights, bottoms, tops, _ = zip(*inside, strict=True)
    left, right, bottom, top = (
        min(lefts) - _HAIR,
        max(rights) + _HAIR,
        min(bottoms) - _HAIR,
        max(tops) + _HAIR,
    )
    box = Box(
        left=left,
        right=right,
        bottom=bottom,
        top=top,
        x=(left + right) / 2,
        y=(bottom + top) / 2,
        half_width=(right - left) / 2,
        half_height=(top - bottom) / 2,
    )
    boxes.append(box)
    if len(inside) == 1:
        box.segment = inside[0].segment
    else:
        for group in _grouped(inside, right - left, top - bottom):
            _add_boxes(boxes, group)
    box.skip = len(boxes)


def _grouped(inside: list[_Bounds], width: float, height: float) -> list[list[_Bounds]]:
    """In halves. One that runs most of the way across stands alone, or it would keep its half as large."""
    longest = _MOST_OF_THE_WAY * max(width, height)
    short = [one for one in inside if one.length <= longest]
    short.sort(key=lambda one: one.left + one.right if width > height else one.bottom + one.top)
    middle = len(short) // 2
    return [short[:middle], short[middle:], *([one] for one in inside if one.length > longest)]
