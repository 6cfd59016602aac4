"""Getting a weapon ready: drawing it, dropping it, changing its mode and bracing it."""

from collections.abc import Iterator

from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.refusals import Refusal
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.games.sins.actions.family import Family, SinsCall, act
from firefight.games.sins.actions.kinds import A_VEHICLE, Action, ActionKind
from firefight.games.sins.actions.naming import modes_of, weapons_of
from firefight.games.sins.rules.crews import weapon_of
from firefight.games.sins.rules.equipment import let_go
from firefight.games.sins.rules.targeting import LEFT_BEHIND, is_left_behind
from firefight.games.sins.state import BARE_HANDS, Combatant, Cost, Fight

FAMILY = Family("Fighting")

IN_HAND = Refusal("{weapon} is already in hand.", senseless=True)
NONE_LEFT = Refusal("{actor} has no {weapon} left.")
EMPTY_HANDED = Refusal("{actor} has no weapon in hand.", senseless=True)
IN_THAT_MODE = Refusal("{weapon} is already in that mode.", senseless=True)
BRACED = Refusal("{actor} is already braced.", senseless=True)


def _why_not_draw(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    if actor.vehicle or action.weapon >= len(actor.weapons):
        return A_VEHICLE
    if action.weapon == actor.in_hand:
        return IN_HAND
    if actor.weapons[action.weapon].thrown and actor.weapons[action.weapon].uses == 0:
        return NONE_LEFT
    return LEFT_BEHIND if is_left_behind(fight, actor, actor.weapons[action.weapon]) else None


def cost_to_draw(actor: Combatant, action: Action) -> Cost:
    quick = actor.traits.quick_draw and not actor.weapons[action.weapon].dropped
    return Cost.SWIFT if quick else Cost.MOVE


def _draw(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    weapon = actor.weapons[action.weapon]
    table.line("{} picks up {}." if weapon.dropped else "{} draws {}.", actor, weapon)
    actor.in_hand, actor.braced, weapon.dropped = action.weapon, False, False


DRAW = ActionKind("draw", Cost.MOVE, _draw, _why_not_draw, cost_to_draw)


@FAMILY("draw WEAPON", "Move, or Swift with Quick Draw. It also picks up a dropped weapon")
@FAMILY.also("switch to WEAPON")
@FAMILY.also("pick up WEAPON")
def draw(call: SinsCall, weapon: int) -> None:
    if weapon == BARE_HANDS:
        call.refuse("Bare hands need no drawing. Try: punch TARGET")
    act(call, Action(DRAW, weapon=weapon))


def _why_not_drop(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    if actor.vehicle:
        return A_VEHICLE
    return EMPTY_HANDED if actor.in_hand == NOBODY or not actor.weapons else None


def _drop(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    let_go(actor, table)


DROP = ActionKind("drop", Cost.SWIFT, _drop, _why_not_drop)


@FAMILY("drop [WEAPON]", "Swift. Let the weapon in hand fall")
@FAMILY.also("drop weapon")
def drop_weapon(call: SinsCall, weapon: int | None = None) -> None:
    if weapon not in (None, call.actor.in_hand):
        call.refuse("{} does not have that in hand.", call.actor)
    act(call, Action(DROP))


def _why_not_switch(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return IN_THAT_MODE if weapon_of(fight, actor, action.weapon).mode == action.option else None


def _switch(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    weapon = weapon_of(fight, actor, action.weapon)
    weapon.mode = action.option
    table.line("{} switches {} to {}.", actor, weapon, weapon.firing)


SWITCH_MODE = ActionKind("switch mode", Cost.SWIFT, _switch, _why_not_switch)


@FAMILY("switch [WEAPON] to MODE", "Swift. Change fire mode")
def switch(call: SinsCall, mode: str, weapon: int | None = None) -> None:
    fight, actor = call.fight, call.actor
    numbers = sorted(weapons_of(fight, actor).values(), key=lambda number: number != actor.in_hand)
    for number in numbers if weapon is None else [weapon]:
        if mode in (modes := modes_of(fight, actor, number)):
            act(call, Action(SWITCH_MODE, weapon=number, option=modes[mode]))
            return
    call.refuse("That weapon has no {} mode.", mode)


def _why_not_brace(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return A_VEHICLE if actor.vehicle else BRACED if actor.braced else None


def _brace(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    actor.braced = True
    table.line("{} braces.", actor)


BRACE = ActionKind("brace", Cost.MOVE, _brace, _why_not_brace)


@FAMILY("brace", "Move. Set a cannon to fire, until the gunner moves")
def brace(call: SinsCall) -> None:
    act(call, Action(BRACE))


@FAMILY.alone
def _offer_readying(fight: Fight, actor: Combatant, target: None) -> Iterator[Offer]:
    for name, number in weapons_of(fight, actor).items():
        yield Offer(f"Draw {name}", phrase("draw {}", name), Action(DRAW, weapon=number))
        for mode, place in modes_of(fight, actor, number).items():
            action = Action(SWITCH_MODE, weapon=number, option=place)
            yield Offer(f"{name}: {mode}", phrase("switch {} to {}", name, mode), action)
    if actor.in_hand != NOBODY and actor.weapons and actor.weapons[actor.in_hand].needs_brace:
        yield Offer("Brace", phrase("brace"), Action(BRACE))
