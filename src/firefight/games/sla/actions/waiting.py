"""The orders that only take time."""

from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.table import Table
from firefight.games.sla.actions.family import Family, SlaCall
from firefight.games.sla.actions.kinds import DONE, OrderKind, Stage, Step, StepKind
from firefight.games.sla.state import Combatant, Do, Fight, Order

FAMILY = Family("Time and orders")


def _no_step(fight: Fight, who: Combatant) -> Step:
    return Step(DONE)


NOTHING = OrderKind(Do.NOTHING, Stage.OTHER, "do nothing", _no_step)


def _step_to_wait(fight: Fight, who: Combatant) -> Step:
    return Step(WAITING)


def _has_waited(fight: Fight, who: Combatant, table: Table) -> bool:
    who.order.option -= 1
    return who.order.option <= 0


WAITING = StepKind(43, "wait", lasting=True)
WAIT = OrderKind(Do.WAIT, Stage.OTHER, "wait", _step_to_wait, time_is_up=_has_waited)
FAMILY.alone(lambda fight, who, _: [Offer("Wait", phrase("wait"), Order(kind=Do.WAIT, option=1))])


@FAMILY("wait|hold [for] [SPAN]", "Do nothing, and do not be asked: wait 2 rounds")
def wait(call: SlaCall, span: int = 1) -> Order:
    return Order(kind=Do.WAIT, option=span)


def _say_it_is_done(fight: Fight, who: Combatant, table: Table) -> None:
    table.line("{} is done: {}.", who, who.order.label)


def _step_to_act(fight: Fight, who: Combatant) -> Step:
    return Step(ACTING, who.order.option)


ACTING = StepKind(27, "act", _say_it_is_done, last=True, labelled=True)
OWN = OrderKind(Do.OWN, Stage.OTHER, "{label}", _step_to_act)


@FAMILY(
    "act LABEL for ACTIONS",
    "Anything else, at the GM's cost in acting phases: act force the door for 3 phases",
)
def act(call: SlaCall, label: str, actions: int) -> Order:
    return Order(kind=Do.OWN, option=actions, label=label)
