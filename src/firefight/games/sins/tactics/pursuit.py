"""Carrying out an `Objective`, and what choosing one needs to know of Sins."""

from firefight.core.carrying import why_not_carry
from firefight.core.mission import Task
from firefight.core.pursuit.objectives import Duty, Means, Objective, is_in_bounds
from firefight.core.seldom import seldom
from firefight.core.space import distance
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE
from firefight.games.sins.actions.attacks import ATTACK
from firefight.games.sins.actions.carrying import CARRY, PUT_DOWN
from firefight.games.sins.actions.doors import OPEN, SMASH, UNLOCK
from firefight.games.sins.actions.kinds import Action, shot_of
from firefight.games.sins.actions.movement import EVADE, MOVE, STAND, away_from, into_cover
from firefight.games.sins.actions.tasks import at_task
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.rules.checks import task_check
from firefight.games.sins.rules.crews import carrier, driven, weapon_count
from firefight.games.sins.rules.movement import speed
from firefight.games.sins.state import Combatant, Fight, Station
from firefight.games.sins.tactics.chases import pace
from firefight.games.sins.tactics.crews import gunners_of
from firefight.games.sins.tactics.movement import approach, get_through, way_to_force
from firefight.games.sins.tactics.posture import should_evade
from firefight.games.sins.tactics.scoring import FACES, needed_face, worth
from firefight.games.sins.tactics.targets import can_hurt
from firefight.games.sins.tactics.weighing import Plan

_AT_A_STATION = (
    0.5  # how much of its worth as a worker is left to one who would have to stop flying or firing
)


def _body(fight: Fight, who: Combatant) -> int:
    return carrier(fight, who).index


def _task_chance(fight: Fight, who: Combatant, task: Task) -> float:
    faces = FACES // 2 + 1 + task_check(fight, who, task, GLANCE) if task.is_rolled else FACES
    return max(0, min(faces, FACES)) / FACES


def _task_rate(fight: Fight, who: Combatant, task: Task) -> float:
    return _task_chance(fight, who, task) * (1.0 if who.station == Station.PASSENGER else _AT_A_STATION)


def _can_force(fight: Fight, who: Combatant, door: int) -> bool:
    _, needed = way_to_force(fight, who, door)
    return needed <= FACES


def _harm(fight: Fight, who: Combatant, target: Combatant) -> float:
    most = 0.0
    for number in range(weapon_count(fight, who)):
        shot = shot_of(fight, who, Action(ATTACK, target.index, number))
        if shot.weapon.uses != 0:
            most = max(most, worth(fight, shot, needed_face(fight, shot, shot.weapon.short)))
    return most


def _can_lift(fight: Fight, who: Combatant, load: Combatant) -> bool:
    return not (who.vehicle or load.vehicle) and who.aboard == NOBODY and why_not_carry(who, load) is None


MEANS = Means(
    _body, pace, _task_chance, _task_rate, _can_force, can_hurt, _harm, _can_lift, rounds_to_fell=4.0
)


def is_worth_pressing(fight: Fight, objective: Objective, plan: Plan) -> bool:
    """It can attack from where it is, or may go to its target."""
    return plan.score > 0 and (
        plan.ready or is_in_bounds(fight, objective, fight.combatants[plan.action.target])
    )


def keeps_to(fight: Fight, objective: Objective, action: Action) -> bool:
    return action.kind not in (MOVE, OPEN, UNLOCK, SMASH) or is_in_bounds(fight, objective, action.point)


@seldom
def pursue(fight: Fight, actor: Combatant, objective: Objective, plan: Plan) -> Action:
    """What comes before the plan, which is one that is worth pressing or none. Or else `PASS`."""
    duty, number = objective.duty, objective.number
    if duty == Duty.WORK:
        return at_task(fight, number)
    if duty == Duty.OPEN:
        return get_through(fight, actor, number)
    if duty == Duty.LIFT or duty == Duty.PUT_DOWN:
        return Action(CARRY if duty == Duty.LIFT else PUT_DOWN, number)
    if number != NOBODY and (duty == Duty.AVOID or (duty == Duty.OUTLAST and driven(fight, actor).vehicle)):
        return _get_away(fight, actor, objective, plan)
    has_a_shot = duty != Duty.RUSH and plan.score > 0
    if has_a_shot and (duty != Duty.ADVANCE or _attacks_first(fight, actor, plan)):
        return PASS
    if driven(fight, actor).prone:
        return Action(STAND)
    step = approach(fight, actor, objective.spot, objective.gap)
    return PASS if has_a_shot and step.kind is not MOVE else step  # a door can wait until nobody is in sight


def _attacks_first(fight: Fight, actor: Combatant, plan: Plan) -> bool:
    """On the way somewhere it has one action for each, and a blow must come before the step."""
    return actor.standards > 0 and (actor.moves == 0 or shot_of(fight, actor, plan.action).weapon.close)


def _get_away(fight: Fight, actor: Combatant, objective: Objective, plan: Plan) -> Action:
    mover, threat = driven(fight, actor), fight.combatants[objective.number]
    if mover.vehicle and should_evade(fight, actor):
        return Action(EVADE)
    if objective.duty == Duty.OUTLAST:
        # With nobody else to fire, it does not give up a shot to run from something faster.
        is_run_down = speed(carrier(fight, threat)) > speed(mover) and gunners_of(fight, mover, 0) == 0
        return PASS if is_run_down and plan.ready and actor.standards > 0 else away_from(fight, actor, threat)
    if sheltering := into_cover(fight, actor):
        return sheltering
    return away_from(fight, actor, threat) if distance(actor, threat) < objective.gap else PASS
