"""Distance is checked when an order is given, and again whenever it is carried out."""

import pytest

from firefight.core.errors import Refused
from tests.sla.kit import HIT, blade, bystander, gun, standoff


@pytest.mark.parametrize(("weapon", "reason"), [(blade(), "reach is 2 m"), (gun(), "limit is 192 m")])
def test_now_does_not_carry_an_order_out_at_someone_who_has_gone(weapon, reason):
    fight = standoff(weapon=weapon, metres=1)
    fight.do_all("attack target", "place target at 500,0")
    with pytest.raises(Refused, match=reason):
        fight.do("now")
    assert "a hit" in fight.do("force now", HIT)


def test_an_order_forced_past_something_else_still_lapses_out_of_reach():
    fight = standoff(weapon=blade(skill="Blade 2-H"), metres=1)
    fight.do_all("set attacker left arm hits 0", "force strike target", "place target at 50,0")
    assert "lapses: out of reach" in fight.do("next phase")


def test_an_order_forced_past_its_reach_is_carried_out():
    fight = standoff(weapon=blade(), metres=50)
    fight.do("force strike target")
    assert "strikes at Target" in fight.do("next phase", [1, 1])


def test_an_area_does_not_stretch_a_guns_range():
    fight = standoff(weapon=gun(range=1, rof=[10]), metres=17)
    fight.do("overwatch 15,0 within 5m")
    assert "watched ground" not in fight.do("next phase")
    assert "Nobody is hit" in fight.do("attacker: suppress 15,0 within 5m now", HIT)


def test_first_aid_that_is_broken_off_says_so():
    fight = standoff(bystander("Friend", 1, side="a", wounds=1), attacker={"phases": [1]})
    fight.do_all("treat friend", "next phase", "place friend at 30,0")
    assert "the first aid must start again" in fight.do("next phase")


@pytest.mark.parametrize("command", ["drop", "ir off", "parry 0"])
def test_the_unconscious_take_no_free_actions(command):
    fight = standoff(weapon=gun("ir sight"))
    fight.do("set attacker unconscious")
    with pytest.raises(Refused, match="out of action"):
        fight.do(f"attacker: {command}")
