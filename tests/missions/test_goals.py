"""Meeting a goal and losing it."""

import pytest

from firefight import Refused
from tests.missions.kit import Mission, event, in_both_games, latecomer

pytestmark = in_both_games

TO_THE_LIFT = ["place ash at 0,20", "place birch at 1,20"]
# Each goal, with commands of which only the last meets it, and the words of the log.
MET = [
    ({"reach": "Lift"}, TO_THE_LIFT, "reach Lift"),
    ({"reach": "Lift"}, ["place ash at 0,20", "set birch FALLEN"], "reach Lift"),
    ({"reach": "Lift", "who": "Birch"}, TO_THE_LIFT, "Birch has reached Lift"),
    ({"entered": "Lift"}, ["place warden at 0,19", "place ash at 0,21"], "get someone into Lift"),
    (
        {"bring_to": "Lift", "who": "Warden"},
        ["set warden FALLEN", "place warden at 0,20"],
        "bring Warden to Lift",
    ),
    ({"done": "Slice"}, ["set task slice to 1", "set task slice done"], "Slice"),
    ({"opened": "Hatch"}, ["map set hatch locked", "map set hatch broken"], "open Hatch"),
    ({"down": "guards"}, ["set guard 1 FALLEN", "remove guard 2"], "take down each of Guard 1 and Guard 2"),
    (
        {"falls": "guards"},
        ["set warden FALLEN", "set guard 2 FALLEN"],
        "one of Guard 1 and Guard 2 has fallen",
    ),
    ({"capture": "Warden"}, ["set warden FALLEN", "place ash at 24,3"], "capture Warden"),
    ({"capture": "Warden"}, ["set warden surrendered"], "capture Warden"),
    ({"seen": "Warden"}, ["place warden at 26,3", "place warden at 12,0"], "Warden is seen"),
    ({"has": "prone", "who": "Warden"}, ["set ash prone", "set warden prone"], "Warden is prone"),
    ({"has": "under Marked", "who": "Warden"}, ["effect warden Marked"], "Warden is under Marked"),
    ({"protect": "Birch"}, ["set watch FALLEN"], "protect Birch and beat every enemy"),
    ({"done": "Slice", "reach": "Lift"}, [*TO_THE_LIFT, "set task slice done"], "Slice and reach Lift"),
    ([{"down": "Warden"}, {"reach": "Lift"}], TO_THE_LIFT, "reach Lift"),
    (
        {"done": "Slice", "any": [{"down": "Warden"}, {"opened": "Hatch"}]},
        ["set task slice done", "map set hatch open"],
        "Slice and open Hatch",
    ),
    ({"name": "Get out", "reach": "Lift"}, TO_THE_LIFT, "Get out"),
]
LOST = [
    ({"protect": "Birch"}, ["set ash FALLEN", "set birch FALLEN"], "protect Birch"),
    ({"unseen": "Ash", "who": "cell"}, ["place ash at 5,0"], "keep Ash unseen"),
    ({"capture": "Warden"}, ["set warden FALLEN", "set warden dead"], "capture Warden"),
    ({"unless": {"opened": "Hatch"}}, ["map set hatch open"], "Hatch is not open"),
    ({"before": "Alarm"}, ["fire event alarm"], "finish before Alarm"),
]


@pytest.mark.parametrize(("goal", "commands", "words"), MET)
def test_a_goal_is_met_once_all_of_it_holds_and_the_log_says_how(system, goal, commands, words):
    fight = Mission(system, goals={"cell": goal})
    fight.do_all(*commands[:-1])
    assert fight.winner is None
    assert fight.do(commands[-1]).endswith(f"Goal met for cell: {words}.\nThe fight is over: cell won.")
    fight.do("undo")
    assert (fight.winner, fight.show()["goals"][0]["state"]) == (None, "open")


@pytest.mark.parametrize(("goal", "commands", "words"), LOST)
def test_a_lost_goal_is_lost_for_good_and_its_side_can_only_draw(system, goal, commands, words):
    screened = {
        "fog": False,
        "walls": [[[2, -20], [2, 20]]],
        "doors": [{"name": "Hatch", "points": [[2, 30], [2, 31]]}],
    }
    friend = {"name": "Cedar", "side": "cell", "at": [0, 6]}
    goals = {"cell": {"done": "Slice", **goal}}
    fight = Mission(system, friend, goals=goals, events=[event([])], map=screened)
    assert "Goal lost" not in fight.do_all(*commands[:-1])
    assert f"Goal lost for cell. Failed: {words}." in fight.do(commands[-1])
    fight.do_all("map set hatch closed", "set task slice done")
    assert fight.winner is None
    assert fight.do("remove watch").endswith("The fight is over, and nobody has won.")


def test_surviving_counts_once_the_round_has_ended(system):
    fight = Mission(system, goals={"cell": {"survive": 2}})
    fight.go_to_round(2)
    assert (fight.winner, fight.show()["goals"][0]["options"][0][0]["progress"]) == (None, "last round")
    assert "Goal met for cell: survive round 2." in fight.go_to_round(3)
    assert fight.winner == "cell"


def test_a_time_limit_runs_out_with_its_round_and_fails_only_its_own_option(system):
    fight = Mission(system, goals={"cell": [{"done": "Slice", "by": 2}, {"reach": "Lift", "by": 3}]})
    assert "Goal lost" not in fight.go_to_round(3)
    fight.do("set task slice done")
    assert fight.winner is None
    assert "Failed: finish by round 2 and finish by round 3." in fight.go_to_round(4)


def test_a_zone_is_held_for_rounds_running_with_no_enemy_in_it(system):
    fight = Mission(system, goals={"cell": {"hold": "Lift", "rounds": 2}})
    fight.do("place ash at 0,20")
    fight.go_to_round(2)
    assert "hold Lift for 2 rounds (1 of 2)" in fight.do("mission")
    fight.do("place warden at 1,21")
    fight.go_to_round(3)
    fight.do("place warden at 25,3")
    fight.go_to_round(4)
    assert fight.winner is None
    fight.go_to_round(5)
    assert fight.winner == "cell"


@pytest.mark.parametrize("sides", [("cell", "watch"), ("watch", "cell")])
def test_the_first_in_the_file_wins_a_tie(system, sides):
    fight = Mission(system, goals={side: {"opened": "Hatch"} for side in sides})
    fight.do("map set hatch open")
    assert fight.winner == sides[0]


def test_the_last_side_standing_wins_without_its_goal_unless_more_are_to_come(system):
    fight = Mission(system, latecomer(3), goals={"cell": {"reach": "Lift"}})
    fight.do("set watch FALLEN")
    assert fight.winner is None
    assert fight.do("cancel arrival of reserve").endswith("The fight is over: cell won.")


def test_the_log_begins_no_round_after_the_one_that_had_to_be_survived(system):
    fight = Mission(system, goals={"cell": {"survive": 1}})
    while fight.winner is None:
        said = fight.do("next")
    assert said.endswith("survive round 1.\nThe fight is over: cell won.")


def test_a_fight_that_is_won_as_a_round_ends_is_shown_in_that_round_until_the_gm_plays_on(system):
    fight = Mission(system, goals={"cell": {"survive": 2}})
    fight.go_to_round(3)
    fight.do("note They made it.")
    assert (fight.show()["round"], fight.show(players=True).get("phase", 5)) == (2, 5)
    assert fight.fight.log()[-1].round == 2
    fight.do("play on")
    assert (fight.show()["round"], fight.show().get("phase", 1)) == (3, 1)
    fight.do("declare a draw")
    assert fight.show()["round"] == 3


def test_the_gm_declares_a_result_or_plays_on(system):
    fight = Mission(system, goals={"cell": {"done": "Slice"}})
    with pytest.raises(Refused, match="still on"):
        fight.do("play on")
    fight.do("set task slice done")
    assert fight.do("declare watch the winner").endswith("The fight is over: watch won.")
    assert fight.do("declare a draw").endswith("nobody has won.")
    assert fight.do("play on") == "The fight goes on."
    fight.go_to_round(2)
    assert fight.winner is None
    fight.do("set watch FALLEN")
    with pytest.raises(Refused, match="nobody left to fight"):
        fight.do("play on")


def test_a_side_whose_goal_is_cancelled_wins_by_standing_last(system):
    fight = Mission(system, goals={"cell": {"protect": "Birch"}})
    fight.do_all("set birch FALLEN", "cancel goal of cell", "set watch FALLEN")
    assert fight.winner == "cell"
