"""The fog and the previews on generated maps, against Shapely and against the rules."""

from random import Random

import pytest
import shapely
from shapely import LineString

from firefight.app.fights import OpenFight
from firefight.app.maps import sight_areas
from firefight.app.maps.memory import read_memory
from firefight.app.maps.previews import exposure_layer, line_preview, way_preview
from firefight.app.maps.sight_areas import seen_by, seen_from
from firefight.app.maps.view import map_view
from firefight.core.space import NO_WAY, Point, can_see, cover_between, has_room, way_length
from firefight.core.space.shelters import exposure
from firefight.core.space.sight import figure_of
from firefight.core.viewer import PARTY, Viewer
from tests.kit import snapshot
from tests.terrain.kit import any_map, any_point, area_of, walled


def skirmish(seed, system="sins"):
    random = Random(seed)
    people = [
        {
            "name": f"Number {number}",
            "side": "ab"[number > 1],
            "player": number < 2,
            "at": list(any_point(random, 16)),
        }
        for number in range(8)
    ]
    encounter = {"system": system, "map": any_map(random), "combatants": people}
    return OpenFight.start(snapshot(encounter), seed=seed), random


@pytest.mark.parametrize("seed", range(10))
def test_ground_is_seen_exactly_when_no_wall_is_in_between(seed):
    fight, walls, random = walled(seed, 12)
    eye = any_point(random)
    area = seen_from(fight.map, eye)
    spots = [
        spot for _ in range(300) if not area.boundary.dwithin(shapely.Point(spot := any_point(random)), 0.02)
    ]
    assert [shapely.contains_xy(area, *spot) for spot in spots] == [
        not walls.intersects(LineString([eye, spot])) for spot in spots
    ]


@pytest.mark.parametrize("seed", range(10))
def test_exactly_those_whom_the_rules_let_the_party_see_are_shown_and_on_ground_that_is(seed):
    fight = skirmish(seed)[0].snapshot().fight
    party, viewer = fight.combatants[:2], Viewer(fight, PARTY)
    assert viewer.visible() == [
        who for who in fight.combatants if any(can_see(fight, member, who) for member in party)
    ]
    in_sight = area_of(map_view(viewer)["visible"])
    assert all(shapely.contains_xy(in_sight, who.x, who.y) for who in viewer.visible())


@pytest.mark.parametrize("seed", range(10))
def test_what_is_seen_after_a_door_opens_or_a_wall_breaks_is_what_a_first_look_would_see(seed):
    fight = skirmish(seed)[0].snapshot().fight
    terrain, figures = fight.map, [figure_of(who, who) for who in fight.combatants[:3]]
    for state in terrain.states * 2:
        seen_by(terrain, figures)
        state.broken = not state.broken
        terrain.restamp()
        kept = seen_by(terrain, figures)
        sight_areas._earlier_views.cache_clear()
        assert shapely.normalize(kept) == shapely.normalize(seen_by(terrain, figures))


@pytest.mark.parametrize("seed", range(10))
def test_the_walls_that_are_shown_are_those_on_explored_ground(seed):
    fight = skirmish(seed)[0].snapshot().fight
    ground = read_memory(fight.map.explored).ground
    real, shown = (
        shapely.MultiLineString(
            [line for one in map_view(viewer)["features"] if one["kind"] != "door" for line in one["lines"]]
        )
        for viewer in (Viewer(fight), Viewer(fight, PARTY))
    )
    assert ground.buffer(0.04).covers(shown) and real.buffer(0.04).covers(shown)
    assert shown.buffer(0.05).covers(real & ground.buffer(0.002))


@pytest.mark.parametrize("system", ["sins", "sla"])
@pytest.mark.parametrize("seed", range(3))
def test_the_gms_previews_are_the_rules(seed, system):
    opened, random = skirmish(seed, system)
    fight = opened.snapshot().fight
    viewer, who = Viewer(fight), fight.combatants[0]
    layer = {spot["at"]: spot["exposure"] for spot in exposure_layer(viewer, who, 5)["spots"]}
    grid = (Point(x + 0.5, y + 0.5) for x in range(-6, 22) for y in range(-6, 22))
    near = (spot for spot in grid if shapely.Point(spot).dwithin(shapely.Point(who.x, who.y), 5))
    in_reach = [spot for spot in near if way_length(fight, who, spot) <= 5 and has_room(fight, who, spot)]
    assert layer == {spot: round(exposure(fight, who, spot), 2) for spot in in_reach}
    for goal in (any_point(random, 16) for _ in range(5)):
        length = way_length(fight, who, goal)
        assert way_preview(viewer, who, goal, 5)["length"] == (None if length == NO_WAY else round(length, 2))
    for target in fight.combatants[1:]:
        assert (
            line_preview(viewer, who, target)["cover"] == cover_between(fight, who, target).cover.name.lower()
        )


@pytest.mark.parametrize("seed", range(6))
def test_a_player_goes_where_the_preview_said(seed):
    """To within what the players' walls are rounded by."""
    opened, random = skirmish(seed)
    while opened.snapshot().fight.turn != 0:
        opened.do("next")
    fight = opened.snapshot().fight
    reach = opened.game.view(fight).card_of(who := fight.combatants[0]).reach
    ways = [
        way_preview(Viewer(fight, PARTY), who, goal, reach) | {"goal": goal}
        for goal in (any_point(random, 16) for _ in range(6))
    ]
    moving = [way for way in ways if way["length"]]
    for way in moving:
        opened.do("move toward {},{}".format(*way["goal"]), player=0)
        assert opened.show(only=who.name)["combatants"][0]["at"] == pytest.approx(list(way["end"]), abs=0.05)
        opened.undo()
    assert moving
