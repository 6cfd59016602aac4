"""How a family of actions declares its commands and its buttons."""

from dataclasses import replace

from firefight.core.commands import Call
from firefight.core.commands.families import ActionFamily, Offer
from firefight.core.lines import phrase
from firefight.core.refusals import IS_SURPRISED
from firefight.core.table import Table
from firefight.games.sla.actions.refusals import unless_fighting
from firefight.games.sla.state import Combatant, Course, Fight, Order

SlaCall = Call[Fight, Combatant]
Plan = Order | Course


class Family(ActionFamily):
    """As a decorator, it declares a command that returns the `Plan` to be given, or None if it is free.

    `commands.ordering` gives the plan, and sees to the clauses `[repeatedly]` and `[now]`.
    """

    def plain(self, word: str, order: Order, usage: str, help: str, also: str = "") -> None:
        """Declares the command and the button of an order that is always the same. `word` must say it."""

        def run(call: SlaCall) -> Order:
            return replace(order)

        self(usage, help)(run)
        if also:
            self.also(also)(run)
        self.alone(lambda fight, who, _: [Offer(word.capitalize(), phrase(word), order)])


def able_actor(call: SlaCall) -> Combatant:
    if refusal := unless_fighting(call.actor):
        call.heed(refusal, {"who": call.actor})
    return call.actor


def alert_actor(call: SlaCall) -> Combatant:
    """For what is done on the spot. An order to the surprised simply waits."""
    if able_actor(call).surprised:
        call.heed(IS_SURPRISED, {"who": call.actor})
    return call.actor


def tell_own_side(who: Combatant, table: Table, template: str, *values: object) -> None:
    table.line("", who, *values)
    table.aside(who, template, who, *values)
