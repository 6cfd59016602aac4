import pytest

from tests.sins.kit import blade, gun, standoff

SHEET = {"agi": 2, "dodge_bonus": 3, "fgt": 1, "parry_bonus": 1}


def missed(weapon=None, **target):
    return standoff(weapon=weapon or gun(4), target=target, metres=2).do("attack Target", dice=[1])


@pytest.mark.parametrize(
    ("size", "dodge", "parry"), [("small", 17, 14), ("medium", 15, 12), ("large", 14, 11)]
)
def test_dodge_is_for_shots_and_parry_for_blows_and_size_counts_in_both(size, dodge, parry):
    assert f"vs Dodge {dodge}," in missed(**SHEET, size=size)
    assert f"vs Parry {parry}," in missed(blade(4), **SHEET, size=size)


def test_a_tie_hits():
    assert "= 15 vs Dodge 15, hit." in standoff(weapon=gun(4, attack=5), target=SHEET).do(
        "attack Target", [10, 20]
    )


def test_a_natural_one_is_just_a_one():
    assert "hit." in standoff(weapon=gun(4, attack=9)).do("attack Target", dice=[1, 20])


@pytest.mark.parametrize(("agi", "dodge"), [(5, 13), (4, 12), (1, 11), (-2, 8)])
def test_vulnerable_halves_the_part_above_ten_rounded_up(agi, dodge):
    assert f"vs Dodge {dodge}" in missed(agi=agi, conditions=["vulnerable"])


@pytest.mark.parametrize(("agi", "dodge"), [(5, 10), (-2, 8)])
def test_the_incapacitated_lose_the_part_above_ten(agi, dodge):
    assert f"vs Dodge {dodge}" in missed(agi=agi, conditions=["incapacitated"])


def test_the_prone_are_easier_to_strike_and_harder_to_shoot():
    assert "+5 target prone" in missed(blade(4), conditions=["prone"])
    assert "-5 target prone" in missed(conditions=["prone"])


def test_being_prone_spoils_only_ones_close_attacks():
    prone = {"conditions": ["prone"]}
    assert "-5 prone" in standoff(weapon=blade(4), attacker=prone, metres=1).do("attack Target", dice=[1])
    assert "prone" not in standoff(attacker=prone).do("attack Target", dice=[1])


def test_a_vehicle_uses_its_printed_defense_or_else_ten_plus_handling():
    assert "vs Defense 6," in missed(gun(9), scale="V", defense=6, handling=-2)
    assert "vs Defense 8," in missed(gun(9), scale="V", handling=-2)


def test_the_full_log_breaks_a_defense_down():
    fight = standoff(target={**SHEET, "size": "small"})
    fight.do("attack Target", dice=[1])
    assert "vs Dodge 17 (10 base +2 AGI +3 bonus +2 size)" in fight.fight.log(full=True)[-1].lines[0]
