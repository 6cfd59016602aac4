import pytest

from tests.sins.kit import gun, standoff


@pytest.mark.parametrize(("trait", "term"), [("accurate 2", "+4 Accurate"), ("inaccurate", "-2 Inaccurate")])
def test_accurate_and_inaccurate_are_two_a_rank(trait, term):
    assert term in standoff(weapon=gun(4, trait)).do("attack Target", dice=[1])


@pytest.mark.parametrize(
    ("impervious", "damage", "stopped"), [(9, 5, True), (9, 6, False), (8, 4, True), (8, 5, False)]
)
def test_impervious_ignores_a_rank_of_half_its_own_rounded_up(impervious, damage, stopped):
    fight = standoff(weapon=gun(damage), target={"traits": [f"impervious {impervious}"]})
    assert ("Impervious" in fight.do("attack Target", dice=[20] if stopped else [20, 20])) == stopped


def test_linked_effects_share_one_attack_roll_and_are_each_resisted():
    fight = standoff(weapon=gun(4, "linked 2"))
    said = fight.do("attack Target", dice=[15, 18, 17])
    assert "vs DC 19, fails by 1: Injury. Linked: Toughness d20 [17 entered] -1 Injury = 16 vs DC 17" in said
    assert fight["Target"].injuries == 2


def test_a_linked_burst_goes_off_round_a_target_that_is_hit():
    fight = standoff(
        {"name": "Near", "side": "b", "at": [11, 0]}, weapon=gun(4, "linked 6", "linked burst 2")
    )
    fight.do("attack Target", dice=[15, 20, 20, 20, 1, 18])
    assert (fight["Target"].injuries, fight["Near"].injuries) == (0, 1)


@pytest.mark.parametrize(("face", "toughness"), [(15, "+6"), (12, "+3"), (1, "+1")])
def test_weaken_lowers_toughness_by_the_margin_up_to_its_rank(face, toughness):
    fight = standoff(weapon=gun(0, "weaken 5"), target={"armor": 6})
    assert "vs DC 15" in fight.do("attack Target", dice=[15, face])
    assert fight["Target"].numbers["Toughness"] == toughness


def tractored():
    freighter = {"scale": "S", "skills": {"pilot": 8}, "defense": 6}
    fight = standoff(
        weapon=gun(12, "tractor"), attacker={"scale": "C", "speed": 10}, target=freighter, metres=30
    )
    assert "+12 Rank = 22 vs escape 21" in fight.do("attack Target", dice=[15, 10, 13])
    return fight


def test_a_tractor_beam_is_a_grapple_at_range_that_does_not_hinder_its_ship():
    fight = tractored()
    assert fight["Target"].conditions == ["grabbed", "vulnerable", "immobile"]
    assert fight["Attacker"].conditions == ["grabbing"]


def test_a_tractor_beam_reels_in_and_can_be_broken_by_the_pilot():
    fight = tractored()
    fight.do("drag", dice=[10, 1])
    assert fight["Target"].at == [20, 0]
    fight.do("next")
    fight.do("escape", dice=[10, 14])
    assert fight["Target"].conditions == []


def test_a_battery_fires_as_one_weapon():
    fight = standoff(
        weapon=gun(13, "battery 60"), attacker={"scale": "C"}, target={"scale": "C", "toughness": 15}
    )
    assert fight.do("attack Target", dice=[15, 20]).count("d20") == 2


def test_a_linked_burst_that_fells_its_target_is_one_takedown():
    fight = standoff(weapon=gun(1, "linked 20", "linked burst 2"))
    fight.do("attack Target", dice=[15, 15, 1, 1])
    assert (fight.state("Attacker").takedowns, fight.state("Attacker").harm_done) == (1, 1)
