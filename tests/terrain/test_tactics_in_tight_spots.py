"""Where the tactics could stick, stand idle or harm their own side."""

import re
from random import Random

import pytest

import firefight
from firefight.app.games import SYSTEMS
from firefight.core.space import way_length
from firefight.core.space.doors import advance
from firefight.core.terrain import NOTHING
from tests.kit import snapshot
from tests.terrain.kit import any_map, any_point, wall, with_door
from tests.terrain.test_laws import BLADES
from tests.terrain.test_tactics import DUMMY, GRENADES, GUNS, played

every_game = pytest.mark.parametrize("system", SYSTEMS)


def box(west, south, east, north):
    return [[west, south], [east, south], [east, north], [west, north], [west, south]]


def loaded(system, terrain, *people):
    """They act in this order. Each is a name, whose first letter is its side, a place and its fields."""
    combatants = [
        {"name": name, "side": name[0], "at": at, **fields}
        | ({"initiative": 30 - place} if system == "sins" else {})
        for place, (name, at, fields) in enumerate(people)
    ]
    return firefight.load({"system": system, "map": terrain, "combatants": combatants}, seed=1)


@every_game
def test_it_steps_through_a_curtain_to_someone_just_behind_it(system):
    shown, _ = played(
        system, wall((5, -30), (5, 30), kind="curtain"), [4.4, 0], [5.3, 0], GUNS[system] | DUMMY
    )
    assert shown["winner"] in ("a", "b")


def test_a_move_toward_someone_does_not_stop_short_of_their_curtain():
    curtain = wall((5, -9), (5, 9), kind="curtain")
    fight = loaded("sins", curtain, ("Ash", [0, 0], {}), ("Birch", [5.8, 0], {}))
    assert fight.do("move toward birch") == ["Ash moves 5.4 m to 5.4,0."]


def test_a_step_that_a_tactic_picks_is_one_that_the_rules_allow():
    """Its way may go through doors, and theirs may not."""
    for seed in range(25):
        random = Random(seed)
        people = [{"name": name, "side": name} for name in "AB"]
        fight = snapshot({"system": "sins", "map": any_map(random, 8), "combatants": people}).fight
        who = fight.combatants[0]
        for _ in range(8):
            who.x, who.y = any_point(random, 8)
            step = advance(fight, who, any_point(random, 8), 5.0, 0.0)
            assert step.door != NOTHING or way_length(fight, who, step) <= 5.001, seed


@every_game
def test_it_searches_a_corridor_from_the_start(system):
    _, log = played(system, {"walls": [box(0, 0, 24, 24), box(3, 3, 21, 21)]}, [1, 1], [23, 23])
    assert re.search("Hunter (moves|runs)", log.partition("Round 2")[0])


@every_game
def test_an_enemy_behind_glass_does_not_keep_it_from_looking_for_others(system):
    terrain = {"walls": [{"kind": "window", "points": box(4, 4, 7, 7)}, [[12, -6], [12, 6]]]}
    people = ("Ash", [0, 0], BLADES[system]), ("Birch", [5.5, 5.5], DUMMY), ("Beech", [14, 0], DUMMY)
    assert any("Ash strikes" in line for line in loaded(system, terrain, *people).do("auto all"))


@every_game
def test_it_keeps_a_grenade_that_could_scatter_back_round_the_corner(system):
    armed = {"weapons": [GRENADES[system]], "skills": {"Throw": 7} if system == "sla" else {}}
    people = ("Ash", [-1, -1.5], armed), ("Birch", [1, -0.8], DUMMY), ("Alder", [0, 40], DUMMY)
    fight = loaded(system, wall((0, -20), (0, 0)), *people)
    assert "Grenade" not in " ".join(fight.do("auto"))


def test_the_log_does_not_call_a_target_unseen_whom_a_friend_sees():
    people = ("Ash", [-4, -3], {"weapons": ["Grenade"]}), ("Birch", [4, -3], {}), ("Alder", [0, 9], {})
    said = loaded("sins", wall((0, -20), (0, 0)), *people).do("attack birch")
    assert said[0].startswith("Ash throws Grenade at Birch")


def test_two_friends_do_not_run_for_the_same_cover():
    crates = wall((3, -0.7), (3, 0.7), kind="low", cover="heavy")
    people = ("Ash", [0, 1], GUNS["sla"]), ("Alder", [0, -1], GUNS["sla"]), ("Birch", [20, 0], DUMMY)
    fight = loaded("sla", crates, *people)
    assert " ".join([*fight.do("auto"), *fight.do("auto")]).count("will run to 2.4,0") == 1


def test_a_searcher_is_asked_again_in_its_next_acting_phase():
    quick = GUNS["sla"] | {"phases": [1, 2, 3, 4, 5]}
    fight = loaded("sla", with_door(), ("Ash", [-20, 0], quick), ("Birch", [10, 0], DUMMY | {"phases": [5]}))
    assert sum(line.startswith("Ash runs") for line in fight.do("auto")) == 1


def test_it_does_not_run_past_an_enemy_to_get_to_cover():
    crates = wall((3.2, -0.7), (3.2, 0.7), kind="low", cover="heavy")
    fight = loaded("sins", crates, ("Ash", [0, 0], GUNS["sins"]), ("Birch", [1, 0], DUMMY))
    assert "3.8,0" not in " ".join(fight.do("auto"))


def test_a_medic_passes_over_a_patient_whom_it_cannot_get_to():
    people = [("Ash", [4, 0], {"medpacs": 1}), ("Alder", [6, 0], {}), ("Aspen", [0, 0], {})]
    people += [("Apple", [0, 9], {}), ("Birch", [60, 0], DUMMY)]
    fight = loaded("sins", {"walls": [box(5, -5, 15, 5)]}, *people)
    for name in ("alder", "aspen"):
        fight.do(f"set {name} dying")
    assert "medpac" in " ".join(fight.do("auto"))


@every_game
def test_a_stalemate_says_that_there_is_no_way(system):
    people = ("Ash", [0, 0], GUNS[system]), ("Birch", [10, 0], GUNS[system])
    forecast = loaded(system, {"walls": [box(5, -5, 15, 5)]}, *people).simulate(1, engine="python")
    assert forecast["draw_reasons"][1:] == [
        "Ash has no way to get to Birch.",
        "Birch has no way to get to Ash.",
    ]


@every_game
def test_the_way_that_a_refusal_gives_to_a_door_can_be_taken(system):
    fight = loaded(system, with_door(), ("Ash", [4.5, 4], GUNS[system]), ("Birch", [10, 0], {}))
    with pytest.raises(firefight.Refused, match=r"Try: move toward 4,0$"):
        fight.do("open hatch")
    assert "to 4,0" in fight.do("move toward 4,0")[0]


def test_a_vehicle_behind_a_wall_is_not_called_too_far_to_board():
    fight = loaded("sins", with_door(), ("Ash", [4, 3], {}), ("A bike", [6, 3], {"template": "Speeder Bike"}))
    with pytest.raises(firefight.Refused, match="blocked by a wall"):
        fight.do("board a bike")
