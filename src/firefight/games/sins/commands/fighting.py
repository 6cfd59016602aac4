"""Attacking, and getting ready to."""

from firefight.core.commands import Forms
from firefight.games.sins import armory
from firefight.games.sins.commands.acting import SinsCall, act
from firefight.games.sins.commands.slots import REACTIONS
from firefight.games.sins.rules.actions import (
    BARE_HANDS,
    Do,
    attacking,
    choosing,
    doing,
    doing_to,
    going,
    shot_of,
)
from firefight.games.sins.rules.crews import weapon_of
from firefight.games.sins.rules.state import Combatant

FORMS = Forms("Fighting")

Point = tuple[float, float]


@FORMS(
    "attack|shoot|strike|fire [at] TARGET [with|using WEAPON] [in|on|at PART] [MODIFIER]",
    "Standard. A weapon not in hand is drawn first: attack trooper 2 with rifle +2 high ground",
)
@FORMS.also("attack|shoot|strike|fire WEAPON at TARGET [MODIFIER]", "fire rifle at trooper 2")
def attack(
    call: SinsCall,
    target: Combatant,
    weapon: int | None = None,
    part: armory.Called | None = None,
) -> None:
    act(call, armory.attack_on(call.fight, call.actor, target, weapon, part))


@FORMS.also("attack|shoot|strike|fire WHOSE PART [with|using WEAPON] [MODIFIER]", "attack the AT-AT's joint")
def attack_part(call: SinsCall, whose: Combatant, part: armory.Called, weapon: int | None = None) -> None:
    attack(call, whose, weapon, part)


@FORMS("throw [WEAPON] at TARGET [MODIFIER]", "Standard. A grenade, or any Burst, at someone")
@FORMS("throw [WEAPON] at POINT [MODIFIER]", "The same at a spot on the ground: throw grenade at 30,4")
def throw(
    call: SinsCall, weapon: int | None = None, target: Combatant | None = None, point: Point | None = None
) -> None:
    if weapon is None:
        weapon = _burst_weapon(call, any_mode=False)[0]
    elif target:
        held = shot_of(call.fight, call.actor, attacking(target.index, weapon)).weapon
        if not held.thrown and held.firing.burst == 0:
            call.refuse("{} is not for throwing. Try: attack {} with {}", held, target, held)
    _burst_at(call, weapon, target, point)


@FORMS("strafe TARGET [with WEAPON] [MODIFIER]", "Standard. Switch a weapon to its Burst and rake someone")
@FORMS("strafe POINT [with WEAPON] [MODIFIER]", "The same at a spot on the ground")
def strafe(
    call: SinsCall, weapon: int | None = None, target: Combatant | None = None, point: Point | None = None
) -> None:
    number, mode = _burst_weapon(call, any_mode=True, only=weapon)
    gun = weapon_of(call.fight, call.actor, number)
    before, gun.mode = gun.mode, mode
    _burst_at(call, number, target, point)
    gun.mode = before


@FORMS("punch|kick TARGET [MODIFIER]", "Standard. FGT against Parry, for 1 Damage more than STR")
def punch(call: SinsCall, target: Combatant) -> None:
    attack(call, target, BARE_HANDS)


@FORMS("grapple|grab TARGET [MODIFIER]", "Standard. FGT against Parry, then a contest of Athletics")
def grapple(call: SinsCall, target: Combatant) -> None:
    act(call, doing_to(Do.GRAPPLE, target.index))


@FORMS("escape [MODIFIER]", "Move. Repeat the contest, to break a hold or a tractor beam")
def escape(call: SinsCall) -> None:
    act(call, doing(Do.ESCAPE))


@FORMS("release", "Swift. Let go")
def release(call: SinsCall) -> None:
    act(call, doing(Do.RELEASE))


@FORMS(
    "aim [at] TARGET [carefully|fully|full]",
    "Move, for +2 next round. Carefully: a full round with a sight, +5",
)
def aim(call: SinsCall, target: Combatant, carefully: bool = False) -> None:
    act(call, doing_to(Do.SIGHT if carefully else Do.AIM, target.index))


@FORMS("push EFFORT", "Swift. +2 on attack, save or dc for this round, then fatigue")
def push(call: SinsCall, effort: int) -> None:
    act(call, choosing(Do.PUSH, BARE_HANDS, effort))


@FORMS(
    "outmaneuver|outmanoeuvre TARGET [MODIFIER]",
    "Standard. Opposed Pilot or Acrobatics; the loser is Vulnerable",
)
def outmaneuver(call: SinsCall, target: Combatant) -> None:
    act(call, doing_to(Do.OUTMANEUVER, target.index))


@FORMS("draw WEAPON", "Move, or Swift with Quick Draw. It also picks up a dropped weapon")
@FORMS.also("switch to WEAPON")
@FORMS.also("pick up WEAPON")
def draw(call: SinsCall, weapon: int) -> None:
    if weapon == BARE_HANDS:
        call.refuse("Bare hands need no drawing. Try: punch TARGET")
    act(call, choosing(Do.DRAW, weapon, 0))


@FORMS("drop [WEAPON]", "Swift. Let the weapon in hand fall")
@FORMS.also("drop weapon")
def drop(call: SinsCall, weapon: int | None = None) -> None:
    if weapon not in (None, call.actor.in_hand):
        call.refuse("{} does not have that in hand.", call.actor)
    act(call, doing(Do.DROP))


@FORMS("switch [WEAPON] to MODE", "Swift. Change fire mode")
def switch(call: SinsCall, mode: str, weapon: int | None = None) -> None:
    fight, actor = call.fight, call.actor
    numbers = sorted(armory.weapons_of(fight, actor).values(), key=lambda number: number != actor.in_hand)
    for number in numbers if weapon is None else [weapon]:
        modes = armory.modes_of(fight, actor, number)
        if mode in modes:
            act(call, choosing(Do.SWITCH_MODE, number, modes[mode]))
            return
    call.refuse("That weapon has no {} mode.", mode)


@FORMS("brace", "Move. Set a cannon to fire, until the gunner moves")
def brace(call: SinsCall) -> None:
    act(call, doing(Do.BRACE))


@FORMS("boost", "Standard. Force Boost: its rank on Toughness, through the next turn")
@FORMS.also("force boost")
def boost(call: SinsCall) -> None:
    act(call, doing(Do.BOOST))


@FORMS(
    "react REACTION SWITCH",
    "At any time: whether to deflect, to rage, or to push saves: react rage off",
    any_time=True,
)
def react(call: SinsCall, reaction: str, switch: bool) -> None:
    setattr(call.actor, REACTIONS[reaction], switch)
    call.table.line("")
    call.table.aside(call.actor, "{} will {}." if switch else "{} will not {}.", call.actor, reaction)


def _burst_weapon(call: SinsCall, any_mode: bool, only: int | None = None) -> tuple[int, int]:
    fight, actor = call.fight, call.actor
    found = [
        (number, place)
        for number in armory.weapons_of(fight, actor).values()
        for place, mode in enumerate(weapon_of(fight, actor, number).modes)
        if mode.burst > 0
        and only in (None, number)
        and (any_mode or place == weapon_of(fight, actor, number).mode)
    ]
    if not found:
        call.refuse("{} has no such weapon with a Burst.", actor)
    return min(found, key=lambda burst: weapon_of(fight, actor, burst[0]).uses == 0)


def _burst_at(call: SinsCall, weapon: int, target: Combatant | None, point: Point | None) -> None:
    if target:
        attack(call, target, weapon)
    elif point:
        act(call, going(Do.BOMBARD, *point)._replace(weapon=weapon))
