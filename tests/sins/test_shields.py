import pytest

from firefight import Refused
from tests.sins.kit import gun, standoff

SHIP = {"scale": "S", "toughness": 10, "shields": 8, "handling": -2, "fort": 5}


def dogfight(weapon=None, **setup):
    target = SHIP | setup.pop("target", {})
    return standoff(weapon=weapon or gun(13), attacker={"scale": "S"}, target=target, **setup)


def shields(fight):
    return fight["Target"].gauges[0]["left"]


@pytest.mark.parametrize(("failed_by", "left"), [(0, 8), (1, 7), (4, 7), (5, 6)])
def test_shields_add_to_the_save_and_drop_when_it_fails(failed_by, left):
    fight = dogfight()
    assert "+10 hull +8 shields" in fight.do("attack Target", dice=[15, 10 - failed_by])
    assert shields(fight) == left


@pytest.mark.parametrize(("switch", "second_hit"), [("always", True), ("first_hit", False)])
def test_the_switch_limits_shields_to_the_first_hit_of_each_round(switch, second_hit):
    fight = dogfight(shields=switch)
    assert "+8 shields" in fight.do("attack Target", dice=[15, 20])
    assert ("+8 shields" in fight.do("force attack Target", dice=[15, 20])) == second_hit
    fight.do_all("next", "next")
    assert "+8 shields" in fight.do("attack Target", dice=[15, 20])


def test_a_crit_that_is_saved_against_leaves_an_injury_and_the_shields():
    fight = dogfight()
    fight.do("attack Target", dice=[20, 20])
    assert (fight["Target"].injuries, shields(fight)) == (1, 8)


def test_any_hit_since_the_ships_last_turn_blocks_a_recharge():
    fight = dogfight()
    fight.do("set Target shields 5")
    fight.do("attack Target", dice=[15, 20])
    fight.do("next")
    with pytest.raises(Refused, match="A hit since its last turn"):
        fight.do("recharge")
    fight.do_all("next", "next")
    fight.do("recharge", dice=[15])
    assert shields(fight) == 6
    with pytest.raises(Refused, match="already gained"):
        fight.do("recharge")


@pytest.mark.parametrize(
    ("skills", "roll"),
    [({"technology": 2}, "+2 Technology = 14 vs DC 15"), ({"pilot": 5}, "+5 Pilot = 17 vs DC 18")],
)
def test_a_recharge_is_technology_fifteen_or_pilot_eighteen(skills, roll):
    fight = dogfight(target={"skills": skills})
    fight.do_all("set Target shields 5", "next")
    assert f"{roll}, no gain" in fight.do("recharge", dice=[12])


def test_shields_never_go_above_their_full_rank():
    with pytest.raises(Refused, match="no lost shields"):
        dogfight().do("Target: recharge")


@pytest.mark.parametrize(("face", "rounds"), [(12, 1), (8, 2)])
def test_ion_takes_shields_off_for_a_round_a_degree_and_then_spoils_handling(face, rounds):
    fight = dogfight(gun(8, "ion"))
    assert "vs DC 18, fails by" in fight.do("attack Target", dice=[15, face])
    fight.do_all(*["next", "next"] * rounds)
    assert fight["Target"].numbers["Toughness"] == "+10"
    fight.do("next")
    assert (fight["Target"].numbers["Toughness"], fight["Target"].numbers["Handling"]) == ("+18", "-4")
    fight.do("repair", dice=[15])
    assert fight["Target"].numbers["Handling"] == "-2"


def test_ion_is_resisted_at_its_scaled_rank():
    fight = dogfight(gun(8, "ion"), target={"scale": "C"})
    assert "vs DC 13 (18 -5 scale), no effect" in fight.do("attack Target", dice=[15, 8])


def test_a_vehicle_that_would_be_dying_is_wrecked_and_rolls_no_death_saves():
    fight = dogfight(gun(25))
    fight.do("attack Target", dice=[15, 1])
    assert fight["Target"].conditions == ["wrecked"]
    assert "Fort" not in fight.do("next")


def test_the_gm_counts_shields_up_and_down():
    fight = dogfight()
    fight.do_all("set Target shields -3", "set Target shields +1")
    assert shields(fight) == 6
