"""What a move or a shot would meet, by the rules' own functions, on the map as the viewer knows it."""

import math
from collections.abc import Iterator
from typing import TypedDict

import shapely

from firefight.app.maps.known_map import as_known, known_map
from firefight.app.maps.shapes import rings_of, shape_of
from firefight.app.maps.sight_areas import around
from firefight.core.obstacles import obstacle_gaps, why_no_way
from firefight.core.space import NO_WAY, Placed, Point, distance, spot_of, step_toward, way_length
from firefight.core.space.moves import has_room, waypoints
from firefight.core.space.paths import Going, spots_in_reach
from firefight.core.space.shelters import exposure
from firefight.core.space.sight import Shelter, cover_between, figure_of, name_of, shelter_from
from firefight.core.space.sightings import is_known_enemy
from firefight.core.space.walls import nearest_point_of
from firefight.core.state import Combatant, Fight
from firefight.core.terrain import NOTHING, Kind
from firefight.core.viewer import Viewer

_SPOTS_IN_REACH = 12  # from the middle of the exposure layer to its edge, at most
_PAST_THE_RIM = 1.2  # so that a polygon holds all of a circle, and its outline


class ShownCover(TypedDict):
    name: str  # of the enemy that it is against
    cover: str
    by: str | None


class ShownWay(TypedDict):
    to: Point  # the goal, or else the known spot that is nearest to it
    unexplored: bool
    points: list[Point]  # empty if there is no way
    length: float | None  # with what slows it
    reach: float
    end: Point  # of this move
    arrives: bool
    why_not: str | None
    cover: list[ShownCover]  # at `end`
    exposure: float


class Obstacle(TypedDict):
    name: str
    at: Point | None


class ShownLine(TypedDict):
    points: list[Point]
    distance: float
    cover: str
    ruled: bool  # by the GM
    by: Obstacle | None


class ShownSpot(TypedDict):
    at: Point
    exposure: float


class ShownExposure(TypedDict):
    cell: float  # metres between spots
    spots: list[ShownSpot]
    against: list[str]  # the enemies that its side knows of


def way_preview(viewer: Viewer, who: Combatant, goal: Point, reach: float) -> ShownWay:
    fight = as_known(viewer)
    to = goal if viewer.gm else nearest_known(viewer, who, goal)
    length, end = way_length(fight, who, to), step_toward(fight, who, to, reach)
    refusal = why_no_way(fight, who, to)
    return {
        "to": _rounded(to),
        "unexplored": to != goal,
        "points": [_rounded(point) for point in waypoints(fight, who, to)],
        "length": None if length == NO_WAY else round(length, 2),
        "reach": reach,
        "end": _rounded(end),
        "arrives": end == goal,
        "why_not": viewer.words(refusal.words(obstacle_gaps(fight, who, to, NOTHING))) if refusal else None,
        "cover": list(_cover_at(viewer, fight, who, end)),
        "exposure": round(exposure(fight, who, end), 2),
    }


def nearest_known(viewer: Viewer, who: Combatant, goal: Point) -> Point:
    """The goal if it is explored. Otherwise the nearest explored spot that can be got to, or where it is."""
    known = known_map(viewer)
    if known.memory is None or known.covers(goal):
        return goal
    fight, mark = as_known(viewer), shapely.Point(goal)
    nearest = (shapely.shortest_line(floor, mark).coords[0] for floor in known.floors)
    spots = sorted((Point(round(x, 1), round(y, 1)) for x, y in nearest), key=lambda one: distance(one, goal))
    nearer = (spot for spot in spots if distance(spot, goal) < distance(who, goal))
    return next((spot for spot in nearer if way_length(fight, who, spot) < NO_WAY), spot_of(who))


def line_preview(viewer: Viewer, attacker: Combatant, target: Combatant) -> ShownLine:
    """The cover is what the shot would meet. What gives it is named only if the viewer knows of it."""
    real, fight, by = cover_between(viewer.fight, attacker, target), as_known(viewer), None
    shelter = cover_between(fight, attacker, target)
    if NOTHING not in (shelter.feature, real.feature):
        by = Obstacle(name=name_of(fight.map, shelter.feature), at=_where(fight, shelter, attacker, target))
    return {
        "points": [_rounded(attacker), _rounded(target)],
        "distance": round(distance(attacker, target), 2),
        "cover": real.cover.name.lower(),
        "ruled": real.ruled,
        "by": by,
    }


def exposure_layer(viewer: Viewer, who: Combatant, reach: float) -> ShownExposure:
    fight, cell = as_known(viewer), float(max(1, math.ceil(reach / _SPOTS_IN_REACH)))
    columns, rows = (
        [(n + 0.5) * cell for n in range(math.floor((at - reach) / cell), math.ceil((at + reach) / cell))]
        for at in spot_of(who)
    )
    near = [spot for spot in (Point(x, y) for y in rows for x in columns) if distance(who, spot) <= reach]
    known = near if viewer.gm else list(filter(known_map(viewer).covers, near))
    reached = spots_in_reach(fight.map, spot_of(who), known, Going(who.flying), reach)
    spots = [spot for spot in reached if has_room(fight, who, spot)]
    return {
        "cell": cell,
        "spots": [{"at": one, "exposure": round(exposure(fight, who, one), 2)} for one in spots],
        "against": [one["name"] for one in _cover_at(viewer, fight, who, spot_of(who))],
    }


def blast_ground(viewer: Viewer, centre: Point, radius: float) -> list[list[Point]] | None:
    """Rings to cut a blast's circle down to, since walls stop it. None if nothing would."""
    if viewer.fight.map.is_open_ground or not viewer.fight.walls_stop_blasts:
        return None
    return rings_of(around(as_known(viewer).map, centre, radius * _PAST_THE_RIM, through_curtains=True))


def _cover_at(viewer: Viewer, fight: Fight, who: Combatant, spot: Point) -> Iterator[ShownCover]:
    for other in fight.combatants:
        if is_known_enemy(fight, who, other):
            shelter = shelter_from(fight.map, figure_of(other, other), figure_of(who, spot))
            by = None if shelter.feature == NOTHING else name_of(fight.map, shelter.feature)
            yield {"name": viewer.name(other), "cover": shelter.cover.name.lower(), "by": by}


def _where(fight: Fight, shelter: Shelter, attacker: Combatant, target: Combatant) -> Point | None:
    """The point of the obstacle that is nearest to the line of fire."""
    feature = fight.map.layout.features[shelter.feature]
    if feature.kind == Kind.ZONE:
        return None
    line = shapely.LineString([spot_of(attacker), spot_of(target)])
    on_the_line = shapely.shortest_line(line, shape_of(feature)).coords[0]
    return _rounded(nearest_point_of(feature, Point(*on_the_line)))


def _rounded(spot: Placed) -> Point:
    return Point(round(spot.x, 2) + 0.0, round(spot.y, 2) + 0.0)
