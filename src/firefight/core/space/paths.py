"""The shortest way from one spot to another, round the walls."""

import math
from typing import NamedTuple

from firefight.core.memoizing import memoized
from firefight.core.space import distance
from firefight.core.space.geometry import (
    Placed,
    Point,
    by_compass,
    crossing,
    distance_to_segment,
    midpoint,
    side_of,
    spot_of,
    within,
)
from firefight.core.space.regions import are_apart, region_of
from firefight.core.space.walls import counts, is_fixed, next_box, segment_in, stops_movement
from firefight.core.space.zones import metres_inside
from firefight.core.terrain import (
    CORNERS_IN_A_GROUP,
    MOST_CORNERS_SEARCHED,
    NOTHING,
    Corner,
    Kind,
    Layout,
    Map,
    Segment,
)

CLEARANCE = 0.35  # metres on each side, so that a gap of 0.7 m lets a person through
ROOM_TO_SPARE = 0.4  # a clearance that the corners of any wall fit into
NO_WAY = math.inf
# What a closed door is worth going round for, to someone who would open it.
_TO_OPEN, _TO_UNLOCK = 3.0, 25.0
_FIRST_DETOUR = 8.0
_ON_TOP = 1e-6
_TIE_BREAK = 1e-12  # metres, so that two who make for each other take the same of two equal ways, and meet
_OFF_A_WALL = 0.7  # metres


class Going(NamedTuple):
    """How someone gets about."""

    flying: bool = False
    opens_doors: bool = False


class Way(NamedTuple):
    """Its length counts what slows it, and its point is the end of the first straight leg."""

    length: float
    x: float
    y: float


def way(terrain: Map, start: Point, goal: Point, going: Going, longest: float = NO_WAY) -> Way:
    """One that is longer than `longest` may not be found."""
    if terrain.is_open_ground:
        return Way(distance(start, goal), goal.x, goal.y)
    return _way(terrain, start, goal, going, longest)


def is_surely_joined(terrain: Map, start: Point, goal: Point) -> bool:
    """Whether there is plainly a way for someone who opens doors. If not, only a search can tell."""
    walkway = _walkway_from(terrain, start)
    return walkway != NOTHING and walkway == _walkway_from(terrain, goal)


@memoized
def _walkway_from(terrain: Map, spot: Point) -> int:
    """The one that it is on, or can step on to from beside a wall."""
    found = region_of(terrain.layout.walkways, spot)
    for face in range(1, 9):
        step = by_compass(spot, face, _OFF_A_WALL)
        if found == NOTHING and leg_length(terrain, spot, step, Going()) < NO_WAY:
            found = region_of(terrain.layout.walkways, step)
    return found


@memoized
def _way(terrain: Map, start: Point, goal: Point, going: Going, longest: float) -> Way:
    """Looks first among the corners that a short detour could use, and then ever wider."""
    straight = distance(start, goal)
    best = Way(leg_length(terrain, start, goal, going), goal.x, goal.y)
    if best.length == straight:
        return best
    regions = terrain.layout.regions
    region = NOTHING if going.flying else region_of(regions, start)
    if best.length == NO_WAY and are_apart(region, region_of(regions, goal)):
        return best
    searched, detour = straight, _FIRST_DETOUR
    while min(best.length, longest) > searched:
        searched = min(best.length, longest, straight + detour)
        count, left_out = _gather_corners(terrain, start, goal, searched, region)
        if count > MOST_CORNERS_SEARCHED:
            break
        best = _search(terrain, start, goal, going, best)
        searched, detour = searched if left_out else NO_WAY, detour * 2.5
    return best


def _gather_corners(terrain: Map, start: Point, goal: Point, longest: float, region: int) -> tuple[int, bool]:
    """How many a way of this length could pass, and whether a longer one could pass more.

    They are marked in `search`.
    """
    search, count, left_out, middle = terrain.search, 0, False, midpoint(start, goal)
    for group in range(len(search.unfinished)):
        search.unfinished[group] = 0
    for number, corner in enumerate(terrain.layout.corners):
        if are_apart(region, corner.region):
            continue
        is_far = abs(corner.x - middle.x) > longest / 2 or abs(corner.y - middle.y) > longest / 2
        if is_far or distance(start, corner) + distance(corner, goal) > longest:
            left_out = True
            continue
        search.unfinished[number // CORNERS_IN_A_GROUP] |= 1 << number % CORNERS_IN_A_GROUP
        search.costs[number], search.estimates[number], count = NO_WAY, distance(start, corner), count + 1
    return count, left_out


def _search(terrain: Map, start: Point, goal: Point, going: Going, best: Way) -> Way:
    """A*, backward from the goal, so that it ends on the first leg."""
    search, layout = terrain.search, terrain.layout
    waiting, costs, estimates = search.waiting, search.costs, search.estimates
    here, cost, last, count = goal, 0.0, NOTHING, 0
    while True:
        for group, unfinished in enumerate(search.unfinished):
            near = 0 if unfinished == 0 else unfinished & _neighbours(layout, here, last, group, going.flying)
            while near != 0:
                place = int.bit_length(near) - 1
                number, near = group * CORNERS_IN_A_GROUP + place, near ^ 1 << place
                corner, known = spot_of(layout.corners[number]), costs[number]
                if cost + distance(here, corner) < min(known, best.length - estimates[number]):
                    costs[number] = min(known, cost + leg_length(terrain, corner, here, going))
                    if costs[number] < known == NO_WAY:
                        waiting[count], count = number, count + 1
        chosen, least = NOTHING, best.length
        for place in range(count):
            if (whole := costs[waiting[place]] + estimates[waiting[place]]) < least:
                chosen, least = place, whole
        if chosen == NOTHING:
            return best
        last, count = waiting[chosen], count - 1
        here, waiting[chosen] = spot_of(layout.corners[last]), waiting[count]
        cost = costs[last] + last * _TIE_BREAK
        search.unfinished[last // CORNERS_IN_A_GROUP] ^= 1 << last % CORNERS_IN_A_GROUP
        if estimates[last] > _ON_TOP and _bends_at(layout.corners[last], start, estimates[last]):
            length = cost + leg_length(terrain, start, here, going)
            best = Way(length, here.x, here.y) if length < best.length else best


@memoized
def _neighbours(layout: Layout, here: Point, own: int, group: int, flying: bool) -> int:
    """As bits, the corners of a group that a way could come from. `own` is the corner that is here, if any.

    Only permanent walls count, so the answer lasts however the doors stand.
    """
    first, found, barrier = group * CORNERS_IN_A_GROUP, 0, NOTHING
    for number in range(first, min(first + CORNERS_IN_A_GROUP, len(layout.corners))):
        corner = layout.corners[number]
        length = distance(here, corner)
        if (
            (own == NOTHING or _bends_at(layout.corners[own], corner, length))
            and _bends_at(corner, here, length)
            and not _is_crossed(layout, barrier, corner, here)  # one wall hides many corners
        ):
            wall = _fixed_wall_across(layout, corner, here, flying)
            found, barrier = (found | 1 << number - first, barrier) if wall == NOTHING else (found, wall)
    return found


def _fixed_wall_across(layout: Layout, start: Placed, end: Placed, flying: bool) -> int:
    """The box of any one."""
    at = next_box(layout, 0, start, end)
    while at != NOTHING:
        feature = layout.features[segment_in(layout, at).feature]
        if is_fixed(feature) and (feature.tall or not flying) and _is_crossed(layout, at, start, end):
            return at
        at = next_box(layout, at + 1, start, end)
    return NOTHING


def _is_crossed(layout: Layout, box: int, start: Placed, end: Placed) -> bool:
    if box == NOTHING:
        return False
    wall = segment_in(layout, box)
    return crossing(start, end, wall.start, wall.end) > 0


def _bends_at(corner: Corner, other: Placed, length: float) -> bool:
    """Whether a leg between the two skirts the corner's wall. The slack is for someone who hugs it."""
    outward = (other.x - corner.x) * corner.out_x + (other.y - corner.y) * corner.out_y
    return abs(outward) <= corner.spread * length + 2 * CLEARANCE


def spots_in_reach(terrain: Map, start: Point, spots: list[Point], going: Going, reach: float) -> list[Point]:
    """Spreads out once, since a `way` to each spot would cover the map for those with none. Not compiled."""
    corners = [spot_of(corner) for corner in terrain.layout.corners if distance(start, corner) <= reach]
    lengths = dict.fromkeys([*corners, *spots], NO_WAY) | {start: 0.0}
    waiting = {start, *corners}
    while waiting and lengths[here := min(waiting, key=lengths.__getitem__)] <= reach:
        waiting.remove(here)
        for there, known in lengths.items():
            least = lengths[here] + distance(here, there)
            if least < known and within(least, reach) and (there in waiting or not within(known, reach)):
                lengths[there] = min(known, lengths[here] + leg_length(terrain, here, there, going))
    return [spot for spot in spots if within(lengths[spot], reach)]


@memoized
def leg_length(terrain: Map, start: Point, end: Point, going: Going) -> float:
    """Of a straight line, with what slows it, or `NO_WAY`."""
    layout, length = terrain.layout, distance(start, end)
    at, extra = next_box(layout, 0, start, end, CLEARANCE), 0.0
    while at != NOTHING:
        extra += _toll(terrain, segment_in(layout, at), start, end, going)
        if extra == NO_WAY:
            return NO_WAY
        at = next_box(layout, at + 1, start, end, CLEARANCE)
    slowed = 0.0
    for number in layout.zones:
        zone = layout.features[number]
        slowed += metres_inside(zone, start, end) if zone.slow and (zone.tall or not going.flying) else 0.0
    return length + extra + min(length, slowed)


def _toll(terrain: Map, segment: Segment, start: Point, end: Point, going: Going) -> float:
    feature, one, other = terrain.layout.features[segment.feature], segment.start, segment.end
    if feature.kind == Kind.CURTAIN or not counts(terrain, feature, going.flying):
        return 0.0
    crosses = crossing(start, end, one, other) > 0
    if feature.kind == Kind.LOW:
        # Getting on top of it pays for all of it. At a joint, only one of the two segments counts.
        mounts = distance_to_segment(end, one, other) < _ON_TOP <= distance_to_segment(start, one, other)
        spans = (side_of(start, end, one) > 0) != (side_of(start, end, other) > 0)
        leaves = distance_to_segment(start, one, other) < _ON_TOP
        return segment.toll if spans and (mounts or (crosses and not leaves)) else 0.0
    if going.opens_doors and terrain.is_known_door(feature):
        return 0.0 if not crosses else _TO_UNLOCK if terrain.states[feature.slot].locked else _TO_OPEN
    if crosses or _grazes(terrain, one, start, end, going) or _grazes(terrain, other, start, end, going):
        return NO_WAY
    return 0.0


def _grazes(terrain: Map, tip: Placed, start: Point, end: Point, going: Going) -> bool:
    """Whether a leg passes too near a wall's end. Someone who hugs that wall may stay as close."""
    passes_at, layout = distance_to_segment(tip, start, end), terrain.layout
    if within(CLEARANCE, passes_at):
        return False
    at = next_box(layout, 0, tip, tip)
    while at != NOTHING:
        wall = segment_in(layout, at)
        meets = distance_to_segment(tip, wall.start, wall.end) < _ON_TOP
        hugged = min(
            distance_to_segment(start, wall.start, wall.end), distance_to_segment(end, wall.start, wall.end)
        )
        feature = layout.features[wall.feature]
        if (
            meets
            and within(hugged, passes_at)
            and stops_movement(feature)
            and counts(terrain, feature, going.flying)
        ):
            return False
        at = next_box(layout, at + 1, tip, tip)
    return True
