import pytest

from tests.sins.kit import gun, standoff


def test_every_number_of_an_attack_is_explained():
    sheet = {"agi": 1, "sta": 1, "armor": 4, "injuries": 1, "cover": "light"}
    fight = standoff(weapon={"name": "Blaster Rifle", "attack": 6}, target=sheet)
    assert fight.do("attack Target", dice=[14, 9]).replace(" entered", "") == (
        "Attacker shoots Target: d20 [14] +6 attack -2 cover = 18 vs Dodge 11, hit. "
        "Toughness d20 [9] +1 STA +4 armor -1 Injury = 13 vs DC 21, fails by 8: Injury, Dazed."
    )


@pytest.mark.parametrize(
    ("weapon", "dc"),
    [("Blaster Pistol", 19), ("Blaster Rifle", 21), ("Lightsaber", 23), ("Heavy Repeating Blaster", 22)],
)
def test_the_dc_is_fifteen_plus_rank(weapon, dc):
    assert f"vs DC {dc}," in standoff(weapon=weapon, metres=2).do("attack Target", dice=[10, 10])


@pytest.mark.parametrize(
    ("failed_by", "injuries", "conditions"),
    [
        (0, 0, []),
        (1, 1, []),
        (4, 1, []),
        (5, 1, ["dazed"]),
        (9, 1, ["dazed"]),
        (10, 1, ["staggered", "dazed"]),
        (14, 1, ["staggered", "dazed"]),
        (15, 0, ["dying"]),
        (18, 0, ["dying"]),
    ],
)
def test_the_ladder(failed_by, injuries, conditions):
    fight = standoff()
    fight.do("attack Target", dice=[15, 19 - failed_by])
    assert (fight["Target"].injuries, fight["Target"].conditions) == (injuries, conditions)


def test_a_second_stagger_incapacitates():
    fight = standoff(target={"conditions": ["staggered"]})
    fight.do("attack Target", dice=[15, 8])
    assert "incapacitated" in fight["Target"].conditions


def test_each_injury_is_minus_one_on_later_saves():
    assert "-2 Injuries = 18 vs DC 19, fails by 1" in standoff(target={"injuries": 2}).do(
        "attack Target", [15, 20]
    )


@pytest.mark.parametrize(("face", "dc"), [(14, 22), (15, 24)])
def test_multiattack_adds_two_for_a_hit_by_five(face, dc):
    assert f"vs DC {dc}" in standoff(weapon="Heavy Repeating Blaster").do("attack Target", dice=[face, 10])


def test_multiattack_goes_by_the_real_total_and_not_by_the_thirty():
    fight = standoff(weapon="Heavy Repeating Blaster", target={"agi": 11})
    assert "vs DC 22," in fight.do("attack Target", dice=[20, 10])


@pytest.mark.parametrize(("armor", "ignored"), [(5, 2), (8, 4), (14, 6)])
def test_penetrating_ignores_half_the_armor_up_to_its_rank(armor, ignored):
    fight = standoff(weapon="Lightsaber", target={"armor": armor, "sta": 4}, metres=2)
    assert f"+4 STA +{armor} armor -{ignored} Penetrating" in fight.do("attack Target", dice=[15, 10])


@pytest.mark.parametrize(("scale", "works"), [("V", True), ("W", True), ("S", False)])
def test_penetrating_works_on_a_hull_only_up_to_walker_scale(scale, works):
    fight = standoff(weapon=gun(20, "penetrating 6"), target={"scale": scale, "toughness": 10})
    assert ("-5 Penetrating" in fight.do("attack Target", dice=[15, 10])) == works


def test_the_dying_die_of_a_second_failure_by_fifteen():
    fight = standoff()
    fight.do("attack Target", dice=[15, 1])
    fight.do("force attack Target", dice=[15, 8])
    assert "dying" in fight["Target"].conditions
    fight.do("force attack Target", dice=[15, 1])
    assert fight["Target"].conditions == ["dead"]


def test_a_second_stagger_does_not_cure_the_dying():
    fight = standoff(target={"conditions": ["staggered", "dying"]}, dice=[20])
    fight.do("attack Target", dice=[15, 8])
    assert "dying" in fight["Target"].conditions


def test_a_punch_is_fgt_to_hit_and_one_more_than_str():
    said = standoff(attacker={"fgt": 3, "str": 2}, metres=1).do("punch Target", dice=[10, 18])
    assert "+3 FGT = 13 vs Parry 10, hit. Toughness d20 [18 entered] vs DC 18, no effect." in said
