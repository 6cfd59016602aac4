import pytest

from firefight import BadInput, Refused
from firefight.core.state import UNLIMITED
from tests.sins.kit import blade, gun, standoff


def test_a_turn_has_one_standard_and_one_move():
    fight = standoff()
    fight.do("attack Target", dice=[1])
    assert fight.show()["actions_left"] == ["Move"]
    with pytest.raises(Refused, match="used the Standard"):
        fight.do("attack Target")
    fight.do("move toward Target")
    with pytest.raises(Refused, match=r"no actions left. Try: next"):
        fight.do("move away from Target")
    assert fight.turn == "Attacker"


def test_a_standard_trades_down_to_a_second_move():
    fight = standoff(metres=50)
    fight.do_all("move toward Target", "move toward Target")
    assert fight["Attacker"].at == [14, 0]
    with pytest.raises(Refused):
        fight.do("attack Target")


def test_swift_actions_are_free():
    fight = standoff()
    fight.do_all("drop prone", "drop weapon", "push attack")
    assert fight.show()["actions_left"] == ["Standard", "Move"]


@pytest.mark.parametrize("condition", ["dazed", "staggered"])
def test_the_dazed_and_the_staggered_have_one_action(condition):
    fight = standoff(attacker={"conditions": [condition]})
    fight.do("move toward Target")
    with pytest.raises(Refused, match=f"Attacker is {condition.capitalize()}.*Try: next"):
        fight.do("attack Target")


def test_dazed_lasts_to_the_end_of_the_next_turn_and_staggered_stays():
    fight = standoff()
    fight.do("attack Target", dice=[15, 8])
    fight.do("next")
    assert fight["Target"].conditions == ["staggered", "dazed"]
    fight.do("next")
    assert fight["Target"].conditions == ["staggered"]


def test_being_dazed_in_ones_own_turn_lasts_through_the_next():
    fight = standoff()
    fight.do("damage Attacker rank 4", dice=[12])
    fight.do_all("next", "next")
    assert "dazed" in fight["Attacker"].conditions
    fight.do("next")
    assert "dazed" not in fight["Attacker"].conditions


def test_attacking_with_a_weapon_not_in_hand_spends_the_move_to_draw_it():
    fight = standoff(attacker={"weapons": [gun(4), blade(4)]}, metres=2)
    assert fight.do("attack Target with blade", dice=[1]).startswith("Attacker draws Blade.")
    assert fight.show()["actions_left"] == []


def test_there_is_no_drawing_and_attacking_after_a_move():
    fight = standoff(attacker={"weapons": [gun(4), blade(4)]}, metres=8)
    fight.do("move toward Target")
    with pytest.raises(Refused, match="no Move left to draw"):
        fight.do("attack Target with blade")


def test_quick_draw_is_swift_but_picking_up_is_not():
    fight = standoff(attacker={"weapons": [gun(4), blade(4)], "traits": ["quick draw"]})
    fight.do_all("draw blade", "drop weapon")
    assert fight.show()["actions_left"] == ["Standard", "Move"]
    assert fight.do("draw blade") == "Attacker picks up Blade."
    assert fight.show()["actions_left"] == ["Standard"]


def test_a_fire_mode_has_its_own_damage_and_traits():
    fight = standoff(weapon=gun(6, modes=[{"name": "Auto", "damage": 5, "traits": ["multiattack"]}]))
    fight.do("switch to auto")
    assert "vs DC 22 (20 +2 Multiattack)" in fight.do("attack Target", dice=[15, 20])


def test_a_weapon_with_no_uses_left_is_refused():
    fight = standoff(weapon=gun(4, uses=1))
    fight.do("attack Target", dice=[1])
    fight.do_all("next", "next")
    with pytest.raises(Refused, match="no uses left"):
        fight.do("attack Target")


def test_a_cannon_must_be_braced_until_its_gunner_moves():
    fight = standoff(weapon="Proton Cannon")
    with pytest.raises(Refused, match="Try: brace"):
        fight.do("attack Target")
    fight.do("brace")
    fight.do("attack Target", dice=[1])
    fight.do_all("next", "next", "move away from Target")
    with pytest.raises(Refused, match="braced"):
        fight.do("attack Target")


def test_someone_who_drops_in_their_own_turn_can_only_end_it():
    fight = standoff()
    fight.do("set Attacker incapacitated")
    with pytest.raises(Refused, match=r"out of action. Try: next"):
        fight.do("attack Target")
    fight.do("next")
    assert fight.turn == "Target"


def test_a_dropped_weapon_can_be_picked_up_in_those_words():
    assert "picks up Blaster Pistol" in standoff().do_all("drop weapon", "pick up pistol")


@pytest.mark.parametrize(
    ("attacker", "command", "reason"),
    [
        ({}, "draw pistol", "already in hand"),
        ({"conditions": ["prone"]}, "drop prone", "already prone"),
        ({"conditions": ["braced"]}, "brace", "already braced"),
        ({"at": [9, 0]}, "move toward Target", "already there"),
        ({"speed": 0}, "move toward Target", "Speed of 0"),
    ],
)
def test_an_action_that_would_change_nothing_says_why(attacker, command, reason):
    with pytest.raises(Refused, match=reason):
        standoff(attacker=attacker).do(command)


@pytest.mark.parametrize(("value", "left"), [("-1", 2), ("+1", 4), ("1", 1), ("unlimited", UNLIMITED)])
def test_the_gm_counts_uses_up_and_down(value, left):
    fight = standoff(weapon={"name": "Grenade", "uses": 3})
    fight.do(f"set Attacker weapon grenade uses {value}")
    assert fight.state("Attacker").weapons[0].uses == left


def test_unlimited_uses_cannot_be_counted_down():
    with pytest.raises(BadInput, match="unlimited uses"):
        standoff().do("set Attacker weapon pistol uses -1")
