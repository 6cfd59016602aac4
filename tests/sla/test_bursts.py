import pytest

from firefight.core.errors import Refused
from tests.sla.kit import HIT, MISS, gun, standoff

GUNNER = {"skills": {"Pistol": 4, "Auto/Support": 2}}


@pytest.mark.parametrize(
    ("faces", "landed"), [([1, 1], 1), ([3, 4], 1), ([4, 4], 2), ([5, 5], 3), ([10, 10], 5)]
)
def test_one_round_lands_and_one_more_for_each_two_points_over_11(faces, landed):
    fight = standoff(weapon=gun(damage=1, rof=[5], clip=20), attacker=GUNNER)
    fight.do("attack target now", [*HIT, *faces])
    assert (fight["Target"].wounds, fight.state("Attacker").weapons[0].rounds) == (landed, 15)


def test_a_miss_spends_the_rounds_and_rolls_no_burst():
    fight = standoff(weapon=gun(rof=[3], clip=20))
    fight.do("attack target now", MISS)
    assert fight.state("Attacker").weapons[0].rounds == 17


def test_rof_5_with_3_rounds_left_fires_3_at_the_rof_3_bonus():
    fight = standoff(weapon=gun(rof=[5], clip=20))
    fight.do("set attacker weapon gun rounds 3")
    said = fight.do("attack target now", MISS)
    assert "fires 3 rounds" in said
    assert "+2 ROF" in said


def test_each_round_meets_the_armor_that_the_last_one_left():
    fight = standoff(weapon=gun(damage=3, pen=0, ad=4, rof=[3]), target={"armor": "Padquil Flak"})
    fight.do("attack target now", [*HIT, *HIT])
    assert (fight["Target"].hits, fight["Target"].wounds) == (27, 1)


def test_a_gun_has_only_its_own_fire_modes():
    with pytest.raises(Refused, match="ROF 3 or 1"):
        standoff().do("attack target rof 5")


def test_an_empty_gun_is_reloaded_on_the_way_until_the_clips_run_out():
    fight = standoff(weapon=gun(clip=1, spare_clips=1))
    fight.do("attack target now", MISS)
    assert "reloads" in fight.do("attack target now", MISS)
    with pytest.raises(Refused, match="out of ammunition"):
        fight.do("attack target")


@pytest.mark.parametrize(("ammo", "damage"), [("AP", 6), ("HP", 3)])
def test_ammunition_trades_damage_for_penetration(ammo, damage):
    fight = standoff(
        weapon={"name": "FEN 603", "ammo": ["standard 1", f"{ammo} 1"]}, target={"armor": "Exo Heavy"}
    )
    fight.do_all(f"reload with {ammo}", "now")
    fight.do("attack target now", HIT)
    assert fight["Target"].hits == 30 - damage
