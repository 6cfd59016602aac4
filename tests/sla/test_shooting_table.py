from fractions import Fraction

import pytest

from firefight.core.errors import Refused
from tests.sla.kit import HIT, MISS, bystander, gun, modifier, standoff

POSTURES = {
    "standing": 0,
    "walking": -1,
    "running": -3,
    "sprinting": -2,
    "diving": -4,
    "kneeling": -1,
    "prone": -2,
}


@pytest.mark.parametrize(("posture", "expected"), POSTURES.items())
def test_the_targets_posture(posture, expected):
    assert modifier(standoff(target={"posture": posture})) == expected


@pytest.mark.parametrize(("posture", "expected"), [("running", -2), ("sprinting", -3)])
def test_a_switch_makes_sprinting_the_harder(posture, expected):
    assert modifier(standoff(target={"posture": posture}, sprint_harder_to_hit=True)) == expected


@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        ({"attacker": {"posture": "walking"}}, 0),
        ({"attacker": {"posture": "running"}}, -2),
        ({"attacker": {"posture": "sprinting"}}, -2),
        ({"attacker": {"skills": {}}}, -4 - 3),
        ({"attacker": {"wounds": 3}}, -3),
        ({"darkness": 1}, -1),
        ({"darkness": 5}, -5),
        ({"darkness": 5, "weapon": gun("ir sight")}, -2),
        ({"darkness": 0, "weapon": gun("ir sight")}, -2),
        ({"darkness": 5, "weapon": gun("uv sight")}, -2),
        ({"darkness": 2, "weapon": gun("uv sight")}, 0),
        ({"target": {"cover": 1}}, -1),
        ({"target": {"cover": 3}}, -3),
        ({"target": {"size": "small"}}, -2),
        ({"target": {"size": "large"}}, 2),
        ({"target": {"skills": {"Gymnastics": 5}}}, 0),
        ({"weapon": gun("natural")}, 1),
        ({"weapon": gun("shotgun")}, 2),
    ],
)
def test_each_circumstance(setup, expected):
    assert modifier(standoff(**setup)) == expected


@pytest.mark.parametrize(("location", "expected"), [("torso", 0), ("head", -4), ("arm", -3), ("leg", -2)])
def test_each_location(location, expected):
    assert modifier(standoff(), location=location) == expected


@pytest.mark.parametrize(("rof", "expected"), [(1, 0), (2, 0), (3, 2), (4, 2), (5, 3), (9, 3), (10, 4)])
def test_rof_takes_the_highest_tier_reached(rof, expected):
    assert modifier(standoff(weapon=gun(rof=[rof])), rof=rof) == expected


@pytest.mark.parametrize(
    ("metres", "expected"),
    [(4.9, 5), (5, 0), (12, 0), (12.1, -2), (48, -2), (48.1, -4), (96, -4), (96.1, -8), (192, -8)],
)
def test_the_range_bands(metres, expected):
    assert modifier(standoff(metres=metres)) == expected


def test_past_extreme_range_the_shot_is_refused():
    with pytest.raises(Refused, match="limit is 192 m"):
        standoff(metres=192.1).odds("Attacker", "Target")


@pytest.mark.parametrize(
    ("trait", "by_band"),
    [
        ("laser sight", [1, 1, 1, 0, 0]),
        ("scope", [0, 0, 1, 1, 1]),
        ("bipod", [0, 0, 1, 1, 1]),
        ("no stock", [0, 0, -1, -1, -1]),
    ],
)
def test_fittings_count_by_range(trait, by_band):
    plain = {3: 5, 10: 0, 30: -2, 60: -4, 100: -8}
    assert [modifier(standoff(weapon=gun(trait), metres=m)) - base for m, base in plain.items()] == by_band


@pytest.mark.parametrize(("skill", "expected"), [("Pistol", -3), ("Rifle", -5), ("Auto/Support", -5)])
def test_close_combat_replaces_point_blank(skill, expected):
    assert modifier(standoff(weapon=gun(skill=skill), attacker={"skills": {skill: 4}}, metres=2)) == expected


def test_any_enemy_in_reach_makes_it_close_combat_until_it_falls():
    fight = standoff(bystander("Other", 1), bystander("Friend", 0, 1, "a"), metres=30)
    assert modifier(fight) == -3 - 2
    fight.do("set other unconscious")
    assert modifier(fight) == -2


def test_ir_can_be_switched_off():
    fight = standoff(weapon=gun("ir sight"), darkness=1)
    fight.do("ir off")
    assert modifier(fight) == -1


def test_a_row_can_be_replaced_without_touching_the_melee_table():
    fight = standoff(weapon=["FEN 603", "Knife"], metres=2, **{"shooting.head": -6})
    assert modifier(fight, location="head") == -3 - 6
    assert modifier(fight, location="head", weapon="Knife") == -4


def test_no_face_succeeds_or_fails_by_itself():
    assert "a miss" in standoff(attacker={"wounds": 14}).do("attack target now", HIT)
    assert "a hit" in standoff(attacker={"skills": {"Pistol": 10}}).do("attack target now", MISS)


def test_the_worked_examples():
    assert standoff().odds("Attacker", "Target")["miss"] == Fraction(15, 100)
    hard = standoff(weapon=gun("no stock"), metres=30, target={"posture": "running"})
    assert hard.odds("Attacker", "Target")["miss"] == Fraction(64, 100)
