"""Which option of a goal to go for, which of its parts comes next, and how long there is."""

from firefight.core.mission import NO_EVENT, Event, Goal
from firefight.core.pursuit.estimates import (
    NEVER,
    best_worker,
    can_get_past,
    first_to,
    pace_of,
    rounds_to,
    way_into,
)
from firefight.core.pursuit.objectives import Means
from firefight.core.space.doors import feature_of, spot_on, state_of
from firefight.core.space.geometry import distance, spot_of
from firefight.core.space.zones import spot_inside
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.terrain import NOTHING
from firefight.core.triggers.criteria import holds, is_among, is_in_zone
from firefight.core.triggers.goals import is_possible
from firefight.core.triggers.still_to_come import event_round
from firefight.core.when_if_do import ABOUT_A_FEATURE, ABOUT_TIME, Criterion, Fact

NO_OPTION = -1
ABOUT_A_ZONE = (Fact.REACHED, Fact.BROUGHT, Fact.ENTERED, Fact.HELD)
ABOUT_A_TARGET = (Fact.DOWN, Fact.FALLEN, Fact.CAPTURED)

_LONGEST_CHAIN = 4  # of events that each wait for the one before
# What can be done and left comes first, and what must be so at the end comes last.
_STAGES = (
    Fact.DONE,
    Fact.OPENED,
    Fact.DOWN,
    Fact.FALLEN,
    Fact.CAPTURED,
    Fact.HELD,
    Fact.BROUGHT,
    Fact.REACHED,
    Fact.ENTERED,
)
_ANY_OTHER, _KEEPING_A_ZONE, _NOTHING_TO_DO = 20, 21, 22


def in_practice(fight: Fight, part: Criterion) -> Criterion:
    """The part itself, or what would set off the event that it waits for."""
    for _ in range(_LONGEST_CHAIN):
        event = _event_awaited(fight, part)
        if event == NO_EVENT or event_round(fight, event) > 0:
            break
        part = _first_unmet(fight, fight.mission.events[event], part)
    return part


def _event_awaited(fight: Fight, part: Criterion) -> int:
    if part.negated or part.fact == Fact.FIRED:
        return NO_EVENT if part.negated or holds(fight, part) else part.number
    if part.fact in ABOUT_A_TARGET or part.fact == Fact.BROUGHT:
        for who in fight.combatants:
            if who.awaited and is_among(fight, who, part.group):
                return who.arrives_with
    return NO_EVENT


def _first_unmet(fight: Fight, event: Event, otherwise: Criterion) -> Criterion:
    for one in event.criteria:
        if event.is_pending and not one.negated and not holds(fight, one):
            return one
    return otherwise


def next_part(fight: Fight, goal: Goal, option: int) -> Criterion | None:
    """A task that has no place is left out, since it takes nobody anywhere. None leaves only waiting."""
    best: Criterion | None = None
    earliest = _NOTHING_TO_DO
    for one in goal.criteria:
        if one.option == option:
            part = in_practice(fight, one)
            stage = _stage_of(fight, goal, option, part)
            if stage < earliest:
                best, earliest = part, stage
    return best


def _stage_of(fight: Fight, goal: Goal, option: int, part: Criterion) -> int:
    fact = part.fact
    if (
        part.negated
        or fact in ABOUT_TIME
        or (fact == Fact.DONE and fight.mission.tasks[part.number].anywhere)
    ):
        return _NOTHING_TO_DO
    if holds(fight, part) and fact != Fact.CAPTURED:
        return _KEEPING_A_ZONE if fact in ABOUT_A_ZONE else _NOTHING_TO_DO
    if fact == Fact.CAPTURED and _is_taken_along(fight, goal, option, part):
        return _NOTHING_TO_DO
    for stage, one in enumerate(_STAGES):
        if one == fact:
            return stage
    return _ANY_OTHER


def _is_taken_along(fight: Fight, goal: Goal, option: int, part: Criterion) -> bool:
    """The captives are all down, and there is a zone to carry them to."""
    goes_on = any(
        one.option == option and one.fact in ABOUT_A_ZONE and not one.negated for one in goal.criteria
    )
    return goes_on and all(who.has_fallen for who in fight.combatants if is_among(fight, who, part.group))


def best_option(fight: Fight, means: Means, goal: Goal) -> tuple[int, float]:
    """The quickest that the side could meet, or `NO_OPTION`; and its rounds, apart from any waiting."""
    best, soonest, effort = NO_OPTION, NEVER, 0.0
    for option in range(goal.criteria[-1].option + 1 if len(goal.criteria) > 0 else 0):
        rounds, wait = (0.0 if is_possible(goal, option) else NEVER), 0.0
        for one in goal.criteria:
            if one.option == option and not one.negated and rounds < NEVER:
                part = in_practice(fight, one)
                if part.fact in (Fact.ROUND, Fact.SURVIVED):
                    wait = max(wait, float(part.number - fight.round))
                else:
                    needed = 0.0 if holds(fight, part) else _rounds_for(fight, means, goal.side, part)
                    rounds += max(needed, _rounds_back(fight, means, goal, option, part))
        if max(rounds, wait) < soonest:
            best, soonest, effort = option, max(rounds, wait), rounds
    return best, effort


def _rounds_back(fight: Fight, means: Means, goal: Goal, option: int, part: Criterion) -> float:
    """To a zone that all must reach, from the farthest task that is still to be done."""
    metres = pace = 0.0
    if part.fact != Fact.REACHED or part.number == NOTHING or fight.map.is_open_ground:
        return 0.0
    for one in goal.criteria:
        if one.option == option and one.fact == Fact.DONE:
            task, zone = fight.mission.tasks[one.number], feature_of(fight, part.number)
            metres = metres if task.done or task.anywhere else max(metres, distance(task, spot_inside(zone)))
    for who in fight.combatants:
        pace = max(pace, pace_of(fight, means, who)) if who.side == goal.side else pace
    return metres / pace if pace > 0 else 0.0


def _rounds_for(fight: Fight, means: Means, side: int, part: Criterion) -> float:
    fact, number = part.fact, part.number
    if fact in ABOUT_A_FEATURE and (number == NOTHING or fight.map.is_open_ground):
        return NEVER
    if fact == Fact.DONE:
        _, rounds = best_worker(fight, means, side, fight.mission.tasks[number], 0)
        return rounds
    if fact == Fact.OPENED:
        return _rounds_to_open(fight, means, side, number)
    if fact == Fact.FIRED:
        return 1.0 if event_round(fight, number) > 0 else NEVER
    if fact in ABOUT_A_ZONE:
        return _rounds_for_a_zone(fight, means, side, part)
    total = 0.0
    for who in fight.combatants:
        is_target = is_among(fight, who, part.group) if fact in ABOUT_A_TARGET else who.side != side
        if is_target and who.fighting:
            total += _rounds_to_fell(fight, means, side, who)
        elif is_target and fact == Fact.CAPTURED and not who.surrendered and who.present:
            _, rounds = first_to(fight, means, side, spot_of(who), NOBODY, 0)
            total += rounds
    return total


def _rounds_to_open(fight: Fight, means: Means, side: int, door: int) -> float:
    """A secret door is not known to be one."""
    soonest = NEVER
    for who in fight.combatants:
        if who.side == side and fight.map.is_known_door(feature_of(fight, door)):
            is_barred = state_of(fight, door).locked and not can_get_past(fight, means, who, door)
            soonest = min(
                soonest, NEVER if is_barred else rounds_to(fight, means, who, spot_on(fight, door, who))
            )
    return soonest


def _rounds_to_fell(fight: Fight, means: Means, side: int, target: Combatant) -> float:
    body = fight.combatants[means.body(fight, target)]
    can_fall = target.side != side and any(
        who.side == side and who.acts and means.can_hurt(fight, who, body) for who in fight.combatants
    )
    return means.rounds_to_fell if can_fall else NEVER


def _rounds_for_a_zone(fight: Fight, means: Means, side: int, part: Criterion) -> float:
    zone, first, last, extra = part.number, NEVER, 0.0, 0.0
    for who in fight.combatants:
        is_inside, is_meant = is_in_zone(fight, who, zone), is_among(fight, who, part.group)
        if part.fact == Fact.HELD and is_inside and who.acts and who.side != side:
            extra += _rounds_to_fell(fight, means, side, who)
        if is_meant and (who.present if part.fact == Fact.BROUGHT else who.acts and who.side == side):
            rounds = 0.0 if is_inside else _rounds_to_get_in(fight, means, side, who, zone)
            first, last = min(first, rounds), max(last, rounds)
    if part.fact == Fact.HELD:
        return first + extra + part.rounds - part.rounds_held
    return first if part.fact == Fact.ENTERED else max(first, last)


def _rounds_to_get_in(fight: Fight, means: Means, side: int, who: Combatant, zone: int) -> float:
    """On its own feet, aboard something, or carried."""
    for mover in fight.combatants:
        takes_it = mover.index == who.carried_by or means.body(fight, mover) == means.body(fight, who)
        if takes_it and mover.side == side and pace_of(fight, means, mover) > 0:
            return rounds_to(fight, means, mover, way_into(fight, mover, zone))
    if who.fighting and who.side != side:
        return _rounds_to_fell(fight, means, side, who)
    bearer, rounds = first_to(fight, means, side, spot_of(who), who.index, 0)
    if bearer == NOBODY:
        return 1.0 if any(one.side == side and one.carrying != NOBODY for one in fight.combatants) else NEVER
    return rounds + 2 * rounds_to(fight, means, fight.combatants[bearer], way_into(fight, who, zone))


def rounds_left(fight: Fight, goal: Goal, option: int) -> float:
    """With this one, before the side's own time is up, or an enemy is known to have held out."""
    end = NEVER
    for one in goal.criteria:
        if one.option == option and one.negated and one.fact in ABOUT_TIME:
            due = event_round(fight, one.number) if one.fact == Fact.FIRED else one.number
            end = min(end, float(due)) if due > 0 else end
    for other in fight.mission.goals:
        for one in other.criteria:
            is_timed = one.fact in (Fact.ROUND, Fact.SURVIVED) and not one.negated
            if is_timed and other.side != goal.side and other.is_open and not other.secret:
                end = min(end, one.number + (1.0 if one.fact == Fact.SURVIVED else 0.0))
    return end - fight.round
