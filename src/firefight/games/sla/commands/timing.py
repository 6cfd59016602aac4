"""Running the clock, and the orders that only take time."""

from firefight.core.commands import Forms
from firefight.core.state import NOBODY
from firefight.games.sla.commands.acting import SlaCall, carry_out, give, take_roll_call
from firefight.games.sla.rules.orders import finish, halt, is_idle
from firefight.games.sla.rules.phases import find_turn, resolve, run_on, start_phase
from firefight.games.sla.state import PHASES, Do, Order

FORMS = Forms("Time and orders")


@FORMS(
    "next|done|pass", "Go on to the next moment that someone must decide; with no order, the phase is let go"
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


@FORMS("wait|hold [for] [SPAN]", "Do nothing, and do not be asked: wait 2 rounds")
def wait(call: SlaCall, span: int = 1) -> None:
    give(call, Order(kind=Do.WAIT, option=span))


@FORMS(
    "act LABEL for ACTIONS",
    "Anything else, at the GM's cost in acting phases: act force the door for 3 phases",
)
def act(call: SlaCall, label: str, actions: int) -> None:
    give(call, Order(kind=Do.OWN, option=actions, label=label))


@FORMS("cancel", "Drop the order and the move, and be asked again")
def cancel(call: SlaCall) -> None:
    who = call.actor
    if is_idle(who) and who.course.shuns == NOBODY:
        call.refuse("{} has no orders.", who)
    finish(who)
    halt(who)
    who.declared = False
    call.table.line("")
    call.table.aside(who, "{}'s orders are cancelled.", who)
    take_roll_call(call.fight)


@FORMS("now", "Carry the standing order out at once, taking no time", gm_only=True)
def now(call: SlaCall) -> None:
    carry_out(call, call.actor)
