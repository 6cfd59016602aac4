"""Opening, closing and unlocking a door, and breaking it or anything else that can be damaged."""

from collections.abc import Iterator

from firefight.core import obstacles
from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.refusals import Refusal
from firefight.core.space.doors import doors_near, feature_at, feature_of, middle_of, spot_on, state_of
from firefight.core.space.sightings import give_away
from firefight.core.table import Table
from firefight.core.terrain import NOTHING
from firefight.games.sla.actions import weapons
from firefight.games.sla.actions.family import Family, SlaCall
from firefight.games.sla.actions.kinds import DONE, OrderKind, Stage, Step, StepKind
from firefight.games.sla.actions.naming import chosen, usual_weapon
from firefight.games.sla.rules.attacks import spend
from firefight.games.sla.rules.gear import is_spent, lose_bearing, rounds_fired, weapon_of
from firefight.games.sla.rules.harm import impact_of
from firefight.games.sla.rules.objects import batter, lock_target
from firefight.games.sla.rules.rolls import skill_roll
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Do, Fight, Kind, Order

FAMILY = Family("Doors and objects")

GONE = Refusal("That is no longer on the map.", senseless=True, name="no longer there")
A_GRENADE = Refusal("A grenade is thrown beside it.", "throw {weapon} at {x},{y}", senseless=True)


def why_not_handle(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    number = NOTHING if fight.map.is_open_ground else feature_at(fight, order)
    if number == NOTHING:
        return GONE
    if order.kind == Do.OPEN:
        return obstacles.why_not_open(fight, who, number)
    if order.kind == Do.CLOSE:
        return obstacles.why_not_close(fight, who, number)
    if order.kind == Do.UNLOCK:
        return obstacles.why_not_unlock(fight, who, number)
    return why_not_smash(fight, who, number, order.item)


def why_not_smash(fight: Fight, who: Combatant, number: int, item: int) -> Refusal | None:
    weapon, ranges = weapon_of(who, item), fight.tables.ranges
    if weapon.kind == Kind.GRENADE:
        return A_GRENADE
    farthest = weapon.range * ranges.extreme if weapon.kind == Kind.GUN else ranges.reach
    spent = weapons.OUT_OF_AMMUNITION if is_spent(weapon) else None
    return (
        obstacles.why_not_smash(fight, who, number, farthest)
        or spent
        or weapons.why_not_wield(fight, who, weapon)
    )


def _handle(fight: Fight, who: Combatant, table: Table) -> None:
    number = NOTHING if fight.map.is_open_ground else feature_at(fight, who.order)
    if number == NOTHING:
        return
    if who.order.kind == Do.SMASH:
        _smash(fight, who, number, table)
    elif who.order.kind == Do.UNLOCK:
        table.line("{} works on the lock of {}:", who, feature_of(fight, number))
        harder_by = lock_target(fight, number) - fight.tables.fan.skill_roll_target
        picked = skill_roll(fight, who, "Lock Picking", who.ranks.locks, table, harder_by)
        obstacles.try_lock(fight, number, picked, table)
    else:
        obstacles.open_or_close(fight, who, number, who.order.kind == Do.OPEN, table)


def _smash(fight: Fight, who: Combatant, number: int, table: Table) -> None:
    """It cannot dodge, so there is no roll, and every round lands."""
    weapon = weapon_of(who, who.order.item)
    rounds = rounds_fired(weapon, weapon.rof) if weapon.kind == Kind.GUN else 1
    fight.attacks += 1
    give_away(fight, who)
    lose_bearing(who)
    table.line("{} attacks {} with {}:", who, feature_of(fight, number), weapon)
    batter(fight, who, number, impact_of(fight, who, weapon), rounds, table)
    if weapon.kind == Kind.GUN:
        spend(who, weapon, rounds, table)


SWINGING = StepKind(29, "door", _handle, last=True)
UNLOCKING = StepKind(30, "lock", _handle, last=True)
SMASHING = StepKind(31, "smash", _handle, last=True)


def _step(fight: Fight, who: Combatant) -> Step:
    kind, costs = who.order.kind, fight.tables.costs
    if kind != Do.SMASH:
        return Step(UNLOCKING, costs.unlock) if kind == Do.UNLOCK else Step(SWINGING, costs.door)
    fires = weapon_of(who, who.order.item).kind == Kind.GUN
    step = weapons.step_to_ready(fight, who) if fires else weapons.step_to_draw(fight, who)
    return Step(SMASHING, costs.fire if fires else costs.strike) if step.kind is DONE else step


def _gaps(fight: Fight, who: Combatant, order: Order) -> dict[str, object]:
    number = feature_at(fight, order)
    if number == NOTHING:
        return {"feature": "a door", "thing": "a door"}
    return obstacles.obstacle_gaps(fight, who, spot_on(fight, number, who), number)


OPEN = OrderKind(Do.OPEN, Stage.OTHER, "open {thing}", _step, why_not_handle, gaps=_gaps)
CLOSE = OrderKind(Do.CLOSE, Stage.OTHER, "close {thing}", _step, why_not_handle, gaps=_gaps)
UNLOCK = OrderKind(Do.UNLOCK, Stage.OTHER, "unlock {thing}", _step, why_not_handle, gaps=_gaps)
SMASH = OrderKind(Do.SMASH, Stage.OTHER, "smash {thing} with {weapon}", _step, why_not_handle, gaps=_gaps)


def _at_feature(fight: Fight, kind: Do, number: int, item: int = EMPTY_HANDS) -> Order:
    middle = middle_of(fight, number)
    return Order(kind=kind, item=item, x=middle.x, y=middle.y)


@FAMILY("open DOOR [now]", "One acting phase. A door within 2 m")
def open_door(call: SlaCall, door: int) -> Order:
    return _at_feature(call.fight, Do.OPEN, door)


@FAMILY("close|shut DOOR [now]", "One acting phase. A door within 2 m")
def close_door(call: SlaCall, door: int) -> Order:
    return _at_feature(call.fight, Do.CLOSE, door)


@FAMILY(
    "unlock DOOR [repeatedly] [now] [MODIFIER]", "Three acting phases, and Lock Picking or Electronic Locks"
)
def unlock_door(call: SlaCall, door: int) -> Order:
    return _at_feature(call.fight, Do.UNLOCK, door)


@FAMILY(
    "smash|break OBJECT [with|using WEAPON] [repeatedly] [now]",
    "Shoot or strike a door, or anything with a toughness",
)
def smash(call: SlaCall, object: int, weapon: int | None = None) -> Order:
    return _at_feature(call.fight, Do.SMASH, object, chosen(call, weapon, Kind.GUN, Kind.MELEE))


@FAMILY.alone
def _offers(fight: Fight, who: Combatant, _: None) -> Iterator[Offer]:
    for door in doors_near(fight, who):
        name, locked = fight.map.layout.names[door], state_of(fight, door).locked
        for kind in (Do.OPEN, Do.CLOSE, Do.UNLOCK, Do.SMASH) if locked else (Do.OPEN, Do.CLOSE):
            item = usual_weapon(who, Kind.GUN, Kind.MELEE) if kind == Do.SMASH else EMPTY_HANDS
            verb = kind.name.lower()
            yield Offer(
                f"{verb.capitalize()} {name}",
                phrase(verb + " {}", name),
                _at_feature(fight, kind, door, item),
            )
