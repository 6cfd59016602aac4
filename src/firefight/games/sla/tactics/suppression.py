"""Raking the ground where a target stands, which needs no bearing and so can come a phase sooner."""

from firefight.core.seldom import seldom
from firefight.games.sla.actions.legality import why_not
from firefight.games.sla.rules.attacks import is_under_fire
from firefight.games.sla.rules.gear import bears_on
from firefight.games.sla.rules.orders import finish, write
from firefight.games.sla.state import Combatant, Do, Fight
from firefight.games.sla.tactics.scoring import Prospect


@seldom
def rake(fight: Fight, who: Combatant, prospect: Prospect) -> bool:
    """Gives that order in place of a burst, unless the gun bears already or a friend would be hit."""
    if prospect.kind != Do.ATTACK or prospect.option < 2 or bears_on(who, prospect.item, prospect.target):
        return False
    order, target = who.order, fight.combatants[prospect.target]
    write(order, Do.SUPPRESS, item=prospect.item, option=prospect.option)
    order.x, order.y, order.radius = target.x, target.y, fight.tables.house.area_radius
    is_unsafe = any(
        one.side == who.side and is_under_fire(fight, who, order, one) for one in fight.combatants
    )
    if is_unsafe or why_not(fight, who, order) is not None:
        finish(who)
    return order.kind == Do.SUPPRESS
