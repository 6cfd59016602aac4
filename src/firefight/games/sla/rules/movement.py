"""Moving, which everyone can do in every phase."""

from firefight.core.carrying import go_to, laden_speed
from firefight.core.effects import effects_on
from firefight.core.space import Point, distance, spot_of, step_away, step_toward, within
from firefight.core.space.moves import way_length
from firefight.core.space.paths import NO_WAY
from firefight.core.space.sight import can_touch
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE, Table
from firefight.games.sla.rules.gear import is_lame
from firefight.games.sla.rules.modifiers import aim_limit, in_reach
from firefight.games.sla.rules.orders import halt, target_of
from firefight.games.sla.state import BY_COVER, Combatant, Fight, Posture, Stat
from firefight.games.sla.state.notes import Queues

_MOST_SAVED_UP = 12.0  # metres


def speed(fight: Fight, who: Combatant, pace: Posture) -> float:
    if is_lame(who):
        return laden_speed(who, fight.tables.house.crawl)
    fast = who.run if pace == Posture.RUNNING else who.sprint_in_armor
    metres = who.walk if pace == Posture.WALKING else fast
    return laden_speed(who, max(0.0, metres + effects_on(who, Stat.SPEED, GLANCE)))


def can_run(fight: Fight, who: Combatant) -> bool:
    return speed(fight, who, Posture.RUNNING) > 0


def is_closing(fight: Fight, who: Combatant) -> bool:
    return who.order.closes and not in_reach(fight, who, fight.combatants[who.order.target])


def must_get_up(fight: Fight, who: Combatant) -> bool:
    if who.posture not in (Posture.KNEELING, Posture.PRONE) or is_lame(who):
        return False
    return who.course.pace != Posture.STANDING or is_closing(fight, who)


def standoff_distance(fight: Fight) -> float:
    """Where someone who makes for another stops: well within reach."""
    return fight.tables.ranges.reach * 0.75


def may_move(who: Combatant) -> bool:
    course = who.course
    going = course.pace != Posture.STANDING or who.order.closes or course.moved or course.shuns != NOBODY
    return going and not who.surprised


def move_everyone(fight: Fight, table: Table) -> None:
    """House: moves are simultaneous, so one that depends on another's is worked out after it."""
    left = 0
    for who in fight.combatants:
        who.course.due = may_move(who)
        left += 1 if who.course.due else 0
    while left > 0:
        before = left
        for index in fight.order:
            who = fight.combatants[index]
            if who.course.due and _waits_for(fight, who) == NOBODY:
                _move(fight, who, table)
                left -= 1
                if left == 0:
                    return
        if left == before:
            _break_deadlocks(fight, table)
            return


def _break_deadlocks(fight: Fight, table: Table) -> None:
    """As when two make for each other. The first in the order goes, and then all who were waiting for it."""
    queues = fight.queues
    for who in fight.combatants:
        queues.first[who.index] = NOBODY
    for place in range(len(fight.order) - 1, -1, -1):
        who = fight.combatants[fight.order[place]]
        if who.course.due:
            leader = _waits_for(fight, who)
            queues.behind[who.index], queues.first[leader] = queues.first[leader], who.index
    for index in fight.order:
        if fight.combatants[index].course.due:
            _lead(fight, queues, index, table)


def _lead(fight: Fight, queues: Queues, leader: int, table: Table) -> None:
    _move(fight, fight.combatants[leader], table)
    follower = queues.first[leader]
    while follower != NOBODY:
        if fight.combatants[follower].course.due:
            _lead(fight, queues, follower, table)
        follower = queues.behind[follower]


def _quarry(who: Combatant) -> int:
    """Whom it is making for, or `NOBODY`."""
    if who.course.pace != Posture.STANDING:
        return who.course.after
    return who.order.target if who.order.closes else NOBODY


def _waits_for(fight: Fight, who: Combatant) -> int:
    """Whose move its own depends on, if that is still to come. Or else `NOBODY`."""
    leader = _quarry(who)
    if leader == NOBODY and who.course.shuns != NOBODY:
        is_chased = _quarry(fight.combatants[who.course.shuns]) == who.index
        leader = NOBODY if is_chased else who.course.shuns
    elif leader == who.index:
        return NOBODY
    return leader if leader != NOBODY and fight.combatants[leader].course.due else NOBODY


def _pace_after(fight: Fight, who: Combatant, quarry: Combatant) -> Posture:
    """Without a pace of its own it runs, or sprints after someone who is getting away."""
    if who.course.pace != Posture.STANDING:
        return who.course.pace
    further = _quarry(quarry)
    bound_for = spot_of(quarry.course) if further == NOBODY else spot_of(fight.combatants[further])
    leaving = quarry.course.moved and distance(who, bound_for) > distance(who, quarry)
    faster = speed(fight, who, Posture.SPRINTING) > speed(fight, who, Posture.RUNNING)
    return Posture.SPRINTING if faster and (leaving or quarry.course.shuns != NOBODY) else Posture.RUNNING


def _move(fight: Fight, who: Combatant, table: Table) -> None:
    course = who.course
    had_moved, course.moved = course.moved, False
    if who.upright or is_lame(who):
        if course.pace != Posture.STANDING:
            _go(fight, who, course.pace, course.after, table)
        elif is_closing(fight, who):
            _go(fight, who, _pace_after(fight, who, target_of(fight, who.order)), who.order.target, table)
        elif course.shuns != NOBODY:
            _give_ground(fight, who, fight.combatants[course.shuns], table)
    if had_moved and not course.moved and who.upright:
        who.posture = Posture.STANDING
    course.due = False


def _go(fight: Fight, who: Combatant, pace: Posture, after: int, table: Table) -> None:
    goal, short = spot_of(who.course), 0.0
    if after != NOBODY:
        goal, short = spot_of(fight.combatants[after]), standoff_distance(fight)
    way = way_length(fight, who, goal)
    if within(way, short) and after != NOBODY and not can_touch(fight, who, fight.combatants[after]):
        short = way / 2  # as through a curtain
    left, stride = way - short, speed(fight, who, pace)
    metres = min(stride + who.course.saved_up, left)
    if within(left, metres) or stride <= 0:
        halt(who)
    if not within(metres, 0.0):
        _step_on(fight, who, pace, goal, metres, table)


def _step_on(fight: Fight, who: Combatant, pace: Posture, goal: Point, metres: float, table: Table) -> None:
    """Movement that a low wall keeps it from using is saved up, until there is enough to get across."""
    way, to = way_length(fight, who, goal), step_toward(fight, who, goal, metres)
    if fight.map.is_open_ground or distance(who, to) > 0:
        step_to(fight, who, pace, to, table)
    elif way == NO_WAY or metres > _MOST_SAVED_UP:
        halt(who)
        table.line("{} can go no farther.", who)
        return
    else:
        table.line("{} clambers on.", who)
        table.mark("move")
    if (
        not fight.map.is_open_ground
        and way < NO_WAY
        and (who.course.pace != Posture.STANDING or who.order.closes)
    ):
        who.course.saved_up = max(0.0, metres - (way - way_length(fight, who, goal)))


def _give_ground(fight: Fight, who: Combatant, other: Combatant, table: Table) -> None:
    """It allows for the ground that a pursuer is about to make up."""
    comes_on = other.course.due and _quarry(other) == who.index and (other.upright or is_lame(other))
    comes_on = comes_on and who.course.gap > standoff_distance(fight)
    approach = speed(fight, other, _pace_after(fight, other, who)) if comes_on else 0.0
    metres = min(speed(fight, who, Posture.RUNNING), who.course.gap + approach - distance(who, other))
    if not within(metres, 0.0):
        pace = Posture.WALKING if within(metres, speed(fight, who, Posture.WALKING)) else Posture.RUNNING
        to = step_away(fight, who, other, metres)
        if distance(who, to) > 0:
            step_to(fight, who, pace, to, table)


def step_to(fight: Fight, who: Combatant, pace: Posture, to: Point, table: Table) -> None:
    had_cover, lame = who.cover > 0, is_lame(who)
    verb = "walks" if pace == Posture.WALKING else "runs" if pace == Posture.RUNNING else "sprints"
    table.line("{} {} to {},{}", who, "crawls" if lame else verb, to.x, to.y)
    table.say(", out of cover." if had_cover else ".")
    if not had_cover:
        table.mark("move")
    shift(fight, who, to)
    who.course.moved = True
    if not lame:
        who.posture = pace


def shift(fight: Fight, who: Combatant, spot: Point) -> None:
    """Moving loses cover and a firing stance."""
    go_to(fight, who, spot)
    unsettle(fight, who)
    if who.carrying != NOBODY:
        unsettle(fight, fight.combatants[who.carrying])


def unsettle(fight: Fight, who: Combatant) -> None:
    who.cover, who.cover_pv = 0, BY_COVER
    leave_stance(fight, who)


def leave_stance(fight: Fight, who: Combatant) -> None:
    who.firing_stance = who.rest = False
    who.aims = min(who.aims, aim_limit(fight, who))
