"""Suppression and overwatch: a gun on a patch of ground."""

from dataclasses import replace

from firefight.core.refusals import Refusal
from firefight.core.space import can_see
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.games.sla.actions.attacks import why_not_fire
from firefight.games.sla.actions.family import Family, SlaCall
from firefight.games.sla.actions.kinds import DONE, OrderKind, Stage, Step, StepKind
from firefight.games.sla.actions.naming import Place, chosen
from firefight.games.sla.actions.weapons import step_to_ready, why_not_wield
from firefight.games.sla.rules.attacks import is_under_fire, suppress
from firefight.games.sla.rules.gear import lose_bearing, weapon_of
from firefight.games.sla.rules.orders import write
from firefight.games.sla.rules.rolls import dex_roll
from firefight.games.sla.state import Combatant, Do, Fight, Kind, Order

FAMILY = Family("Attacking")

NOT_AUTOMATIC = Refusal(
    "Suppression takes a ROF above 1, and {weapon} would fire one round.", name="not automatic"
)


def _why_not_cover(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    gun = weapon_of(who, order.item)
    refusal = why_not_fire(fight, who, order)
    one_round = order.kind == Do.SUPPRESS and (order.option if order.option > 0 else gun.rof) < 2
    return refusal or (NOT_AUTOMATIC if one_round else why_not_wield(fight, who, gun))


def _on_area(call: SlaCall, kind: Do, place: Place, radius: float, weapon: int | None) -> Order:
    radius = radius or call.fight.tables.house.area_radius
    return Order(kind=kind, item=chosen(call, weapon, Kind.GUN), x=place.x, y=place.y, radius=radius)


def _step_to_rake(fight: Fight, who: Combatant) -> Step:
    step = step_to_ready(fight, who)
    return Step(RAKING, fight.tables.costs.fire) if step.kind is DONE else step


RAKING = StepKind(22, "suppress", suppress, last=True)
SUPPRESS = OrderKind(
    Do.SUPPRESS, Stage.RANGED, "suppress {x},{y} with {weapon}", _step_to_rake, _why_not_cover, attacks=True
)


@FAMILY(
    "suppress [at] PLACE [within LENGTH] [with WEAPON] [rof COUNT] [repeatedly] [now] [MODIFIER]",
    "Rake an area, with no bearing: suppress 22,3 within 4m",
)
def rake(call: SlaCall, place: Place, length: float = 0, weapon: int | None = None, count: int = 0) -> Order:
    order = _on_area(call, Do.SUPPRESS, place, length, weapon)
    gun = weapon_of(call.actor, order.item)
    return replace(order, option=count or (gun.rof if gun.rof > 1 else max(gun.rofs)))


def _watch(fight: Fight, who: Combatant, table: Table) -> None:
    """An intruder turns the order into an attack, which has this same phase."""
    for other in fight.combatants:
        if (
            other.side != who.side
            and is_under_fire(fight, who, who.order, other)
            and can_see(fight, who, other)
        ):
            write(who.order, Do.ATTACK, other.index, who.order.item, who.order.option)
            lose_bearing(who)
            table.line("{} has {} in the watched ground:", who, other)
            quick = dex_roll(fight, who, fight.tables.costs.quick_overwatch, table)
            table.say("the gun is already on them." if quick else "too slow to save the bearing.")
            who.bearing, who.can_act = other.index if quick else NOBODY, True
            return


def _step_to_watch(fight: Fight, who: Combatant) -> Step:
    step = step_to_ready(fight, who)
    return Step(WATCHING) if step.kind is DONE else step


WATCHING = StepKind(40, "watch", _watch, lasting=True)
OVERWATCH = OrderKind(
    Do.OVERWATCH, Stage.RANGED, "watch {x},{y} with {weapon}", _step_to_watch, _why_not_cover, endless=True
)


@FAMILY(
    "overwatch|watch [on|at] PLACE [within LENGTH] [with WEAPON]", "Fire wild at the first enemy seen there"
)
def overwatch(call: SlaCall, place: Place, length: float = 0, weapon: int | None = None) -> Order:
    return _on_area(call, Do.OVERWATCH, place, length, weapon)
