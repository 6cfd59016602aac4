"""What one combatant does about each kind of part: a task, a door, a captive or a zone."""

from typing import NamedTuple

from firefight.core.mission import Goal
from firefight.core.pursuit.escorts import escort, is_ward, nearest_of_the_side, nearest_threat
from firefight.core.pursuit.estimates import best_worker, bit_of, first_to, way_into
from firefight.core.pursuit.fetching import anyone_to_fetch, fetch, is_needed
from firefight.core.pursuit.goal_parts import in_practice
from firefight.core.pursuit.objectives import JUST_FIGHT, Duty, Means, Objective
from firefight.core.space.doors import DOOR_REACH, is_exposed_to, spot_on
from firefight.core.space.geometry import Point, distance, is_near, spot_of
from firefight.core.space.moves import has_room
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.terrain import NOTHING
from firefight.core.triggers.criteria import is_among, is_in_zone
from firefight.core.triggers.tasks import TASK_REACH, why_not_work
from firefight.core.when_if_do import Criterion, Fact

PATIENCE = 30  # rounds, after which nobody waits for a better moment
_IN_THE_WAY, _ON_TOP_OF_IT = 7.0, 2.5  # metres to an enemy
_ALONGSIDE, _CLEAR_OF_A_WALL = 1.0, 0.5
_LONG_UNDER_FIRE = 3.0  # rounds
_LONG_SHOT = 0.25
_OF_SOME_USE, _NEARLY_AS_GOOD = 0.3, 0.6  # shares of the worker's rate


class Approach(NamedTuple):
    """How a side means to meet its goal."""

    goal: Goal
    option: int
    hurries: bool
    is_late: bool  # so that it will not get there at this rate


def own_task(fight: Fight, means: Means, way: Approach, who: Combatant) -> int:
    """Each task has one worker, unless it is better left until the best has done another. Or `NOTHING`."""
    busy = 0
    for one in way.goal.criteria:
        part = in_practice(fight, one)
        is_a_task = one.option == way.option and part.fact == Fact.DONE and not part.negated
        if is_a_task and not (task := fight.mission.tasks[part.number]).done:
            worker, rounds = best_worker(fight, means, who.side, task, busy)
            _, soonest = (worker, rounds) if busy == 0 else best_worker(fight, means, who.side, task, 0)
            if worker == who.index and rounds <= 2 * soonest + 1:
                return part.number
            busy |= 0 if worker == NOBODY else bit_of(worker)
    return NOTHING


def work(fight: Fight, means: Means, who: Combatant, number: int, hurries: bool) -> Objective:
    """Given time, it deals first with an enemy in its way. So it does with any, if the job would drag on."""
    task, threat = fight.mission.tasks[number], nearest_threat(fight, who)
    spot, is_there = spot_of(task), why_not_work(fight, who, task) is None
    if threat != NOBODY and not task.anywhere and fight.round <= PATIENCE:
        enemy = fight.combatants[threat]
        is_long = task.successes - task.progress > _LONG_UNDER_FIRE * means.task_rate(fight, who, task)
        is_a_long_shot = not hurries and means.task_chance(fight, who, task) <= _LONG_SHOT
        if (is_a_long_shot or (is_long and _is_alone(fight, who))) and _are_a_match(fight, means, who, enemy):
            return JUST_FIGHT
        bars_the_way = not is_there and distance(enemy, spot) < distance(who, spot)
        is_close = is_near(who, enemy, _IN_THE_WAY if bars_the_way else _ON_TOP_OF_IT)
        waits_for_a_clear_way = bars_the_way and not _is_alone(fight, who)
        if (is_close or waits_for_a_clear_way) and not hurries and _are_a_match(fight, means, who, enemy):
            return Objective(Duty.COVER, threat, spot_of(who), 0.0, spot_of(who), _IN_THE_WAY)
    if is_there:
        return Objective(Duty.WORK, number)
    return _go(spot, 0.75 * TASK_REACH, hurries)


def _is_alone(fight: Fight, who: Combatant) -> bool:
    return not any(other.side == who.side and other.acts and other is not who for other in fight.combatants)


def _are_a_match(fight: Fight, means: Means, one: Combatant, other: Combatant) -> bool:
    return means.can_hurt(fight, one, other) and means.can_hurt(fight, other, one)


def _go(spot: Point, gap: float, hurries: bool) -> Objective:
    return Objective(Duty.RUSH if hurries else Duty.ADVANCE, NOBODY, spot, gap)


def see_to_a_task(fight: Fight, means: Means, who: Combatant, number: int, hurries: bool) -> Objective:
    """An escort lends a hand if it has nobody to shoot, or is nearly as good and there is no time."""
    task = fight.mission.tasks[number]
    found, _ = best_worker(fight, means, who.side, task, 0)
    if found == NOBODY:
        return JUST_FIGHT
    worker, rate = fight.combatants[found], means.task_rate(fight, who, task)
    share, is_needed_on_guard = (
        rate / means.task_rate(fight, worker, task),
        nearest_threat(fight, who) != NOBODY,
    )
    is_worth_it = share >= (_NEARLY_AS_GOOD if is_needed_on_guard else _OF_SOME_USE)
    is_to_hand = why_not_work(fight, worker, task) is None and is_near(who, worker, _IN_THE_WAY)
    if worker is who or (is_worth_it and is_to_hand and (hurries or not is_needed_on_guard)):
        return work(fight, means, who, number, hurries)
    return escort(fight, who, worker, spot_of(worker) if task.anywhere else spot_of(task), hurries)


def see_to_a_door(fight: Fight, who: Combatant, door: int, hurries: bool) -> Objective:
    spot = spot_on(fight, door, who)
    if is_exposed_to(fight, door, who, DOOR_REACH):
        return Objective(Duty.OPEN, door, spot)
    return _go(spot, _ALONGSIDE, hurries)


def see_to_captives(fight: Fight, means: Means, who: Combatant, part: Criterion) -> Objective:
    """The nearest goes to stand over each one who is down, and the rest fight on."""
    busy = 0
    for captive in fight.combatants:
        if is_among(fight, captive, part.group) and captive.has_fallen and not captive.surrendered:
            captor, _ = first_to(fight, means, who.side, spot_of(captive), NOBODY, busy)
            if captor == who.index and _are_all_down(fight, part):
                return _go(spot_of(captive), _ALONGSIDE, True)
            busy |= 0 if captor == NOBODY else bit_of(captor)
    return JUST_FIGHT


def _are_all_down(fight: Fight, part: Criterion) -> bool:
    return all(who.has_fallen for who in fight.combatants if is_among(fight, who, part.group))


def see_to_a_zone(fight: Fight, means: Means, way: Approach, who: Combatant, part: Criterion) -> Objective:
    zone, is_inside = part.number, is_in_zone(fight, who, part.number)
    if who.carrying != NOBODY:
        is_wanted = is_needed(fight, way.goal, way.option, fight.combatants[who.carrying], zone)
        is_wanted_elsewhere = anyone_to_fetch(fight, means, way.goal, way.option, zone)
        if not is_wanted and (is_wanted_elsewhere if is_inside else way.is_late and who.laden):
            return Objective(Duty.PUT_DOWN)
        return enter(fight, who, zone, True)
    if part.fact == Fact.HELD and _leaves_it_to_a_guard(fight, way, who, part):
        return Objective(Duty.WAIT) if nearest_threat(fight, who) == NOBODY else JUST_FIGHT
    rescues = part.fact == Fact.REACHED and not way.hurries and not is_inside
    fetching = fetch(fight, means, way.goal, way.option, who, zone, rescues)
    if fetching.duty != Duty.FIGHT:
        return fetching
    if part.fact == Fact.HELD and is_contested(fight, who.side, zone):
        return JUST_FIGHT
    if (found := _ward_on_the_way(fight, means, way, who, part)) != NOBODY:
        ward = fight.combatants[found]
        return escort(fight, who, ward, way_into(fight, ward, zone), way.hurries)
    if is_among(fight, who, part.group):
        return enter(fight, who, zone, way.hurries or part.fact != Fact.HELD)
    for leader in fight.combatants:
        is_led = (
            leader.present
            and is_among(fight, leader, part.group)
            and (leader.side == who.side or leader.has_fallen)
        )
        if is_led and not is_in_zone(fight, leader, zone):
            return escort(fight, who, leader, way_into(fight, leader, zone), way.hurries)
    return JUST_FIGHT


def _leaves_it_to_a_guard(fight: Fight, way: Approach, who: Combatant, part: Criterion) -> bool:
    found = nearest_of_the_side(fight, way.goal, way.option, who, False, NOBODY)
    is_guarded = found != NOBODY and is_ward(fight, way.goal, way.option, who)
    return is_guarded and is_among(fight, fight.combatants[found], part.group)


def _ward_on_the_way(fight: Fight, means: Means, way: Approach, who: Combatant, part: Criterion) -> int:
    """Someone to protect who must get there too, so that nothing is gained by running ahead. Or `NOBODY`."""
    if part.fact != Fact.REACHED or is_ward(fight, way.goal, way.option, who):
        return NOBODY
    found = nearest_of_the_side(fight, way.goal, way.option, who, True, who.index)
    if found == NOBODY or means.body(fight, ward := fight.combatants[found]) == means.body(fight, who):
        return NOBODY
    return found if is_among(fight, ward, part.group) and not is_in_zone(fight, ward, part.number) else NOBODY


def enter(fight: Fight, who: Combatant, zone: int, hurries: bool) -> Objective:
    """And stay."""
    if is_in_zone(fight, who, zone):
        return Objective(Duty.COVER, spot=spot_of(who), zone=zone)
    spot = way_into(fight, who, zone)
    return _go(spot, 0.0 if has_room(fight, who, spot) else _CLEAR_OF_A_WALL, hurries)


def is_contested(fight: Fight, side: int, zone: int) -> bool:
    return any(who.side != side and who.acts and is_in_zone(fight, who, zone) for who in fight.combatants)
