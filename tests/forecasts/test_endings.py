"""How a simulated fight ends: wins, escapes, draws and the aftermath."""

import pytest

from firefight.analysis.runs import Effort
from firefight.app.forecasting.simulation import forecast
from firefight.app.forecasting.summaries import of_forecast
from tests.forecasts.kit import SURE, encounter, fighter, python, snapshot_of, under_way
from tests.kit import snapshot


def traded(start, fights=3, effort=None):
    return forecast(start, fights, 1, tactics=["trade"], effort=effort or python())


def freighter(**raider):
    ship = {"name": "Ship", "side": "crew", "scale": "S", "player": True, "initiative": 1}
    pilot = {"name": "Pilot", "side": "crew", "player": True, "aboard": "Ship", "station": "pilot"}
    return snapshot_of(ship, pilot | {"initiative": 5, "sta": 40}, fighter("Raider", scale="S", **raider))


def test_a_side_that_gets_away_has_lost_and_escaped():
    result = traded(under_way(freighter(initiative=2), "flee"))
    assert (result["wins"], result["escapes"]) == ({"crew": 0, "raider": 3}, {"crew": 3, "raider": 0})
    assert [who["escaped"] for who in result["combatants"]] == [3, 3, 0]
    assert result["chances"]["wipe"]["value"] == 0
    assert list(of_forecast(result).headlines)[:3] == ["Win for crew", "Win for raider", "Escape for crew"]


def test_a_crew_that_is_lost_with_its_ship_is_wiped_out_and_has_not_escaped():
    result = traded(freighter(initiative=9, **SURE))
    assert [(who["down"], who["escaped"]) for who in result["combatants"]] == [(3, 0), (3, 0), (0, 0)]
    assert (result["escapes"]["crew"], result["chances"]["wipe"]["value"]) == (0, 1)


def test_a_side_that_wins_has_not_escaped_though_one_of_it_ran():
    cast = fighter("Coward", "hero", initiative=9), fighter("Hero", initiative=5, **SURE)
    result = traded(under_way(snapshot_of(*cast, fighter("Thug", initiative=1)), "flee"))
    assert (result["wins"]["hero"], result["escapes"]["hero"]) == (3, 0)
    assert result["combatants"][0]["escaped"] == 3


def test_a_fight_that_is_over_already_lasts_no_rounds_and_its_losers_get_no_help():
    cast = fighter("Hero", initiative=9, **SURE), fighter("Thug", initiative=1)
    result = traded(under_way(snapshot_of(*cast), "attack Thug"))
    assert (result["rounds"]["counts"], result["attacks"], result["combatants"][1]["dead"]) == (
        {"0": 3},
        0,
        3,
    )
    assert "over already" in of_forecast(result).verdict[0]


def test_what_has_happened_already_is_certain_and_the_rest_is_not():
    cast = fighter("Hero", initiative=9, **SURE), fighter("Thug", initiative=1)
    summary = of_forecast(traded(under_way(snapshot_of(*cast), "set Thug dead")))
    assert {cell.text for name, cell in summary.headlines.items() if name.startswith("Win")} == {"100%", "0%"}
    hero, thug = ([cell.text for cell in row[2:4]] for row in summary.grids[0].rows)
    assert thug == ["100%", "100%"]
    assert hero[1].startswith("<")


def test_the_winners_tend_their_dying_after_the_one_save_that_comes_first():
    patient = fighter("Patient", "squad", initiative=1, at=[0, 0])
    medic = fighter("Medic", "squad", initiative=2, at=[-1, 0], skills={"treatment": 30}, **SURE)
    thug = fighter("Thug", initiative=9, at=[10, 0], **SURE)
    result = traded(snapshot_of(patient, medic, thug), 20_000, Effort("compiled"))
    assert result["combatants"][0]["dead"] / 20_000 == pytest.approx(13 / 20, abs=0.015)


def test_a_fight_that_is_still_going_after_a_thousand_rounds_is_a_draw():
    # Crits wear the armor down, so it is no stalemate, but they would need several thousand rounds.
    result = traded(snapshot_of(fighter("A", armor=200), fighter("B", armor=200)), 1)
    assert (result["draws"], result["stalemates"], result["attacks"]) == (1, 0, 2_000)
    assert result["draw_reasons"] == [
        "1 fight went past 1,000 rounds: those left could barely hurt each other."
    ]


def test_a_fight_with_nobody_left_is_a_draw():
    result = traded(under_way(snapshot_of(fighter("A"), fighter("B")), "set everyone dead"))
    assert result["draw_reasons"] == ["3 fights left nobody fighting."]


def test_a_stalemate_is_a_draw_that_says_why():
    walker = fighter("Walker", attack=-30, scale="W", toughness=12)
    result = forecast(snapshot_of(fighter("Rebel", damage=6), walker), 3, tactics=["trade"], effort=python())
    assert (result["draws"], result["stalemates"]) == (3, 3)
    assert result["draw_reasons"][1:] == [
        "Rebel's Gun can do nothing to Walker at that scale.",
        "Walker's Gun cannot hit Rebel.",
    ]


def test_an_sla_stalemate_says_why():
    def operative(name, damage, reach, **sheet):
        weapon = {"name": "Toy", "skill": "pistol", "damage": damage, "range": reach}
        return {"name": name, "side": name, "skills": {"pistol": 8}, "weapons": [weapon], **sheet}

    cast = operative("Al", 1, 20), operative("Bo", 3, "close", armor="HARD")
    result = traded(snapshot(encounter(*cast, system="sla")))
    armor, reach = result["draw_reasons"][1:]
    assert (result["stalemates"], armor) == (3, "Al's Toy cannot get through Bo's armor.")
    assert reach.startswith("Bo cannot use the Toy. Al is 20 m away")
