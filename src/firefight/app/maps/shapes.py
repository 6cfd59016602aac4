"""Areas and lines in Shapely, tidied so that the same ground gives the same numbers however it was found."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

import numpy as np
import shapely
from shapely import Geometry, LineString, MultiPolygon, Polygon

from firefight.core.limits import FARTHEST_METRES
from firefight.core.space import Placed, Point, spot_of
from firefight.core.terrain import LAYOUTS, Feature, Kind, Map

Area: TypeAlias = Polygon | MultiPolygon
NOWHERE: Area = Polygon()
EVERYWHERE: Area = shapely.box(-FARTHEST_METRES, -FARTHEST_METRES, FARTHEST_METRES, FARTHEST_METRES)
GRID = 0.001  # metres: the corners of an area are kept to this
_DOORWAY = 3.1  # metres between two loose ends of wall, at most
_SPECK = 0.02  # square metres
_STRAIGHT = 0.02  # metres off a line, as a door may be that is drawn along a wall


def area_in(shape: Geometry) -> Area:
    """Without the stray lines and specks that an overlay leaves."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    parts = parts[shapely.area(parts) > _SPECK]
    for place in np.flatnonzero(shapely.get_num_interior_rings(parts)):
        shell, *holes = shapely.get_rings(parts[place])
        parts[place] = Polygon(shell, [hole for hole in holes if Polygon(hole).area > _SPECK])
    return shapely.multipolygons(parts) if len(parts) else MultiPolygon()


def prepared(area: Area) -> Area:
    """A copy that is quick to ask many questions of. Threads cannot share one."""
    own = shapely.from_wkb(area.wkb)
    shapely.prepare(own)
    return own


def holds(area: Area, spot: Placed) -> bool:
    return bool(area.intersects(shapely.Point(spot.x, spot.y)))  # `intersects_xy` would prepare a shared area


def joined(areas: Iterable[Area]) -> Area:
    return area_in(shapely.set_precision(shapely.union_all([NOWHERE, *areas]), GRID))


def shape_of(feature: Feature) -> Geometry:
    points = [(spot.x, spot.y) for spot in feature.points]
    if feature.radius > 0:
        return shapely.Point(points[0]).buffer(feature.radius)
    if feature.kind == Kind.ZONE:
        return area_in(shapely.make_valid(Polygon(points))) if len(points) > 2 else NOWHERE
    return LineString(points) if len(points) > 1 else shapely.Point(points[0])


def things_at(terrain: Map, area: Area) -> list[int]:
    """The numbers of the doors and breakable things that are in it, or on its edge."""
    found = _things(terrain.drawing).query(prepared(area), "dwithin", _STRAIGHT)
    return [terrain.layout.breakables[place] for place in found]


@lru_cache(maxsize=4)
def _things(drawing: str) -> shapely.STRtree:
    layout = LAYOUTS[drawing]
    return shapely.STRtree([shape_of(layout.features[number]) for number in layout.breakables])


def room_at(terrain: Map, spot: Point) -> Area | None:
    """Doors and open doorways bound it. None if nothing closes round the spot."""
    layout = terrain.layout
    walls = [one for one in layout.segments if layout.features[one.feature].kind != Kind.LOW]
    lines = shapely.MultiLineString([(spot_of(one.start), spot_of(one.end)) for one in walls])
    lines = shapely.union_all(lines, grid_size=GRID)
    ends = Counter(end for line in shapely.get_parts(lines) for end in (line.coords[0], line.coords[-1]))
    loose = shapely.points([end for end, count in ends.items() if count == 1] or np.empty((0, 2)))
    pairs = shapely.STRtree(loose).query(loose, "dwithin", _DOORWAY).T
    doorways = [LineString([loose[one], loose[other]]) for one, other in pairs if one < other]
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all([lines, *doorways], grid_size=GRID)]))
    return next((face for face in faces if holds(face, spot)), None)


def clipped(segments: list[LineString], area: Area, shortest: float) -> list[LineString]:
    """Their parts in the area. Each that is cut meets only the area near it, which is much quicker."""
    area = prepared(area)
    inside, touching = shapely.covers(area, segments), shapely.intersects(area, segments)
    pieces = [one for one, is_inside in zip(segments, inside, strict=True) if is_inside]
    for one in (one for one, is_cut in zip(segments, touching & ~inside, strict=True) if is_cut):
        near = shapely.make_valid(shapely.clip_by_rect(area, *np.add(one.bounds, (-1, -1, 1, 1))))
        pieces += [piece for piece in shapely.get_parts(one & near) if piece.length > shortest]
    return pieces


def rings_of(area: Area) -> list[list[Point]]:
    """Outlines and holes, to be filled by the even-odd rule. None repeats its first point."""
    rings = shapely.get_rings(shapely.get_parts(shapely.normalize(area)))
    return sorted(points[:-1] for ring in rings if len(points := _straightened(ring)) > 3)


def lines_of(pieces: Iterable[Geometry]) -> list[list[Point]]:
    """As few as can be, so that nothing tells where one piece ended and the next began."""
    merged = shapely.line_merge(shapely.union_all(shapely.transform(list(pieces), _to_centimetres)))
    return sorted(_straightened(line) for line in shapely.get_parts(shapely.normalize(merged)) if line.length)


def _to_centimetres(points: np.ndarray) -> np.ndarray:
    rounded: np.ndarray = np.round(points + 1e-7, 2) + 0.0  # a half always goes up, and 0 has no sign
    return rounded


def _straightened(line: Geometry) -> list[Point]:
    points = shapely.get_coordinates(line)
    if len(points) == 2:
        return [Point(x, y) for x, y in _to_centimetres(points).tolist()]
    simple = LineString(points).simplify(_STRAIGHT, preserve_topology=False)
    points = _to_centimetres(shapely.get_coordinates(simple))
    before, across = points[1:-1] - points[:-2], points[2:] - points[:-2]
    off_line = np.abs(before[:, 0] * across[:, 1] - before[:, 1] * across[:, 0])
    bends = [True, *(off_line > 1e-9), True]  # `simplify` can keep a point that it need not
    return [Point(x, y) for (x, y), kept in zip(points.tolist(), bends, strict=False) if kept]
