"""Priming and throwing a grenade."""

from collections.abc import Iterator

from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.obstacles import why_not_land
from firefight.core.refusals import Refusal
from firefight.core.space import is_near
from firefight.core.state import NOBODY
from firefight.core.validation import points_at
from firefight.games.sla.actions.family import Family, SlaCall
from firefight.games.sla.actions.kinds import DONE, OrderKind, Stage, Step, StepKind
from firefight.games.sla.actions.naming import Place, chosen, weapons_of
from firefight.games.sla.actions.refusals import ALREADY_SO, OUT_OF_RANGE
from firefight.games.sla.actions.weapons import OUT_OF_AMMUNITION, step_to_draw, why_not_wield
from firefight.games.sla.rules.gear import held_grenade, is_spent, weapon_of
from firefight.games.sla.rules.grenades import free_slot, prime, throw
from firefight.games.sla.rules.orders import mark_of
from firefight.games.sla.state import Combatant, Do, Fight, Kind, Order

FAMILY = Family("Attacking")

NOT_A_GRENADE = Refusal(
    "That takes a grenade, and {who} would be using {weapon}.", senseless=True, name="not a grenade"
)
TOO_MANY_GRENADES = Refusal(
    "{who} has too many live grenades. Wait for one to go off.", senseless=True, name="too many grenades"
)


def _why_not(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    weapon, primed = weapon_of(who, order.item), held_grenade(who) != NOBODY
    if weapon.kind != Kind.GRENADE:
        return NOT_A_GRENADE
    if primed and order.kind == Do.PRIME:
        return ALREADY_SO
    if not primed and free_slot(who) == NOBODY:
        return TOO_MANY_GRENADES
    if not primed and is_spent(weapon):
        return OUT_OF_AMMUNITION
    if order.kind == Do.THROW and not is_near(who, mark_of(fight, order), weapon.range):
        return OUT_OF_RANGE
    blocked = why_not_land(fight, who, mark_of(fight, order), True) if order.kind == Do.THROW else None
    return blocked or why_not_wield(fight, who, weapon)


def _has_the_weapon(fight: Fight, who: Combatant, order: Order) -> bool:
    return points_at(order.item, who.weapons)


def _step_to_prime(fight: Fight, who: Combatant) -> Step:
    if held_grenade(who) != NOBODY:
        return Step(DONE)
    step = step_to_draw(fight, who)
    return Step(PRIMING, fight.tables.costs.prime) if step.kind is DONE else step


def _step_to_throw(fight: Fight, who: Combatant) -> Step:
    step = _step_to_prime(fight, who)
    return Step(THROWING, fight.tables.costs.throw) if step.kind is DONE else step


def _throw_words(fight: Fight, who: Combatant, order: Order) -> str:
    return "throw {weapon} at " + ("{x},{y}" if order.target == NOBODY else "{target}")


PRIMING = StepKind(8, "prime", prime)
THROWING = StepKind(23, "throw", throw, last=True)
PRIME = OrderKind(
    Do.PRIME, Stage.RANGED, "prime {weapon}", _step_to_prime, _why_not, is_sound=_has_the_weapon
)
THROW = OrderKind(
    Do.THROW, Stage.RANGED, _throw_words, _step_to_throw, _why_not, is_sound=_has_the_weapon, attacks=True
)


@FAMILY(
    "throw [WEAPON] at|to PLACE [now] [MODIFIER]", "Draw, prime and throw a grenade, at a point or at someone"
)
def throw_at(call: SlaCall, place: Place, weapon: int | None = None) -> Order:
    item = chosen(call, weapon, Kind.GRENADE)
    return Order(kind=Do.THROW, target=place.who, item=item, x=place.x, y=place.y)


@FAMILY("prime [WEAPON]", "Prime a grenade and hold it; it goes off a round later")
def prime_and_hold(call: SlaCall, weapon: int | None = None) -> Order:
    return Order(kind=Do.PRIME, item=chosen(call, weapon, Kind.GRENADE))


@FAMILY.alone
def _offers(fight: Fight, who: Combatant, _: None) -> Iterator[Offer]:
    for name, item in weapons_of(who).items():
        yield Offer(f"Prime {name}", phrase("prime {}", name), Order(kind=Do.PRIME, item=item))
