"""Roughly how many rounds things would take, and who would do them soonest."""

from firefight.core.mission import Task
from firefight.core.pursuit.objectives import Means
from firefight.core.space.doors import door_in_the_way, feature_of, state_of
from firefight.core.space.geometry import Point, along, distance, spot_of
from firefight.core.space.moves import can_walk_to, way_length
from firefight.core.space.paths import NO_WAY
from firefight.core.space.walls import nearest_point_of
from firefight.core.space.zones import is_inside, spot_inside
from firefight.core.state import NOBODY, Combatant, Fight, Tactic
from firefight.core.terrain import MOST_BITS, NOTHING
from firefight.core.triggers.tasks import why_not_work
from firefight.core.when_if_do import Fact, Verb

NEVER = 1e6
_WELL_INSIDE = 1.5  # metres past the edge of a zone


def is_at_hand(who: Combatant, side: int) -> bool:
    """It is one of those who pursue the side's goal."""
    return who.side == side and who.acts and who.tactic != Tactic.TRADE


def pace_of(fight: Fight, means: Means, who: Combatant) -> float:
    return means.pace(fight, who) if is_at_hand(who, who.side) and who.carried_by == NOBODY else 0.0


def rounds_to(fight: Fight, means: Means, who: Combatant, spot: Point) -> float:
    body, pace = fight.combatants[means.body(fight, who)], pace_of(fight, means, who)
    metres = way_length(fight, body, spot, True) if pace > 0 else NO_WAY
    if metres == NO_WAY:
        return NEVER
    door = locked_door_before(fight, body, spot)
    return metres / pace if door == NOTHING or can_get_past(fight, means, who, door) else NEVER


def locked_door_before(fight: Fight, who: Combatant, spot: Point) -> int:
    if fight.map.is_open_ground:
        return NOTHING
    door = door_in_the_way(fight, who, spot)
    return door if door != NOTHING and state_of(fight, door).locked else NOTHING


def can_get_past(fight: Fight, means: Means, who: Combatant, door: int) -> bool:
    return task_that_opens(fight, means, who, door) != NOTHING or any(
        is_at_hand(friend, who.side) and means.can_force(fight, friend, door) for friend in fight.combatants
    )


def task_in_the_way(fight: Fight, means: Means, who: Combatant, spot: Point) -> int:
    door = locked_door_before(fight, who, spot)
    return NOTHING if door == NOTHING else task_that_opens(fight, means, who, door)


def task_that_opens(fight: Fight, means: Means, who: Combatant, door: int) -> int:
    """One on this side of the door, which is no secret, and which a friend could do. Or `NOTHING`."""
    for event in fight.mission.events:
        opens = event.is_pending and any(
            one.verb == Verb.OPEN and one.number == door for one in event.instructions
        )
        for one in event.criteria:
            if opens and one.fact == Fact.DONE and not one.negated:
                task = fight.mission.tasks[one.number]
                if not (task.done or task.secret) and _is_to_hand(fight, means, who, task, door):
                    return one.number
    return NOTHING


def _is_to_hand(fight: Fight, means: Means, who: Combatant, task: Task, door: int) -> bool:
    return (task.anywhere or locked_door_before(fight, who, spot_of(task)) != door) and any(
        is_at_hand(friend, who.side) and means.task_rate(fight, friend, task) > 0
        for friend in fight.combatants
    )


def rounds_to_finish(fight: Fight, means: Means, who: Combatant, task: Task) -> float:
    rate = means.task_rate(fight, who, task) if is_at_hand(who, who.side) else 0.0
    if rate <= 0:
        return NEVER
    journey = 0.0 if why_not_work(fight, who, task) is None else rounds_to(fight, means, who, spot_of(task))
    return min(NEVER, journey + (task.successes - task.progress) / rate)


def bit_of(index: int) -> int:
    """For a set of those who have a job already. In a crowd, a few more than that are passed over."""
    return 1 << index % MOST_BITS


def best_worker(fight: Fight, means: Means, side: int, task: Task, busy: int) -> tuple[int, float]:
    """With the rounds that it would take. It is `NOBODY` if no one ever could."""
    best, soonest = NOBODY, NEVER
    for who in fight.combatants:
        if who.side == side and busy & bit_of(who.index) == 0:
            rounds = rounds_to_finish(fight, means, who, task)
            if rounds < soonest:
                best, soonest = who.index, rounds
    return best, soonest


def first_to(fight: Fight, means: Means, side: int, spot: Point, load: int, busy: int) -> tuple[int, float]:
    """As `best_worker`, for getting there. With a load, only those who could lift it count."""
    best, soonest = NOBODY, NEVER
    for who in fight.combatants:
        is_free = who.side == side and busy & bit_of(who.index) == 0
        if is_free and (load == NOBODY or means.can_lift(fight, who, fight.combatants[load])):
            rounds = rounds_to(fight, means, who, spot)
            if rounds < soonest:
                best, soonest = who.index, rounds
    return best, soonest


def way_into(fight: Fight, who: Combatant, zone: int) -> Point:
    """Just past its nearest edge if the way there is straight, and otherwise its middle."""
    if fight.map.is_open_ground:
        return spot_of(who)
    area = feature_of(fight, zone)
    middle = spot_inside(area)
    if is_inside(area, who):
        return spot_of(who)
    edge = along(middle, who, area.radius) if area.radius > 0 else nearest_point_of(area, who)
    if distance(edge, middle) <= _WELL_INSIDE:
        return middle
    spot = along(edge, middle, _WELL_INSIDE)
    is_straight = is_inside(area, spot) and can_walk_to(fight, who, spot, distance(who, spot))
    return spot if is_straight else middle
