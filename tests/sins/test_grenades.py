import pytest

from firefight import Refused
from tests.sins.kit import gun, standoff


def bystander(x, y=0, **sheet):
    return {"name": "Bystander", "side": "a", "at": [x, y], **sheet}


@pytest.mark.parametrize(
    ("weapon", "dodge", "full", "halved"), [("Grenade", 16, 21, 18), ("Thermal Detonator", 20, 25, 20)]
)
def test_a_dodge_save_halves_the_rank(weapon, dodge, full, halved):
    caught = standoff(weapon=weapon).do("attack Target", dice=[15, dodge - 1, 20])
    assert f"vs DC {dodge}, full Damage. Toughness d20 [20 entered] vs DC {full}," in caught
    clear = standoff(weapon=weapon).do("attack Target", dice=[15, dodge, 20])
    assert f"half Damage. Toughness d20 [20 entered] vs DC {halved}," in clear


def test_the_dodge_save_adds_dodge_less_ten():
    fight = standoff(weapon="Grenade", target={"agi": 2, "size": "small"})
    assert "+4 Dodge = 16 vs DC 16, half" in fight.do("throw at Target", dice=[15, 12, 20])


@pytest.mark.parametrize(
    ("face", "direction", "lands"),
    [
        (14, 1, "2 m off, at 10,2"),
        (11, 3, "2 m off, at 12,0"),
        (10, 5, "5 m off, at 10,-5"),
        (1, 8, "5 m off, at 6.5,3.5"),
    ],
)
def test_a_miss_scatters_two_metres_or_five(face, direction, lands):
    dice = [face, direction, *([20, 20] if face > 10 else [])]
    assert lands in standoff(weapon="Grenade").do("throw at Target", dice)


def test_a_burst_catches_friends_and_those_in_total_cover():
    fight = standoff(bystander(12), weapon="Grenade", target={"cover": "total"})
    fight.do("throw grenade at Target", dice=[15, 1, 17, 1, 17])
    assert (fight["Target"].injuries, fight["Bystander"].injuries) == (1, 1)


def test_a_burst_ends_at_its_radius():
    assert "Bystander" not in standoff(bystander(12.1), weapon="Grenade").do(
        "throw at Target", dice=[15, 1, 20]
    )


def test_a_grenade_can_be_thrown_at_a_spot_and_can_catch_its_thrower():
    fight = standoff(weapon="Grenade")
    assert "Attacker is in the blast" in fight.do("throw at 1,0", dice=[15, 1, 20])


def test_a_throw_reaches_twenty_metres():
    with pytest.raises(Refused, match="can reach 20 m"):
        standoff(weapon="Grenade", metres=21).do("throw at Target")


def test_a_grenade_needs_no_drawing_and_is_used_up():
    fight = standoff(attacker={"weapons": [gun(4), {"name": "Grenade", "uses": 2}]})
    fight.do("throw at Target", dice=[15, 20, 20])
    assert fight.show()["actions_left"] == ["Move"]
    assert "1 left" in fight["Attacker"].weapons[1]["summary"]


def test_the_rank_is_halved_before_scale():
    walker = {"scale": "W", "toughness": 11, "defense": 10}
    assert "vs DC 20 (25 -5 scale)" in standoff(weapon="Thermal Detonator", target=walker).do(
        "throw at Target", [15, 19, 20]
    )
    assert "too slight" in standoff(weapon="Thermal Detonator", target=walker).do("throw at Target", [15, 20])


def test_a_strafing_run_gets_round_the_penalty_for_shooting_down():
    fight = standoff(attacker={"template": "TIE Fighter", "weapons": [{"name": "Laser Cannon", "attack": 6}]})
    said = fight.do("strafe Target", dice=[9, 1, 20])
    assert "+6 attack = 15 vs DC 15, on target" in said
    assert "+15 scale" in said


def test_throwing_a_gun_does_not_fire_it():
    with pytest.raises(Refused, match="not for throwing"):
        standoff().do("throw pistol at Target")


def test_a_grenade_cannot_be_drawn_when_none_is_left():
    fight = standoff()
    fight.do_all("give attacker grenade", "set attacker weapon grenade uses 0")
    with pytest.raises(Refused, match="has no Grenade left"):
        fight.do("draw grenade")
