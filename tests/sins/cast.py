"""Two sides, for fights that the tactics play."""

from firefight.core.table import GLANCE
from firefight.games.sins.actions.attacks import ATTACK, BOMBARD
from firefight.games.sins.actions.kinds import allowed, shot_of
from firefight.games.sins.actions.performing import take
from firefight.games.sins.actions.waiting import END_TURN, PASS
from firefight.games.sins.engine import ENGINE
from firefight.games.sins.tactics.policy import choose
from tests.kit import snapshot
from tests.sins.kit import encounter

RIFLE = {"name": "Blaster Rifle", "attack": 5}
PISTOL = {"name": "Blaster Pistol", "attack": 5}
GRENADE = {"name": "Grenade", "attack": 8, "uses": 1}
SABER = {"name": "Lightsaber", "attack": 8}


def us(name="Hero", *weapons, at=(0, 0), **fields):
    return {"name": name, "side": "us", "at": list(at), **_armed(weapons, fields), **fields}


def them(name="Foe", *weapons, at=(15, 0), **fields):
    return {**us(name, *weapons, at=at, **fields), "side": "them"}


def _armed(weapons, fields):
    return {} if "template" in fields else {"weapons": list(weapons or [RIFLE])}


def begun(*combatants, **rules):
    fight = snapshot(encounter(*combatants), **rules).fight
    ENGINE.begin(fight, GLANCE)
    return fight


def turn(fight, table=GLANCE):
    """The actions of whoever is up, each checked and then taken."""
    actor, actions = fight.combatants[fight.turn], []
    action = PASS
    while (action := choose(fight, actor, action)).kind is not END_TURN:
        assert allowed(fight, actor, action), action
        take(fight, actor, action, table)
        actions.append(action)
        assert len(actions) <= 6, actions
    return actions


def kinds(*combatants):
    return [action.kind for action in turn(begun(*combatants))]


def attack_of(*combatants):
    fight = begun(*combatants)
    action = next(action for action in turn(fight) if action.kind in (ATTACK, BOMBARD))
    return shot_of(fight, fight.combatants[0], action)
