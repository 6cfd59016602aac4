"""What needs someone near checks it, and ends when they part."""

import pytest

from firefight import Refused
from tests.sins.kit import gun, standoff

SHIP = {"scale": "S", "toughness": 9, "speed": 100}


def holding(*others):
    fight = standoff(*others, metres=1)
    fight.do("grapple Target", dice=[15, 20, 1])
    return fight


@pytest.mark.parametrize(
    ("attacker", "weapon", "reach"),
    [({}, gun(5), 7), (SHIP, gun(5), 100), (SHIP | {"speed": 10}, gun(5), 40)],
)
def test_outmaneuvering_reaches_one_move_or_a_vehicles_short_range(attacker, weapon, reach):
    standoff(attacker=attacker, weapon=weapon, metres=reach).do("outmaneuver Target", dice=[9, 9])
    with pytest.raises(Refused, match="out of reach"):
        standoff(attacker=attacker, weapon=weapon, metres=reach + 1).do("outmaneuver Target")


def test_a_hold_ends_when_the_one_held_is_killed():
    fight = holding({"name": "Friend", "side": "a", "at": [0, 5], "weapons": [gun(30, attack=20)]})
    fight.do("Friend: attack Target", dice=[10, 1])
    assert "grabbing" in fight["Attacker"].conditions
    assert fight.do("Friend: attack Target", dice=[10, 1]).endswith("Attacker loses hold of Target.")
    assert fight["Attacker"].conditions == []


def test_a_hold_ends_with_a_failed_death_save():
    fight = holding()
    fight.do("set Target dying")
    assert "Attacker loses hold of Target." in fight.do("next", dice=[1])


def test_a_tractor_beam_lets_go_beyond_its_range():
    fight = standoff(attacker=SHIP, target=SHIP, weapon=gun(10, "tractor"), metres=150)
    fight.do("attack Target", dice=[19, 20, 1])
    assert "loses hold" not in fight.do("place Target at 160,0")
    assert "Attacker loses hold of Target." in fight.do("move to -5,0")


@pytest.mark.parametrize("command", ["draw pistol", "attack Target with pistol"])
def test_a_dropped_weapon_stays_where_it_fell(command):
    fight = standoff()
    fight.do_all("drop", "move to 0,5", "next", "next")
    with pytest.raises(Refused, match=r"lies out of reach\. Try: move toward 0,0"):
        fight.do(command)
    fight.do("move to 0,2")
    assert fight.do("draw pistol") == "Attacker picks up Blaster Pistol."


def test_a_grenade_is_no_gun_to_strafe_with():
    with pytest.raises(Refused, match="no such gun"):
        standoff(weapon="Grenade").do("strafe 10,0")
