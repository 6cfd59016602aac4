"""Shots and blows at one target, aiming, and parrying."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from firefight.core.commands.families import Offer
from firefight.core.errors import BadInput
from firefight.core.lines import phrase
from firefight.core.quantities import counted
from firefight.core.refusals import Refusal
from firefight.core.space import is_near
from firefight.core.state import Health
from firefight.core.table import Table
from firefight.games.sla.actions import weapons
from firefight.games.sla.actions.family import Family, SlaCall, able_actor, tell_own_side
from firefight.games.sla.actions.kinds import DONE, OrderKind, Stage, Step, StepKind, once_in_reach
from firefight.games.sla.actions.naming import attack_on, chosen, in_sights, weapons_of
from firefight.games.sla.actions.refusals import OUT_OF_RANGE, TARGET_DEAD, unless_in_reach, unless_in_sight
from firefight.games.sla.rules.attacks import attack
from firefight.games.sla.rules.gear import aims_on, is_spent, parry_points, rounds_fired, weapon_of
from firefight.games.sla.rules.modifiers import (
    Shot,
    aim_limit,
    in_reach,
    is_engaged,
    longest_shot,
)
from firefight.games.sla.rules.orders import finish, mark_of, target_of
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Do, Fight, Kind, Order, Part

FAMILY = Family("Attacking")

TOO_MANY_AIMS = Refusal(
    "{who} can take at most {limit} aims. A stance, a rest and Marksman allow more.", name="too many aims"
)
CALLED_WITHOUT_AIM = Refusal("Calling a location takes at least one aim.", name="called without aim")


def why_not_fire(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    """What stops any order to shoot."""
    gun = weapon_of(who, order.item)
    if gun.kind != Kind.GUN:
        return weapons.NOT_A_GUN
    if not is_near(who, mark_of(fight, order), longest_shot(fight, gun)):
        return OUT_OF_RANGE
    if is_spent(gun):
        return weapons.OUT_OF_AMMUNITION
    if order.aims > aim_limit(fight, who):
        return TOO_MANY_AIMS
    if (
        order.part not in (Part.UNCALLED, Part.TORSO)
        and order.aims + aims_on(who, order.item, order.target) == 0
    ):
        return CALLED_WITHOUT_AIM
    return weapons.unless_a_mode(gun, order.option) or unless_in_sight(fight, who, order)


def why_not_attack(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    weapon = weapon_of(who, order.item)
    strikes = weapon.kind == Kind.MELEE and order.kind == Do.ATTACK
    refusal = unless_in_reach(fight, who, order) if strikes else why_not_fire(fight, who, order)
    if refusal is None and target_of(fight, order).health == Health.DEAD:
        return TARGET_DEAD
    return refusal or weapons.why_not_wield(fight, who, weapon)


def bring_to_bear(fight: Fight, who: Combatant, table: Table) -> None:
    who.bearing, who.aims = who.order.target, 0
    gun, target = weapon_of(who, who.order.item), target_of(fight, who.order)
    table.line("{} brings {} to bear on {}.", who, gun, target)


def take_aim(fight: Fight, who: Combatant, table: Table) -> None:
    who.aims += 1
    table.line("{} aims at {} (aim {}).", who, target_of(fight, who.order), who.aims)


def make_attack(fight: Fight, who: Combatant, table: Table) -> None:
    order, weapon = who.order, weapon_of(who, who.order.item)
    fires, target = weapon.kind == Kind.GUN, target_of(fight, order)
    rounds, engaged = rounds_fired(weapon, weapon.rof) if fires else 1, fires and is_engaged(fight, who)
    if not order.repeats:
        finish(who)  # first, so that felling the target is not reported as the order lapsing
    attack(fight, Shot(who, weapon, target, order.part, who.aims, rounds, engaged), table)


def _step_to_aim(fight: Fight, who: Combatant) -> Step:
    step = weapons.step_to_ready(fight, who)
    if step.kind is not DONE:
        return step
    if who.bearing != who.order.target:
        return Step(BEARING, fight.tables.costs.bear)
    return Step(AIMING, fight.tables.costs.aim) if who.aims < who.order.aims else step


def step_to_attack(fight: Fight, who: Combatant) -> Step:
    if weapon_of(who, who.order.item).kind == Kind.GUN:
        step = _step_to_aim(fight, who)
        return Step(FIRING, fight.tables.costs.fire) if step.kind is DONE else step
    step = weapons.step_to_draw(fight, who)
    return once_in_reach(fight, who, Step(STRIKING, fight.tables.costs.strike)) if step.kind is DONE else step


def stage_of_attack(who: Combatant) -> Stage:
    """Making a weapon ready comes with the attack that it is for."""
    return Stage.MELEE if weapon_of(who, who.order.item).kind == Kind.MELEE else Stage.RANGED


def _attack_words(fight: Fight, who: Combatant, order: Order) -> str:
    if weapon_of(who, order.item).kind == Kind.MELEE:
        return ("charge" if order.closes else "strike") + " {target}{in_part} with {weapon}"
    held = aims_on(who, order.item, order.target)
    aims = max(order.aims, held)  # the shot spends all that it holds
    aimed = f"after {counted(aims, 'aim')}" if aims else "without aiming"
    return "shoot {target}{in_part} with {weapon} " + aimed + " at ROF {option}" * (order.option > 0)


def _aim_words(fight: Fight, who: Combatant, order: Order) -> str:
    if order.aims == 0:
        return "bring {weapon} to bear on {target}"
    return f"aim at {{target}} ({counted(order.aims, 'aim')} in all)"


BEARING = StepKind(6, "bear", bring_to_bear)
AIMING = StepKind(7, "aim", take_aim)
FIRING = StepKind(20, "fire", make_attack, last=True)
STRIKING = StepKind(21, "strike", make_attack, last=True)
AIM = OrderKind(Do.AIM, Stage.RANGED, _aim_words, _step_to_aim, why_not_attack, targeted=True, attacks=True)
ATTACK = OrderKind(
    Do.ATTACK,
    Stage.RANGED,
    _attack_words,
    step_to_attack,
    why_not_attack,
    stage_of_attack,
    targeted=True,
    attacks=True,
)

_HOW = "[with WEAPON] [in|at PART] [repeatedly] [now] [MODIFIER]"
_HOW_SHOT = f"[after|with AIMS] [wild] [at] [rof COUNT] {_HOW}"


@FAMILY(
    f"attack [at] TARGET {_HOW_SHOT}", "Draw, bear, aim once and fire; or strike, or throw, as the weapon is"
)
def attack_as_armed(
    call: SlaCall,
    target: Combatant | None = None,
    weapon: int | None = None,
    part: Part = Part.UNCALLED,
    aims: int | None = None,
    count: int = 0,
    wild: bool = False,
    shoots: bool = False,
) -> Order:
    target = target or in_sights(call)
    item = chosen(call, weapon, Kind.GUN) if shoots else chosen(call, weapon)
    held = weapon_of(able_actor(call), item)
    if held.kind != Kind.GUN and shoots:
        call.heed(weapons.NOT_A_GUN, {"who": call.actor, "weapon": held})
    if held.kind != Kind.GUN and (aims or count or wild):
        raise BadInput(f"Aims and ROF are for guns, and {held.name} is not one. Leave them out.")
    if held.kind == Kind.GRENADE and part != Part.UNCALLED:
        raise BadInput("A grenade cannot be called on a location. Leave it out.")
    if wild and aims:
        raise BadInput("A wild shot has no aims. Say one or the other.")
    return attack_on(call.actor, target, item, part, 0 if wild else 1 if aims is None else aims, count)


_shoot = partial(attack_as_armed, shoots=True)
FAMILY(f"shoot|fire [at] TARGET {_HOW_SHOT}", "With a gun: shoot ganger 2 in the head after 3 aims")(_shoot)
FAMILY(f"shoot|fire {_HOW_SHOT}", "Shoot whoever the gun is brought to bear on")(_shoot)
FAMILY(f"shoot|fire wild at TARGET [rof COUNT] {_HOW}", "Shoot without aiming")(partial(_shoot, wild=True))


@FAMILY(f"strike|hit [at] TARGET {_HOW}", "A blow at someone in reach")
def strike(call: SlaCall, target: Combatant, weapon: int | None = None, part: Part = Part.UNCALLED) -> Order:
    item = chosen(call, weapon, Kind.MELEE)
    if weapon_of(call.actor, item).kind != Kind.MELEE:
        call.refuse("{} is not a melee weapon. Try: attack", weapon_of(call.actor, item))
    return attack_on(call.actor, target, item, part)


@FAMILY("charge [at] TARGET [with WEAPON] [in PART] [repeatedly] [MODIFIER]", "Run into reach, and strike")
def charge(call: SlaCall, target: Combatant, weapon: int | None = None, part: Part = Part.UNCALLED) -> Order:
    return replace(strike(call, target, weapon, part), closes=True)


@FAMILY("aim [at] TARGET [with WEAPON] [for AIMS]", "One more aim, or up to so many, without firing")
@FAMILY("aim [for AIMS]", "Aim at whoever the gun is brought to bear on")
def aim(
    call: SlaCall, target: Combatant | None = None, weapon: int | None = None, aims: int | None = None
) -> Order:
    index, item = (target or in_sights(call)).index, chosen(call, weapon, Kind.GUN)
    wanted = aims_on(call.actor, item, index) + 1 if aims is None else aims
    return Order(kind=Do.AIM, target=index, item=item, aims=wanted)


@FAMILY("bear [on] TARGET [with WEAPON]", "Bring a gun to bear, and no more")
@FAMILY.also("bring [WEAPON] to bear on TARGET")
def bear(call: SlaCall, target: Combatant, weapon: int | None = None) -> Order:
    return aim(call, target, weapon, 0)


@FAMILY("parry NUMBER", "Keep so many ranks of melee skill for parrying, until changed; free")
def parry(call: SlaCall, number: int) -> None:
    who = able_actor(call)
    if number < 0:
        raise BadInput("Parry points cannot be below 0.")
    who.parry = number
    if parry_points(who) < number:
        call.object(phrase("{} has only {} ranks to parry with.", who, parry_points(who)))
    tell_own_side(who, call.table, "{} keeps {} for parrying.", parry_points(who))


@FAMILY.at_someone
def _offers(fight: Fight, who: Combatant, target: Combatant) -> Iterator[Offer]:
    for name, item in (weapons_of(who) or {"bare hands": EMPTY_HANDS}).items():
        yield from _offers_with(fight, who, target, name, item)


def _offers_with(fight: Fight, who: Combatant, target: Combatant, name: str, item: int) -> Iterator[Offer]:
    weapon, options, held = weapon_of(who, item), {"weapon": name}, aims_on(who, item, target.index)
    if weapon.kind == Kind.GUN:
        options |= {"aims": str(min(max(1, held), aim_limit(fight, who))), "rof": str(weapon.rof)}

    def variant(label: str, words: str, order: Order, **changes: str) -> Offer:
        command = phrase("attack {} with {}" + words, target, name)
        return Offer(name + label, command, order, options | changes)

    plain = attack_on(who, target, item)
    yield variant("", "", plain)
    if weapon.kind == Kind.MELEE and not in_reach(fight, who, target):
        command, order = phrase("charge {} with {}", target, name), replace(plain, closes=True)
        yield Offer(f"Charge with {name}", command, order, options | {"charge": "yes"})
    elif weapon.kind != Kind.GRENADE:
        yield variant(" at the head", " in the head", replace(plain, part=Part.HEAD), location="head")
    if weapon.kind == Kind.GUN:
        if held == 0:
            yield variant(", wild", " wild", replace(plain, aims=0), aims="0")
        if (most := max(weapon.rofs)) > weapon.rof:
            yield variant(f" at ROF {most}", f" rof {most}", replace(plain, option=most), rof=str(most))
        order = Order(kind=Do.AIM, target=target.index, item=item, aims=held + 1)
        yield Offer(f"Aim {name}", phrase("aim at {} with {}", target, name), order)
