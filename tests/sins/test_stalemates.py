"""Fights that the tactics can never finish, and slow ones that only look so."""

import pytest

from firefight.core.mission import UNDECIDED
from firefight.core.table import GLANCE
from firefight.core.triggers.victory import winner
from firefight.core.viewer import Viewer
from firefight.games.sins.engine import ENGINE
from firefight.games.sins.tactics.targets import can_hurt_anyone
from firefight.games.sins.views.stalemate_reasons import why_stalemate
from tests.kit import Scripted
from tests.sins.cast import GRENADE, RIFLE, SABER, begun, them, us
from tests.sins.kit import encounter, gun


def ending(*combatants, **rules):
    return played_on(begun(*combatants, **rules))


def played_on(fight):
    while winner(fight) == UNDECIDED and not fight.stalemate and fight.round <= 70:
        ENGINE.auto(fight, GLANCE)
    return fight


STAYS = {"speed": 0}  # or it would leave once it could hurt nobody
ONE_SHOT = {**RIFLE, "uses": 1}
TANK = {"scale": "W", "toughness": 30, "speed": 10, "weapons": [gun(1)]}


@pytest.mark.parametrize(
    "combatants",
    [
        [us(weapons=[]), them(weapons=[])],
        [us("Hero", SABER, tactic="trade"), them("Foe", SABER, tactic="trade")],
        [us(dodge_bonus=40), them(dodge_bonus=40)],
        [us(cover="total", speed=0), them(cover="total", speed=0)],
        [us("Hero", ONE_SHOT, armor=20, **STAYS), them("Foe", ONE_SHOT, armor=20, **STAYS)],
        [us(**TANK | {"weapons": [gun(9, "ion")]}, shields=5), them(**TANK | {"weapons": []}, shields=5)],
        [us(agi=5), them(template="CR90")],
    ],
    ids=["unarmed", "out of reach", "unhittable", "walled in", "out of shots", "ion alone", "scales apart"],
)
def test_a_fight_that_nobody_can_win_is_a_stalemate(combatants):
    assert ending(*combatants).stalemate


@pytest.mark.parametrize(
    "combatants",
    [
        [us(armor=40), them(armor=40)],
        [us("Hero", SABER), them(weapons=[], at=(5000, 0), **STAYS)],
        [us(), them(weapons=[], dodge_bonus=26, **STAYS)],
    ],
    ids=["a crit still injures", "a long walk", "only with aim"],
)
def test_a_slow_fight_is_no_stalemate(combatants):
    assert not ending(*combatants).stalemate


def can_be_hurt(fight):
    return any(can_hurt_anyone(fight, who) for who in fight.combatants)


def test_shields_that_ion_could_drop_make_no_stalemate():
    ship = them(scale="C", toughness=10, shields=20, weapons=[])
    assert not can_be_hurt(begun(us(scale="S", toughness=9, weapons=[gun(8)]), ship))
    assert can_be_hurt(begun(us(scale="S", toughness=9, weapons=[gun(8), gun(8, "ion", name="Ion")]), ship))


def test_a_stalemate_ends_when_the_gm_changes_the_fight():
    fight = ending(us(dodge_bonus=40), them(dodge_bonus=40))
    fight.combatants[1].dodge_bonus, fight.combatants[1].armor = 0, 20
    ENGINE.auto(fight, GLANCE)
    assert not fight.stalemate


def test_it_is_a_stalemate_when_the_only_weapon_that_could_hurt_would_catch_a_friend():
    friend = us("Friend", weapons=[], at=(12, 0))
    fight = ending(us("Hero", GRENADE), friend, them(weapons=[], **STAYS))
    assert (fight.stalemate, fight.attacks) == (True, 0)
    assert "Hero's tactic holds the Grenade back." in map(Viewer(fight).words, why_stalemate(fight))


def test_it_is_a_stalemate_when_shields_stop_each_first_hit_and_no_second_comes():
    ships = (
        us(scale="S", toughness=9, weapons=[gun(8)]),
        them(scale="C", toughness=10, shields=20, weapons=[], **STAYS),
    )
    assert ending(*ships, shields="first_hit").stalemate


@pytest.mark.parametrize("metres", range(680, 740, 7))
def test_a_long_walk_is_no_stalemate_whenever_it_ends(metres):
    fight = ending(us("Hero", SABER), them(weapons=[], at=(metres, 0), **STAYS))
    assert (winner(fight), fight.stalemate) == (0, False)


def test_a_lull_is_no_stalemate_while_a_timer_runs():
    fight = Scripted(encounter(us(), them(weapons=[], **STAYS)))
    fight.do("effect Hero Jammed -20 damage for 80 rounds")
    assert not played_on(fight.fight.snapshot().fight).stalemate
