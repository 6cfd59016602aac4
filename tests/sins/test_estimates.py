"""The tactic's estimates, held against the exact odds under every switch."""

from itertools import product

import pytest

from firefight.core.space import distance
from firefight.games.sins.actions.attacks import ATTACK
from firefight.games.sins.actions.kinds import Action, shot_of
from firefight.games.sins.tactics import scoring
from tests.sins.kit import gun, standoff

SWITCHES = [
    {},
    {"damage_model": "mm3e"},
    {"natural_twenty_as": 20},
    {"crit_injury": False},
    {"scale_table": "printed"},
    {"shields": "first_hit"},
]
INJURED, DAZED = scoring.INJURY, scoring.INJURY + scoring.DAZE
STAGGERED = DAZED + scoring.STAGGER
FALLEN = STAGGERED + scoring.FALL
WORTH = {"injured": INJURED, "dazed": DAZED, "staggered": STAGGERED, "incapacitated": FALLEN, "dying": FALLEN}
SHIP = {"scale": "S", "toughness": 9, "shields": 3}

each_switch = pytest.mark.parametrize("rules", SWITCHES, ids=str)


def both(table):
    """The shot as the tactic sees it, the face that it needs, and the exact odds."""
    fight = table.fight.snapshot().fight
    shot = shot_of(fight, fight.combatants[0], Action(ATTACK, 1, 0))
    needed = scoring.needed_face(fight, shot, distance(shot.attacker, shot.target))
    return fight, shot, needed, table.odds("Attacker", "Target")


def exact_worth(outcomes):
    return float(sum(chance * WORTH.get(name, 0) for name, chance in outcomes.items())) / 100


@each_switch
def test_its_chance_to_hit_is_exact(rules):
    for attack in (-25, -12, -10, -9, 0, 8, 9, 15):
        fight, _, needed, outcomes = both(standoff(weapon=gun(6, attack=attack), **rules))
        assert scoring.hitting_faces(fight, needed) == 20 * (1 - outcomes.get("miss", 0))


@each_switch
def test_the_worth_of_a_shot_that_cannot_crit_is_exact(rules):
    targets = ({}, {"sta": 6, "injuries": 2}, {"conditions": ["staggered"]}, {"sta": 30}, SHIP)
    for damage, target in product((1, 6, 13, 24), targets):
        sides = {"attacker": {"minion": True}, "target": {"player": True, **target}}
        fight, shot, needed, outcomes = both(standoff(weapon=gun(damage), **sides, **rules))
        assert scoring.worth(fight, shot, needed) == pytest.approx(exact_worth(outcomes))


@each_switch
def test_with_crits_it_is_close_and_is_nothing_only_when_the_shot_is_futile(rules):
    for damage, stamina, attack in product((1, 6, 13), (0, 8, 18, 40), (-15, 0, 6)):
        table = standoff(weapon=gun(damage, attack=attack), target={"sta": stamina}, **rules)
        fight, shot, needed, outcomes = both(table)
        estimate, exact = scoring.worth(fight, shot, needed), exact_worth(outcomes)
        assert estimate == pytest.approx(exact, abs=0.02)
        assert (estimate == 0) == (exact == 0)


@each_switch
def test_the_worth_of_a_blast_is_exact(rules):
    targets = ({}, {"agi": 6, "sta": 4}, {"conditions": ["exhausted"]}, {"agi": -8})
    for damage, target in product((1, 6, 12), targets):
        # So wide that no scatter misses.
        table = standoff(weapon=gun(damage, "burst 6"), target=target, metres=30, **rules)
        fight, shot, _, outcomes = both(table)
        assert scoring.of_blast(fight, shot) == pytest.approx(exact_worth(outcomes))


@each_switch
def test_its_chance_of_a_failed_fort_save_is_exact(rules):
    for rank, fort in product((3, 8, 16), (0, 9)):
        table = standoff(weapon=gun(rank, "ion"), attacker=SHIP, target=SHIP | {"fort": fort}, **rules)
        fight, shot, _, outcomes = both(table)
        exact = outcomes.get("ionized", 0) / (1 - outcomes["miss"])
        assert scoring.fort_fails(fight, shot, rank) == pytest.approx(float(exact))


@pytest.mark.parametrize("pilot", [0, 5, 14])
def test_its_chance_to_trip_a_walker_is_exact(pilot):
    speeder = {"scale": "V", "skills": {"pilot": pilot}}
    table = standoff(weapon=gun(0, "tow cable"), attacker=speeder, target={"template": "AT-AT"})
    fight, shot, _, outcomes = both(table)
    exact = 1 - outcomes.get("no_effect", 0) - outcomes.get("vulnerable", 0)
    assert scoring.tripping_chance(fight, shot) == pytest.approx(float(exact))
