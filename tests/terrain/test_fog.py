"""What the players are shown of a map, what they remember of it, and what they read."""

from io import BytesIO

import pytest
import shapely
from PIL import Image

from firefight.app.maps.pictures import picture_for
from firefight.app.maps.view import map_view
from firefight.app.saved_states import fault
from firefight.app.views.text import turn_line
from firefight.core.errors import BadInput, Refused
from firefight.core.space.layouts import digest_of, draw, placings
from firefight.core.terrain import Picture
from firefight.core.viewer import GM, PARTY, Role, Viewer
from tests.kit import snapshot
from tests.terrain.kit import area_of, in_sla, on_map, wall, with_door

PLAYER = {"player": True}
each_game = pytest.mark.parametrize("start", [on_map, in_sla])

# A corridor along y = 1, with a room to the north through a doorway at x = 4 to 5.
CORRIDOR = {"walls": [[[4, 2], [-9, 2], [-9, 0], [20, 0], [20, 2], [5, 2]], [[2, 2], [2, 9], [7, 9], [7, 2]]]}


def viewer(fight, role=PARTY):
    return Viewer(fight.fight.snapshot().fight, role)


def shown(fight, role=PARTY):
    return map_view(viewer(fight, role))


def has(fight, key, x, y, role=PARTY):
    return area_of(shown(fight, role)[key]).contains(shapely.Point(x, y))


def doors(fight):
    return {one["name"]: one["state"] for one in shown(fight)["features"] if one["kind"] == "door"}


def names(fight):
    return [card["name"] for card in fight.show(players=True)["combatants"]]


def as_player(fight, command, dice=()):
    return "\n".join(fight.fight.do(command, dice, all_by_hand=True, player=0).lines)


@each_game
def test_a_room_is_seen_through_its_open_door_and_then_remembered(start):
    fight = start(with_door(), [4, 0], [10, 0], attacker=PLAYER)
    assert (names(fight), has(fight, "explored", 10, 0)) == (["Attacker"], False)
    fight.do("map set hatch open")
    assert (names(fight), has(fight, "visible", 10, 0)) == (["Attacker", "Target"], True)
    fight.do("map set hatch closed")
    assert names(fight) == ["Attacker"]
    assert (has(fight, "visible", 10, 0), has(fight, "explored", 10, 0)) == (False, True)
    assert fight.log(players=True).splitlines()[-4:] == [
        "Hatch opens.",
        "Target comes into view.",
        "Hatch closes.",
        "Target goes out of sight.",
    ]
    assert "into view" not in fight.log()
    fight.fight.undo(steps=2)
    assert not has(fight, "explored", 10, 0)


def test_a_room_that_is_passed_on_the_move_is_explored_but_not_one_that_is_jumped_over():
    fight = on_map(CORRIDOR, [1.5, 1], [19, 1], attacker=PLAYER)
    fight.do("place attacker at 8,1")
    assert not has(fight, "explored", 4.5, 8)
    fight.do("move to 1.5,1")
    assert (has(fight, "visible", 4.5, 8), has(fight, "explored", 4.5, 8)) == (False, True)


@each_game
def test_what_is_passed_while_the_tactics_play_is_explored(start):
    fight = start(CORRIDOR, [-3, 1], [19, 1], attacker=PLAYER | {"weapons": [], "tactic": "aggressive"})
    fight.do("set target tactic trade")
    fight.fight.do("auto all")
    assert fight["Attacker"].at[0] > 9
    assert (has(fight, "visible", 4.5, 8), has(fight, "explored", 4.5, 8)) == (False, True)


def test_walls_are_cut_off_where_sight_ends_and_show_a_little_of_what_is_behind():
    fight = on_map(with_door(), [0, 0], [10, 0], attacker=PLAYER)
    assert [one["points"] for one in shown(fight)["features"] if one["kind"] == "wall"] == [
        [(5, -5), (5, -1)],
        [(5, 1), (5, 5)],
    ]
    assert (has(fight, "visible", 5.2, 3), has(fight, "visible", 5.4, 3)) == (True, False)


@pytest.mark.parametrize("fog", [True, False])
@pytest.mark.parametrize(
    "walls",
    [
        [[[5, -6], [8, 6]]],
        [[[5, -6], [6.17, -1.33]], [[8, 6], [6.83, 1.33]]],
    ],
    ids=["on the wall", "in a gap"],
)
def test_a_secret_door_is_the_wall_that_it_is_in(walls, fog):
    hull = [{"name": "Hull", "points": points, "tall": True} for points in walls]
    door = {"name": "Hatch", "points": [[6.17, -1.33], [6.83, 1.33]], "secret": True}
    secret = on_map({"walls": hull, "doors": [door], "fog": fog}, [0, 0], [10, 0], attacker=PLAYER)
    plain = on_map(
        wall((5, -6), (8, 6), name="Hull", tall=True) | {"fog": fog}, [0, 0], [10, 0], attacker=PLAYER
    )
    assert shown(secret) == shown(plain)
    with pytest.raises(BadInput, match=r"^No door is called 'hatch'"):
        as_player(secret, "open hatch")
    secret.do("reveal hatch")
    assert doors(secret) == {"Hatch": "closed"}


def test_a_door_out_of_sight_is_as_it_was_last_seen_and_its_lock_shows_only_close_to():
    fight = on_map(with_door(state="locked"), [0, 0], [10, 0], attacker=PLAYER)
    assert doors(fight) == {"Hatch": "closed"}
    fight.do("place attacker at 4,0")
    assert doors(fight) == {"Hatch": "locked"}
    fight.do("place attacker at 20,0")
    before = shown(fight), fight.log(players=True)
    fight.do("map set hatch open")
    assert (shown(fight), fight.log(players=True)) == before
    fight.do("place attacker at 0,0")
    assert doors(fight) == {"Hatch": "open"}


def test_a_secret_door_that_is_used_out_of_sight_stays_secret_until_the_gm_says():
    fight = on_map(with_door(secret=True), [0, 0], [6, 0], attacker=PLAYER)
    fight.do_all("place attacker at 20,0", "map set hatch open", "map set hatch closed")
    assert doors(fight) == {}
    fight.do("reveal hatch")
    assert doors(fight) == {"Hatch": "closed"}


@each_game
def test_the_players_number_doors_in_the_order_that_they_find_them(start):
    terrain = with_door() | {"doors": [{"points": [[15, -1], [15, 1]]}, {"points": [[5, -1], [5, 1]]}]}
    fight = start(terrain, [4, 0], [10, 3], attacker=PLAYER)
    assert doors(fight) == {"door": "closed"}
    assert "door 2" not in as_player(fight, "open door")
    fight.do("map set door 2 open")
    assert doors(fight) == {"door 1": "open", "door 2": "closed"}


def test_a_players_move_into_the_unexplored_is_refused_or_goes_as_far_as_is_known():
    fight = on_map(with_door(), [0, 0], [10, 3], attacker=PLAYER)
    with pytest.raises(Refused, match=r"^The party has not seen what is at 6,0\. Try: move toward 6,0$"):
        as_player(fight, "move to 6,0")
    assert as_player(fight, "move toward 6,0") == "Attacker moves 4.5 m to 4.5,0."
    with pytest.raises(Refused, match="knows no way to get nearer"):
        as_player(fight, "move toward 6,0")


def test_a_player_does_not_take_a_short_cut_that_nobody_has_seen():
    fight = on_map(wall((5, -3), (5, 20)), [4, 0], [50, 50], attacker=PLAYER)
    fight.do_all("fog cover all", "fog reveal 0,0 12,25")
    as_player(fight, "move toward 6,1")
    assert fight["Attacker"].at[1] > 6


def test_the_time_that_a_run_will_take_does_not_tell_of_a_short_cut():
    fights = [in_sla(wall((5, south), (5, 20)), [4, 0], [50, 50], attacker=PLAYER) for south in (-3, -30)]
    for fight in fights:
        fight.do_all("fog cover all", "fog reveal 0,0 12,25")
    short, long = (as_player(fight, "run to 6,1") for fight in fights)
    assert short == long
    assert "by round" in short


def test_a_door_that_was_shut_out_of_sight_stops_a_move_and_does_not_refuse_it():
    terrain = with_door(state="open")
    fight = on_map(terrain, [10, 0], [50, 50], attacker=PLAYER)
    fight.do_all("fog reveal all", "place attacker at 5.5,5.5", "map set hatch closed")
    assert doors(fight) == {"Hatch": "open"}
    assert "Attacker moves" in as_player(fight, "move toward 7,0")
    assert fight["Attacker"].at[0] < 5
    assert doors(fight) == {"Hatch": "closed"}


def test_a_player_can_step_through_a_curtain():
    fight = on_map(wall((5, -50), (5, 50), kind="curtain"), [4.5, 0], [10, 0], attacker=PLAYER)
    assert as_player(fight, "move to 6,0") == "Attacker moves 1.5 m to 6,0.\nTarget comes into view."


def test_a_line_that_was_witnessed_stays_and_one_that_was_not_never_comes():
    fight = on_map(CORRIDOR, [-3, 1], [4.5, 1], attacker=PLAYER)
    fight.do_all("target: drop prone", "target: stand", "target: move to 4.5,6", "target: evade")
    lines = ["Target drops prone.", "Target stands up.", "Target moves 5 m to a spot out of sight."]
    assert fight.log(players=True).splitlines()[-3:] == lines
    fight.do("target: move to 4.5,1")
    assert fight.log(players=True).splitlines()[-4:] == [*lines, "Target comes into view."]


def test_a_grenade_out_of_sight_is_heard_but_not_placed():
    grenadier = {"weapons": ["Fragmentation Grenade"], "skills": {"Throw": 20}}
    fight = in_sla(with_door(), [0, 0], [6, 4], attacker=PLAYER, target=grenadier)
    fight.fight.do("target: throw grenade at 14,-4 now")
    assert (len(fight.show()["hazards"]), fight.show(players=True)["hazards"]) == (1, [])
    while fight.show()["hazards"]:
        fight.fight.do("next")
    assert "Fragmentation Grenade goes off at a spot out of sight." in fight.log(players=True)
    assert "14,-4" not in fight.log(players=True)
    assert not any(entry.bursts for entry in fight.fight.log(players=True))


def test_the_party_knows_where_its_members_are_and_those_who_are_down_see_nothing():
    friend = {"name": "Doc", "side": "a", "at": [12, 0], **PLAYER}
    fight = on_map(with_door(), [0, 0], [10, 0], friend, attacker=PLAYER)
    assert names(fight) == ["Attacker", "Target", "Doc"]
    fight.do("set doc incapacitated")
    assert names(fight) == ["Attacker", "Doc"]
    fight.do("set attacker incapacitated")
    assert names(fight) == ["Attacker", "Target", "Doc"]


def test_after_a_win_by_the_unseen_the_players_are_told_that_nobody_is_up():
    fight = on_map(with_door(), [0, 0], [10, 0], attacker=PLAYER)
    fight.do("set attacker incapacitated")
    assert turn_line(fight.show(players=True)) == "Round 1, won by b: the fight is over."


def test_a_hidden_player_sees_alone():
    scout = {"name": "Scout", "side": "a", "at": [12, 0], "hidden": True, **PLAYER}
    fight = on_map(with_door(), [0, 0], [10, 0], scout, attacker=PLAYER)
    assert (has(fight, "explored", 10, 0), has(fight, "visible", 10, 0, Role(player=2))) == (False, True)
    fight.do("hide attacker")
    assert (names(fight), shown(fight)["visible"]) == ([], [])


def test_with_no_party_everyone_is_watched_and_nothing_is_remembered():
    fight = on_map(with_door(), [0, 0], [10, 0])
    assert (names(fight), has(fight, "visible", 10, 0)) == (["Attacker", "Target"], True)
    fight.do("set attacker player yes")
    assert (names(fight), has(fight, "explored", 10, 0)) == (["Attacker"], False)


def test_whoever_flies_sees_and_is_seen_over_low_roofs_but_shows_no_ground():
    flier = {"flying": True}
    assert has(on_map(with_door(), [0, 0], [10, 0], attacker=PLAYER | flier), "visible", 10, 3)
    fight = on_map(with_door(), [0, 0], [10, 0], attacker=PLAYER, target=flier)
    assert (names(fight), has(fight, "explored", 10, 0)) == (["Attacker", "Target"], False)


def test_redrawing_keeps_what_is_explored_and_shows_only_what_is_drawn_there():
    fight = on_map(with_door(), [0, 0], [10, 0], attacker=PLAYER)
    before = shown(fight)
    fight.do_all("map low 8,-2 8,2 named Crates", "map door 15,-1 15,1", "map zone 12,0 radius 1 smoke")
    assert shown(fight) == before
    fight.do_all("map wall 2,-9 2,9", "map erase hatch")
    assert (has(fight, "visible", 4, 0), has(fight, "explored", 4, 0), doors(fight)) == (False, True, {})


@pytest.mark.parametrize("where", ["all", "room 10,0", "room at 10,0", "5,-5 15,5", "10,0 radius 2", "vault"])
def test_the_gm_reveals_ground_and_covers_it_again(where):
    terrain = with_door() | {"zones": [{"name": "Vault", "at": [10, 0], "radius": 2}]}
    fight = on_map(terrain, [0, 0], [10, 0], attacker=PLAYER)
    before = shown(fight)
    fight.do(f"fog reveal {where}")
    assert (has(fight, "explored", 10, 0), names(fight)) == (True, ["Attacker"])
    assert "Vault" in [one["name"] for one in shown(fight)["features"]]
    assert has(fight, "explored", 16, 0) == (where == "all")
    fight.do(f"fog cover {where}")
    assert shown(fight) == before
    fight.fight.undo()
    assert has(fight, "explored", 10, 0)


@pytest.mark.parametrize("named", ["lift", "zone lift"])
def test_the_zone_that_is_revealed_is_the_one_named(named):
    zones = [{"name": "Lift", "at": [3, 5], "radius": 1}, {"name": "Vault", "at": [6, 7], "radius": 1}]
    fight = on_map(CORRIDOR | {"zones": zones}, [-30, 1], [19, 1], attacker=PLAYER)
    assert fight.do(f"fog reveal {named}") == "The GM reveals Lift."


def test_a_room_ends_at_its_doorway_and_needs_walls():
    fight = on_map(CORRIDOR, [-30, 1], [19, 1], attacker=PLAYER)
    fight.do("fog reveal room 4,6")
    assert (has(fight, "explored", 6, 8), has(fight, "explored", 4.5, 1)) == (True, False)
    with pytest.raises(Refused, match="No walls close round 40,6"):
        fight.do("fog reveal room 40,6")
    with pytest.raises(BadInput, match="An area needs"):
        fight.do("fog reveal 1,1 1,5")
    fight.do("fog off")
    with pytest.raises(Refused, match="The fog is off"):
        fight.do("fog reveal all")


def test_a_memory_that_cannot_be_read_is_found_when_a_fight_is_opened():
    now = on_map(with_door(), [0, 0], [10, 0], attacker=PLAYER).fight.snapshot()
    assert fault(now.game, now.fight) is None
    now.fight.map.explored = now.fight.map.explored[:-12]
    assert fault(now.game, now.fight) == "what the party has explored is not as Firefight writes it"


def test_the_picture_is_black_where_it_is_unexplored():
    people = [{"name": "A", "side": "a", "at": [1, 9], **PLAYER}, {"name": "B", "side": "b", "at": [9, 1]}]
    terrain = {"walls": [[[0, 6], [10, 6]], [[6, 7], [8, 7], [8, 9], [6, 9], [6, 7]]]}
    fight, content = snapshot({"system": "sins", "map": terrain, "combatants": people}).fight, BytesIO()
    Image.new("RGB", (200, 200), "white").save(content, "PNG")
    digest = digest_of(content.getvalue())
    draw(
        fight.map,
        placings(fight.map),
        Picture(digest=digest, width=10, height=10),
        {digest: content.getvalue()},
    )
    assert picture_for(Viewer(fight, GM)) == content.getvalue()
    masked = Image.open(BytesIO(picture_for(Viewer(fight, PARTY)))).convert("L")
    lit = {
        (x, y): masked.getpixel((x * 20, 200 - y * 20)) > 128
        for x, y in [(2, 8), (2, 5.85), (2, 5.5), (7, 8)]
    }
    assert lit == {(2, 8): True, (2, 5.85): True, (2, 5.5): False, (7, 8): False}
