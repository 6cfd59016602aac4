"""Moving, which everyone can do in every phase, and the changes of stance that cost an acting one."""

from firefight.core.effects import effects_on
from firefight.core.space import Point, distance, within
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE, Table
from firefight.games.sla.rules.gear import is_lame
from firefight.games.sla.rules.modifiers import aim_limit, in_reach
from firefight.games.sla.rules.orders import halt
from firefight.games.sla.state import BY_COVER, Combatant, Do, Fight, Posture, Stat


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
    if who.posture < Posture.KNEELING or is_lame(who):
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
    if who.posture < Posture.DIVING or is_lame(who):
        if pace != Posture.STANDING:
            _go(fight, who, pace, after, table)
        elif course.shuns != NOBODY:
            _give_ground(fight, who, fight.combatants[course.shuns], table)
    if had_moved and not course.moved and who.posture < Posture.DIVING:
        who.posture = Posture.STANDING


def _go(fight: Fight, who: Combatant, pace: Posture, after: int, table: Table) -> None:
    x, y, short = who.course.x, who.course.y, 0.0
    if after != NOBODY:
        x, y, short = fight.combatants[after].x, fight.combatants[after].y, standoff_distance(fight)
    gap = distance(who, Point(x, y))
    metres = min(speed(fight, who, pace), gap - short)
    if within(gap - short, metres) or metres <= 0:
        halt(who)
    if not within(metres, 0.0):
        step_to(
            fight, who, pace, who.x + (x - who.x) * metres / gap, who.y + (y - who.y) * metres / gap, table
        )


def _give_ground(fight: Fight, who: Combatant, other: Combatant, table: Table) -> None:
    gap = distance(who, other)
    metres = min(speed(fight, who, Posture.RUNNING), who.course.gap - gap)
    if not within(metres, 0.0):
        across, along = ((who.x - other.x) / gap, (who.y - other.y) / gap) if gap > 0 else (1.0, 0.0)
        pace = Posture.WALKING if within(metres, speed(fight, who, Posture.WALKING)) else Posture.RUNNING
        step_to(fight, who, pace, who.x + across * metres, who.y + along * metres, table)


def step_to(fight: Fight, who: Combatant, pace: Posture, x: float, y: float, table: Table) -> None:
    had_cover, lame = who.cover > 0, is_lame(who)
    shift(fight, who, x, y)
    who.course.moved = True
    if not lame:
        who.posture = pace
    verb = "walks" if pace == Posture.WALKING else "runs" if pace == Posture.RUNNING else "sprints"
    table.line("{} {} to {},{}", who, "crawls" if lame else verb, who.x, who.y)
    table.say(", out of cover." if had_cover else ".")
    if not had_cover:
        table.mark("move")


def shift(fight: Fight, who: Combatant, x: float, y: float) -> None:
    who.x, who.y = x, y
    who.cover, who.cover_pv = 0, BY_COVER
    leave_stance(fight, who)


def leave_stance(fight: Fight, who: Combatant) -> None:
    who.firing_stance = who.rest = False
    who.aims = min(who.aims, aim_limit(fight, who))


def ends_the_move(who: Combatant) -> bool:
    """Whether its order is a change of stance, other than getting up."""
    order = who.order
    gets_up = order.kind == Do.POSTURE and order.option == Posture.STANDING and who.posture >= Posture.DIVING
    return Do.POSTURE <= order.kind <= Do.DIVE and not gets_up


def defend(fight: Fight, who: Combatant, table: Table) -> None:
    """The active defences, and the other changes of stance."""
    kind, option = who.order.kind, who.order.option
    if ends_the_move(who):
        halt(who)
    if who.posture < Posture.DIVING:
        who.posture = Posture.STANDING
    if kind == Do.POSTURE:
        low = option == Posture.KNEELING
        who.posture = (
            Posture.PRONE if option == Posture.PRONE else Posture.KNEELING if low else Posture.STANDING
        )
        table.line("{} is now {}.", who, who.posture)
    elif kind == Do.STANCE:
        who.firing_stance = True
        table.line("{} takes a firing stance.", who)
    elif kind == Do.BRACE:
        who.rest = True
        table.line("{} finds a rest for the gun.", who)
    else:
        if kind == Do.DIVE:
            who.posture, who.aims = Posture.DIVING, 0
            leave_stance(fight, who)
        table.line("{} dives" if kind == Do.DIVE else "{} ducks", who)
        if option > 0:
            who.cover = option
            table.say("into cover {}", option)
        table.say(".")
