"""What a combatant does when nobody tells it. Every choice is one that `legality` allows."""

from firefight.core.state import NOBODY, Health, Tactic, distance, within
from firefight.core.victory import morale_broken
from firefight.games.sins.rules.actions import (
    Action,
    Cost,
    Do,
    attacking,
    can_afford,
    doing,
    doing_to,
    going,
    shot_of,
)
from firefight.games.sins.rules.burst import is_caught
from firefight.games.sins.rules.crews import driven, weapon_count
from firefight.games.sins.rules.legality import No, against_the_rules, allowed, why_not_fire
from firefight.games.sins.rules.movement import ARMS_LENGTH, speed, step_toward
from firefight.games.sins.rules.prospects import can_matter, is_target, promise
from firefight.games.sins.rules.state import CLOSE_RANGE, Combatant, Fight

MEDIC_RANKS = 5


def choose(fight: Fight, actor: Combatant) -> Action:
    """The next action of its turn, which is `Do.END_TURN` at last."""
    if not actor.acts or not can_afford(fight, actor, Cost.MOVE):
        return doing(Do.END_TURN)
    action = _trade(fight, actor) if actor.tactic == Tactic.TRADE else _sensible(fight, actor)
    return action if allowed(fight, actor, action) else doing(Do.END_TURN)


def tend(fight: Fight, actor: Combatant) -> Action:
    """The next action toward saving the nearest Dying friend."""
    patient, nearest = NOBODY, 0.0
    for other in fight.combatants:
        if other.side == actor.side and other.health == Health.DYING and not other.removed:
            if patient == NOBODY or distance(actor, other) < nearest:
                patient, nearest = other.index, distance(actor, other)
    if patient == NOBODY or actor.vehicle:
        return doing(Do.END_TURN)
    if not within(nearest, CLOSE_RANGE):
        return _approach(fight, actor, fight.combatants[patient], ARMS_LENGTH)
    for kind in (Do.MEDPAC, Do.FORCE_HEAL, Do.STABILIZE):
        if allowed(fight, actor, doing_to(kind, patient)):
            return doing_to(kind, patient)
    return doing(Do.END_TURN)


def _trade(fight: Fight, actor: Combatant) -> Action:
    """The nearest enemy that it can attack to any purpose, with its first weapon that can."""
    best, nearest = doing(Do.END_TURN), 0.0
    if actor.standards == 0:
        return best
    for other in fight.combatants:
        if is_target(fight, actor, other) and (best.target == NOBODY or distance(actor, other) < nearest):
            for number in range(weapon_count(fight, actor)):
                action = attacking(other.index, number)
                if allowed(fight, actor, action) and can_matter(fight, shot_of(fight, actor, action)):
                    best, nearest = action, distance(actor, other)
                    break
    return best


def _sensible(fight: Fight, actor: Combatant) -> Action:
    mover = driven(fight, actor)
    if morale_broken(fight, actor) and allowed(fight, actor, doing(Do.FLEE)):
        return doing(Do.FLEE)
    if actor.standards > 0 and (actor.medpacs > 0 or actor.skills.treatment >= MEDIC_RANKS):
        aid = tend(fight, actor)
        if aid.kind != Do.END_TURN and allowed(fight, actor, aid):
            return aid
    plan = _best_attack(fight, actor)
    if allowed(fight, actor, plan) and plan.kind == Do.ATTACK:
        return plan
    for kind in (Do.ESCAPE, Do.STAND, Do.RECHARGE):
        if allowed(fight, actor, doing(kind)):
            return doing(kind)
    if plan.kind != Do.ATTACK:
        return plan
    shot = shot_of(fight, actor, plan)
    if against_the_rules(fight, actor, plan) == No.OUT_OF_RANGE:
        return _approach(fight, actor, shot.target, ARMS_LENGTH if shot.weapon.close else shot.weapon.short)
    if shot.weapon.needs_brace and allowed(fight, actor, doing(Do.BRACE)):
        return doing(Do.BRACE)
    if mover.vehicle and not mover.evasion_kept_up and mover.skills.pilot + mover.handling > 0:
        return doing(Do.EVADE)
    return doing_to(Do.AIM, plan.target) if actor.aim_next == 0 else doing(Do.END_TURN)


def _best_attack(fight: Fight, actor: Combatant) -> Action:
    """The most promising attack, whether or not it can be made yet."""
    best, best_score = doing(Do.END_TURN), 0.0
    for other in fight.combatants:
        if not is_target(fight, actor, other):
            continue
        metres = distance(actor, other)
        for number in range(weapon_count(fight, actor)):
            action = attacking(other.index, number)
            shot = shot_of(fight, actor, action)
            reason = why_not_fire(fight, actor, shot)
            if reason != No.REASON and reason != No.NOT_BRACED and reason != No.ALREADY_FIRED:
                continue
            score = promise(fight, shot, min(metres, shot.weapon.long))
            if shot.weapon.firing.burst > 0:
                score *= _crowd(fight, actor, other, shot.weapon.firing.burst)
            if not within(metres, shot.weapon.long):
                score /= 2 + (metres - shot.weapon.long) / max(1.0, speed(driven(fight, actor)))
            if score > best_score:
                best, best_score = action, score
    return best


def _crowd(fight: Fight, actor: Combatant, centre: Combatant, radius: float) -> int:
    """How many enemies a Burst would catch, or none if it would catch a friend."""
    enemies = 0
    for other in fight.combatants:
        if is_caught(fight, other, centre.x, centre.y, radius):
            if other.side == actor.side:
                return 0
            enemies += 1 if other.fighting else 0
    return enemies


def _approach(fight: Fight, actor: Combatant, goal: Combatant, gap: float) -> Action:
    mover = driven(fight, actor)
    x, y = step_toward(mover, goal.x, goal.y, min(speed(mover), max(0.0, distance(mover, goal) - gap)))
    return going(Do.MOVE, x, y)
