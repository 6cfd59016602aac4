"""Everything that a combatant can do on its turn, as data, and what each costs."""

from enum import IntEnum
from typing import NamedTuple

from firefight.core.state import NOBODY
from firefight.games.sins.rules.crews import driven, platform_of, weapon_of
from firefight.games.sins.rules.shot import Part, Shot
from firefight.games.sins.rules.state import Combatant, Fight

BARE_HANDS = -2  # in place of a weapon's number


class Do(IntEnum):
    """In order of cost: Standard, Move, the full round, then Swift."""

    ATTACK = 1
    BOMBARD = 2
    GRAPPLE = 3
    OUTMANEUVER = 4
    STABILIZE = 5
    MEDPAC = 6
    REVIVE = 7
    BOOST = 8
    REPAIR = 9
    WORK = 10  # slicing, or treating an injury: the command rolls the check

    MOVE = 20
    AIM = 21
    DRAW = 22
    STAND = 23
    EVADE = 24
    BRACE = 25
    TAKE_COVER = 26
    ESCAPE = 27
    DRAG = 28
    FORCE_HEAL = 29
    RECHARGE = 30
    BOARD = 31
    LEAVE = 32
    FLEE = 33

    SIGHT = 40
    REVIVIFY = 41

    PUSH = 50
    SWITCH_MODE = 51
    DROP = 52
    GO_PRONE = 53
    RELEASE = 54
    END_TURN = 55


class Cost(IntEnum):
    SWIFT = 0
    MOVE = 1
    STANDARD = 2
    FULL_ROUND = 3


class Action(NamedTuple):
    kind: Do
    target: int
    weapon: int  # numbered as by `crews.weapon_of`
    part: Part
    option: int  # a turret, a mode, a Push, a Cover or a Station
    x: float
    y: float


def doing(kind: Do) -> Action:
    return doing_to(kind, NOBODY)


def doing_to(kind: Do, target: int) -> Action:
    return Action(kind, target, BARE_HANDS, Part.BODY, 0, 0.0, 0.0)


def choosing(kind: Do, weapon: int, option: int) -> Action:
    return Action(kind, NOBODY, weapon, Part.BODY, option, 0.0, 0.0)


def attacking(target: int, weapon: int) -> Action:
    return Action(Do.ATTACK, target, weapon, Part.BODY, 0, 0.0, 0.0)


def going(kind: Do, x: float, y: float) -> Action:
    return Action(kind, NOBODY, BARE_HANDS, Part.BODY, 0, x, y)


def shot_of(fight: Fight, actor: Combatant, action: Action) -> Shot:
    target = actor if action.target == NOBODY else fight.combatants[action.target]
    if action.weapon == BARE_HANDS:
        return Shot(actor, actor, actor.hands, target, action.part, action.option)
    platform, weapon = platform_of(fight, actor, action.weapon), weapon_of(fight, actor, action.weapon)
    return Shot(actor, platform, weapon, target, action.part, action.option)


def must_draw(actor: Combatant, action: Action) -> bool:
    """An attack with a weapon that is not in hand draws it first."""
    fires = action.kind == Do.ATTACK or action.kind == Do.BOMBARD
    if not fires or action.weapon == actor.in_hand:
        return False
    if actor.vehicle or not 0 <= action.weapon < len(actor.weapons):
        return False
    weapon = actor.weapons[action.weapon]
    return weapon.dropped or not weapon.thrown


def cost_of(actor: Combatant, action: Action) -> Cost:
    if action.kind == Do.DRAW or must_draw(actor, action):
        quick = actor.traits.quick_draw and not actor.weapons[action.weapon].dropped
        if action.kind == Do.DRAW:
            return Cost.SWIFT if quick else Cost.MOVE
        return Cost.STANDARD if quick else Cost.FULL_ROUND
    if action.kind < Do.MOVE:
        return Cost.STANDARD
    if action.kind < Do.SIGHT:
        return Cost.MOVE
    return Cost.FULL_ROUND if action.kind < Do.PUSH else Cost.SWIFT


def has_one_action(fight: Fight, actor: Combatant) -> bool:
    """Dazed or Staggered, or the pilot of a vehicle that is."""
    vehicle = driven(fight, actor)
    return actor.dazed or actor.staggered or vehicle.dazed or vehicle.staggered


def can_afford(fight: Fight, actor: Combatant, cost: Cost) -> bool:
    if cost == Cost.SWIFT:
        return True
    if cost == Cost.FULL_ROUND:
        return actor.standards > 0 and actor.moves > 0 and not has_one_action(fight, actor)
    left = actor.standards > 0 or (cost == Cost.MOVE and actor.moves > 0)
    return left and not (actor.actions_taken > 0 and has_one_action(fight, actor))


def spend(actor: Combatant, cost: Cost) -> None:
    if cost == Cost.SWIFT:
        return
    actor.actions_taken += 1
    if cost != Cost.MOVE or actor.moves == 0:  # a Standard trades down to a Move
        actor.standards = max(0, actor.standards - 1)
    if cost != Cost.STANDARD:
        actor.moves = max(0, actor.moves - 1)
