"""Who can see whom, and what cover the map gives."""

from dataclasses import replace
from typing import NamedTuple

from firefight.core.memoizing import memoized
from firefight.core.space import distance
from firefight.core.space.geometry import (
    Placed,
    Point,
    crossing,
    distance_to_segment,
    is_near,
    spot_of,
    within,
)
from firefight.core.space.shoulders import (
    CENTRE,
    JUST_PAST,
    Points,
    cuts_all,
    in_effect,
    line_between,
    lines_cut,
    points_of,
    shoulders_through,
)
from firefight.core.space.walls import (
    counts,
    first_wall,
    next_box,
    segment_in,
    stops_blasts,
    stops_movement,
    stops_sight,
)
from firefight.core.space.zones import metres_inside
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.terrain import NOTHING, Cover, CoverRuling, Feature, Kind, Layout, Map

NEAR = 2.0  # metres: a low wall shelters whoever is this close behind it, from anyone farther off


class Figure(NamedTuple):
    """Someone where it stands, or where it might."""

    x: float
    y: float
    half_width: float = 0.0
    flying: bool = False


class Shelter(NamedTuple):
    """The best cover that the map gives."""

    cover: Cover = Cover.NONE
    feature: int = NOTHING  # that gives it
    ruled: bool = False  # by the GM, so that no other cover counts
    cloud: bool = False  # of smoke, which is no feature


NO_SHELTER = Shelter()


def figure_of(who: Combatant, at: Placed) -> Figure:
    return Figure(at.x, at.y, who.half_width, who.flying)


def cover_between(fight: Fight, attacker: Combatant, target: Combatant) -> Shelter:
    """A game sets this beside the target's declared cover."""
    return cover_from(fight, figure_of(attacker, attacker), attacker.index, target)


def cover_from(fight: Fight, source: Figure, attacker: int, target: Combatant) -> Shelter:
    """From anywhere: a blast's attacker is `NOBODY`."""
    if fight.map.has_rulings:
        for ruling in fight.map.rulings:
            applies = ruling.target == target.index and ruling.attacker in (attacker, NOBODY)
            if applies and distance(ruling.at, target) == 0:
                return Shelter(ruling.cover, NOTHING, True)
    found = shelter_from(fight.map, source, figure_of(target, target))
    for cloud in fight.map.clouds:
        is_between = (
            cloud.last_round >= fight.round and distance_to_segment(cloud, source, target) < cloud.radius
        )
        if is_between and found.cover < Cover.HEAVY:
            return Shelter(Cover.HEAVY, cloud=True)
    return found


def rulings_for_pair(fight: Fight, attacker: Combatant, target: Combatant) -> list[CoverRuling]:
    """The GM's, for a fight of just these two, in this order."""
    places = {attacker.index: 0, target.index: 1, NOBODY: NOBODY}
    return [
        replace(ruling, target=places[ruling.target], attacker=places[ruling.attacker])
        for ruling in fight.map.rulings
        if ruling.target in places and ruling.attacker in places
    ]


def shelter_from(terrain: Map, attacker: Figure, target: Figure) -> Shelter:
    return NO_SHELTER if terrain.is_open_ground else _shelter(terrain, attacker, target)


def has_line_of_sight(fight: Fight, one: Combatant, other: Combatant) -> bool:
    return shelter_from(fight.map, figure_of(one, one), figure_of(other, other)).cover != Cover.TOTAL


def can_see(fight: Fight, watcher: Combatant, other: Combatant) -> bool:
    return watcher is other or (not other.hidden and has_line_of_sight(fight, watcher, other))


def in_plain_view(fight: Fight, who: Combatant) -> bool:
    """Whether the players are shown it wherever it is, so that there is no need to ask who sees it."""
    return not (who.hidden or fight.map.fog)


def can_witness(fight: Fight, watcher: Combatant, other: Combatant) -> bool:
    """Whether the watcher's player is shown the other."""
    return in_plain_view(fight, other) or can_see(fight, watcher, other)


def can_touch(fight: Fight, one: Combatant, other: Combatant) -> bool:
    """Whether the map lets a blow or a hand get there. It says nothing of how far that is."""
    terrain = fight.map
    if terrain.is_open_ground or one is other:
        return True
    wall = first_wall(terrain, spot_of(one), spot_of(other), one.flying or other.flying, _is_window)
    return wall.feature == NOTHING and cover_between(fight, one, other).cover != Cover.TOTAL


def in_reach(fight: Fight, one: Combatant, other: Combatant, metres: float) -> bool:
    return is_near(one, other, metres) and can_touch(fight, one, other)


def can_pick_up(fight: Fight, who: Combatant, thing: Placed, metres: float) -> bool:
    if not is_near(who, thing, metres):
        return False
    return fight.map.is_open_ground or (
        first_wall(fight.map, spot_of(who), spot_of(thing), False, stops_movement).feature == NOTHING
    )


def blast_reaches(fight: Fight, centre: Point, who: Combatant) -> bool:
    terrain = fight.map
    return (
        terrain.is_open_ground
        or not fight.walls_stop_blasts
        or first_wall(terrain, centre, spot_of(who), who.flying, stops_blasts).feature == NOTHING
    )


def cover_label(fight: Fight, shelter: Shelter) -> str:
    """For the log. It does not give a secret door away."""
    if shelter.feature == NOTHING:
        return "cover (GM)" if shelter.ruled else "cover (smoke)" if shelter.cloud else "cover"
    return f"cover ({name_of(fight.map, shelter.feature)})"


def name_of(terrain: Map, number: int) -> str:
    feature = terrain.layout.features[number]
    if feature.kind == Kind.DOOR and not terrain.is_known_door(feature):
        return "wall"
    return feature.label


def known_as(terrain: Map, number: int) -> str:
    """For a sentence."""
    name = name_of(terrain, number)
    return name if name == terrain.layout.features[number].name else f"a {name}"


def _is_window(feature: Feature) -> bool:
    return feature.kind == Kind.WINDOW


@memoized
def _shelter(terrain: Map, attacker: Figure, target: Figure) -> Shelter:
    if distance(attacker, target) == 0:
        return NO_SHELTER
    flying = attacker.flying or target.flying
    if (wall := _hidden_for_good(terrain.layout, attacker, target)) != NOTHING:
        return Shelter(Cover.TOTAL, wall)
    best = _by_sight(terrain, attacker, target, flying)
    if best.cover != Cover.TOTAL and not is_near(attacker, target, NEAR):
        near = _near_cover(terrain, spot_of(target), spot_of(attacker), flying)
        best = near if near.cover >= best.cover and near.cover != Cover.NONE else best
    for number in terrain.layout.zones:
        zone = terrain.layout.features[number]
        smokes = zone.smoke and best.cover < Cover.HEAVY and (zone.tall or not flying)
        if smokes and metres_inside(zone, spot_of(attacker), spot_of(target)) > 0:
            best = Shelter(Cover.HEAVY, number)
    return best


@memoized
def _hidden_for_good(layout: Layout, attacker: Figure, target: Figure) -> int:
    """A permanent wall that hides all of the target. Most have one, so an opened door changes little."""
    eyes, marks = _facing_each_other(attacker, target)
    at = next_box(layout, 0, target, attacker)
    while at != NOTHING:
        wall = segment_in(layout, at)
        feature = layout.features[wall.feature]
        is_high = feature.tall or not (attacker.flying or target.flying)
        if feature.slot == NOTHING and is_high and stops_sight(feature) and cuts_all(wall, eyes, marks):
            return wall.feature
        at = next_box(layout, at + 1, target, attacker)
    return NOTHING


def _by_sight(terrain: Map, attacker: Figure, target: Figure, flying: bool) -> Shelter:
    """The attacker fires from whichever of its three points sees most of the target's three."""
    layout, (eyes, marks) = terrain.layout, _facing_each_other(attacker, target)
    width = max(attacker.half_width, target.half_width) * JUST_PAST
    cut, walled_eyes, walled_marks = 0, 0, 0
    at = next_box(layout, 0, target, attacker, width)
    while at != NOTHING:
        wall = segment_in(layout, at)
        feature = layout.features[wall.feature]
        if stops_sight(feature) and counts(terrain, feature, flying):
            cut |= lines_cut(wall, eyes, marks)
            walled_eyes |= shoulders_through(wall, eyes)
            walled_marks |= shoulders_through(wall, marks)
        at = next_box(layout, at + 1, target, attacker, width)
    fewest, best_eye, lost_mark = len(marks) + 1, CENTRE, CENTRE
    for place in range(len(eyes)):
        eye, hidden, first = in_effect(place, walled_eyes), 0, CENTRE
        for other in range(len(marks)):
            if cut & line_between(eye, mark := in_effect(other, walled_marks)) != 0:
                hidden, first = hidden + 1, mark if hidden == 0 else first
        if hidden < fewest:
            fewest, best_eye, lost_mark = hidden, eye, first
    if fewest == 0:
        return NO_SHELTER
    nearest = first_wall(terrain, marks[lost_mark], eyes[best_eye], flying, stops_sight)
    return Shelter(Cover(fewest), nearest.feature)


def _facing_each_other(one: Figure, other: Figure) -> tuple[Points, Points]:
    return points_of(one, one.half_width, other), points_of(other, other.half_width, one)


def _near_cover(terrain: Map, target: Point, attacker: Point, flying: bool) -> Shelter:
    layout, best, gap = terrain.layout, NO_SHELTER, distance(target, attacker)
    at = next_box(layout, 0, target, target, NEAR)
    while at != NOTHING:
        segment = segment_in(layout, at)
        feature, share = (
            layout.features[segment.feature],
            crossing(target, attacker, segment.start, segment.end),
        )
        cover = feature.cover if feature.kind == Kind.LOW else Cover.LIGHT
        shelters = 0 < share < 0.5 and within(share * gap, NEAR) and feature.kind in (Kind.LOW, Kind.WINDOW)
        if shelters and cover > best.cover and counts(terrain, feature, flying):
            best = Shelter(cover, segment.feature)
        at = next_box(layout, at + 1, target, target, NEAR)
    return best
