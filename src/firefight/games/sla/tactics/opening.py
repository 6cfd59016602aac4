"""Until a die is rolled, every fight of a batch is the same. So the first attacks are weighed only once.

It only saves time: Python keeps no notes, and a law holds the compiled rules to it.
"""

from firefight.games.sla.clock import is_unplayed
from firefight.games.sla.rules.orders import write
from firefight.games.sla.state import Combatant, Course, Do, Fight, Order


def recall_opening(fight: Fight, who: Combatant) -> bool:
    if not is_unplayed(fight) or (opening := who.opening).order.kind == Do.NOTHING:
        return False
    _copy_order(who.order, opening.order)
    _copy_course(who.course, opening.course)
    who.parry, who.opponent, who.routine = opening.parry, opening.opponent, opening.routine
    return True


def note_opening(fight: Fight, who: Combatant) -> None:
    if is_unplayed(fight) and who.order.kind in (Do.ATTACK, Do.AIM) and fight.outset.opens_alike:
        opening = who.opening
        _copy_order(opening.order, who.order)
        _copy_course(opening.course, who.course)
        opening.parry, opening.opponent, opening.routine = who.parry, who.opponent, who.routine


def _copy_order(copy: Order, order: Order) -> None:
    write(copy, order.kind, order.target, order.item, order.option)
    copy.part, copy.aims, copy.closes = order.part, order.aims, order.closes


def _copy_course(copy: Course, course: Course) -> None:
    copy.pace, copy.after, copy.x, copy.y = course.pace, course.after, course.x, course.y
    copy.shuns, copy.gap = course.shuns, course.gap
