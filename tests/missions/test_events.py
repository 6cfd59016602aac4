"""When events happen and the awaited arrive, and the GM's hand in both."""

import pytest

from firefight import BadInput, Refused
from tests.kit import Scripted
from tests.missions.kit import Mission, event, in_both_games, latecomer


def rounds_of_the_siren(fight, last):
    return [number for number in range(2, last + 1) if "A siren." in fight.go_to_round(number)]


@in_both_games
@pytest.mark.parametrize(
    ("when", "commands", "words"),
    [
        ({"opened": "Hatch"}, ["map set hatch open"], "Hatch is open"),
        (
            {"entered": "Lift"},
            ["place warden at 0,19", "place ash at 0,21"],
            "someone of the party is in Lift",
        ),
        ({"seen": "Warden"}, ["place warden at 12,0"], "Warden is seen"),
        ({"falls": "watch"}, ["set ash FALLEN", "set warden FALLEN"], "someone of watch has fallen"),
        ({"done": "Slice"}, ["set task slice done"], "Slice is done"),
        (
            {"down": "Warden", "unless": {"opened": "Hatch"}},
            ["map set hatch open", "remove warden", "map set hatch closed"],
            "Warden is down and Hatch is not open",
        ),
    ],
)
def test_an_event_happens_once_as_soon_as_its_when_holds(system, when, commands, words):
    fight = Mission(system, latecomer("Alarm"), events=[event(when)])
    assert fight.event()["when"] == f"when {words}"
    assert "siren" not in fight.do_all(*commands[:-1])
    assert "Event: Alarm.\nReserve arrives at 12,8.\nA siren." in fight.do(commands[-1])
    assert "siren" not in fight.go_to_round(2)
    while fight.event()["state"] == "happened":
        fight.do("undo")
    assert "Reserve" not in fight.order


@in_both_games
@pytest.mark.parametrize(
    ("events", "rounds"),
    [
        ([event({"round": 3})], [3]),
        ([event({"round": 2}, delay=2)], [4]),
        ([event({"round": 2}, every=2)], [2, 4]),
        ([event({"after": "First"}, delay=1), event({"round": 2}, "secret x", name="First")], [3]),
        ([event([]), event({"round": 2}, "fire event Alarm", name="First")], [2]),
        ([event({"round": 3}), event({"round": 2}, "cancel event Alarm", name="First")], [None]),
        ([event({"round": 2}, "note A siren.", "fire event Alarm", every=3)], [2, 3, 4, 5]),
    ],
)
def test_an_event_comes_in_the_round_that_the_gm_is_shown(system, events, rounds):
    fight = Mission(system, events=events)
    assert fight.event()["round"] == (rounds[0] or 3)
    assert rounds_of_the_siren(fight, 5) == list(filter(None, rounds))


@in_both_games
def test_the_gm_puts_off_cancels_and_fires_an_event(system):
    fight = Mission(system, latecomer("Alarm"), events=[event({"round": 2})])
    assert fight.do("put off event alarm for 2 rounds") == "Alarm is put off until round 4."
    assert fight.do("put off event alarm until round 3") == "Alarm is put off until round 3."
    assert fight.do("mission").endswith("Arrival: Reserve (watch), with Alarm in round 3.")
    with pytest.raises(Refused, match="It is round 1 already"):
        fight.do("put off event alarm until round 1")
    assert rounds_of_the_siren(fight, 3) == [3]
    with pytest.raises(Refused, match="Try: force fire event"):
        fight.do("fire event alarm")
    fight.do_all("undo", "cancel event alarm")
    assert rounds_of_the_siren(fight, 4) == []
    assert "Reserve arrives" in fight.do("fire event alarm")


@in_both_games
def test_an_event_that_is_put_off_remembers_that_it_was_set_off(system):
    fight = Mission(system, events=[event({"opened": "Hatch"})])
    assert fight.do("put off event alarm for 2 rounds") == "Alarm will not happen before round 3."
    assert "siren" not in fight.do_all("map set hatch open", "map set hatch closed")
    assert rounds_of_the_siren(fight, 3) == [3]


@in_both_games
def test_the_awaited_arrive_in_their_round_and_then_take_turns(system):
    fight = Mission(system, latecomer(2, count=2))
    assert fight.do("put off arrival of res 2 for 1 round") == "Reserve 2 will arrive in round 3."
    assert [one["name"] for one in fight.show()["arrivals"]] == ["Reserve 1", "Reserve 2"]
    assert "Reserve 1 arrives" in fight.go_to_round(2)
    assert "Reserve 2" not in fight.order
    assert fight.do("bring in res at 5,5") == "Reserve 2 arrives at 5,5."
    fight.do_all(*["next"] * 6)
    assert (fight.turn, fight.show()["round"]) == ("Reserve 2", 2)


@in_both_games
def test_play_goes_on_when_an_event_removes_whoever_is_up(system):
    fight = Mission(system, events=[event({"opened": "Hatch"}, "remove Ash")])
    fight.do("map set hatch open")
    assert fight.turn == "Birch"


@in_both_games
def test_nothing_more_happens_once_a_goal_has_ended_the_fight(system):
    late = [event({"round": 2}), event({"done": "Slice"}, "note Got it.", "declare watch", name="Cheer")]
    fight = Mission(system, latecomer(2), goals={"cell": {"done": "Slice"}}, events=late)
    assert "Got it." in fight.do("set task slice done")
    fight.go_to_round(2)
    assert (fight.winner, fight.event()["state"], "Reserve" in fight.order) == ("cell", "coming", False)
    assert "A siren." in fight.do("play on")


@in_both_games
def test_an_event_adds_more_of_someone_and_they_share_a_name(system):
    fight = Mission(system, events=[event({"round": 2}, "add 2 guards at 12", 8, "set guards prone")])
    assert fight.event()["does"] == ["add 2 guards at 12,8", "set guards prone"]
    fight.go_to_round(2)
    assert [fight[f"Guard {number}"].conditions for number in (1, 2, 3, 4)] == [["prone"]] * 4
    assert (fight["Guard 3"].at, fight["Guard 4"].side) == ([12, 8], "watch")


@in_both_games
def test_no_two_share_a_name_with_the_awaited_and_numbers_come_in_order(system):
    fight = Mission(system, latecomer(9, name="Guard 3"), latecomer(2, name="Guard 4"))
    with pytest.raises(BadInput, match="already means"):
        fight.do("rename warden to guard 4")
    fight.do("add guard at 5,5")
    fight.go_to_round(2)
    assert sorted(name for name in fight.order if "Guard" in name) == [f"Guard {n}" for n in (1, 2, 3, 4)]
    assert [(one["name"], one["round"]) for one in fight.show()["arrivals"]] == [("Guard 5", 9)]


@in_both_games
def test_the_mission_follows_a_new_name_and_the_gm_is_told_of_an_erasure(system):
    fight = Mission(system, goals={"cell": {"reach": "Lift"}}, events=[event({"round": 2}, "open Hatch")])
    assert "needs" not in fight.do_all("map set lift name Pad", "map set hatch name Gate", "map erase wall 1")
    fight.go_to_round(2)
    assert (fight.door().open, fight.event()["does"]) == (True, ["open Gate"])
    assert "The mission needs Pad, which is no longer on the map." in fight.do("map erase pad")
    assert "Goal met for cell: reach Pad." in fight.do("map zone 0,0 radius 5 named Pad")


def test_a_crew_arrives_with_its_vehicle():
    ship = {"name": "Hawk", "template": "X-wing", "side": "b", "arrives": 3, "initiative": 1}
    pilot = {"name": "Ace", "side": "b", "aboard": "Hawk", "station": "pilot", "initiative": 2}
    people = [{"name": side, "side": side, "initiative": 9} for side in "ab"]
    fight = Scripted({"system": "sins", "combatants": [*people, pilot, ship]})
    assert [one["name"] for one in fight.show()["arrivals"]] == ["Hawk"]
    assert fight.order == ["a", "b"]
    fight.do("put off arrival of hawk until round 2")
    assert "Ace arrives" in fight.do_all("next", "next")
    fight.do_all("undo", "bring in hawk at 50,0")
    assert fight["Ace"].at == fight["Hawk"].at == [50, 0]
    with pytest.raises(BadInput, match="Give this to Hawk"):
        Scripted({"system": "sins", "combatants": [*people, pilot | {"arrives": 2}, ship]})


@in_both_games
@pytest.mark.parametrize("order", [1, -1], ids=["as listed", "listed backwards"])
def test_time_brings_the_end_of_a_chain_of_any_length(system, order):
    steps = [event({"after": f"Step {n - 1}"}, name=f"Step {n}", delay=1) for n in range(2, 9)]
    fight = Mission(system, latecomer("Step 8"), events=[event({"round": 2}, name="Step 1"), *steps][::order])
    fight.do("set watch FALLEN")
    assert (fight.event("Step 8")["round"], fight.winner) == (9, None)


def test_events_that_all_fire_and_await_each_other_are_timed():
    """There are far too many ways through them to try each."""
    names = [f"Step {n}" for n in range(1, 31)]
    fired = [f"fire event {name}" for name in names]
    tangle = [
        event([{"after": other} for other in names if other != name], *fired, name=name) for name in names
    ]
    fight = Mission("sins", events=[*tangle, event({"round": 4}, "fire event Step 30")])
    assert {one["round"] for one in fight.show()["events"]} == {4}
