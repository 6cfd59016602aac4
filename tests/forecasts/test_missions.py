"""Forecasts of fights with goals, events and arrivals."""

import pytest

from firefight.analysis.runs import Effort
from firefight.app.forecasting.advice import advise
from firefight.app.forecasting.advice.text import of_advice
from firefight.app.forecasting.mission_summaries import few_ways
from firefight.app.forecasting.replays import replay
from firefight.app.forecasting.simulation import forecast
from firefight.app.forecasting.spreadsheet import write_csv
from firefight.app.forecasting.summaries import of_forecast
from firefight.core.triggers.victory import winner
from tests.forecasts.kit import SURE, encounter, fighter, python, repeatable, under_way
from tests.kit import snapshot

HERO = fighter("Hero", "cell", player=True, tactic="trade")
THUG = fighter("Thug", "gang", tactic="trade")
HARMLESS = {"weapons": fighter("", attack=-40)["weapons"]}
DEADLY = {"weapons": fighter("", **SURE)["weapons"]}
UNARMED = {"weapons": []}
FAR_TASK = {"name": "Slice", "at": [500, 0], "skill": "technology", "dc": 60}
LIFT = {"zones": [{"name": "Lift", "at": [-300, 0], "radius": 2}]}


def played(*combatants, fights=3, **top):
    return forecast(snapshot(encounter(*combatants, **top)), fights, 1, effort=python())


def ways(result):
    return {way["words"]: way["fights"] for way in result["mission"]["failures"]}


def at(round, *commands, name="Alarm"):
    return [{"name": name, "when": {"round": round}, "do": list(commands or ["note Now."])}]


@pytest.mark.parametrize(
    ("words", "thug", "top"),
    [
        ("the party falls before round 5 is over", DEADLY, {"goals": {"cell": {"survive": 5}}}),
        ("the party falls", DEADLY, {"goals": {"gang": {"down": "Hero"}}}),
        ("the gang side meets its goal first", UNARMED, {"goals": {"gang": {"survive": 2}}}),
        ("time runs out before Thug is down", UNARMED, {"goals": {"cell": {"down": "Thug", "by": 2}}}),
        ("Hero falls before every enemy is beaten", DEADLY, {"goals": {"cell": {"protect": "Hero"}}}),
        (
            "the fight comes to a standstill before Thug is down",
            UNARMED,
            {"goals": {"cell": {"down": "Thug"}}},
        ),
        (
            "Alarm comes before Slice is done",
            UNARMED,
            {"goals": {"cell": {"done": "Slice", "before": "Alarm"}}, "tasks": [FAR_TASK], "events": at(2)},
        ),
        (
            "the party falls before Slice is done",
            DEADLY,
            {"goals": {"cell": {"reach": "Lift", "done": "Slice"}}, "tasks": [FAR_TASK], "map": LIFT},
        ),
        (
            "the party falls on the way to Lift",
            DEADLY | {"arrives": 3},
            {"goals": {"cell": {"survive": 1, "reach": "Lift"}}, "map": LIFT},
        ),
        (
            "time runs out with Lift still to reach",
            UNARMED,
            {"goals": {"cell": {"reach": "Lift", "by": 1}}, "map": LIFT},
        ),
        ("Thug dies", UNARMED, {"goals": {"cell": {"capture": "Thug"}}, "events": at(2, "set Thug dead")}),
        (
            "the party surrenders before Thug is down",
            UNARMED,
            {"goals": {"cell": {"down": "Thug"}}, "events": at(2, "set Hero surrendered")},
        ),
        (
            "Thug leaves the field",
            UNARMED,
            {"goals": {"cell": {"capture": "Thug"}}, "events": at(2, "remove Thug")},
        ),
        (
            "Alarm gives the fight to gang before Thug is down",
            UNARMED,
            {"goals": {"cell": {"down": "Thug"}}, "events": at(2, "declare gang")},
        ),
    ],
)
def test_each_way_to_fail_is_told_as_it_happened(words, thug, top):
    assert ways(played(HERO | UNARMED, THUG | thug, **top)) == {words: 3}


def test_a_party_that_gets_away_has_not_fallen():
    start = snapshot(encounter(HERO | {"initiative": 40}, THUG, goals={"cell": {"down": "Thug"}}))
    result = forecast(under_way(start, "flee"), 2, 1, effort=python())
    assert ways(result) == {"the party flees before Thug is down": 2}


def test_a_lost_goal_is_told_as_things_stood_then_even_from_a_later_moment():
    goals = {"cell": {"survive": 2, "down": "Thug", "by": 1}}
    start = snapshot(encounter(HERO | HARMLESS, THUG | HARMLESS, goals=goals))
    result = forecast(under_way(start, *["next"] * 7), 2, 1, effort=python())
    assert ways(result) == {"time runs out before round 2 is over": 2}
    assert result["mission"]["success"] == {"value": 0, "low": 0, "high": 0}


def test_a_side_that_wins_with_the_last_shot_of_its_last_round_is_not_too_late():
    hero, thug = HERO | DEADLY | {"initiative": 1}, THUG | UNARMED | {"initiative": 9}
    result = played(hero, thug, goals={"cell": {"done": "Slice", "by": 1}}, tasks=[FAR_TASK])
    assert (result["mission"]["successes"], result["mission"]["by_goal"]) == (3, 0)
    assert "In every success the fight is won with the goal of cell unmet." in of_forecast(result).verdict


def raid(system):
    """It can fail in several ways."""
    gun = {"name": "Gun", "attack": 8, "damage": 6, "range": [40, 80, 160]}
    sheet = {"weapons": [gun]}
    if system == "sla":
        gun = {"name": "Gun", "skill": "pistol", "damage": 8, "pen": 4, "range": 30}
        sheet = {"weapons": [gun], "skills": {"pistol": 3}}
    return {
        "system": system,
        "goals": {"cell": {"down": "Boss", "by": 2, "protect": "Tik"}},
        "events": [{"name": "Alarm", "when": {"round": 2}}],
        "combatants": [
            {"name": "Tik", "side": "cell", "player": True, **sheet},
            {"name": "Sera", "side": "cell", "player": True, **sheet},
            {"name": "Boss", "side": "gang", **sheet},
            {"name": "Reserve", "side": "gang", "arrives": "Alarm", **sheet},
        ],
    }


@pytest.mark.parametrize("system", ["sins", "sla"])
def test_the_ways_sum_to_the_failures_on_both_engines_and_each_seed_replays_its_way(system):
    start = snapshot(raid(system))
    result = forecast(start, 60, 1, effort=python())
    assert repeatable(result) == repeatable(forecast(start, 60, 1, effort=Effort("compiled", threads=3)))
    mission, seeds = result["mission"], {way["words"]: way["seed"] for way in result["mission"]["failures"]}
    assert mission["goals"] == {"cell": "take down Boss, finish by round 2 and protect Tik"}
    assert 0 < mission["successes"] == result["wins"]["cell"] == 60 - sum(ways(result).values())
    assert mission["cost"]["dead"] * 60 == pytest.approx(sum(who["dead"] for who in result["combatants"][:2]))
    assert mission["cost_of_success"]["dead"] < mission["cost"]["dead"]
    assert 0 < result["events"][0]["fights"] == result["combatants"][3]["arrived"] < 60
    for words, part in (("time runs out before Boss is down", 1), ("Tik falls before Boss is down", 2)):
        with replay(start, seeds[words]) as again:
            fight = again.snapshot().fight
            assert fight.mission.goals[0].criteria[part].failed and winner(fight) != 0


def test_the_rarest_ways_are_put_together():
    failures = [{"words": str(count), "fights": count} for count in (9, 5, 2, 1)]
    few = few_ways({"successes": 3, "failures": failures}, 3)
    assert [(way["words"], way["fights"]) for way in few] == [("9", 9), ("5", 5), ("2 rarer ways", 3)]
    assert few[-1]["chance"]["value"] == 3 / 20


def test_a_fight_with_no_goal_has_no_mission_but_its_events_are_counted():
    result = played(HERO, THUG, events=at(1))
    assert result["mission"] is None and result["events"][0]["fights"] == 3
    assert next(iter(of_forecast(result).headlines)) == "Win for cell"


def test_the_surrendered_are_neither_fallen_nor_fled_nor_wiped_out():
    result = played(HERO | UNARMED, THUG | UNARMED, events=at(2, "set Hero surrendered"))
    hero = result["combatants"][0]
    assert (hero["surrendered"], hero["down"], hero["escaped"]) == (3, 0, 0)
    assert result["chances"]["wipe"]["value"] == 0
    assert "Surrenders" in of_forecast(result).grids[0].headings


def test_a_party_is_not_wiped_out_while_one_of_it_is_yet_to_arrive():
    late = fighter("Late", "cell", player=True, arrives=9)
    result = played(HERO | UNARMED, late, THUG | DEADLY, goals={"gang": {"survive": 3}})
    assert ways(result) == {"the gang side meets its goal first": 3}
    assert result["chances"]["wipe"]["value"] == 0
    assert [(who["awaited"], who["arrived"]) for who in result["combatants"][:2]] == [(False, 3), (True, 0)]


def test_a_stalemate_with_no_enemy_on_the_field_says_who_never_came():
    events = [{"name": "Alarm", "when": {"done": "Slice"}}]
    top = {"goals": {"cell": {"done": "Slice"}}, "tasks": [FAR_TASK], "events": events}
    assert played(HERO, THUG | {"arrives": "Alarm"}, **top)["draw_reasons"] == [
        "3 fights ended in stalemate: no enemy was on the field, and no goal was met.",
        "Thug never arrived, since Alarm did not happen.",
    ]


def test_advice_leads_with_the_mission_and_gives_seeds_only_where_they_replay():
    advice = advise(
        under_way(snapshot(encounter(HERO | {"initiative": 40}, THUG, goals={"cell": {"survive": 3}}))),
        50,
        1,
        effort=python(),
    )
    for action in advice["actions"]:
        assert action["mission"]["success"]["value"] == pytest.approx(action["win"]["value"])
        assert all(
            (way["seed"] is None) == (action["command"] != "auto") for way in action["mission"]["failures"]
        )
    assert next(iter(of_advice(advice).headlines)) == "Mission succeeds after the first"


def test_a_spreadsheet_starts_with_the_mission(tmp_path):
    write_csv(
        "simulate", played(HERO | UNARMED, THUG | DEADLY, goals={"cell": {"survive": 5}}), tmp_path / "a.csv"
    )
    rows = (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()
    assert rows[1].startswith("cell,success,0.0,")
    assert any(row.startswith("cell,fails: the party falls before round 5 is over,1.0,") for row in rows)


@pytest.mark.parametrize("system", ["sins", "sla"])
def test_a_fight_that_is_won_by_surviving_is_as_long_as_that_even_if_nobody_decides_anything(system):
    people = [{"name": "Ash", "side": "cell"}, {"name": "Guard", "side": "watch", "at": [900, 0]}]
    start = snapshot({"system": system, "combatants": people, "goals": {"cell": {"survive": 6}}})
    start = under_way(start, *["ash: wait 1 minute", "guard: wait 1 minute"] * (system == "sla"))
    assert forecast(start, 2, 1, effort=python())["rounds"]["mean"] == 6
