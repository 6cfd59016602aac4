from fractions import Fraction

import pytest

from tests.sins.kit import gun, standoff

SCALES = "PVWSCT"
# Each cell is (to hit, Damage) by the formula. The rulebook's two quick tables give the same rows.
FORMULA = {
    "P": [(0, 0), (0, -5), (0, -10), (0, -15), (0, -20), (0, -25)],
    "V": [(-5, 5), (0, 0), (0, -5), (0, -10), (0, -15), (0, -20)],
    "W": [(-10, 10), (-5, 5), (0, 0), (0, -5), (0, -10), (0, -15)],
    "S": [(-15, 15), (-10, 10), (-5, 5), (0, 0), (0, -5), (0, -10)],
    "C": [(-20, 20), (-15, 15), (-10, 10), (-5, 5), (0, 0), (0, -5)],
    "T": [(-25, 25), (-20, 20), (-15, 15), (-10, 10), (-5, 5), (0, 0)],
}
NEEDS_HEAVY = {"PV", "PW", "ST"}
NO_EFFECT = {"PS", "PC", "PT", "VS", "VC", "VT", "WC", "WT", "CP", "TP"}


def across(attacker, target, weapon, sheet=None, **rules):
    return standoff(
        weapon=weapon, attacker={"scale": attacker}, target={"scale": target, **(sheet or {})}, **rules
    )


def hit_chance(fight):
    return 1 - fight.odds("Attacker", "Target").get("miss", 0)


@pytest.mark.parametrize("trait", [None, "heavy", "point-defense"])
@pytest.mark.parametrize("table", ["formula", "printed"])
@pytest.mark.parametrize("attacker", SCALES)
def test_every_cell_of_the_quick_tables(attacker, table, trait):
    for target, (to_hit, damage) in zip(SCALES, FORMULA[attacker], strict=True):
        cell = attacker + target
        damage += 5 if trait == "heavy" and damage < 0 else 0
        to_hit += 5 if trait == "point-defense" and to_hit < 0 else 0
        to_hit = -5 if table == "printed" and cell == "WS" else to_hit
        weapon = gun(30, *filter(None, [trait]), attack=40)
        fight = across(attacker, target, weapon, {"defense": 10}, scale_table=table)
        if table == "printed" and (cell in NO_EFFECT or (cell in NEEDS_HEAVY and trait != "heavy")):
            assert fight.do("attack Target").endswith("No roll."), cell
        else:
            said = fight.do("attack Target", dice=[10, 10])
            assert f"= {50 + to_hit} vs" in said, cell
            assert f"vs DC {45 + damage}" in said, cell


@pytest.mark.parametrize(("dodge", "by_default", "as_printed"), [(14, 5, 5), (13, 10, 10), (16, 5, 0)])
def test_a_walker_shooting_at_a_human_a_wookiee_and_a_jawa(dodge, by_default, as_printed):
    setup = ("W", "P", gun(10, attack=4), {"agi": dodge - 10})
    assert hit_chance(across(*setup)) == Fraction(by_default, 100)
    assert hit_chance(across(*setup, natural_twenty_as=20)) == Fraction(as_printed, 100)


def test_the_walkers_hit_on_the_human_is_a_crit_and_always_leaves_it_dying():
    fight = across("W", "P", gun(10, attack=4), {"agi": 4, "armor": 5})
    assert fight.odds("Attacker", "Target") == {"miss": Fraction(19, 20), "dying": Fraction(1, 20)}
    assert "vs DC 40 (25 +10 scale +5 crit)" in fight.do("attack Target", dice=[20, 20])


def test_a_rifle_on_an_at_st_is_not_rolled_but_narrated():
    fight = standoff(weapon="Blaster Rifle", target={"template": "AT-ST"})
    assert fight.odds("Attacker", "Target") == {"no_effect": 1}
    assert fight.do("attack Target") == "Attacker shoots Target: it glances off without a mark. No roll."


def test_heavy_ignores_a_step_but_is_no_way_past_the_gate():
    assert "No roll." in across("P", "W", gun(5, "heavy")).do("attack Target")


def test_an_ordinary_rocket_hit_hurts_an_at_st_on_eight_faces_in_twenty():
    def hurts(face):
        fight = standoff(weapon="Rocket Launcher", target={"template": "AT-ST"})
        assert "vs DC 20" in fight.do("attack Target", dice=[15, face])
        return fight["Target"].injuries

    assert (hurts(8), hurts(9)) == (1, 0)


def test_a_lightsaber_does_nothing_to_an_at_at_but_is_rank_three_on_a_joint():
    fight = standoff(
        weapon="Lightsaber", target={"template": "AT-AT", "conditions": ["vulnerable"]}, metres=2
    )
    assert "No roll." in fight.do("attack Target")
    assert "vs DC 18 (23 -5 scale)" in fight.do("force attack Target at joint", dice=[15, 10])


def test_a_tie_hits_a_person_only_by_the_natural_twenty_and_never_one_who_evades():
    assert hit_chance(across("S", "P", gun(8, attack=6), {"agi": 8})) == Fraction(1, 20)
    assert hit_chance(across("S", "P", gun(8, attack=6), {"agi": 8, "conditions": ["evasive"]})) == 0


VICTORY = {"toughness": 15, "shields": 12, "defense": 0}


def test_a_laser_never_hurts_a_victory():
    assert across("S", "C", gun(8), VICTORY).odds("Attacker", "Target") == {"no_effect": 1}


def test_a_torpedo_hurts_a_victory_only_on_a_fifth_of_its_crits():
    odds = across("S", "C", gun(12, "heavy"), VICTORY).odds("Attacker", "Target")
    assert odds == {"no_effect": Fraction(99, 100), "injured": Fraction(1, 100)}


def test_with_its_shields_down_a_victory_needs_twelve_against_a_torpedo():
    fight = across("S", "C", gun(12, "heavy"), {"toughness": 15})
    assert "+15 hull = 27 vs DC 27, no effect" in fight.do("attack Target", dice=[15, 12])
