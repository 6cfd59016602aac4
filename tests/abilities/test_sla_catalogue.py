"""Each ability that SLA ships, played with scripted dice. No code knows any of their names."""

from fractions import Fraction

import pytest

from firefight.core.errors import BadInput, Refused
from tests.kit import Scripted
from tests.sla.kit import EVERY_PHASE, HIT, MISS, bystander, encounter, gun, modifier, standoff

EBON = {"race": "Ebon", "str": 18, "abilities": ["Ebb Shield", "Fold"]}


def acting_phases(fight, name):
    return fight[name].numbers["Phases"]


@pytest.mark.parametrize("command", ["use ebb shield", "ebb shield", "ebb Ebb Shield for 2 flux"])
def test_ebb_shield_is_calculated_and_raises_pv_from_the_next_ebb_step(command):
    fight = standoff(attacker=EBON)
    assert "calculates Ebb Shield, leaving 8 flux" in fight.do_all(command, "next")
    assert "against PV 0: 5 damage" in fight.do("damage attacker for 5")
    assert "is under Ebb Shield (+4 pv)" in fight.do("next phase")
    assert "against PV 4: 1 damage" in fight.do("damage attacker for 5")
    assert "Ebb Shield ends" in fight.do_all(*["next round"] * 4)


def test_an_ebb_ability_needs_its_flux_and_goes_off_on_the_last_of_it():
    fight = standoff(attacker=EBON | {"flux": 2})
    with pytest.raises(Refused, match="Fold costs 3 flux"):
        fight.do("use fold at 0,5")
    with pytest.raises(BadInput, match="costs 2 flux"):
        fight.do("ebb ebb shield for 1 flux")
    assert "is under Ebb Shield" in fight.do_all("use ebb shield", "next phase", "next phase")


def test_fold_moves_its_user_within_its_range():
    fight = standoff(attacker=EBON)
    with pytest.raises(Refused, match="reaches 15 m"):
        fight.do("use fold at 0,16")
    fight.do_all("ebb fold at 0,15", "next")
    assert fight["Attacker"].at == [0, 0]
    fight.do("next phase")
    assert (fight["Attacker"].at, fight.state("Attacker").flux) == ([0, 15], 7)


def test_redline_gives_a_phase_and_then_takes_one_for_an_hour():
    fight = standoff(target={"on_drugs": "Redline"})
    assert acting_phases(fight, "Target") == "1,2,4"
    assert "comes down hard" in fight.do_all(*["next round"] * 4)
    assert (acting_phases(fight, "Target"), fight["Target"].conditions) == ("2", ["strung out"])


def test_a_comedown_takes_its_own_time_in_a_rest():
    fight = standoff(target={"on_drugs": "Redline"})
    fight.do("force rest 1 hour")
    assert fight["Target"].conditions == ["strung out"]
    fight.do("force rest 12 seconds")
    assert fight["Target"].conditions == []


@pytest.mark.parametrize(("faces", "penalty"), [([5, 5], -2), ([5, 6], 0)])
def test_a_monster_calls_for_one_cool_roll_when_it_is_first_seen(faces, penalty):
    fight = standoff(bystander("Thing", 30, abilities="Terrifying", hidden=True))
    usual = modifier(fight)
    assert "Attacker rolls against Terrifying" in fight.do("reveal thing", faces)
    assert modifier(fight) == usual + penalty
    assert "Terrifying" not in fight.do("next round")


def test_regeneration_stops_wounds_and_then_brings_back_hits_a_round_at_a_time():
    fight = standoff(target={"race": "Xeno"})
    assert "regenerates" not in fight.do("next round")
    fight.do_all("damage target for 5", "next round")
    assert (fight["Target"].wounds, fight["Target"].hits) == (0, 25)
    fight.do("next round")
    assert fight["Target"].hits == 26


def test_regeneration_goes_on_in_the_aftermath():
    fight = standoff(target={"abilities": "Regeneration"})
    fight.do_all("set target wounds 3", "set target unconscious", "aftermath")
    assert (fight["Target"].wounds, fight["Target"].hits) == (0, 30)


def test_an_incendiary_round_burns_until_it_is_put_out():
    fight = standoff(weapon=[gun(ammo=["standard", "Incendiary"], clip=10)])
    assert "Burning" not in fight.do("attack target now", HIT)
    fight.do_all("set attacker hurries off", "reload with incendiary", "attacker: now")
    assert "Target is now Burning" in fight.do("attack target now", HIT)
    assert "Target burns" in fight.do("next round")
    assert fight["Target"].hits == 30 - 8 - 8 - 2
    assert "burns" not in fight.do_all("target: use put out", "next round")


def test_a_smoke_grenade_gives_cover_without_pv_until_it_clears():
    fight = standoff(weapon=["FEN 603", "Smoke Grenade"], metres=20)
    usual = modifier(fight)
    fight.do("throw smoke at 10,0 now", HIT)
    assert "Smoke spreads 5 m round 10,0" in fight.do_all("next round", "next phase")
    assert modifier(fight) < usual
    fight.do_all(*["next round"] * 4)
    assert modifier(fight) == usual


def test_a_flash_grenade_blinds_and_interrupts_those_who_fail_and_wounds_nobody():
    fight = standoff(bystander("Other", 12), weapon="Flash Grenade")
    assert 0 < fight.odds("Attacker", "Target")["affected"] < Fraction(85, 100)
    fight.do("throw at target now", HIT)
    fight.do("next round")
    fight.do("next phase", [*MISS, *HIT])
    assert (fight["Target"].conditions, fight["Other"].conditions) == (["blinded"], [])
    assert (fight.state("Target").order.kind, fight["Target"].hits) == (0, 30)


def test_the_monsters_of_the_catalogue_use_what_they_have():
    ganger = {"template": "Ganger", "side": "a", "at": [0, 0], "phases": EVERY_PHASE}
    fight = Scripted(encounter(ganger, {"template": "Necanthrope", "side": "b", "at": [20, 0]}), MISS)
    assert "Necanthrope is a terrible sight" in fight.log() and fight["Ganger"].conditions == ["shaken"]
