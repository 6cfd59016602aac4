import pytest

from tests.sins.kit import gun, standoff


def mm3e(**setup):
    return standoff(damage_model="mm3e", **setup)


@pytest.mark.parametrize(
    ("failed_by", "conditions"),
    [
        (5, []),
        (6, ["dazed"]),
        (10, ["dazed"]),
        (11, ["staggered", "dazed"]),
        (15, ["staggered", "dazed"]),
        (16, ["incapacitated"]),
    ],
)
def test_the_bands_end_on_fives_and_the_worst_is_incapacitated(failed_by, conditions):
    fight = mm3e()
    fight.do("attack Target", dice=[15, 19 - failed_by])
    assert fight["Target"].conditions == conditions


def test_a_natural_one_misses_and_a_natural_twenty_hits():
    assert mm3e(weapon=gun(4, attack=30)).do("attack Target", dice=[1]).endswith("miss.")
    assert "vs DC 19," in mm3e(target={"agi": 40}).do("attack Target", dice=[20, 10])


def test_a_natural_twenty_on_a_save_counts_five_more():
    assert "+5 natural 20 = 25 vs DC 25, no effect" in mm3e(weapon=gun(10)).do("attack Target", dice=[15, 20])


@pytest.mark.parametrize(
    ("attack", "face", "bonus"), [(0, 14, 0), (0, 15, 2), (1, 19, 5), (-10, 20, 2), (-5, 20, 5)]
)
def test_multiattack_is_two_at_five_and_five_at_ten_and_a_twenty_adds_five_to_the_margin(attack, face, bonus):
    said = mm3e(weapon=gun(4, "multiattack", attack=attack)).do("attack Target", dice=[face, 10])
    assert f"+{bonus} Multiattack" in said if bonus else "Multiattack" not in said


def test_a_crit_that_is_saved_against_does_nothing():
    assert mm3e(target={"armor": 8}).do("attack Target", dice=[20, 19]).endswith("no effect.")
