"""Running the clock, and cancelling or hastening an order."""

from firefight.core.ambush import AMBUSH_USAGE, lie_in_wait
from firefight.core.commands import Forms
from firefight.games.sla.actions.family import SlaCall, tell_own_side
from firefight.games.sla.clock import (
    cancel_orders,
    find_turn,
    is_unplayed,
    resolve,
    run_on,
    skip_to_first_turn,
    start_phase,
    take_roll_call,
)
from firefight.games.sla.commands.ordering import carry_out
from firefight.games.sla.rules.ambush import roll_for_surprise
from firefight.games.sla.rules.orders import has_orders, is_idle
from firefight.games.sla.state import PHASES, Combatant

FORMS = Forms("Time and orders")


@FORMS(
    "next|done|pass",
    "Go on until someone must decide, for up to 100 phases. With no order, the phase is let go",
)
def next_decision(call: SlaCall) -> None:
    fight = call.fight
    if call.out_of_turn:
        call.refuse("{} is not up. To let a phase go by, try: wait", call.actor)
    if fight.turn >= 0 and is_idle(call.actor):
        call.table.line("{} does nothing.", call.actor)
    run_on(fight, call.table)


@FORMS("next phase", "Run this one phase, without asking anyone else", gm_only=True)
def next_phase(call: SlaCall) -> None:
    resolve(call.fight, call.table)
    start_phase(call.fight, call.table)
    find_turn(call.fight)


@FORMS("next round", "Run to the start of the next round, without asking anyone", gm_only=True)
def next_round(call: SlaCall) -> None:
    for _ in range(PHASES - call.fight.phase + 1):
        next_phase(call)


@FORMS("cancel", "Drop the order and the move, and be asked again", any_time=True)
def cancel(call: SlaCall) -> None:
    if not has_orders(call.actor):
        call.refuse("{} has no orders.", call.actor)
    cancel_orders(call.fight, call.actor)
    tell_own_side(call.actor, call.table, "{}'s orders are cancelled.")


@FORMS("now", "Carry the standing order out at once, taking no time", gm_only=True)
def now(call: SlaCall) -> None:
    carry_out(call, call.actor)


@FORMS(AMBUSH_USAGE, "Before anyone acts: their Hide or Sneaking against each enemy's Detect", gm_only=True)
def ambush(call: SlaCall, group: list[Combatant]) -> None:
    fight = call.fight
    lie_in_wait(call, group, is_unplayed(fight))
    roll_for_surprise(fight, call.table)
    take_roll_call(fight)
    if is_unplayed(fight) and not any(who.can_act for who in fight.combatants):
        skip_to_first_turn(fight, call.table)
