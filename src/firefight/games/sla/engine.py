"""Running a fight with nobody at the table."""

from firefight.core.engine import Engine
from firefight.core.table import Table
from firefight.games.sla.actions.choices import choices
from firefight.games.sla.actions.family import Plan
from firefight.games.sla.actions.performing import adopt, try_for_free
from firefight.games.sla.clock import begin, cancel_orders, run_on, settle
from firefight.games.sla.state import Do, Fight, Order
from firefight.games.sla.tactics.aftermath import aftermath
from firefight.games.sla.tactics.autoplay import auto


def apply(fight: Fight, plan: Plan | None, table: Table) -> None:
    if plan is None:
        run_on(fight, table)
    elif isinstance(plan, Order) and plan.kind == Do.NOTHING:
        cancel_orders(fight, fight.combatants[fight.turn])
    else:
        adopt(fight.combatants[fight.turn], plan)
        try_for_free(fight, fight.combatants[fight.turn], table)


ENGINE = Engine(begin, auto, run_on, aftermath, settle, choices, apply)
