"""Which enemy matters most, and where to stand in an enemy's way. A secret goal tells nothing."""

from firefight.core.mission import Goal
from firefight.core.pursuit.errands import PATIENCE, enter
from firefight.core.pursuit.escorts import LEASH, elbow_room
from firefight.core.pursuit.estimates import NEVER, best_worker, rounds_to, way_into
from firefight.core.pursuit.goal_parts import ABOUT_A_TARGET, ABOUT_A_ZONE, NO_OPTION, best_option, next_part
from firefight.core.pursuit.objectives import JUST_FIGHT, Duty, Means, Objective
from firefight.core.space.doors import spot_on
from firefight.core.space.geometry import Point, distance, spot_of
from firefight.core.space.sightings import is_known_enemy, is_spotted
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.triggers.criteria import is_among
from firefight.core.when_if_do import Among, Criterion, Fact


def own_target(fight: Fight, means: Means, goal: Goal, who: Combatant) -> int:
    """One whom the goal names, to be brought down."""
    for one in goal.criteria:
        is_hunted = one.fact in ABOUT_A_TARGET or one.fact == Fact.BROUGHT
        is_named = is_hunted and not (one.negated or one.failed) and one.group.among == Among.NAMED
        if is_named and (found := _nearest_of(fight, means, who, one, spot_of(who))) != NOBODY:
            return found
    return NOBODY


def is_wanted_alive(fight: Fight, side: int, target: Combatant) -> bool:
    for goal in fight.mission.goals:
        for one in goal.criteria:
            is_to_be_taken = one.fact in (Fact.CAPTURED, Fact.BROUGHT) and not (one.negated or one.failed)
            if goal.side == side and is_to_be_taken and is_among(fight, target, one.group):
                return True
    return False


def _nearest_of(fight: Fight, means: Means, who: Combatant, part: Criterion, to: Point) -> int:
    """Of the enemies in its group that are in sight. For one who is carried or aboard, whatever takes it."""
    found = NOBODY
    for one in fight.combatants:
        is_borne = one.carried_by != NOBODY and not one.fighting
        body = fight.combatants[one.carried_by if is_borne else means.body(fight, one)]
        is_in_sight = body.side != who.side and body.fighting and is_spotted(fight, body, who.side)
        is_nearer = found == NOBODY or distance(to, body) < distance(to, fight.combatants[found])
        if is_in_sight and is_nearer and (is_borne or one.fighting) and is_among(fight, one, part.group):
            found = body.index
    return found


def oppose(fight: Fight, means: Means, who: Combatant) -> Objective:
    """With nobody in sight, it makes for where the enemy must come. That is also where a zone is denied."""
    for goal in fight.mission.goals:
        if goal.side != who.side and goal.is_open and not goal.secret:
            option, _ = best_option(fight, means, goal)
            if option != NO_OPTION:
                return _stand_in_the_way(fight, means, who, goal, option)
    return JUST_FIGHT


def _stand_in_the_way(fight: Fight, means: Means, who: Combatant, goal: Goal, option: int) -> Objective:
    part, wanted = next_part(fight, goal, option), NOBODY
    for one in goal.criteria:
        if one.option == option and one.fact == Fact.FALLEN and one.negated and wanted == NOBODY:
            wanted = _nearest_of(fight, means, who, one, spot_of(who))
    if part is None or (place := _place_of(fight, who, part)) is None:
        return Objective(wanted=wanted)
    if wanted == NOBODY:
        wanted = _nearest_to_winning(fight, means, who, goal.side, part, place)
    if is_tired_of_waiting(fight) or rounds_to(fight, means, who, place) == NEVER:
        return Objective(wanted=wanted)
    if part.fact == Fact.HELD:
        denial = enter(fight, who, part.number, False)
        return (JUST_FIGHT if denial.duty == Duty.COVER and wanted != NOBODY else denial)._replace(
            wanted=wanted
        )
    if any(is_known_enemy(fight, who, other) for other in fight.combatants):
        return Objective(wanted=wanted)
    return Objective(Duty.COVER, NOBODY, place, elbow_room(who), place, LEASH)


def is_tired_of_waiting(fight: Fight) -> bool:
    return fight.round - fight.map.last_heard > PATIENCE


def _place_of(fight: Fight, who: Combatant, part: Criterion) -> Point | None:
    if part.fact == Fact.DONE:
        task = fight.mission.tasks[part.number]
        return None if task.secret else spot_of(task)
    if fight.map.is_open_ground:
        return None
    if part.fact == Fact.OPENED:
        return spot_on(fight, part.number, who)
    return way_into(fight, who, part.number) if part.fact in ABOUT_A_ZONE else None


def _nearest_to_winning(
    fight: Fight, means: Means, who: Combatant, side: int, part: Criterion, place: Point
) -> int:
    if part.fact != Fact.DONE:
        return _nearest_of(fight, means, who, part, place)
    worker, _ = best_worker(fight, means, side, fight.mission.tasks[part.number], 0)
    is_in_sight = worker != NOBODY and is_known_enemy(fight, who, fight.combatants[worker])
    return means.body(fight, fight.combatants[worker]) if is_in_sight else NOBODY
