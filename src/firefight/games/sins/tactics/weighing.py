"""Weighing every weapon, fire mode and part that could be used on a target, or on each of them."""

from typing import NamedTuple

from firefight.core.pursuit.objectives import FOCUS
from firefight.core.seldom import seldom
from firefight.core.space import distance, is_near, spot_of, within
from firefight.core.space.sightings import can_get_to
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE
from firefight.core.terrain import Cover
from firefight.core.triggers.moments import end_attack
from firefight.games.sins.actions.attacks import ATTACK, BOMBARD
from firefight.games.sins.actions.kinds import Action, shot_of
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.rules.crews import carrier, is_enclosed, needs_drawing, weapon_count, weapon_of
from firefight.games.sins.rules.hits import can_matter
from firefight.games.sins.rules.movement import speed
from firefight.games.sins.rules.shot import Shot, begin_attack, has_part
from firefight.games.sins.rules.targeting import ALREADY_FIRED, NOT_BRACED, why_not_fire
from firefight.games.sins.state import BARE_HANDS, CLOSE_RANGE, Combatant, Fight, Part, Scale
from firefight.games.sins.state.briefing import Ground, Spending
from firefight.games.sins.tactics import presets
from firefight.games.sins.tactics.chases import is_a_vain_chase
from firefight.games.sins.tactics.grenades import best_blast, endangers_friends
from firefight.games.sins.tactics.movement import must_get_round
from firefight.games.sins.tactics.scoring import menace, needed_face, needed_with_aim, worth
from firefight.games.sins.tactics.targets import is_target, would_call, would_punch

# What a shot's worth is multiplied by when it has a price. The briefing has those that self-play tunes.
TO_MAKE_AN_OPENING = 0.3
TO_WASTE = 0.05  # one of a few uses, on a long shot or with bigger game about
TO_WAIT = 0.01  # it cannot work this turn
LONG_SHOT = 18  # the face needed


class Plan(NamedTuple):
    score: float  # 0 when there is nothing to be done
    action: Action
    ready: bool = False  # it could work from here, with the aim that the actor has now
    mode: int = 0


NO_PLAN = Plan(0.0, PASS)


def best_attack(fight: Fight, actor: Combatant, quarry: int, wanted: int) -> Plan:
    """On the quarry, or on anyone if that is `NOBODY`. Blades and Bursts always look round."""
    best = NO_PLAN
    for number in range(weapon_count(fight, actor)):
        weapon = weapon_of(fight, actor, number)
        as_found = weapon.mode
        for mode in range(len(weapon.modes)):
            weapon.mode = mode
            best = improved(fight, actor, number, quarry, wanted, best)
        weapon.mode = as_found
    return best


def improved(fight: Fight, actor: Combatant, number: int, quarry: int, wanted: int, best: Plan) -> Plan:
    """The better of a plan and the best that one weapon offers. Between equals, the nearer target."""
    unaimed = shot_of(fight, actor, Action(ATTACK, NOBODY, number))
    weapon, price = unaimed.weapon, _price(fight, unaimed, number)
    if price == 0:
        return best
    is_saved = weapon.firing.heavy and (weapon.uses > 0 or not unaimed.platform.vehicle)
    saved_for = _biggest_game(fight, unaimed) if is_saved else Scale.PERSONAL
    bursts = weapon.firing.burst > 0
    looks_round = quarry == NOBODY or bursts or weapon.close
    first, end = (0, len(fight.combatants)) if looks_round else (quarry, quarry + 1)
    for index in range(first, end):
        target = fight.combatants[index]
        if not is_target(fight, actor, target) or (number == BARE_HANDS and not would_punch(actor, target)):
            continue
        if bursts and best.ready and not is_near(actor, target, weapon.long):
            continue  # nobody gives up a shot to carry a grenade forward
        shot = Shot(actor, unaimed.platform, weapon, target)
        begin_attack(fight, shot, GLANCE)
        plan = _blast(fight, shot, number) if bursts else _direct(fight, shot, number)
        end_attack(fight)
        urgency = FOCUS * max(1.0, menace(target)) if index == wanted else menace(target)
        score = plan.score * price * urgency * (TO_WASTE if target.scale < saved_for else 1.0)
        is_better = score > best.score or (
            score == best.score and score > 0 and _is_nearer(fight, shot, best)
        )
        if is_better and (plan.ready or _could_get_there(fight, shot)):
            best = Plan(score, plan.action, plan.ready, weapon.mode)
    return best


def _could_get_there(fight: Fight, shot: Shot) -> bool:
    if fight.map.is_open_ground or (
        is_near(shot.attacker, shot.target, shot.weapon.long) and not must_get_round(fight, shot)
    ):
        return True
    return can_get_to(fight, carrier(fight, shot.attacker), shot.target)


def _is_nearer(fight: Fight, shot: Shot, plan: Plan) -> bool:
    return distance(shot.attacker, shot.target) < distance(
        shot.attacker, fight.combatants[plan.action.target]
    )


def _price(fight: Fight, unaimed: Shot, number: int) -> float:
    """For using the weapon at all, or 0 if it cannot be."""
    actor, weapon = unaimed.attacker, unaimed.weapon
    reason = why_not_fire(fight, unaimed)
    if reason is not None and reason is not NOT_BRACED and reason is not ALREADY_FIRED:
        return 0.0
    if unaimed.platform is actor and is_enclosed(fight, actor):
        return 0.0
    price = TO_WAIT if reason is ALREADY_FIRED and actor.standards > 0 else 1.0
    price *= actor.briefing.to_draw if needs_drawing(actor, number) else 1.0
    if weapon.uses <= 0 or presets.munitions(actor) == Spending.FREELY:
        return price
    return price * (TO_WASTE if presets.munitions(actor) == Spending.LAST else actor.briefing.to_spend)


def _biggest_game(fight: Fight, unaimed: Shot) -> Scale:
    biggest, actor = Scale.PERSONAL, unaimed.attacker
    for other in fight.combatants:
        if other.scale > biggest and is_target(fight, actor, other):
            shot = Shot(actor, unaimed.platform, unaimed.weapon, other)
            biggest = other.scale if can_matter(fight, shot) else biggest
    return biggest


def _direct(fight: Fight, shot: Shot, number: int) -> Plan:
    target, mode = shot.target, shot.weapon.firing
    splashes = mode.linked_burst > 0 and endangers_friends(
        fight, shot, spot_of(target), mode.linked_burst, 0.0
    )
    if splashes:
        return NO_PLAN
    best = _weigh(fight, shot, number)
    return _with_called_shots(fight, shot, number, best) if target.vehicle else best


def _with_called_shots(fight: Fight, shot: Shot, number: int, best: Plan) -> Plan:
    for part in (Part.RIDER, Part.NECK, Part.JOINT):
        if would_call(shot._replace(part=part)):
            plan = _weigh(fight, shot._replace(part=part), number)
            if part == Part.JOINT and not shot.target.is_vulnerable:
                plan = plan._replace(score=plan.score * TO_MAKE_AN_OPENING)
            best = plan if plan.score > best.score else best
    # Only small craft pick at turrets: between equals it is the hull that decides things.
    if shot.platform.scale < shot.target.scale:
        for turret in range(len(shot.target.weapons)):
            if has_part(shot._replace(part=Part.TURRET, turret=turret)):
                plan = _weigh(fight, shot._replace(part=Part.TURRET, turret=turret), number)
                best = plan if plan.score > best.score else best
    return best


def _weigh(fight: Fight, shot: Shot, number: int) -> Plan:
    weapon, metres = shot.weapon, distance(shot.attacker, shot.target)
    action = Action(ATTACK, shot.target.index, number, shot.part, shot.turret)
    is_blocked = must_get_round(fight, shot)
    reach = CLOSE_RANGE if is_blocked else weapon.long
    in_range = within(metres, reach) and not is_blocked
    needed = needed_face(fight, shot, metres if in_range else min(reach, weapon.short))
    score = worth(fight, shot, needed)
    if score == 0:
        return Plan(_hope(fight, shot, metres), action)
    if weapon.uses > 0 and needed >= LONG_SHOT:
        score *= TO_WASTE
    if is_blocked and not weapon.close and not fight.map.is_open_ground:
        score *= shot.attacker.briefing.to_find_a_line if shot.attacker.moves > 0 else TO_WAIT
    return Plan(score if in_range else score * _trek(fight, shot, max(0.0, metres - reach)), action, in_range)


@seldom
def _hope(fight: Fight, shot: Shot, metres: float) -> float:
    """For a shot that only aiming or closing in could make count."""
    mobile = speed(carrier(fight, shot.attacker)) > 0 and not is_a_vain_chase(fight, shot)
    if not mobile and not within(metres, shot.weapon.long):
        return 0.0
    return TO_WAIT * worth(fight, shot, needed_with_aim(fight, shot, 0.0 if mobile else metres))


@seldom
def _blast(fight: Fight, shot: Shot, number: int) -> Plan:
    target, weapon, metres = shot.target, shot.weapon, distance(shot.attacker, shot.target)
    action = Action(ATTACK, target.index, number)
    if shot.platform.vehicle and len(weapon.modes) > 1 and target.scale >= shot.platform.scale:
        return Plan(0.0, action)  # strafing is for what is below
    if not within(metres, weapon.long) or must_get_round(fight, shot):
        score = worth(fight, shot, needed_face(fight, shot, weapon.short))
        return Plan(score * _trek(fight, shot, max(0.0, metres - weapon.long)), action)
    score, mark = best_blast(fight, shot)
    if distance(mark, target) > 0:
        action = Action(BOMBARD, target.index, number, point=mark)
    return Plan(score, action, True)


def _trek(fight: Fight, shot: Shot, metres: float) -> float:
    """The price of going so far to get within range."""
    mover, ground = carrier(fight, shot.attacker), presets.ground(shot.attacker)
    if speed(mover) == 0 or is_a_vain_chase(fight, shot):
        return 0.0
    moves = 1 + metres / speed(mover)
    if ground == Ground.CLOSE:
        return 1 / (1 + 0.05 * moves)
    return (1.0 if mover.cover == Cover.NONE else shot.attacker.briefing.to_leave_cover) / (
        1 + (0.6 if ground == Ground.HOLD or ground == Ground.KEEP_OFF else 0.15) * moves
    )
