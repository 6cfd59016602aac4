"""Carrying someone who is down or willing, in any game. House."""

from firefight.core.refusals import Refusal
from firefight.core.seldom import seldom
from firefight.core.space.geometry import Point, is_near
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.table import Table

CARRIES_ITSELF = Refusal("{who} needs someone else to carry.", senseless=True, name="own target")
HAS_A_LOAD = Refusal("{who} is carrying someone already.", "put down", senseless=True, name="hands full")
IS_A_LOAD = Refusal("{who} is being carried.", "get down", senseless=True, name="being carried")
TARGET_CARRIED = Refusal(
    "{target} is being carried already.", "{target}: get down", senseless=True, name="carried already"
)
TARGET_CARRIES = Refusal(
    "{target} is carrying someone.", "{target}: put down", senseless=True, name="target's hands full"
)
UNWILLING = Refusal(
    "{target} is still fighting. Only a friend, the fallen or the surrendered can be carried.",
    senseless=True,
    name="target unwilling",
)
NO_LOAD = Refusal("{who} is not carrying anyone, or being carried.", senseless=True, name="nobody carried")


def why_not_carry(who: Combatant, load: Combatant) -> Refusal | None:
    """Reach is left to the game."""
    if load is who:
        return CARRIES_ITSELF
    if who.carrying != NOBODY or who.carried_by != NOBODY:
        return HAS_A_LOAD if who.carrying != NOBODY else IS_A_LOAD
    if load.carrying != NOBODY or load.carried_by != NOBODY:
        return TARGET_CARRIES if load.carrying != NOBODY else TARGET_CARRIED
    return UNWILLING if _resists(load, who) else None


def why_not_put_down(who: Combatant) -> Refusal | None:
    return NO_LOAD if who.carrying == NOBODY and who.carried_by == NOBODY else None


def _resists(load: Combatant, carrier: Combatant) -> bool:
    return load.fighting and load.side != carrier.side


def pick_up(fight: Fight, who: Combatant, load: Combatant, table: Table) -> None:
    who.carrying, load.carried_by, who.laden = load.index, who.index, who.is_slowed_by(load)
    table.line("{} lifts {}, and is at half speed." if who.laden else "{} lifts {} with ease.", who, load)
    load.x, load.y, fight.anyone_carried = who.x, who.y, True


def put_down(fight: Fight, who: Combatant, table: Table) -> None:
    """By the one who carries, or the one who is carried."""
    if who.carrying != NOBODY:
        table.line("{} puts {} down.", who, fight.combatants[who.carrying])
        _part(fight, who)
    else:
        table.line("{} gets down from {}.", who, fight.combatants[who.carried_by])
        _part(fight, fight.combatants[who.carried_by])


def _part(fight: Fight, carrier: Combatant) -> None:
    fight.combatants[carrier.carrying].carried_by = NOBODY
    carrier.carrying, carrier.laden = NOBODY, False


def laden_speed(who: Combatant, metres: float) -> float:
    return metres / 2 if who.laden else metres


def go_to(fight: Fight, who: Combatant, spot: Point) -> None:
    """Every change of a combatant's place comes through here, so that whoever it carries goes too."""
    if who.carrying != NOBODY and is_near(who, load := fight.combatants[who.carrying], 0.0):
        load.x, load.y = spot
    who.x, who.y = spot


def come_back(fight: Fight, who: Combatant) -> None:
    """From having fled, with whoever it carries or is carried by."""
    for other in fight.combatants:
        other.fled = other.fled and who.index not in (other.index, other.carrying, other.carried_by)


@seldom
def settle_loads(fight: Fight, table: Table) -> None:
    """After anything has happened: who is carried off the field, and who is no longer carried."""
    fight.anyone_carried = False
    for who in fight.combatants:
        if who.carrying != NOBODY:
            _settle_load(fight, who, fight.combatants[who.carrying], table)
            fight.anyone_carried |= who.carrying != NOBODY


def _settle_load(fight: Fight, who: Combatant, load: Combatant, table: Table) -> None:
    who.laden = who.is_slowed_by(load)
    if who.removed or who.has_fallen:
        table.line("{} drops {}.", who, load)
        _part(fight, who)
    elif load.removed or (load.fled and not who.fled) or _resists(load, who) or not is_near(who, load, 0.0):
        table.line("{} is no longer carrying {}.", who, load)
        _part(fight, who)
    elif who.fled and not load.fled:
        table.line("{} carries {} off the field.", who, load)
        load.fled = True
