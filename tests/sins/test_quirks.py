import pytest

from firefight import BadInput, Refused
from tests.sins.kit import fight_of, gun, standoff

BIKE = {"template": "Speeder Bike", "armor": 2}
RIDER = {"name": "Scout", "side": "b", "aboard": "Target", "station": "pilot", "agi": 3}


def test_the_attacker_picks_the_bike_or_its_rider():
    assert "vs DC 16 (21 -5 scale)" in standoff(weapon="Blaster Rifle", target=BIKE).do(
        "attack Target", [15, 10]
    )
    said = standoff(weapon="Blaster Rifle", target=BIKE).do("attack Target at rider", dice=[15, 10])
    assert "-2 rider = 13 vs Defense 10, hit. Toughness d20 [10 entered] +2 armor = 12 vs DC 21," in said


@pytest.mark.parametrize("command", ["attack Scout", "attack Target at rider"])
def test_a_named_rider_is_attacked_as_itself(command):
    assert "shoots Scout: d20 [1 entered] -2 rider = -1 vs Dodge 13" in standoff(RIDER, target=BIKE).do(
        command, [1]
    )


@pytest.mark.parametrize(
    ("scale", "cover", "tall"), [("S", "none", True), ("W", "none", False), ("S", "light", False)]
)
def test_tall_is_five_to_be_hit_from_the_sky_in_the_open(scale, cover, tall):
    walker = {"template": "AT-ST", "cover": cover}
    fight = standoff(weapon=gun(8, attack=-10), attacker={"scale": scale}, target=walker)
    assert ("+5 Tall" in fight.do("attack Target", dice=[1])) == tall


@pytest.mark.parametrize(("face", "wrecked"), [(4, True), (5, False)])
def test_a_weak_neck_is_called_at_five_and_wrecks_on_a_failure_by_ten(face, wrecked):
    fight = standoff(weapon=gun(10), attacker={"scale": "W"}, target={"template": "AT-ST"})
    assert "-5 called shot" in fight.do("attack Target in the neck", dice=[15, face])
    assert ("wrecked" in fight["Target"].conditions) == wrecked


def test_quirks_are_traits_and_not_names():
    with pytest.raises(BadInput, match="no part"):
        standoff(target={"name": "AT-ST", "scale": "W"}).do("attack AT-ST at neck")
    assert "called shot" in standoff(target={"traits": ["weak neck"]}).do("attack Target at neck", dice=[1])


def test_a_joint_is_open_only_while_the_walker_is_vulnerable():
    with pytest.raises(Refused, match="only while it is Vulnerable"):
        standoff(weapon="Lightsaber", target={"template": "AT-AT"}, metres=2).do("attack Target at joint")


def hoth(*others):
    speeder = {"name": "Speeder", "side": "a", "template": "Airspeeder", "at": [0, 0]}
    return fight_of(speeder, {"name": "Walker", "side": "b", "template": "AT-AT", "at": [5, 0]}, *others)


def test_a_tow_cable_is_pilot_against_pilot_and_handling():
    assert (
        "+8 Pilot = 10 vs footing 10 (d20 [10 entered] +6 Pilot -6 Handling), it keeps its feet"
        in hoth().do("attack Walker with cable", dice=[2, 10])
    )


def test_one_degree_with_a_cable_leaves_a_walker_vulnerable():
    fight = hoth()
    fight.do("attack Walker with cable", dice=[6, 10])
    assert fight["Walker"].conditions == ["vulnerable"]


def test_two_degrees_trip_it_for_three_rounds_and_the_fall_hurts_it_and_its_crew():
    fight = hoth({"name": "General", "side": "b", "aboard": "Walker", "armor": 6})
    said = fight.do("attack Walker with cable", dice=[7, 10, 12, 20])
    assert "+15 hull = 27 vs DC 27, no effect" in said
    assert "+6 armor = 26 vs DC 26, no effect" in said
    for _ in range(3):
        fight.do("next")
        with pytest.raises(Refused, match="Immobile"):
            fight.do("stand")
        fight.do_all("next", "next")
    fight.do_all("next", "stand")
    assert fight["Walker"].conditions == []


def test_a_cable_trips_only_what_has_the_trait():
    fight = hoth({"name": "Tank", "side": "b", "template": "AAT", "at": [5, 5]})
    with pytest.raises(Refused, match="cannot trip Tank"):
        fight.do("attack Tank with cable")


def raid():
    destroyer = {
        "scale": "C",
        "toughness": 18,
        "shields": 15,
        "defense": 2,
        "weapons": [gun(13, "turret 10")],
    }
    return standoff(weapon=gun(8), attacker={"scale": "S"}, target=destroyer)


def test_a_turret_is_a_starfighter_scale_target_with_its_own_injuries():
    fight = raid()
    assert "+10 turret = 22 vs DC 23, fails by 1: Injury." in fight.do(
        "attack Target at turret", dice=[10, 12]
    )
    assert "+10 turret -1 Injuries" in fight.do("force attack Target at gun", dice=[10, 20])
    assert fight["Target"].injuries == 0


def test_a_turret_that_is_knocked_out_cannot_fire():
    fight = raid()
    fight.do("attack Target at turret", dice=[10, 3])
    fight.do("next")
    with pytest.raises(Refused, match="Gun is knocked out"):
        fight.do("attack Attacker")


@pytest.mark.parametrize("trait", ["ion", "tractor", "weaken 8"])
@pytest.mark.parametrize("part", ["turret", "rider"])
def test_what_works_on_the_whole_vehicle_cannot_borrow_the_scale_of_a_small_part(trait, part):
    ship = {"scale": "C", "traits": ["exposed rider"], "weapons": [gun(13, "turret 10")]}
    fight = standoff(weapon=gun(8, trait), attacker={"scale": "S"}, target=ship)
    with pytest.raises(Refused, match="cannot be called on that part"):
        fight.do(f"force attack Target at {part}")


def test_a_called_shot_takes_the_first_gun_that_can_make_it():
    guns = [gun(8, "ion", name="Ion"), gun(8, name="Laser")]
    ship = {"scale": "C", "defense": 20, "weapons": [gun(13, "turret 10")]}
    fight = standoff(attacker={"scale": "S", "weapons": guns}, target=ship)
    assert "with Laser" in fight.do("attack Target at turret", dice=[1])


def test_a_turrets_wear_is_on_the_ships_card():
    fight = raid()
    fight.do("attack Target at turret", dice=[10, 12])
    assert "turret Toughness +9" in fight["Target"].weapons[0]["summary"]
