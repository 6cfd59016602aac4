"""Lifting someone who is down or willing, and putting them down."""

from collections.abc import Iterator

from firefight.core.carrying import pick_up, put_down, why_not_carry, why_not_put_down
from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.refusals import Refusal
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.games.sla.actions.family import Family, SlaCall
from firefight.games.sla.actions.kinds import OrderKind, Stage, Step, StepKind, once_in_reach
from firefight.games.sla.actions.refusals import unless_able_bodied, unless_in_reach
from firefight.games.sla.rules.movement import unsettle
from firefight.games.sla.rules.orders import halt, target_of
from firefight.games.sla.state import Combatant, Do, Fight, Order

FAMILY = Family("Moving and defending")


def _why_not_carry(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    refusal = why_not_carry(who, target_of(fight, order))
    return refusal or unless_able_bodied(fight, who, order) or unless_in_reach(fight, who, order)


def _lift(fight: Fight, who: Combatant, table: Table) -> None:
    load = target_of(fight, who.order)
    halt(load)
    unsettle(fight, load)
    pick_up(fight, who, load, table)


def _step_to_lift(fight: Fight, who: Combatant) -> Step:
    return once_in_reach(fight, who, Step(LIFTING))


LIFTING = StepKind(35, "lift", _lift, last=True)
CARRY = OrderKind(Do.CARRY, Stage.OTHER, "lift {target}", _step_to_lift, _why_not_carry, targeted=True)


def _order_to_carry(target: Combatant) -> Order:
    return Order(kind=Do.CARRY, target=target.index, closes=True)


@FAMILY("carry|lift TARGET [now]", "Run to someone who is down or willing, and lift them; then half speed")
def carry(call: SlaCall, target: Combatant) -> Order:
    return _order_to_carry(target)


@FAMILY.at_someone
def _offer_to_carry(fight: Fight, who: Combatant, target: Combatant) -> Iterator[Offer]:
    yield Offer("Carry", phrase("carry {}", target), _order_to_carry(target))


def _why_not_put_down(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    return why_not_put_down(who)


def _step_to_put_down(fight: Fight, who: Combatant) -> Step:
    return Step(PUTTING_DOWN)


def _words(fight: Fight, who: Combatant, order: Order) -> str:
    return "put someone down" if who.carried_by == NOBODY else "get down"


PUTTING_DOWN = StepKind(36, "put down", put_down, last=True)
PUT_DOWN = OrderKind(Do.PUT_DOWN, Stage.OTHER, _words, _step_to_put_down, _why_not_put_down)


@FAMILY("put|get down [now]", "Put down whoever is carried, or get down")
@FAMILY.also("put TARGET down [now]")
@FAMILY.also("put down TARGET [now]")
def set_down(call: SlaCall, target: Combatant | None = None) -> Order:
    if target and target.carried_by != call.actor.index:
        call.refuse("{} is not carrying {}.", call.actor, target)
    return Order(kind=Do.PUT_DOWN)


@FAMILY.alone
def _offer_to_put_down(fight: Fight, who: Combatant, target: None) -> Iterator[Offer]:
    words = "put down" if who.carried_by == NOBODY else "get down"
    yield Offer(words.capitalize(), phrase(words), Order(kind=Do.PUT_DOWN))
