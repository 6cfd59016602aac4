"""Doors, and the other things on a map that can change."""

from itertools import pairwise

from firefight.core.limits import FARTHEST_METRES
from firefight.core.space import distance
from firefight.core.space.geometry import (
    Placed,
    Point,
    along,
    distance_to_segment,
    is_near,
    midpoint,
    side_of,
    spot_of,
    within,
)
from firefight.core.space.moves import Walk, step_toward, walk, way_length
from firefight.core.space.paths import Going
from firefight.core.space.walls import first_wall, nearest_point_of, stops_movement
from firefight.core.state import Combatant, Fight
from firefight.core.terrain import NOTHING, Feature, FeatureState, Kind

DOOR_REACH = 2.0
_ROUNDING = 1e-3  # metres: what scaling the map can leave between a door and an order's point


def feature_of(fight: Fight, number: int) -> Feature:
    return fight.map.layout.features[number]


def state_of(fight: Fight, number: int) -> FeatureState:
    """Only a door, or something with a Toughness, has one. After changing it, call `Map.restamp`."""
    return fight.map.states[feature_of(fight, number).slot]


def spot_on(fight: Fight, number: int, who: Placed) -> Point:
    """Just on the combatant's side of the feature, where that is nearest."""
    nearest = nearest_point_of(feature_of(fight, number), who)
    return along(nearest, who, 0.01) if distance(nearest, who) > 0.01 else spot_of(who)


def is_exposed_to(fight: Fight, number: int, source: Placed, metres: float) -> bool:
    """Whether the feature is within that distance, with nothing solid in between."""
    if fight.map.is_open_ground:
        return False
    spot = spot_on(fight, number, source)
    if not is_near(source, spot, metres + 0.01):
        return False
    return first_wall(fight.map, spot_of(source), spot, False, stops_movement).feature == NOTHING


def middle_of(fight: Fight, number: int) -> Point:
    """Of its first segment. A standing order holds this, since numbers change when the map is redrawn."""
    points = feature_of(fight, number).points
    return midpoint(points[0], points[1])


def spot_before(fight: Fight, number: int, who: Placed) -> Point:
    """Where to stand to get at it, on the combatant's side. This is not compiled."""
    one, other = min(
        pairwise(feature_of(fight, number).points), key=lambda ends: distance_to_segment(who, *ends)
    )
    middle, turn = midpoint(one, other), 1 if side_of(one, other, who) >= 0 else -1
    out = Point(middle.x - turn * (other.y - one.y), middle.y + turn * (other.x - one.x))
    return along(middle, out, DOOR_REACH / 2) if distance(one, other) > 0 else middle


def feature_at(fight: Fight, middle: Placed) -> int:
    """The door or object that has this `middle_of`, or `NOTHING`."""
    for number in fight.map.layout.breakables:
        if is_near(middle_of(fight, number), middle, _ROUNDING):
            return number
    return NOTHING


def is_in_blast(fight: Fight, number: int, centre: Point, radius: float) -> bool:
    """Of a door or an object. A secret door is spared, or the log would give it away."""
    feature = feature_of(fight, number)
    is_known = feature.kind != Kind.DOOR or fight.map.is_known_door(feature)
    return is_known and fight.map.stands(feature) and is_exposed_to(fight, number, centre, radius)


def is_in_doorway(fight: Fight, door: int, who: Combatant) -> bool:
    return not who.hidden and distance(who, nearest_point_of(feature_of(fight, door), who)) < 0.1


def doors_near(fight: Fight, who: Combatant) -> list[int]:
    """The known ones that it could put a hand on, for buttons."""
    known = (
        number for number in fight.map.layout.breakables if fight.map.is_known_door(feature_of(fight, number))
    )
    return [number for number in known if is_exposed_to(fight, number, who, DOOR_REACH)]


def swing(fight: Fight, door: int, to_open: bool) -> None:
    state = state_of(fight, door)
    state.open, state.locked, state.found = to_open, False, True
    fight.map.restamp()


def break_down(fight: Fight, number: int) -> None:
    state = state_of(fight, number)
    state.broken, state.locked, state.found = True, False, True
    fight.map.restamp()


def advance(fight: Fight, mover: Combatant, goal: Placed, metres: float, stop_short: float) -> Walk:
    """For a tactic, which opens doors. It gives a door only if that is the next thing to see to."""
    if fight.map.is_open_ground:
        return Walk(*step_toward(fight, mover, goal, metres, stop_short))
    start, going = spot_of(mover), Going(mover.flying, True)
    # That way may brush past a closed door, so that the rules' own way to a spot on it is longer.
    for quarters in range(4):
        end = walk(fight.map, start, spot_of(goal), going, metres * (1 - quarters / 4), stop_short)
        if end.door != NOTHING and is_exposed_to(fight, end.door, mover, DOOR_REACH):
            return end
        if within(way_length(fight, mover, end), metres):
            return Walk(end.x, end.y)
    return Walk(*step_toward(fight, mover, goal, metres, stop_short))


def door_in_the_way(fight: Fight, mover: Combatant, goal: Placed) -> int:
    """The first closed one on the way that doors would give, or `NOTHING`."""
    if fight.map.is_open_ground:
        return NOTHING
    return walk(
        fight.map, spot_of(mover), spot_of(goal), Going(mover.flying, True), FARTHEST_METRES, 0.0
    ).door
