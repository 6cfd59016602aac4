"""Those who can hurt nobody: when they stay, back off and leave."""

import pytest

from firefight.analysis import batches
from firefight.games.sins.actions.attacks import ATTACK
from firefight.games.sins.actions.efforts import OUTMANEUVER
from firefight.games.sins.actions.movement import EVADE, FLEE, MOVE
from firefight.games.sins.engine import ENGINE
from tests.kit import snapshot
from tests.sins.cast import PISTOL, SABER, begun, kinds, them, turn, us
from tests.sins.kit import encounter

WALKER = them("Walker", template="AT-ST", at=(50, 0))
ROCKETEER = us("Rocketeer", {"name": "Rocket Launcher", "attack": 6, "uses": 2}, at=(0, 6))


@pytest.mark.parametrize("tactic", ["sensible", "cautious"])
def test_a_side_that_can_only_lose_leaves(tactic):
    assert kinds(us(tactic=tactic), WALKER) == [EVADE, FLEE]


@pytest.mark.parametrize(
    "side",
    [[us(tactic="aggressive")], [us(speed=0)], [us(), {**ROCKETEER, "arrives": 3}], [us(), ROCKETEER]],
    ids=["aggressive", "cannot move", "help is coming", "a friend can fight"],
)
def test_some_stay(side):
    assert FLEE not in kinds(*side, WALKER)


def test_while_a_friend_fights_it_backs_off_unless_it_has_cover_or_is_a_medic():
    fight = begun(us(), ROCKETEER, WALKER)
    assert [action.kind for action in turn(fight)] == [EVADE, MOVE]
    assert fight.combatants[0].x == -7
    assert kinds(us(cover="heavy"), ROCKETEER, WALKER) == [EVADE]
    assert kinds(us(medpacs=1), ROCKETEER, WALKER) == [EVADE]


def test_it_leaves_once_it_is_hurt_or_aimed_at():
    assert kinds(us(injuries=1), ROCKETEER, WALKER) == [EVADE, FLEE]
    fight = begun(us(), ROCKETEER, WALKER)
    fight.combatants[2].aim_at = 0
    assert turn(fight)[-1].kind is FLEE


def test_a_blade_does_not_chase_what_would_back_off_faster():
    assert kinds(us("Jedi", SABER), WALKER) == [EVADE, FLEE]
    fight = begun(us("Jedi", SABER), WALKER, them("Scout", at=(-60, 0)))
    assert turn(fight)[-1].point.x < 0


def test_a_boost_does_not_keep_a_blade_standing_under_a_walkers_guns():
    assert kinds(us("Jedi", template="Dark Jedi"), WALKER) == [EVADE, FLEE]


@pytest.mark.parametrize(
    "foe", [them(template="Marksman", at=(400, 0)), them(at=(40, 0), armor=30)], ids=["too far", "too tough"]
)
def test_the_last_blade_of_a_side_makes_no_hopeless_charge(foe):
    assert kinds(us("Hero", SABER, initiative=30), foe) == [FLEE]
    assert FLEE not in kinds(us("Hero", SABER, initiative=30), us("Friend", at=(0, 5)), foe)
    assert FLEE not in kinds(us("Hero", SABER, initiative=30, tactic="aggressive"), foe)


def test_a_blade_with_a_fair_chance_charges():
    assert kinds(us("Hero", SABER, armor=3), them(at=(40, 0))) == [MOVE, MOVE]


def test_a_blade_goes_for_a_walker_that_is_near_or_will_stand():
    assert kinds(us("Jedi", SABER), {**WALKER, "at": [8, 0]}) == [MOVE, OUTMANEUVER]
    for standing in ({"tactic": "trade"}, {"conditions": ["staggered"]}, {"cover": "light"}):
        assert turn(begun(us("Jedi", SABER), WALKER | standing))[-1].point.x > 0


def test_a_slowed_blade_draws_a_gun_on_a_shooter_who_keeps_ahead():
    fight = begun(us("Hero", SABER, {**PISTOL, "attack": -5}, conditions=["fatigued"]), them(at=(12, 0)))
    assert [(action.kind, action.weapon) for action in turn(fight)] == [(ATTACK, 1)]


def test_four_heroes_are_soon_done_with_a_walker():
    heroes = us("Jedi", SABER, agi=4), us("Jawa", PISTOL, species="Jawa", agi=3), us(medpacs=2), ROCKETEER
    tally = batches.interpreted(ENGINE, snapshot(encounter(*heroes, WALKER)).fight, range(20))
    assert tally.rounds <= 20 * 5
    assert tally.wins[0] + tally.escapes[0] >= 18
