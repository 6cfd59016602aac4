"""What a combatant should be doing now about its side's goal, or about its enemy's."""

from firefight.core.mission import Goal
from firefight.core.pursuit import errands
from firefight.core.pursuit.errands import PATIENCE, Approach
from firefight.core.pursuit.escorts import (
    is_bodyguard,
    is_ward,
    keep_back,
    nearest_of_the_side,
    nearest_threat,
    stay_near,
)
from firefight.core.pursuit.estimates import pace_of, task_in_the_way, task_that_opens
from firefight.core.pursuit.fetching import fetch
from firefight.core.pursuit.goal_parts import ABOUT_A_ZONE, NO_OPTION, best_option, next_part, rounds_left
from firefight.core.pursuit.objectives import (
    FIGHTING,
    JUST_FIGHT,
    ON_THE_MOVE,
    UNHURRIED,
    Duty,
    Means,
    Objective,
)
from firefight.core.pursuit.opposing import is_tired_of_waiting, oppose, own_target
from firefight.core.pursuit.upper_hand import fights_first, has_time_to_fight
from firefight.core.seldom import seldom
from firefight.core.space.geometry import spot_of
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.terrain import NOTHING
from firefight.core.triggers.guard_posts import holds_its_post
from firefight.core.triggers.still_to_come import time_will_tell
from firefight.core.when_if_do import Criterion, Fact


@seldom
def objective_of(fight: Fight, means: Means, who: Combatant) -> Objective:
    if holds_its_post(fight, who) and (not is_tired_of_waiting(fight) or anyone_is_getting_on(fight, means)):
        return Objective(Duty.WAIT)
    objective = oppose(fight, means, who)
    wanted = objective.wanted
    for goal in fight.mission.goals:
        if goal.side == who.side and not goal.met:
            objective = _pursue(fight, means, goal, who, objective)
            target = own_target(fight, means, goal, who)
            wanted = wanted if target == NOBODY else target
    is_rooted = (objective.duty in UNHURRIED or objective.duty in ON_THE_MOVE) and pace_of(
        fight, means, who
    ) == 0
    return (JUST_FIGHT if is_rooted else objective)._replace(wanted=wanted)


def anyone_is_getting_on(fight: Fight, means: Means) -> bool:
    """Toward a goal, by some other way than fighting. So the fight is no stalemate."""
    for goal in fight.mission.goals:
        option, rounds = best_option(fight, means, goal) if goal.is_open else (NO_OPTION, 0.0)
        if option != NO_OPTION and rounds > 0 and _has_an_errand(fight, goal, option):
            return True
    return False


def _has_an_errand(fight: Fight, goal: Goal, option: int) -> bool:
    part = next_part(fight, goal, option)
    return part is None or part.fact in ABOUT_A_ZONE or part.fact in (Fact.DONE, Fact.OPENED, Fact.CAPTURED)


def _pursue(fight: Fight, means: Means, goal: Goal, who: Combatant, opposing: Objective) -> Objective:
    option, rounds = best_option(fight, means, goal)
    if option == NO_OPTION:
        return (
            _leave(fight, means, goal, who)
            if goal.lost or _is_powerless(fight, means, who.side)
            else JUST_FIGHT
        )
    left = rounds_left(fight, goal, option)
    is_sneaking = any(one.option == option and one.fact == Fact.SEEN and one.negated for one in goal.criteria)
    way = Approach(goal, option, is_sneaking or left <= 1.5 * rounds + 1, left < rounds)
    task = errands.own_task(fight, means, way, who)
    if task != NOTHING:
        objective = errands.work(fight, means, who, task, way.hurries)
    elif (part := next_part(fight, goal, option)) is None or part.fact == Fact.UNOPPOSED:
        objective = _defend(fight, way, who, part is None, opposing)
    else:
        objective = _see_to(fight, means, way, who, part)
    has_time = rounds > 1 and not is_sneaking and has_time_to_fight(fight, means, who.side, left)
    if has_time and fights_first(fight, means, way, who, objective, rounds):
        task, objective = NOTHING, JUST_FIGHT
    if task == NOTHING and objective.duty in FIGHTING and objective.zone == NOTHING:
        objective = (
            keep_back(fight, goal, option, who, objective) if is_ward(fight, goal, option, who) else objective
        )
    return _by_way_of_any_task(fight, means, who, objective, way.hurries)


def _see_to(fight: Fight, means: Means, way: Approach, who: Combatant, part: Criterion) -> Objective:
    if part.fact == Fact.DONE:
        key = task_in_the_way(fight, means, who, spot_of(fight.mission.tasks[part.number]))
        return errands.see_to_a_task(fight, means, who, part.number if key == NOTHING else key, way.hurries)
    if part.fact == Fact.CAPTURED:
        return errands.see_to_captives(fight, means, who, part)
    if fight.map.is_open_ground:
        return JUST_FIGHT
    if part.fact == Fact.OPENED:
        return errands.see_to_a_door(fight, who, part.number, way.hurries)
    return errands.see_to_a_zone(fight, means, way, who, part) if part.fact in ABOUT_A_ZONE else JUST_FIGHT


def _defend(fight: Fight, way: Approach, who: Combatant, only_waits: bool, opposing: Objective) -> Objective:
    """For a side that must hold out, or else beat every enemy and lose no ward."""
    found = nearest_of_the_side(fight, way.goal, way.option, who, True, who.index)
    ward = who if found == NOBODY else fight.combatants[found]
    if only_waits and ward is who and opposing.duty != Duty.FIGHT:
        return opposing
    if only_waits:
        return stay_near(who, ward, Duty.OUTLAST if ward is who else Duty.COVER, nearest_threat(fight, who))
    stays = (
        ward is not who and fight.round <= PATIENCE and is_bodyguard(fight, way.goal, way.option, who, ward)
    )
    return stay_near(who, ward, Duty.COVER, NOBODY) if stays else JUST_FIGHT


def _by_way_of_any_task(
    fight: Fight, means: Means, who: Combatant, objective: Objective, hurries: bool
) -> Objective:
    """A locked door is not forced if there is a task that opens it."""
    task = NOTHING
    if objective.duty == Duty.OPEN:
        task = task_that_opens(fight, means, who, objective.number)
    elif objective.duty in (Duty.COVER, Duty.ADVANCE, Duty.RUSH):
        task = task_in_the_way(fight, means, who, objective.spot)
    return objective if task == NOTHING else errands.see_to_a_task(fight, means, who, task, hurries)


def _is_powerless(fight: Fight, means: Means, side: int) -> bool:
    """It cannot win by force either, and nothing is about to change."""
    for who in fight.combatants:
        for other in fight.combatants:
            is_a_pair = who.side == side and who.acts and other.side != side and other.fighting
            if is_a_pair and means.can_hurt(fight, who, fight.combatants[means.body(fight, other)]):
                return False
    return not time_will_tell(fight)


def _leave(fight: Fight, means: Means, goal: Goal, who: Combatant) -> Objective:
    """With a fallen friend, if one is near."""
    fetching = fetch(fight, means, goal, NO_OPTION, who, NOTHING, True)
    return Objective(Duty.LEAVE) if fetching.duty == Duty.FIGHT else fetching
