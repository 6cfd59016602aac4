"""Attacking someone, and putting a Burst on a spot."""

from collections.abc import Iterator

from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.obstacles import why_not_land
from firefight.core.refusals import Refusal
from firefight.core.space import Point, can_see, is_near
from firefight.core.space.sight import can_witness
from firefight.core.space.sightings import give_away
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.triggers.cues import Awaits
from firefight.games.sins.actions.family import Family, SinsCall, act
from firefight.games.sins.actions.kinds import (
    A_VEHICLE,
    ON_ITSELF,
    Action,
    ActionKind,
    against_the_rules,
    shot_of,
)
from firefight.games.sins.actions.naming import Called, parts_of, ready_weapons, weapons_of
from firefight.games.sins.actions.weapons import DRAW, cost_to_draw
from firefight.games.sins.rules.attack import attack, bombard
from firefight.games.sins.rules.cover import lean_out
from firefight.games.sins.rules.crews import needs_drawing, weapon_of
from firefight.games.sins.rules.hits import can_matter
from firefight.games.sins.rules.shot import Shot, has_part
from firefight.games.sins.rules.targeting import why_not_fire, why_not_shoot
from firefight.games.sins.state import BARE_HANDS, Combatant, Cost, Fight, Part

FAMILY = Family("Fighting")

NOT_A_BURST = Refusal("{weapon} has no Burst, so it needs a target.", senseless=True)
NO_SUCH_PART = Refusal("{weapon} cannot be called on that part of {target}.", senseless=True)
SPOT_TOO_FAR = Refusal("That is {metres} m away, and {weapon} reaches {range} m.")


def why_not_attack(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    shot = shot_of(fight, actor, action)
    if shot.target is actor or shot.target is shot.platform:
        return ON_ITSELF
    if not has_part(shot):
        return NO_SUCH_PART
    if shot.weapon is actor.hands and actor.vehicle:
        return A_VEHICLE
    return why_not_shoot(fight, shot)


def _why_not_bombard(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    shot = shot_of(fight, actor, action)
    if shot.weapon.firing.burst == 0:
        return NOT_A_BURST
    too_far = None if is_near(actor, action.point, shot.weapon.long) else SPOT_TOO_FAR
    return (
        why_not_fire(fight, shot)
        or too_far
        or why_not_land(fight, shot.platform, action.point, shot.weapon.thrown)
    )


def cost_with_any_draw(actor: Combatant, action: Action) -> Cost:
    if needs_drawing(actor, action.weapon) and cost_to_draw(actor, action) != Cost.SWIFT:
        return Cost.FULL_ROUND
    return Cost.STANDARD


def readied(fight: Fight, actor: Combatant, action: Action, table: Table) -> Shot:
    if needs_drawing(actor, action.weapon):
        DRAW.perform(fight, actor, action, table)
    shot = shot_of(fight, actor, action)
    lean_out(actor, shot.platform, table)
    give_away(fight, actor)
    give_away(fight, shot.platform)
    if not _is_seen_by_its_side(fight, actor, shot.target):
        table.line("{} attacks something unseen.", actor)
    return shot


def _is_seen_by_its_side(fight: Fight, actor: Combatant, target: Combatant) -> bool:
    return can_witness(fight, actor, target) or any(
        friend.side == actor.side
        and friend.fighting
        and friend is not target
        and can_witness(fight, friend, target)
        for friend in fight.combatants
    )


def _attack(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    attack(fight, readied(fight, actor, action, table), table)


def _bombard(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    bombard(fight, readied(fight, actor, action, table), action.point, table)


ATTACK = ActionKind("attack", Cost.STANDARD, _attack, why_not_attack, cost_with_any_draw, deed=Awaits.ATTACK)
BOMBARD = ActionKind(
    "throw", Cost.STANDARD, _bombard, _why_not_bombard, cost_with_any_draw, deed=Awaits.ATTACK
)


def attack_on(
    fight: Fight, who: Combatant, target: Combatant, weapon: int | None = None, called: Called | None = None
) -> Action:
    """Unless told, with the weapon in hand or, at a vehicle's guns, the first that can do some good."""
    part, turret = called or (Part.BODY, 0)
    if part == Part.RIDER and target.pilot != NOBODY and can_see(fight, who, fight.combatants[target.pilot]):
        target, part = fight.combatants[target.pilot], Part.BODY
    numbers = ready_weapons(fight, who) if weapon is None else [weapon]
    attacks = [Action(ATTACK, target.index, number, part, turret) for number in numbers]
    legal = [one for one in attacks if not against_the_rules(fight, who, one)]
    useful = [one for one in legal if can_matter(fight, shot_of(fight, who, one))]
    return (useful or legal or attacks)[0]


@FAMILY.at_someone
def _offer_attacks(fight: Fight, actor: Combatant, target: Combatant) -> Iterator[Offer]:
    for name, number in (weapons_of(fight, actor) or {"bare hands": BARE_HANDS}).items():
        plain = attack_on(fight, actor, target, number)
        yield Offer(name, phrase("attack {} with {}", target, name), plain, {"weapon": name})
        refusal = against_the_rules(fight, actor, plain)
        # Every weapon at every part is too much to read. The rest can still be typed.
        for part, called in parts_of(target).items():
            aimed = attack_on(fight, actor, target, number, called)
            usual = aimed.part != Part.TURRET or aimed == attack_on(fight, actor, target, None, called)
            if usual and not (refusal and refusal is against_the_rules(fight, actor, aimed)):
                command = phrase("attack {} with {} at {}", target, name, part)
                yield Offer(f"{name} at {part}", command, aimed, {"weapon": name, "part": part})


@FAMILY(
    "attack|shoot|strike|fire [at] TARGET [with|using WEAPON] [in|on|at PART] [MODIFIER]",
    "Standard. A weapon not in hand is drawn first: attack trooper 2 with rifle +2 high ground",
)
@FAMILY.also("attack|shoot|strike|fire WEAPON at TARGET [MODIFIER]", "fire rifle at trooper 2")
def shoot(call: SinsCall, target: Combatant, weapon: int | None = None, part: Called | None = None) -> None:
    act(call, attack_on(call.fight, call.actor, target, weapon, part))


@FAMILY.also("attack|shoot|strike|fire WHOSE PART [with|using WEAPON] [MODIFIER]", "attack the AT-AT's joint")
def shoot_part(call: SinsCall, whose: Combatant, part: Called, weapon: int | None = None) -> None:
    shoot(call, whose, weapon, part)


@FAMILY("throw [WEAPON] at TARGET [MODIFIER]", "Standard. A grenade, or any Burst, at someone")
@FAMILY(
    "throw [WEAPON] at POINT [MODIFIER]", "Standard. A Burst at a spot on the ground: throw grenade at 30,4"
)
def throw(
    call: SinsCall, weapon: int | None = None, target: Combatant | None = None, point: Point | None = None
) -> None:
    if weapon is None:
        weapon = _burst_weapon(call, strafing=False)[0]
    elif target:
        held = weapon_of(call.fight, call.actor, weapon)
        if not held.thrown and held.firing.burst == 0:
            call.refuse("{} is not for throwing. Try: attack {} with {}", held, target, held)
    _burst_at(call, weapon, target, point)


@FAMILY("strafe TARGET [with WEAPON] [MODIFIER]", "Standard. Switch a weapon to its Burst and rake someone")
@FAMILY("strafe POINT [with WEAPON] [MODIFIER]", "Standard. Switch a weapon to its Burst and rake a spot")
def strafe(
    call: SinsCall, weapon: int | None = None, target: Combatant | None = None, point: Point | None = None
) -> None:
    number, mode = _burst_weapon(call, strafing=True, only=weapon)
    gun = weapon_of(call.fight, call.actor, number)
    before, gun.mode = gun.mode, mode
    _burst_at(call, number, target, point)
    gun.mode = before


@FAMILY("punch|kick TARGET [MODIFIER]", "Standard. FGT against Parry, for 1 Damage more than STR")
def punch(call: SinsCall, target: Combatant) -> None:
    shoot(call, target, BARE_HANDS)


def _burst_weapon(call: SinsCall, strafing: bool, only: int | None = None) -> tuple[int, int]:
    fight, actor = call.fight, call.actor
    found = [
        (number, place)
        for number in weapons_of(fight, actor).values()
        for place, mode in enumerate(weapon_of(fight, actor, number).modes)
        if mode.burst > 0
        and only in (None, number)
        and (
            not weapon_of(fight, actor, number).thrown
            if strafing
            else place == weapon_of(fight, actor, number).mode
        )
    ]
    if not found:
        call.refuse("{} has no such {} with a Burst.", actor, "gun" if strafing else "weapon")
    return min(found, key=lambda burst: weapon_of(fight, actor, burst[0]).uses == 0)


def _burst_at(call: SinsCall, weapon: int, target: Combatant | None, point: Point | None) -> None:
    if target:
        shoot(call, target, weapon)
    elif point:
        act(call, Action(BOMBARD, weapon=weapon, point=point))
