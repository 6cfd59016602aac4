"""What a combatant might be told to do, each with the command that does it or the reason why not."""

from collections.abc import Iterator

from firefight.core.commands.families import offers_of
from firefight.core.lines import phrase
from firefight.core.refusals import is_worth_a_button
from firefight.core.view import Choice
from firefight.games.sla.actions.legality import why_not
from firefight.games.sla.actions.listing import FAMILIES
from firefight.games.sla.actions.wording import gaps
from firefight.games.sla.rules.orders import has_orders
from firefight.games.sla.state import Combatant, Fight, Order


def choices(fight: Fight, who: Combatant, target: Combatant | None) -> Iterator[Choice]:
    """A choice's action is a `Plan`, which for `cancel` is the order to do nothing, or None for `next`."""
    if target is None and fight.turn == who.index:
        yield Choice("Next", phrase("next"), None)
    if target is None and has_orders(who):
        yield Choice("Cancel orders", phrase("cancel"), Order())
    for label, command, plan, odds_options, task in offers_of(FAMILIES, fight, who, target):
        order = plan if isinstance(plan, Order) else Order()
        if is_worth_a_button(refusal := why_not(fight, who, order)):
            words = refusal.words(gaps(fight, who, order)) if refusal else None
            yield Choice(label, command, plan, words, odds_options, task)
