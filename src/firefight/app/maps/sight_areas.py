"""The ground that can be seen from a spot, for drawing. Who is seen is for `core.space.sight` to say."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely import MultiLineString, MultiPolygon, Polygon

from firefight.app.maps.shapes import NOWHERE, Area, area_in, holds, joined, things_at
from firefight.core.space import Placed, Point
from firefight.core.space.geometry import polar
from firefight.core.space.sight import Figure
from firefight.core.space.walls import counts, stops_blasts, stops_sight
from firefight.core.terrain import Feature, Map

_HORIZON = 10_000.0  # metres, at least. It is not the map's edge, which would tell how far the map goes
_EIGHTH = math.tau / 8


@dataclass(frozen=True)
class _Walls:
    """Those of a map that stop something. It is a key for caches."""

    stamp: int
    flying: bool
    stops: Callable[[Feature], bool]
    terrain: Map = field(compare=False)


class _View(NamedTuple):
    area: Area
    things: dict[int, bool]  # whether each that it touches was in the way. No other could change it


def seen_from(terrain: Map, spot: Placed, flying: bool = False) -> Area:
    return _swept(_Walls(terrain.stamp, flying, stops_sight, terrain), Point(spot.x, spot.y))


def seen_by(terrain: Map, figures: Sequence[Figure]) -> Area:
    """By any of them. It is worked out by halves, and kept, since a command changes little of it."""
    if not figures:
        return NOWHERE
    features, earlier = terrain.layout.features, _earlier_views(terrain.drawing, tuple(figures))
    for view in list(earlier):
        if all(terrain.stands(features[number]) == stood for number, stood in view.things.items()):
            return view.area
    if half := len(figures) // 2:
        area = joined([seen_by(terrain, figures[:half]), seen_by(terrain, figures[half:])])
    else:
        area = _leaning_out(_Walls(terrain.stamp, figures[0].flying, stops_sight, terrain), figures[0])
    earlier.appendleft(_View(area, {one: terrain.stands(features[one]) for one in things_at(terrain, area)}))
    return area


def around(terrain: Map, spot: Placed, metres: float, through_curtains: bool = False) -> Area:
    walls = _Walls(terrain.stamp, False, stops_blasts if through_curtains else stops_sight, terrain)
    near = shapely.Point(spot.x, spot.y).buffer(metres, quad_segs=4)
    return area_in(_swept(walls, Point(spot.x, spot.y)) & near)


@lru_cache(maxsize=256)
def _earlier_views(drawing: str, figures: tuple[Figure, ...]) -> deque[_View]:
    return deque(maxlen=4)


def _leaning_out(walls: _Walls, figure: Figure) -> Area:
    """Each of eight shoulders looks only where it is level with the centre, or behind it.

    So it sees a little less than in the rules, where the shoulders turn square to each target.
    """
    centre = Point(figure.x, figure.y)
    areas = [_swept(walls, centre)]
    for angle in (eighth * _EIGHTH for eighth in range(8)):
        if holds(areas[0], polar(centre, angle, figure.half_width + 0.01)):
            shoulder = polar(centre, angle, figure.half_width)
            wedges = [
                Polygon(
                    [shoulder, *(polar(shoulder, angle + turn * _EIGHTH, _HORIZON * 5) for turn in edges)]
                )
                for edges in ((2, 3), (-2, -3))
            ]
            areas.append(area_in(_swept(walls, shoulder) & MultiPolygon(wedges)))
    return joined(areas)


@lru_cache(maxsize=16)
def _ends(walls: _Walls) -> np.ndarray:
    """The two ends of each segment, as complex numbers. Those that cross are cut there."""
    features = walls.terrain.layout.features
    lines = [
        ((one.start.x, one.start.y), (one.end.x, one.end.y))
        for one in walls.terrain.layout.segments
        if walls.stops(features[one.feature]) and counts(walls.terrain, features[one.feature], walls.flying)
    ]
    points, line = shapely.get_coordinates(
        shapely.get_parts(shapely.union_all(MultiLineString(lines))), return_index=True
    )
    spots, goes_on = points[:, 0] + 1j * points[:, 1], line[1:] == line[:-1]
    return np.stack([spots[:-1][goes_on], spots[1:][goes_on]])


@lru_cache(maxsize=512)
def _swept(walls: _Walls, eye: Point) -> Area:
    """Between the bearings of any two neighbouring ends, one segment is the nearest all the way."""
    here = complex(*eye)
    middle = complex(round(eye.x / _HORIZON), round(eye.y / _HORIZON))
    horizon = (middle + 2 * np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j])) * _HORIZON
    ends = np.hstack([_ends(walls), [horizon, np.roll(horizon, 1)]]) - here
    turn = _cross(*ends)
    ends = np.where(turn > 0, ends, ends[::-1])[:, np.abs(turn) > 1e-9]  # each now runs anticlockwise
    bearings, place = np.unique(np.round(np.angle(ends).ravel(), 10), return_inverse=True)
    nearest = _nearest_in_each_gap(ends, bearings, *place.reshape(2, -1))
    changes = np.flatnonzero(nearest != np.roll(nearest, 1))
    rays = np.exp(1j * bearings[changes])
    outline = np.column_stack([_met(ends[:, nearest[gaps]], rays) for gaps in (changes - 1, changes)])
    corners = _bends(outline.ravel()) + here
    return area_in(shapely.make_valid(Polygon(np.column_stack([corners.real, corners.imag]))))


def _nearest_in_each_gap(
    ends: np.ndarray, bearings: np.ndarray, first: np.ndarray, last: np.ndarray
) -> np.ndarray:
    spans = (last - first) % len(bearings)
    segment = np.repeat(np.arange(len(spans)), spans)
    gap = (np.arange(len(segment)) + np.repeat(first - np.cumsum(spans) + spans, spans)) % len(bearings)
    rays = np.exp(0.5j * (bearings + np.append(bearings[1:], bearings[0] + math.tau)))
    start, end = ends
    with np.errstate(divide="ignore"):
        metres = np.abs(_cross(start, end)[segment] / _cross(rays[gap], (end - start)[segment]))
    least, nearest = np.full(len(bearings), np.inf), np.zeros(len(bearings), int)
    np.minimum.at(least, gap, metres)
    is_least = metres == least[gap]
    nearest[gap[is_least]] = segment[is_least]
    return nearest


def _met(ends: np.ndarray, rays: np.ndarray) -> np.ndarray:
    """Where each ray meets its segment. One that passes an end meets it exactly there."""
    start, end = ends
    before, after = _cross(start, rays), _cross(rays, end)
    share = np.clip(before / np.maximum(before + after, 1e-300), 0, 1)
    share[before < 1e-9 * np.abs(start)], share[after < 1e-9 * np.abs(end)] = 0, 1
    met: np.ndarray = start + (end - start) * share
    return met


def _bends(outline: np.ndarray) -> np.ndarray:
    """A point on a straight stretch would mark a secret door, or where a wall joins from behind."""
    outline = outline[np.abs(outline - np.roll(outline, 1)) > 1e-6]
    before, after = outline - np.roll(outline, 1), np.roll(outline, -1) - outline
    bends: np.ndarray = outline[np.abs(_cross(before, after)) > 1e-6 * np.abs(before + after)]
    return bends if len(bends) > 2 else outline[:0]


def _cross(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    crossed: np.ndarray = one.real * other.imag - one.imag * other.real
    return crossed
