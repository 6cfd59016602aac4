import pytest

from firefight import Refused
from tests.sins.kit import blade, gun, standoff

JEDI = {"fgt": 6, "traits": ["deflect"], "weapons": ["Lightsaber", "Blaster Pistol"]}
WOOKIEE = {"traits": ["rage"], "weapons": [blade(4)]}


def test_deflect_puts_parry_in_place_of_dodge():
    assert "vs Deflect 16" in standoff(target=JEDI).do("attack Target", dice=[1])


@pytest.mark.parametrize(
    "change", ["Target: draw pistol", "Target: drop weapon", "Target: react deflect off"]
)
def test_deflect_needs_the_lightsaber_in_hand_and_can_be_switched_off(change):
    fight = standoff(target=JEDI)
    fight.do(change)
    assert "vs Dodge 10" in fight.do("attack Target", dice=[1])


def test_deflect_is_no_use_against_a_vehicle_or_a_burst():
    assert "vs Dodge 10" in standoff(attacker={"scale": "V"}, weapon=gun(6), target=JEDI).do(
        "attack Target", [1]
    )
    assert "Dodge d20 [1 entered] vs DC 16" in standoff(weapon="Grenade", target=JEDI).do(
        "throw at Target", [15, 1, 20]
    )


def test_an_injury_sets_off_rage():
    fight = standoff(target=WOOKIEE, metres=2)
    assert "flies into a Rage" in fight.do("attack Target", dice=[15, 18])
    assert fight["Target"].numbers["Dodge"] == fight["Target"].numbers["Parry"] == "8"
    fight.do("next")
    said = fight.do("attack Attacker", dice=[10, 20])
    assert "+2 Rage = 12" in said
    assert "vs DC 21 (19 +2 Rage)" in said


def test_rage_lasts_five_rounds_and_ends_in_fatigue():
    fight = standoff(target=WOOKIEE)
    fight.do("attack Target", dice=[15, 18])
    fight.do_all(*["next"] * 9)
    assert fight["Target"].conditions == ["raging"]
    fight.do("next")
    assert fight["Target"].conditions == ["hindered", "fatigued"]


def test_rage_can_be_switched_off():
    fight = standoff(target=WOOKIEE)
    fight.do("Target: react rage off")
    assert "Rage" not in fight.do("attack Target", dice=[15, 18])


def test_force_boost_adds_its_rank_until_the_end_of_the_next_turn():
    fight = standoff(attacker={"traits": ["force boost 3"]})
    fight.do("force boost")
    assert fight.show()["actions_left"] == ["Move"]
    fight.do_all("next", "next")
    assert fight["Attacker"].numbers["Toughness"] == "+3"
    fight.do("next")
    assert fight["Attacker"].numbers["Toughness"] == "+0"


def test_fearless_is_five_against_fear_only_and_stacks_with_other_bonuses():
    fight = standoff(attacker={"traits": ["fearless"], "will": 2})
    assert "+2 Will +5 Fearless +1 banner = 18 vs DC 20, fails." in fight.do(
        "save fear dc 20 +1 banner", dice=[10]
    )
    assert "Fearless" not in fight.do("save will dc 20", dice=[10])


def test_a_hero_point_can_be_spent_on_anything():
    fight = standoff(attacker={"hero_points": 1})
    assert fight.do("spend hero point on a lucky break") == "Attacker spends a Hero Point: a lucky break"
    with pytest.raises(Refused, match="no Hero Point"):
        fight.do("spend hero point")
