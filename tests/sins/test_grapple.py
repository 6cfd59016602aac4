import pytest

from firefight import Refused
from tests.sins.kit import standoff


def held(**attacker):
    fight = standoff(attacker=attacker, metres=2)
    fight.do("grapple Target", dice=[15, 15, 5])
    return fight


def test_a_grab_is_a_close_attack_and_then_a_contest():
    fight = standoff(attacker={"fgt": 2, "str": 3, "skills": {"athletics": 1}}, metres=2)
    said = fight.do("grapple Target", dice=[8, 10, 13])
    assert "+2 FGT = 10 vs Parry 10, hit. Hold d20 [10 entered] +3 STR +1 Athletics = 14 vs escape 13" in said
    assert fight["Target"].conditions == ["grabbed", "vulnerable", "immobile"]
    assert fight["Attacker"].conditions == ["grabbing", "vulnerable", "hindered"]


def test_a_miss_has_no_contest():
    assert standoff(metres=2).do("grapple Target", dice=[9]).endswith("miss.")


def test_the_defender_wins_ties_and_uses_its_better_skill():
    fight = standoff(target={"agi": 2, "skills": {"acrobatics": 3, "athletics": 1}}, metres=2)
    assert "+2 AGI +3 Acrobatics), Target slips free." in fight.do("grapple Target", dice=[15, 15, 10])


def test_the_talent_spares_the_grappler():
    assert held(traits=["improved grab"])["Attacker"].conditions == ["grabbing"]


def test_a_hold_is_kept_up_for_free():
    fight = held()
    fight.do_all("next", "next")
    assert "grabbed" in fight["Target"].conditions
    assert fight.show()["actions_left"] == ["Standard", "Move"]


def test_escape_is_a_move_that_repeats_the_contest():
    fight = held()
    fight.do("next")
    assert "still Grabbed" in fight.do("escape", dice=[11, 10])
    assert fight.show()["actions_left"] == ["Standard"]
    fight.do("escape", dice=[10, 10])
    assert fight["Target"].conditions == fight["Attacker"].conditions == []


@pytest.mark.parametrize("ending", ["release", "set Attacker incapacitated", "remove Attacker"])
def test_a_hold_ends_when_the_grappler_lets_go_or_drops(ending):
    fight = held()
    fight.do(ending)
    assert fight["Target"].conditions == []


def test_dragging_is_opposed_str_at_half_speed():
    fight = held(str=1)
    fight.do("drag toward -20,0", dice=[10, 10])
    assert (fight["Attacker"].at, fight["Target"].at) == ([-3.5, 0], [-1.5, 0])


def test_a_lost_drag_goes_nowhere():
    fight = held()
    fight.do("drag toward -20,0", dice=[10, 10])
    assert fight["Attacker"].at == [0, 0]


def test_a_grappler_cannot_walk_off_with_a_hold():
    with pytest.raises(Refused, match="Try: drag, or release"):
        held().do("move away from Target")


def test_someone_who_is_down_is_held_without_a_contest():
    fight = standoff(target={"conditions": ["incapacitated"]}, metres=2)
    assert "hit. No struggle: Target is Grabbed" in fight.do("grapple Target", dice=[15])
