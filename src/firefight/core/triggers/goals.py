"""Meeting a goal, and losing it."""

from firefight.core.mission import UNDECIDED, Goal
from firefight.core.state import Fight, Health
from firefight.core.table import Table
from firefight.core.triggers.criteria import all_hold, holds, is_among, is_so
from firefight.core.when_if_do import ABOUT_BEING_SOMEWHERE, Criterion, Fact


def judge_goals(fight: Fight, table: Table) -> None:
    mission = fight.mission
    for goal in mission.goals:
        if goal.is_open and mission.victor == UNDECIDED:
            for criterion in goal.criteria:
                _judge_part(fight, goal, criterion)
            goal.met, goal.lost = all_hold(fight, goal.criteria), _every_option_has_failed(goal)
            if goal.met:
                mission.victor = goal.side
            if not goal.is_open:
                table.tell_goal(goal)


def _judge_part(fight: Fight, goal: Goal, criterion: Criterion) -> None:
    fails = not criterion.failed and _has_failed(fight, criterion)
    criterion.lost_the_goal = fails and is_possible(goal, criterion.option)
    criterion.failed |= fails
    if not criterion.negated and (not criterion.achieved or criterion.fact in ABOUT_BEING_SOMEWHERE):
        criterion.achieved = holds(fight, criterion)


def _has_failed(fight: Fight, criterion: Criterion) -> bool:
    """What must not happen has, or someone who is needed alive is dead or gone."""
    if criterion.negated:
        return is_so(fight, criterion)
    return criterion.fact in (Fact.CAPTURED, Fact.BROUGHT) and any(
        who.health == Health.DEAD or who.fled or not who.takes_part
        for who in fight.combatants
        if is_among(fight, who, criterion.group)
    )


def _every_option_has_failed(goal: Goal) -> bool:
    return not any(is_possible(goal, criterion.option) for criterion in goal.criteria)


def is_possible(goal: Goal, option: int) -> bool:
    return not any(criterion.failed for criterion in goal.criteria if criterion.option == option)


def has_an_open_goal(fight: Fight, side: int) -> bool:
    return any(goal.side == side and goal.is_open for goal in fight.mission.goals)


def has_lost_its_goal(fight: Fight, side: int) -> bool:
    return any(goal.side == side and goal.lost for goal in fight.mission.goals)
