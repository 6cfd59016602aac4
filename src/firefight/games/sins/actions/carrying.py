"""Lifting someone who is down or willing, and putting them down."""

from collections.abc import Iterator

from firefight.core.carrying import pick_up, put_down, why_not_carry, why_not_put_down
from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.refusals import Refusal
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.games.sins.actions.family import Family, SinsCall, act
from firefight.games.sins.actions.kinds import A_VEHICLE, HOLDING, Action, ActionKind, why_not_touch
from firefight.games.sins.rules.conditions import break_free
from firefight.games.sins.rules.crews import seat_its_load
from firefight.games.sins.rules.movement import unsettle
from firefight.games.sins.state import CLOSE_RANGE, Combatant, Cost, Fight

FAMILY = Family("Moving")

TARGET_LEFT = Refusal("{target} has left the field.", senseless=True)
TARGET_HELD = Refusal("{target} is Grabbed by someone else, who must let go or be beaten first.")


def _why_not_carry(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    load = fight.combatants[action.target]
    if actor.vehicle or load.vehicle:
        return A_VEHICLE
    if refusal := why_not_carry(actor, load) if load.present else TARGET_LEFT:
        return refusal
    if actor.grabbing not in (NOBODY, load.index):
        return HOLDING
    if load.grabbed_by not in (NOBODY, actor.index):
        return TARGET_HELD
    return why_not_touch(fight, actor, load, CLOSE_RANGE)


def _carry(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    load = fight.combatants[action.target]
    break_free(fight, load)
    unsettle(load)
    pick_up(fight, actor, load, table)
    seat_its_load(fight, actor)


CARRY = ActionKind("carry", Cost.MOVE, _carry, _why_not_carry, helps=True)
FAMILY.plain(CARRY, "carry|lift TARGET", "Lift someone who is down or willing, and go on at half Speed")


def _why_not_put_down(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return why_not_put_down(actor)


def _put_down(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    put_down(fight, actor, table)


PUT_DOWN = ActionKind("put down", Cost.SWIFT, _put_down, _why_not_put_down)


@FAMILY("put|get down", "Swift. Put down whoever is carried, or get down")
@FAMILY.also("put TARGET down")
@FAMILY.also("put down TARGET")
def set_down(call: SinsCall, target: Combatant | None = None) -> None:
    if target and target.carried_by != call.actor.index:
        call.refuse("{} is not carrying {}.", call.actor, target)
    act(call, Action(PUT_DOWN))


@FAMILY.alone
def _offer_to_put_down(fight: Fight, actor: Combatant, target: None) -> Iterator[Offer]:
    words = "put down" if actor.carried_by == NOBODY else "get down"
    yield Offer(words.capitalize(), phrase(words), Action(PUT_DOWN))
