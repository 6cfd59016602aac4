"""The refusals that more than one family of actions gives."""

from firefight.core.obstacles import OUT_OF_SIGHT, WALL_IN_THE_WAY, why_no_way
from firefight.core.refusals import HAS_SURRENDERED, Refusal
from firefight.core.space.geometry import is_near
from firefight.core.state import NOBODY, Health
from firefight.games.sla.rules.cover import is_out_of_sight
from firefight.games.sla.rules.gear import is_lame
from firefight.games.sla.rules.modifiers import in_reach
from firefight.games.sla.rules.orders import target_of
from firefight.games.sla.state import Combatant, Fight, Order

OUT_OF_THE_FIGHT = Refusal("{who} is out of action.", senseless=True, name="out of the fight")
ALREADY_SO = Refusal("That would change nothing for {who}.", senseless=True, name="already so")
TARGET_DEAD = Refusal("{target} is dead.", name="target dead")
OUT_OF_RANGE = Refusal(
    "That is {metres} m away, and the limit is {farthest} m. Move closer first.", name="out of range"
)
OUT_OF_REACH = Refusal(
    "{target} is {metres} m away, and reach is {reach} m.", "charge {target}", name="out of reach"
)
USELESS_LEG = Refusal("{who} has a useless leg, and can only crawl.", name="useless leg")


def unless_fighting(who: Combatant) -> Refusal | None:
    if who.fighting:
        return None
    return HAS_SURRENDERED if who.surrendered and who.health == Health.UP else OUT_OF_THE_FIGHT


def is_about_distance(refusal: Refusal) -> bool:
    return refusal is OUT_OF_RANGE or refusal is OUT_OF_REACH


def is_overruled(order: Order, refusal: Refusal) -> bool:
    return order.forced and not refusal.senseless and not (order.keeps_reach and is_about_distance(refusal))


def unless_in_reach(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    target = target_of(fight, order)
    if in_reach(fight, who, target):
        return None
    if order.closes:
        return why_no_way(fight, who, target)
    return WALL_IN_THE_WAY if is_near(who, target, fight.tables.ranges.reach) else OUT_OF_REACH


def unless_in_sight(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    is_unseen = order.target != NOBODY and is_out_of_sight(fight, who, target_of(fight, order))
    return OUT_OF_SIGHT if is_unseen else None


def unless_able_bodied(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    return USELESS_LEG if is_lame(who) else None
