"""How a family of actions declares its commands and its buttons."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from firefight.core.commands import Call, Forms
from firefight.core.lines import Phrase, phrase
from firefight.core.table import Table
from firefight.games.sla.actions.refusals import OUT_OF_THE_FIGHT
from firefight.games.sla.state import Combatant, Course, Fight, Order

SlaCall = Call[Fight, Combatant]
Plan = Order | Course


class Offer(NamedTuple):
    """A button."""

    label: str
    command: Phrase
    plan: Plan
    odds_options: dict[str, str] | None = None


Offers = Callable[[Fight, Combatant, Any], Iterable[Offer]]  # the last argument is the target


class Family(Forms):
    """As a decorator, it declares a command that returns the `Plan` to be given, or None if it is free.

    `commands.ordering` gives the plan, and sees to the clauses `[repeatedly]` and `[now]`.
    """

    def __init__(self, topic: str) -> None:
        super().__init__(topic)
        self.offers_alone: list[Offers] = []
        self.offers_at: list[Offers] = []

    def plain(self, word: str, order: Order, usage: str, help: str, also: str = "") -> None:
        """Declares the command and the button of an order that is always the same. `word` must say it."""

        def run(call: SlaCall) -> Order:
            return replace(order)

        self(usage, help)(run)
        if also:
            self.also(also)(run)
        self.alone(lambda fight, who, _: [Offer(word.capitalize(), phrase(word), order)])

    def alone(self, offers: Offers) -> None:
        """Declares buttons for what the actor can do by itself."""
        self.offers_alone.append(offers)

    def at_someone(self, offers: Offers) -> None:
        self.offers_at.append(offers)


def able_actor(call: SlaCall) -> Combatant:
    if not call.actor.fighting:
        call.heed(OUT_OF_THE_FIGHT, {"who": call.actor})
    return call.actor


def tell_own_side(who: Combatant, table: Table, template: str, *values: object) -> None:
    table.line("", who, *values)
    table.aside(who, template, who, *values)
