"""Giving up, in both games."""

import pytest

from firefight.core.errors import Refused
from tests.missions.both_games import both, done, fates, skirmish, the_engines_agree

SPEEDER = {"name": "Speeder", "side": "b", "at": [11, 0], "scale": "V", "toughness": 8, "defense": 10}


@both
def test_it_is_out_of_the_fight_but_on_the_field_until_the_gm_clears_it(system):
    fight = skirmish(system)
    assert "Ash surrenders." in done(fight, "surrender")
    assert fight["Ash"].conditions == ["surrendered"]
    with pytest.raises(Refused, match=r"Ash has surrendered\. Try: clear Ash surrendered"):
        fight.do("Ash: attack Cedar")
    assert "Ash is no longer surrendered." in fight.do("clear Ash surrendered")
    assert fight.state("Ash").fighting


@both
def test_a_side_that_has_surrendered_has_lost(system):
    assert "a won" in skirmish(system).do("set b surrendered")


@both
def test_an_event_can_have_a_side_give_up(system):
    events = [{"name": "Rout", "when": {"falls": "Cedar"}, "do": ["set Damson surrendered"]}]
    assert "a won" in skirmish(system, events=events).do("set Cedar dead")


@both
def test_tactics_leave_it_alone_and_a_forecast_counts_it_apart(system):
    fight = skirmish(system)
    fight.do("set Cedar surrendered")
    fate = the_engines_agree(fight).fates[fight.state("Cedar").index]
    assert (fate.surrendered, fate.down, fate.escaped) == (6, 0, 0)


def test_no_tactic_throws_a_grenade_among_those_who_have_surrendered():
    fight = skirmish("sins", ash={"weapons": ["Grenade"]}, birch={"conditions": ["fled"]})
    fight.do_all("place Ash at -8,0", "set Cedar surrendered")
    assert fates(fight, "Cedar").down == 0 and "throws" not in fight.do("auto")


def test_a_pilot_gives_up_its_vehicle_and_crew_but_a_gunner_only_itself():
    fight = skirmish("sins", SPEEDER, {"name": "Elm", "side": "b"})
    fight.do_all("Cedar: board Speeder as pilot", "Damson: board Speeder as gunner")

    def given_up():
        return [name for name in fight.order if "surrendered" in fight[name].conditions]

    fight.do("Damson: surrender")
    assert given_up() == ["Damson"]
    assert "Speeder surrenders with Cedar." in fight.do("Cedar: surrender")
    fight.do("clear Speeder surrendered")
    assert given_up() == []


def test_a_vehicle_that_has_surrendered_can_be_taken():
    fight = skirmish("sins", SPEEDER, ash={"at": [9, 0]})
    fight.do_all("set Speeder surrendered", "board Speeder")
    assert fight["Speeder"].side == "a" and fight["Speeder"].conditions == []


def test_in_sla_the_winners_tend_a_prisoner():
    fight = skirmish("sla", ash={"at": [9, 0], "skills": {"Paramedic": 9}}, cedar={"wounds": 1})
    fight.do_all("remove Birch", "set b surrendered")
    fight.do("aftermath", dice=[10, 10])
    assert fight["Cedar"].conditions == ["surrendered"]
