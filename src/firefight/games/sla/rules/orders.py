"""Giving and ending standing orders."""

from firefight.core.state import NOBODY
from firefight.games.sla.state import Combatant, Do, Order, Part, Posture


def write(order: Order, kind: Do, target: int, item: int, option: int) -> None:
    """Starts an order afresh in place, since compiled rules cannot make a new one."""
    order.kind, order.target, order.item, order.option = kind, target, item, option
    order.part, order.aims = Part.UNCALLED, 0
    order.repeats = order.closes = order.forced = False


def finish(who: Combatant) -> None:
    who.order.kind, who.order.target, who.order.closes = Do.NOTHING, NOBODY, False
    who.step = who.progress = 0


def halt(who: Combatant) -> None:
    who.course.pace, who.course.after, who.course.shuns = Posture.STANDING, NOBODY, NOBODY


def set_course(who: Combatant, pace: Posture, after: int, x: float, y: float) -> None:
    who.course.pace, who.course.after, who.course.x, who.course.y = pace, after, x, y
    who.course.shuns = NOBODY


def is_idle(who: Combatant) -> bool:
    return who.order.kind == Do.NOTHING and who.course.pace == Posture.STANDING


def is_hostile(kind: Do) -> bool:
    return kind == Do.ATTACK or kind == Do.AIM or kind == Do.BLAST
