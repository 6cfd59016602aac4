"""Giving and ending standing orders."""

from firefight.core.space import Placed, Point, spot_of
from firefight.core.state import NOBODY
from firefight.games.sla.rules.gear import lose_bearing
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Do, Fight, Order, Part, Posture


def write(order: Order, kind: Do, target: int = NOBODY, item: int = EMPTY_HANDS, option: int = 0) -> None:
    """Starts an order afresh in place, since compiled rules cannot make a new one."""
    order.kind, order.target, order.item, order.option = kind, target, item, option
    order.part, order.aims = Part.UNCALLED, 0
    order.repeats = order.closes = order.forced = order.keeps_reach = False


def target_of(fight: Fight, order: Order) -> Combatant:
    return fight.combatants[order.target]


def mark_of(fight: Fight, order: Order) -> Point:
    return spot_of(order) if order.target == NOBODY else spot_of(target_of(fight, order))


def finish(who: Combatant) -> None:
    who.order.kind, who.order.target, who.order.closes = Do.NOTHING, NOBODY, False
    who.step = who.progress = 0


def halt(who: Combatant) -> None:
    who.course.pace, who.course.after, who.course.shuns = Posture.STANDING, NOBODY, NOBODY
    who.course.saved_up = 0.0


def interrupt(who: Combatant) -> None:
    """It loses its order, its move, its aim, and any Ebb ability that has yet to go off."""
    finish(who)
    halt(who)
    lose_bearing(who)
    who.calculated.kind = Do.NOTHING


def set_course(who: Combatant, pace: Posture, to: Placed, after: int = NOBODY) -> None:
    who.course.pace, who.course.after, who.course.x, who.course.y = pace, after, to.x, to.y
    who.course.shuns = NOBODY


def destination(who: Combatant) -> Point:
    """The spot that it is making for, or else where it is."""
    is_going = who.course.pace != Posture.STANDING and who.course.after == NOBODY
    return spot_of(who.course) if is_going else spot_of(who)


def has_orders(who: Combatant) -> bool:
    return not is_idle(who) or who.course.shuns != NOBODY


def is_idle(who: Combatant) -> bool:
    return who.order.kind == Do.NOTHING and who.course.pace == Posture.STANDING
