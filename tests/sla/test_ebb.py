import pytest

from firefight.core.errors import Refused
from tests.sla.kit import HIT, bystander, gauge, standoff

EBON = {"race": "Ebon", "skills": {"Blast": 5}, "phases": [1]}


@pytest.mark.parametrize(
    ("level", "flux", "damage", "pen", "ad"),
    [(1, 1, 2, 4, 2), (2, 3, 5, 5, 2), (3, 4, 7, 7, 2), (4, 7, 10, 8, 3), (5, 9, 12, 10, 3)],
)
def test_a_blast_is_calculated_in_one_phase_and_goes_off_in_the_next(level, flux, damage, pen, ad):
    fight = standoff(attacker=EBON, target={"armor": "Crackshot"})
    fight.do_all(f"blast target level {level}", "next phase")
    assert f"DMG {damage}, PEN {pen} against" in fight.do("next phase", HIT)
    assert (fight.state("Attacker").flux, gauge(fight, "Target", "torso", "armor")) == (10 - flux, 80 - ad)


@pytest.mark.parametrize(
    ("setup", "command", "reason"),
    [
        ({"attacker": EBON, "metres": 25.1}, "blast target", "limit is 25 m"),
        ({}, "blast target", "cannot use the Ebb"),
        ({"attacker": EBON}, "ebb Teleport for 11 flux", "takes 11 flux"),
    ],
)
def test_what_stops_an_ability(setup, command, reason):
    with pytest.raises(Refused, match=reason):
        standoff(**setup).do(command)


def test_an_ebon_who_falls_loses_the_ability_and_the_flux():
    fight = standoff(attacker=EBON)
    fight.do_all("blast target level 2", "next phase", "set attacker unconscious", "next phase")
    assert (fight.state("Attacker").flux, fight["Target"].hits) == (7, 30)


def test_healing_spends_a_flux_on_each_wound_and_then_on_each_hit():
    fight = standoff(bystander("Friend", 1, side="a", wounds=1), attacker=EBON)
    fight.do_all("damage friend for 5", "heal friend for 4 flux", "next")
    assert (fight["Friend"].wounds, fight["Friend"].hits, fight.state("Attacker").flux) == (0, 27, 6)


def test_a_called_blast_is_read_back_with_its_location():
    assert "Blast Target in the head at level 1" in standoff(attacker={"flux": 1, "skills": {"Blast": 3}}).do(
        "blast target in the head"
    )


def test_the_rank_in_blast_is_the_highest_level():
    fight = standoff(attacker=EBON | {"skills": {"Blast": 2}})
    with pytest.raises(Refused, match="Blast 3 takes that rank in Blast, and Attacker has rank 2"):
        fight.do("blast target level 3")
    assert "at level 2" in fight.do("blast target")
    assert "at level 5" in fight.do("force blast target level 5")


def test_the_tactic_keeps_to_that_rank_too():
    fight = standoff(weapon=[], attacker=EBON | {"skills": {"Blast": 2}})
    assert fight.fight.do("auto").lines[0] == "Attacker will Blast Target at level 2."


def test_an_ability_is_read_back_with_the_phase_in_which_it_goes_off():
    assert standoff(attacker=EBON).do("blast target level 1").endswith("by phase 2.")
