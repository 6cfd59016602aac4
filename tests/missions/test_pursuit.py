"""One small mission of each kind, played out by the tactics in both games."""

import pytest

from firefight.analysis import batches
from firefight.app.fights import OpenFight
from firefight.app.games import SYSTEMS, examples
from firefight.app.snapshots import read_encounter
from firefight.core.pursuit.choosing import objective_of
from firefight.core.pursuit.errands import PATIENCE
from firefight.core.pursuit.objectives import Duty
from firefight.core.space import distance
from firefight.games.sins.tactics.pursuit import MEANS
from firefight.games.sla.tactics.pursuit import MEANS as SLA_MEANS
from tests.kit import snapshot

both_games = pytest.mark.parametrize("system", SYSTEMS)

# Two rooms, with a door between them.
MAP = {
    "walls": [[[0, 0], [40, 0], [40, 12], [0, 12], [0, 0]], [[20, 0], [20, 12]]],
    "doors": [{"name": "Door", "points": [[20, 5], [20, 7]]}],
    "zones": [
        {"name": "Exit", "at": [3, 6], "radius": 3},
        {"name": "Far end", "points": [[30, 0], [40, 0], [40, 12], [38, 12], [38, 2], [30, 2]]},
    ],
}
KINDS = {
    "sins": {
        "gunner": {"weapons": [{"name": "Blaster Rifle", "attack": 12}]},
        "slicer": {"skills": {"technology": 14}},
        "novice": {"skills": {"technology": 4}},
        "proof": {"armor": 60, "toughness": 60},
        "lame": {"speed": 0},
    },
    "sla": {
        "gunner": {"dex": 9, "skills": {"Pistol": 9}, "weapons": ["FEN 603"]},
        "slicer": {"dex": 9, "skills": {"Computer Use": 13}},
        "novice": {"dex": 9, "skills": {"Computer Use": 4}},
        "proof": {
            "armor": {"name": "Plate", "pv": 99, **dict.fromkeys(("head", "torso", "arm", "leg"), 999)}
        },
        "lame": {"walk": 0, "run": 0, "sprint": 0},
    },
}
SKILL = {"sins": "technology", "sla": "Computer Use"}
FALL = {"sins": "incapacitated", "sla": "unconscious"}
# Nobody can hurt it, and it never does anything, so only a goal can end the fight.
STATUE = {"name": "Statue", "side": "b", "at": [21, 11], "is": "proof", "tactic": "trade"}


def one(name, x, y, kinds="", side="a", **fields):
    return {"name": name, "side": side, "at": [x, y], "is": kinds, **fields}


def mission(system, goal, *people, task=None, **top):
    def built(person):
        kinds = [KINDS[system][kind] for kind in person["is"].split()]
        traits = {key: value for kind in kinds for key, value in kind.items()}
        traits["skills"] = {name: rank for kind in kinds for name, rank in kind.get("skills", {}).items()}
        return {key: value for key, value in (traits | person).items() if key != "is"}

    terminal = {"name": "Terminal", "at": [36, 6], "skill": SKILL[system], "dc": 15, **(task or {})}
    encounter = {"system": system, "map": MAP, "tasks": [terminal], "goals": {"a": goal}, **top}
    return snapshot({**encounter, "combatants": [built(person) for person in people]})


class Played:
    def __init__(self, start, *commands, seed=1):
        fight = OpenFight.start(start, seed)
        self.lines = [line for command in commands or ["auto all"] for line in fight.do(command).lines]
        self.log, self.now = "\n".join(self.lines), fight.snapshot()
        self.fight, self.goal = self.now.fight, self.now.fight.mission.goals[0]

    def __getitem__(self, name):
        return self.now.find(name)

    def by(self, name):
        return "\n".join(line for line in self.lines if line.startswith(name))


@both_games
def test_the_best_slicer_goes_to_the_terminal_with_an_escort_and_then_all_leave(system):
    crew = one("Novice", 3, 5, "novice"), one("Slicer", 2, 6, "slicer"), one("Gunner", 3, 7, "gunner")
    there = Played(mission(system, {"done": "Terminal"}, *crew, STATUE))
    assert there.goal.met and "Slicer works on Terminal" in there.log and "opens Door" in there.log
    assert distance(there["Novice"], there["Slicer"]) < 8 and there["Gunner"].x > 15
    assert Played(mission(system, {"done": "Terminal", "reach": "Exit"}, *crew, STATUE)).goal.met


@both_games
def test_a_task_is_taken_over_when_its_worker_falls(system):
    start = mission(
        system, {"done": "Terminal"}, one("Novice", 3, 5, "novice"), one("Slicer", 2, 6, "slicer"), STATUE
    )
    played = Played(start, "auto round", f"set Slicer {FALL[system]}", "auto all")
    assert played.goal.met and "Novice works on Terminal" in played.log


@both_games
def test_two_tasks_are_shared_out(system):
    tasks = [{"name": "North", "at": [10, 11]}, {"name": "South", "at": [10, 1]}]
    start = mission(
        system, {"done": ["North", "South"]}, one("N", 2, 10), one("S", 2, 2), STATUE, tasks=tasks
    )
    played = Played(start)
    assert played.goal.met and "N works on North" in played.log and "S works on South" in played.log


@both_games
def test_a_long_task_is_no_stalemate(system):
    task = {"at": [3, 6], "successes": 12}
    played = Played(mission(system, {"done": "Terminal"}, one("Slicer", 2, 6, "slicer"), STATUE, task=task))
    assert played.goal.met and played.fight.round > 11


@both_games
def test_a_locked_door_is_opened_by_its_task(system):
    top = {
        "map": MAP | {"doors": [MAP["doors"][0] | {"state": "locked", "lock": 99, "toughness": 99}]},
        "tasks": [{"name": "Lever", "at": [10, 0]}],
        "events": [{"name": "Open", "when": {"done": "Lever"}, "do": ["open Door"]}],
    }
    assert Played(mission(system, {"reach": "Far end"}, one("Ann", 2, 6), STATUE, **top)).goal.met


@both_games
def test_a_goal_that_waits_for_an_event_is_pursued_by_what_sets_that_off(system):
    events = [{"name": "Blast", "when": {"opened": "Door"}, "delay": 2}]
    assert Played(mission(system, {"after": "Blast"}, one("Ann", 2, 6), STATUE, events=events)).goal.met


@both_games
def test_the_quicker_of_two_ways_to_win_is_taken(system):
    played = Played(
        mission(system, [{"done": "Terminal"}, {"reach": "Exit"}], one("Ann", 12, 6, "slicer"), STATUE)
    )
    assert played.goal.met and played["Ann"].x <= 6


@both_games
def test_nobody_lingers_to_shoot_on_the_way_out(system):
    watcher = one("Watcher", 19, 1, side="b", tactic="trade")
    played = Played(mission(system, {"reach": "Exit"}, one("Gunner", 18, 10, "gunner"), watcher))
    assert played.goal.met and played.fight.attacks == 0


@both_games
def test_a_time_limit_makes_the_slicer_run_and_not_shoot(system):
    people = one("Ann", 21, 6, "gunner slicer"), one("Watcher", 30, 11, side="b", tactic="trade"), STATUE
    assert Played(mission(system, {"done": "Terminal"}, *people), "auto round").fight.attacks > 0
    hurried = Played(mission(system, {"done": "Terminal", "by": 2}, *people), "auto round")
    assert hurried.fight.attacks == 0 and hurried["Ann"].x > 33


@both_games
def test_a_poor_slicer_fights_first(system):
    people = (
        one("Ann", 35, 6, "gunner"),
        one("Friend", 2, 2),
        one("Guard", 23, 6, "gunner", "b", tactic="trade"),
    )
    task = {"dc": 16}
    played = Played(mission(system, {"done": "Terminal"}, *people, task=task), "auto round", seed=2)
    assert "Guard" in played.by("Ann") and "task" not in played.by("Ann") and "works" not in played.log


@both_games
def test_the_named_target_is_attacked_before_a_nearer_one(system):
    enemies = one("Near", 8, 6, side="b", tactic="trade"), one("Boss", 14, 9, side="b", tactic="trade")
    played = Played(mission(system, {"down": "Boss"}, one("Gunner", 2, 6, "gunner"), *enemies))
    assert played.goal.met and "Near" not in played.by("Gunner")


@both_games
def test_a_captive_is_stood_over_or_carried_out(system):
    people = one("Ann", 2, 6), one("Boss", 30, 6, side="b", tactic="trade"), STATUE
    fell = f"set Boss {FALL[system]}"
    assert Played(mission(system, {"capture": "Boss"}, *people), fell, "auto all").goal.met
    taken = Played(mission(system, {"capture": "Boss", "reach": "Exit"}, *people), fell, "auto all")
    assert taken.goal.met and taken["Boss"].x <= 6


def test_someone_who_is_wanted_alive_gets_single_shots_in_sla():
    people = one("Gunner", 2, 6, "gunner"), one("Boss", 8, 6, side="b", tactic="trade")
    assert "fires 3 rounds" in Played(mission("sla", {"down": "Boss"}, *people)).log
    taken = Played(mission("sla", {"capture": "Boss"}, *people, STATUE))
    assert "Gunner fires" in taken.log and "rounds" not in taken.log


@both_games
def test_one_bearer_brings_two_who_cannot_walk(system):
    people = one("Ann", 2, 6), one("Hurt", 12, 3, "lame", count=2), STATUE
    played = Played(mission(system, {"bring_to": "Exit", "who": "all Hurt"}, *people))
    assert played.goal.met and played.log.count("Ann lifts") == 2


@both_games
@pytest.mark.parametrize(("limit", "carried"), [({}, True), ({"by": 2}, False)])
def test_a_fallen_friend_is_carried_out_if_there_is_time(system, limit, carried):
    start = mission(system, {"reach": "Exit", **limit}, one("Ann", 18, 6), one("Bob", 17, 7), STATUE)
    played = Played(start, f"set Bob {FALL[system]}", "auto all")
    assert played.goal.met and (played["Bob"].x <= 6) == carried


@both_games
@pytest.mark.parametrize("zone", [{"at": [20, 2], "radius": 1}, {"at": [24.49, 2], "radius": 6}])
def test_a_zone_that_a_wall_runs_through_is_reached(system, zone):
    crossed = MAP | {"zones": [{"name": "Exit", **zone}]}
    assert Played(mission(system, {"reach": "Exit"}, one("Ann", 15, 2), STATUE, map=crossed)).goal.met


@both_games
def test_a_zone_is_taken_and_kept(system):
    played = Played(mission(system, {"hold": "Far end", "rounds": 12}, one("Gunner", 2, 6, "gunner"), STATUE))
    assert played.goal.met


def test_a_guard_does_not_wait_in_a_zone_for_ever():
    people = one("Bob", 2, 2, "gunner"), one("Guard", 39, 6, "gunner", "b", post=False)
    start = mission("sins", {"hold": "Far end"}, *people)
    assert objective_of(start.fight, MEANS, start.find("Guard")).duty == Duty.COVER
    start.fight.round = PATIENCE + 1
    assert objective_of(start.fight, MEANS, start.find("Guard")).duty == Duty.FIGHT


@both_games
def test_a_ward_keeps_behind_its_guard(system):
    people = (
        one("Ward", 12, 6, "proof"),
        one("Guard", 10, 5, "gunner proof"),
        one("Killer", 19, 6, "gunner proof", "b"),
    )
    played = Played(mission(system, {"protect": "Ward", "survive": 4}, *people))
    assert played.goal.met
    assert distance(played["Ward"], played["Killer"]) > distance(played["Guard"], played["Killer"])
    assert distance(played["Ward"], played["Guard"]) < 12


def test_a_freighter_that_must_survive_runs_and_evades_while_its_gunner_fires():
    played = Played(read_encounter(examples()["blockade-run"]), *["auto round"] * 3)
    assert played.log.count("Wayward Star moves") == played.log.count("Evasive Maneuvers") >= 2
    assert "Gruuna shoots" in played.log and "Tinker works on Plot the jump" in played.log


@both_games
def test_a_guard_holds_its_post_until_it_sees_someone(system):
    people = one("Slicer", 2, 6, "slicer proof"), one("Guard", 30, 9, "gunner", "b")
    early = Played(mission(system, {"done": "Terminal"}, *people), "auto round")
    assert (early["Guard"].x, early["Guard"].y, early["Guard"].alerted) == (30, 9, False)
    assert (
        "Guard is alerted by the sight of Slicer"
        in Played(mission(system, {"done": "Terminal"}, *people)).log
    )


@both_games
def test_a_guard_hears_a_fight_nearby_and_alerts_a_friend(system):
    guards = (
        one("Near", 22, 9, side="b"),
        one("Far", 39, 11, side="b"),
        one("Mark", 15, 6, side="b", tactic="trade"),
    )
    played = Played(mission(system, {"down": "Mark", "round": 3}, one("Gunner", 10, 6, "gunner"), *guards))
    assert "Near is alerted by the sound of fighting" in played.log and "Far is alerted by Near" in played.log


@both_games
@pytest.mark.parametrize("secret", [False, True])
def test_a_guard_with_no_post_makes_for_the_task_unless_the_goal_is_secret(system, secret):
    people = one("Slicer", 2, 6, "slicer"), one("Guard", 23, 6, "gunner", "b", post=False)
    played = Played(mission(system, {"done": "Terminal", "secret": secret}, *people), "auto round")
    assert (distance(played["Guard"], played.fight.mission.tasks[0]) < 5) != secret


@both_games
@pytest.mark.parametrize(("secret", "victim"), [(False, "Slicer"), (True, "Decoy")])
def test_guards_shoot_whoever_is_nearest_to_winning_if_they_know_the_goal(system, secret, victim):
    crew = one("Decoy", 26, 8, tactic="trade"), one("Slicer", 35, 6, "slicer")
    goal, task = {"done": "Terminal", "secret": secret}, {"successes": 50}
    played = Played(
        mission(system, goal, one("Guard", 23, 10, "gunner", "b"), *crew, task=task), *["auto round"] * 2
    )
    first = next(line for line in played.by("Guard").splitlines() if "Decoy" in line or "Slicer" in line)
    assert victim in first


@both_games
def test_a_side_that_cannot_win_leaves_or_else_surrenders(system):
    people = one("Ann", 2, 6), one("Stuck", 2, 2, "lame"), STATUE
    played = Played(mission(system, {"done": "Terminal", "by": 1}, *people))
    assert played.goal.lost and played["Ann"].fled and played["Stuck"].surrendered


@both_games
def test_a_secret_door_is_no_way_to_the_goal(system):
    hidden = MAP | {"doors": [MAP["doors"][0] | {"secret": True}]}
    played = Played(mission(system, {"reach": "Far end"}, one("Ann", 2, 6), STATUE, map=hidden))
    assert played["Ann"].fled and "Door" not in played.log


@both_games
def test_trade_only_stands(system):
    played = Played(
        mission(system, {"done": "Terminal"}, one("Ann", 35, 6, "slicer", tactic="trade"), STATUE)
    )
    assert played.fight.stalemate and "works on" not in played.log and played["Ann"].x == 35


@pytest.mark.parametrize("name", ["blockade-run", "customs-vault", "data-snatch"])
def test_the_engines_agree_on_an_example_which_seldom_ends_in_a_draw(name):
    start = read_encounter(examples()[name])
    engine, fight = start.game.engine, start.fight
    assert batches.compiled(engine, fight, range(2)) == batches.interpreted(engine, fight, range(2))
    tally = batches.compiled(engine, fight, range(300))
    assert sum(tally.wins[:2]) > 290


@both_games
@pytest.mark.parametrize(
    ("has_a_friend", "limit", "goes_on"), [(True, {}, False), (False, {}, True), (True, {"by": 2}, True)]
)
def test_a_worker_with_friends_and_time_does_not_walk_into_fire(system, has_a_friend, limit, goes_on):
    people = [one("Slicer", 22, 6, "slicer gunner"), one("Guard", 34, 9, "gunner", side="b")]
    people += [one("Friend", 22, 3, "gunner")] * has_a_friend
    start = mission(system, {"done": "Terminal", **limit}, *people)
    now = OpenFight.start(start, 1).snapshot()
    duty = objective_of(now.fight, {"sins": MEANS, "sla": SLA_MEANS}[system], now.find("Slicer")).duty
    assert (duty in (Duty.ADVANCE, Duty.RUSH)) == goes_on


@both_games
def test_a_guard_does_not_run_for_the_exit_ahead_of_the_one_that_it_protects(system):
    slow = {"sins": {"speed": 2}, "sla": {"walk": 0.3, "run": 0.4, "sprint": 0.4}}[system]
    people = one("Guard", 37, 6, "gunner"), one("Envoy", 37, 8, **slow), STATUE
    fight, gaps = OpenFight.start(mission(system, {"reach": "Exit", "protect": "Envoy"}, *people), 1), []
    while not fight.show()["over"] and len(gaps) < 30:
        fight.do("auto round")
        now = fight.snapshot()
        gaps.append(distance(now.find("Guard"), now.find("Envoy")))
    assert fight.show()["winner"] == "a"
    assert max(gaps) < 20


def duty_of(system, start, name, *commands):
    fight = OpenFight.start(start, 1)
    for command in commands:
        fight.do(command)
    now = fight.snapshot()
    return objective_of(now.fight, {"sins": MEANS, "sla": SLA_MEANS}[system], now.find(name)).duty


@both_games
@pytest.mark.parametrize(
    ("guards", "limit", "rival", "duty"),
    [
        ({}, {}, {}, Duty.FIGHT),
        ({}, {"by": 9}, {}, Duty.FIGHT),
        ({}, {"by": 2}, {}, Duty.RUSH),
        ({"count": 3}, {}, {}, Duty.RUSH),
        ({}, {}, {"b": {"done": "Terminal"}}, Duty.RUSH),
    ],
)
def test_the_stronger_side_fights_before_it_runs_unless_it_is_pressed(system, guards, limit, rival, duty):
    people = one("Ann", 38, 6, "gunner"), one("Bob", 38, 8, "gunner")
    goals = {"a": {"reach": "Exit", **limit}, **rival}
    start = mission(system, {}, *people, one("Guard", 26, 6, "gunner slicer", "b", **guards), goals=goals)
    assert duty_of(system, start, "Ann") == duty


@both_games
@pytest.mark.parametrize(("kinds", "duty"), [("gunner", Duty.FIGHT), ("", Duty.LIFT)])
def test_nobody_who_could_fight_picks_up_a_captive_under_fire(system, kinds, duty):
    enemies = one("Boss", 37, 6, side="b"), one("Guard", 26, 6, "gunner", "b", count=2)
    start = mission(system, {"bring_to": "Exit", "who": "Boss"}, one("Ann", 38, 6, kinds), *enemies)
    assert duty_of(system, start, "Ann", "set Boss surrendered") == duty


@both_games
def test_a_ward_leaves_the_holding_of_a_zone_to_its_guard(system):
    goal = {"hold": "Far end", "rounds": 2, "protect": "Envoy"}
    played = Played(mission(system, goal, one("Guard", 4, 6, "gunner"), one("Envoy", 2, 2), STATUE))
    assert played.goal.met and (played["Envoy"].x, played["Envoy"].y) == (2, 2)
    assert Played(mission(system, goal, one("Envoy", 2, 2), STATUE)).goal.met


@both_games
def test_a_ward_waits_while_its_guards_clear_the_way(system):
    people = one("Envoy", 38, 6), one("Guard", 34, 6, "gunner", count=2), one("Thug", 24, 6, "gunner", "b")
    start = mission(system, {"reach": "Exit", "protect": "Envoy"}, *people)
    assert duty_of(system, start, "Envoy") == Duty.AVOID


@both_games
def test_an_escort_in_a_hurry_keeps_up_with_the_worker(system):
    start = mission(
        system, {"done": "Terminal", "by": 2}, one("Ann", 8, 6, "slicer"), one("Bob", 2, 6), STATUE
    )
    assert duty_of(system, start, "Bob") == Duty.RUSH


@both_games
def test_a_small_edge_is_no_reason_to_fight_when_the_way_out_is_short(system):
    people = one("Ann", 28, 6, "gunner"), one("Friend", 28, 8, "gunner", count=5)
    start = mission(system, {"reach": "Exit"}, *people, one("Guard", 36, 6, "gunner", "b", count=5))
    assert duty_of(system, start, "Ann") == Duty.RUSH
