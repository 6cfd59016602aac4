"""Moving, which everyone can do in every phase."""

from firefight.core.effects import effects_on
from firefight.core.space import Point, distance, spot_of, step_away, step_toward, within
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE, Table
from firefight.games.sla.rules.gear import is_lame
from firefight.games.sla.rules.modifiers import aim_limit, in_reach
from firefight.games.sla.rules.orders import halt
from firefight.games.sla.state import BY_COVER, Combatant, Fight, Posture, Stat


def speed(fight: Fight, who: Combatant, pace: Posture) -> float:
    if is_lame(who):
        return fight.tables.house.crawl
    metres = who.walk if pace == Posture.WALKING else who.run if pace == Posture.RUNNING else who.sprint
    return max(0.0, metres + effects_on(who, Stat.SPEED, GLANCE))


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


def move(fight: Fight, who: Combatant, table: Table) -> None:
    course = who.course
    pace, after = course.pace, course.after
    if pace == Posture.STANDING and is_closing(fight, who):
        after = who.order.target
        pace = Posture.RUNNING if fight.combatants[after].course.shuns == NOBODY else Posture.SPRINTING
    had_moved, course.moved = course.moved, False
    if who.upright or is_lame(who):
        if pace != Posture.STANDING:
            _go(fight, who, pace, after, table)
        elif course.shuns != NOBODY:
            _give_ground(fight, who, fight.combatants[course.shuns], table)
    if had_moved and not course.moved and who.upright:
        who.posture = Posture.STANDING


def _go(fight: Fight, who: Combatant, pace: Posture, after: int, table: Table) -> None:
    goal, short = spot_of(who.course), 0.0
    if after != NOBODY:
        goal, short = spot_of(fight.combatants[after]), standoff_distance(fight)
    left = distance(who, goal) - short
    metres = min(speed(fight, who, pace), left)
    if within(left, metres) or metres <= 0:
        halt(who)
    if not within(metres, 0.0):
        step_to(fight, who, pace, step_toward(fight, who, goal, metres), table)


def _give_ground(fight: Fight, who: Combatant, other: Combatant, table: Table) -> None:
    metres = min(speed(fight, who, Posture.RUNNING), who.course.gap - distance(who, other))
    if not within(metres, 0.0):
        pace = Posture.WALKING if within(metres, speed(fight, who, Posture.WALKING)) else Posture.RUNNING
        step_to(fight, who, pace, step_away(fight, who, other, metres), table)


def step_to(fight: Fight, who: Combatant, pace: Posture, to: Point, table: Table) -> None:
    had_cover, lame = who.cover > 0, is_lame(who)
    who.x, who.y, who.course.moved = to.x, to.y, True
    who.cover, who.cover_pv = 0, BY_COVER
    leave_stance(fight, who)
    if not lame:
        who.posture = pace
    verb = "walks" if pace == Posture.WALKING else "runs" if pace == Posture.RUNNING else "sprints"
    table.line("{} {} to {},{}", who, "crawls" if lame else verb, who.x, who.y)
    table.say(", out of cover." if had_cover else ".")
    if not had_cover:
        table.mark("move")


def leave_stance(fight: Fight, who: Combatant) -> None:
    who.firing_stance = who.rest = False
    who.aims = min(who.aims, aim_limit(fight, who))
