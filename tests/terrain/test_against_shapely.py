"""Sight and paths on generated maps, held against an independent geometry library."""

import heapq
import math

import pytest
import shapely
from shapely import LineString, Polygon

from firefight.core.space import NO_WAY, Point, distance, way_length
from firefight.core.space.moves import step_toward, waypoints
from firefight.core.space.paths import Going, is_surely_joined, way
from firefight.core.space.regions import region_of
from firefight.core.space.sight import Figure, shelter_from
from firefight.core.space.zones import is_inside, metres_inside
from firefight.core.terrain import Cover, Feature, Spot
from tests.terrain.kit import any_point, legs, walled


def cover_by_shapely(walls, attacker, target):
    def sees(one, other):
        return not walls.intersects(LineString([one, other]))

    def points(centre, facing):
        angle = math.atan2(facing.y - centre.y, facing.x - centre.x) + math.pi / 2
        shoulders = [
            (centre.x + way * math.cos(angle), centre.y + way * math.sin(angle)) for way in (0.5, -0.5)
        ]
        return [centre, *(shoulder if sees(centre, shoulder) else centre for shoulder in shoulders)]

    marks = points(target, attacker)
    return Cover(3 - max(sum(sees(eye, mark) for mark in marks) for eye in points(attacker, target)))


@pytest.mark.parametrize("seed", range(10))
def test_cover_by_sight(seed):
    fight, walls, random = walled(seed, 8)
    found = set()
    for _ in range(120):
        one, other = any_point(random), any_point(random)
        there = shelter_from(fight.map, Figure(*one, 0.5), Figure(*other, 0.5)).cover
        back = shelter_from(fight.map, Figure(*other, 0.5), Figure(*one, 0.5)).cover
        assert there == cover_by_shapely(walls, one, other), (one, other)
        assert (there == Cover.TOTAL) == (back == Cover.TOTAL), "whoever can shoot can be shot"
        found.add(there)
    assert len(found) > 2


def shortest_by_shapely(walls, clearance, start, goal):
    """Dijkstra over the corners of the thickened walls."""
    solid, inner = walls.buffer(clearance, quad_segs=3), walls.buffer(clearance * 0.96, quad_segs=3)
    shapely.prepare(inner)
    spots = [start, goal, *dict.fromkeys(map(tuple, shapely.get_coordinates(solid)))]
    waiting, done = [(0.0, 0)], set()
    while waiting:
        length, at = heapq.heappop(waiting)
        if at == 1:
            return length
        if at not in done:
            done.add(at)
            blocked = shapely.intersects(inner, shapely.linestrings([[spots[at], spot] for spot in spots]))
            for place, spot in enumerate(spots):
                if not blocked[place] and place not in done:
                    heapq.heappush(waiting, (length + math.dist(spots[at], spot), place))
    return NO_WAY


@pytest.mark.parametrize("seed", range(8))
def test_the_way_round_is_the_shortest_and_keeps_clear_of_the_walls(seed):
    fight, walls, random = walled(seed, 9)
    mover, detours = fight.combatants[0], 0
    for _ in range(14):
        start, goal = any_point(random), any_point(random)
        if walls.distance(shapely.multipoints([start, goal])) < 0.55:
            continue
        mover.x, mover.y = start
        length = way_length(fight, mover, goal)
        # Our corners are coarser than a circle, so the truth for a slightly wider figure is the upper bound.
        assert shortest_by_shapely(walls, 0.35, start, goal) <= length + 0.05
        assert length <= shortest_by_shapely(walls, 0.52, start, goal) + 0.05
        path = legs(waypoints(fight, mover, goal))
        assert all(walls.distance(leg) > 0.349 for leg in path)
        assert length == NO_WAY or sum(leg.length for leg in path) == pytest.approx(length)
        detours += length > distance(start, goal)
    assert detours


@pytest.mark.parametrize("seed", range(6))
def test_a_step_costs_no_more_than_the_move_and_gets_nearer(seed):
    fight, _, random = walled(seed, 9)
    mover = fight.combatants[0]
    for _ in range(40):
        mover.x, mover.y = any_point(random)
        goal = any_point(random)
        before, step = way_length(fight, mover, goal), step_toward(fight, mover, goal, 5.0)
        assert way_length(fight, mover, step) <= 5.0 + 1e-6
        mover.x, mover.y = step
        assert before == NO_WAY or way_length(fight, mover, goal) <= max(0, before - 5) + 1e-6


@pytest.mark.parametrize("seed", range(6))
def test_where_the_walkways_say_that_there_is_a_way_a_search_finds_one(seed):
    fight, _, random = walled(seed, 10 + 5 * seed)
    pairs = [(any_point(random), any_point(random)) for _ in range(25)]
    joined = [pair for pair in pairs if is_surely_joined(fight.map, *pair)]
    assert joined and all(way(fight.map, *pair, Going()).length < NO_WAY for pair in joined)


@pytest.mark.parametrize("seed", range(4))
def test_zones(seed):
    _, _, random = walled(seed, 1)
    angles = sorted(random.uniform(0, math.tau) for _ in range(9))
    star = [
        Point(10 + (far := random.uniform(2, 9)) * math.cos(at), 10 + far * math.sin(at)) for at in angles
    ]
    outlined = Feature(points=[Spot(x=x, y=y) for x, y in star]), Polygon(star)
    round_ = Feature(points=[Spot(x=9, y=9)], radius=6), shapely.Point(9, 9).buffer(6, quad_segs=500)
    for zone, shape in (outlined, round_):
        for _ in range(60):
            one, other = any_point(random), any_point(random)
            assert is_inside(zone, one) == shape.contains(shapely.Point(one))
            inside = shape.intersection(LineString([one, other])).length
            assert metres_inside(zone, one, other) == pytest.approx(inside, abs=0.01)


@pytest.mark.parametrize("seed", range(5))
def test_regions_part_only_what_walls_part(seed):
    fight, walls, random = walled(seed, 70)
    rooms = shapely.box(-20, -20, 40, 40).difference(walls.buffer(0.34)).geoms
    spots = [
        spot for spot in (any_point(random) for _ in range(150)) if walls.distance(shapely.Point(spot)) > 0.35
    ]
    found = {
        (
            next(n for n, room in enumerate(rooms) if room.contains(shapely.Point(spot))),
            region_of(fight.map.layout.regions, spot),
        )
        for spot in spots
    }
    assert len(found) == len(dict(found))  # one region to a room
    assert len({region for _, region in found}) > 1
