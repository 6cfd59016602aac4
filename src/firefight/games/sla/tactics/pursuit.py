"""Carrying out an `Objective`, and what choosing one needs to know of SLA."""

from firefight.core.carrying import why_not_carry
from firefight.core.mission import Task
from firefight.core.pursuit.objectives import UNHURRIED, Duty, Means, Objective, is_in_bounds
from firefight.core.pursuit.opposing import is_wanted_alive
from firefight.core.seldom import seldom
from firefight.core.space import distance, step_away
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE
from firefight.games.sla.actions.tasks import phases_for_a_check
from firefight.games.sla.rules.cover import is_out_of_sight
from firefight.games.sla.rules.gear import is_lame, weapon_of
from firefight.games.sla.rules.harm import impact_of
from firefight.games.sla.rules.modifiers import Shot, in_reach
from firefight.games.sla.rules.movement import speed
from firefight.games.sla.rules.orders import set_course, write
from firefight.games.sla.rules.rolls import roll_dice, task_check
from firefight.games.sla.rules.schedule import acts_in
from firefight.games.sla.state import PHASES, Combatant, Do, Fight, Kind, Part, Posture
from firefight.games.sla.tactics.scoring import BEST_ROLL, Prospect, chance, expected_worth
from firefight.games.sla.tactics.terrain import approach, can_force, get_through, run_for_cover
from firefight.games.sla.tactics.weapons import best_against, is_usable


def _body(fight: Fight, who: Combatant) -> int:
    return who.index


def _pace(fight: Fight, who: Combatant) -> float:
    return speed(fight, who, Posture.SPRINTING) * PHASES


def _task_chance(fight: Fight, who: Combatant, task: Task) -> float:
    return (
        chance(roll_dice("", who, GLANCE) - task_check(fight, who, task, GLANCE)) if task.is_rolled else 1.0
    )


def _task_rate(fight: Fight, who: Combatant, task: Task) -> float:
    phases = sum(1 for phase in range(1, PHASES + 1) if acts_in(fight.tables, who, phase))
    return _task_chance(fight, who, task) * phases / phases_for_a_check(task)


def _can_hurt(fight: Fight, who: Combatant, target: Combatant) -> bool:
    return best_against(fight, who, target, False).score > 0


def _harm(fight: Fight, who: Combatant, target: Combatant) -> float:
    most = 0.0
    for weapon in who.weapons:
        if weapon.kind != Kind.GRENADE and is_usable(fight, who, weapon):
            shot = Shot(who, weapon, target, Part.UNCALLED, 1, 1, False)
            most = max(most, expected_worth(fight, shot, impact_of(fight, who, weapon)))
    return most


def _can_lift(fight: Fight, who: Combatant, load: Combatant) -> bool:
    return not is_lame(who) and why_not_carry(who, load) is None


MEANS = Means(
    _body, _pace, _task_chance, _task_rate, can_force, _can_hurt, _harm, _can_lift, rounds_to_fell=1.0
)


def sparing(fight: Fight, who: Combatant, prospect: Prospect) -> Prospect:
    """One who must be taken alive gets the shortest burst, in the body."""
    if prospect.kind != Do.ATTACK or not is_wanted_alive(fight, who.side, fight.combatants[prospect.target]):
        return prospect
    shortest = prospect.option
    for rof in weapon_of(who, prospect.item).rofs:
        shortest = min(shortest, rof)
    return prospect._replace(option=shortest, part=Part.UNCALLED)


def is_ready(fight: Fight, who: Combatant, prospect: Prospect) -> bool:
    """It could make the attack from where it is."""
    if prospect.target == NOBODY:
        return False
    target = fight.combatants[prospect.target]
    if prospect.kind == Do.ATTACK and weapon_of(who, prospect.item).kind == Kind.MELEE:
        return in_reach(fight, who, target)
    return prospect.needed <= BEST_ROLL and not is_out_of_sight(fight, who, target)


def may_close(fight: Fight, objective: Objective, prospect: Prospect) -> bool:
    return prospect.target != NOBODY and is_in_bounds(fight, objective, fight.combatants[prospect.target])


@seldom
def pursue(fight: Fight, who: Combatant, objective: Objective, prospect: Prospect) -> bool:
    """Gives it any order or course that the objective calls for. It says whether it may attack as well."""
    duty, number, ready = objective.duty, objective.number, is_ready(fight, who, prospect)
    if duty == Duty.WORK:
        write(who.order, Do.WORK, option=number)
    elif duty == Duty.OPEN:
        get_through(fight, who, number)
    elif duty == Duty.LIFT or duty == Duty.PUT_DOWN:
        write(who.order, Do.CARRY if duty == Duty.LIFT else Do.PUT_DOWN, number)
    elif duty == Duty.AVOID:
        _get_away(fight, who, fight.combatants[number], objective.gap)
        return ready and who.course.pace == Posture.STANDING
    elif duty in UNHURRIED and (ready or may_close(fight, objective, prospect)):
        return True
    else:
        fires = duty == Duty.ADVANCE and ready and prospect.needed <= who.briefing.fair_shot
        pace = Posture.SPRINTING if duty == Duty.RUSH else Posture.RUNNING
        approach(fight, who, objective.spot, speed(fight, who, pace) * PHASES, objective.gap, pace)
        return fires or (ready and who.course.pace == Posture.STANDING and who.order.kind == Do.NOTHING)
    return False


def _get_away(fight: Fight, who: Combatant, threat: Combatant, gap: float) -> None:
    if not run_for_cover(fight, who, None) and distance(who, threat) < gap:
        spot = step_away(fight, who, threat, min(gap - distance(who, threat) + 1, _pace(fight, who)))
        if distance(who, spot) > 0:
            set_course(who, Posture.RUNNING, spot)
