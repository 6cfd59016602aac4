"""The one check of whether an order makes sense. Commands, buttons, tactics and the clock all ask it."""

from firefight.core.refusals import Refusal
from firefight.core.seldom import seldom
from firefight.core.state import NOBODY
from firefight.games.sla.actions.attacks import why_not_attack
from firefight.games.sla.actions.listing import KINDS
from firefight.games.sla.actions.refusals import unless_fighting
from firefight.games.sla.rules.orders import target_of
from firefight.games.sla.state import HOSTILE, Combatant, Do, Fight, Order

TARGET_GONE = Refusal("{target} has left the fight.", senseless=True, name="target gone")
OWN_TARGET = Refusal("{who} needs someone else as the target.", senseless=True, name="own target")


def why_not(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    if not who.fighting:
        return unless_fighting(who)
    if order.target != NOBODY and not target_of(fight, order).present:
        return TARGET_GONE
    if order.target == who.index and order.kind in HOSTILE:
        return OWN_TARGET
    return (
        why_not_attack(fight, who, order) if order.kind == Do.ATTACK else _why_not_by_kind(fight, who, order)
    )


@seldom
def _why_not_by_kind(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    kind = KINDS[order.kind]
    return None if kind.why_not is None else kind.why_not(fight, who, order)
