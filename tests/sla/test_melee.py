import pytest

from firefight.core.errors import Refused
from tests.sla.kit import HIT, MISS, blade, clock, gauge, modifier, standoff

FENCER = {"weapons": [blade()], "skills": {"Blade 1-H": 5, "Gymnastics": 2}}


def melee(**setup):
    return standoff(**{"weapon": blade(), "metres": 2, **setup})


@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        ({}, 0),
        ({"target": {"posture": "walking"}}, -1),
        ({"target": {"posture": "running"}}, -3),
        ({"target": {"posture": "sprinting"}}, -2),
        ({"target": {"posture": "diving"}}, -4),
        ({"target": {"posture": "kneeling"}}, -1),
        ({"target": {"posture": "prone"}}, -2),
        ({"attacker": {"posture": "running"}}, -2),
        ({"target": FENCER}, -2),
        ({"target": {**FENCER, "parry": 3}}, -5),
        ({"attacker": {"skills": {}}}, -4 - 3),
        ({"darkness": 4}, -4),
        ({"darkness": 4, "weapon": blade("ir sight")}, -2),
        ({"darkness": 4, "weapon": blade("uv sight")}, -1),
        ({"attacker": {"wounds": 2}}, -2),
        ({"target": {"size": "small"}}, -2),
        ({"target": {"size": "large"}}, 2),
        ({"weapon": blade("natural")}, 1),
        ({"target": {"cover": 3}}, 0),
    ],
)
def test_each_row_of_the_table(setup, expected):
    assert modifier(melee(**setup)) == expected


def test_parry_points_come_off_ones_own_attacks_and_cost_no_phase():
    fight = melee()
    fight.do("parry 3")
    assert (modifier(fight), clock(fight)) == (-3, (1, 1))


def test_nobody_parries_with_more_than_their_rank():
    with pytest.raises(Refused, match="only 4 ranks"):
        melee().do("parry 5")


def test_a_called_blow_needs_no_aim_and_gains_a_third_of_str():
    fight = melee(attacker={"str": 8}, target={"cover": 3})
    fight.do("strike target in the head")
    assert "-4 head" in fight.do("next", HIT)
    assert (gauge(fight, "Target", "head"), clock(fight)) == (10 - 6, (1, 2))


def test_powered_armor_adds_to_the_blow():
    fight = melee(attacker={"str": 7, "armor": "Powercell"})
    fight.do("attack target now", HIT)
    assert fight["Target"].hits == 30 - 7


def test_reach_is_two_metres():
    with pytest.raises(Refused, match="Try: charge Target"):
        melee(metres=2.1).do("attack target")


def test_a_charge_strikes_on_the_run_in_the_phase_that_it_arrives():
    fight = melee(metres=7)
    fight.do("charge target")
    assert "-2 running" in fight.do("next", MISS)
    assert clock(fight) == (1, 4)


def test_someone_with_only_a_gun_strikes_with_bare_hands():
    assert "with bare hands" in standoff(metres=1).do("strike target now", MISS)
