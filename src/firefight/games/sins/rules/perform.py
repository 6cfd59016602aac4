"""Carries out an action that has been found legal, or been forced."""

from firefight.core.table import Table
from firefight.games.sins.rules import contests, efforts, medicine
from firefight.games.sins.rules.actions import Action, Do, cost_of, must_draw, shot_of, spend
from firefight.games.sins.rules.attack import attack, bombard, grapple
from firefight.games.sins.rules.conditions import break_free, let_go, lose_aim, stand_down
from firefight.games.sins.rules.crews import (
    carrier,
    driven,
    get_off,
    leave_the_field,
    take_station,
    weapon_of,
)
from firefight.games.sins.rules.legality import held_for, holder_for, is_aid
from firefight.games.sins.rules.movement import move
from firefight.games.sins.rules.state import Combatant, Cover, Fight, Push, Station

_COVERS = (Cover.NONE, Cover.LIGHT, Cover.HEAVY, Cover.TOTAL)
_PUSHES = (Push.NONE, Push.ATTACK, Push.SAVE, Push.DC)
_STATIONS = (Station.PASSENGER, Station.PILOT, Station.GUNNER)


def take(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    spend(actor, cost_of(actor, action))
    perform(fight, actor, action, table)


def perform(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    kind = action.kind
    if must_draw(actor, action):
        efforts.draw(actor, action.weapon, table)
    if kind == Do.ATTACK:
        attack(fight, shot_of(fight, actor, action), table)
    elif kind == Do.AIM or kind == Do.SIGHT:
        bonus = efforts.AIM_BONUS if kind == Do.AIM else efforts.SIGHT_BONUS
        efforts.aim(actor, fight.combatants[action.target], bonus, table)
    elif kind == Do.BOMBARD:
        bombard(fight, shot_of(fight, actor, action), action.x, action.y, table)
    elif is_aid(kind):
        _aid(fight, actor, fight.combatants[action.target], kind, table)
    elif kind == Do.GRAPPLE or kind == Do.ESCAPE or kind == Do.DRAG or kind == Do.RELEASE:
        _wrestle(fight, actor, action, table)
    elif not _maneuver(fight, actor, action, table):
        _ready(fight, actor, action, table)


def _aid(fight: Fight, medic: Combatant, patient: Combatant, kind: Do, table: Table) -> None:
    if kind == Do.STABILIZE:
        medicine.stabilize(medic, patient, table)
    elif kind == Do.MEDPAC:
        medicine.use_medpac(medic, patient, table)
    elif kind == Do.FORCE_HEAL:
        medicine.force_heal(medic, patient, table)
    elif kind == Do.REVIVE:
        medicine.revive(medic, patient, table)
    else:
        medicine.revivify(fight, medic, patient, table)


def _wrestle(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    holder = holder_for(fight, actor)
    if action.kind == Do.GRAPPLE:
        grapple(fight, shot_of(fight, actor, action), table)
    elif action.kind == Do.ESCAPE:
        contests.escape(fight, held_for(fight, actor), table)
    elif action.kind == Do.DRAG:
        contests.drag(fight, holder, action.x, action.y, table)
    else:
        table.line("{} lets go of {}.", holder, fight.combatants[holder.grabbing])
        let_go(fight, holder)


def _maneuver(fight: Fight, actor: Combatant, action: Action, table: Table) -> bool:
    """Does it if it is a matter of where the actor, or its vehicle, is."""
    kind, mover = action.kind, driven(fight, actor)
    if kind == Do.MOVE:
        move(fight, mover, action.x, action.y, table)
        lose_aim(actor)
        if mover.vehicle:
            contests.tear_loose(fight, mover, table)
    elif kind == Do.EVADE:
        efforts.evade(mover, table)
    elif kind == Do.OUTMANEUVER:
        contests.outmaneuver(fight, actor, fight.combatants[action.target], table)
    elif kind == Do.STAND:
        mover.prone, mover.tripped_turns = False, 0
        table.line("{} stands up.", mover)
    elif kind == Do.TAKE_COVER:
        mover.cover = _COVERS[action.option]
        table.line(
            "{} breaks cover." if mover.cover == Cover.NONE else "{} takes {} cover.", mover, mover.cover
        )
    elif kind == Do.FLEE:
        stand_down(fight, mover)
        break_free(fight, mover)
        leave_the_field(fight, mover)
        table.line("{} breaks off and leaves the fight.", mover)
    elif kind == Do.BOARD:
        take_station(fight, actor, fight.combatants[action.target], _STATIONS[action.option])
        table.line("{} is aboard {} as {}.", actor, fight.combatants[action.target], actor.station)
    elif kind == Do.LEAVE:
        table.line("{} gets off {}.", actor, carrier(fight, actor))
        get_off(fight, actor)
    else:
        return False
    return True


def _ready(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    kind = action.kind
    if kind == Do.DRAW:
        efforts.draw(actor, action.weapon, table)
    elif kind == Do.DROP:
        efforts.drop_weapon(actor, table)
    elif kind == Do.SWITCH_MODE:
        weapon = weapon_of(fight, actor, action.weapon)
        weapon.mode = action.option
        table.line("{} switches {} to {}.", actor, weapon, weapon.firing)
    elif kind == Do.BRACE:
        actor.braced = True
        table.line("{} braces.", actor)
    elif kind == Do.GO_PRONE:
        actor.prone = True
        table.line("{} drops prone.", actor)
    elif kind == Do.PUSH:
        actor.push = _PUSHES[action.option]
        label = "attacks" if actor.push == Push.ATTACK else "saves" if actor.push == Push.SAVE else "DCs"
        table.line("{} Pushes: +2 on {} this round.", actor, label)
    elif kind == Do.BOOST:
        efforts.boost(fight, actor, table)
    elif kind == Do.RECHARGE:
        efforts.recharge(fight, actor, carrier(fight, actor), table)
    elif kind == Do.REPAIR:
        efforts.repair(actor, carrier(fight, actor), table)
