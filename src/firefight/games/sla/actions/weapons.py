"""Getting a weapon ready: drawing it, putting it away, reloading, and the fire mode."""

from collections.abc import Iterator
from dataclasses import replace

from firefight.core.commands.families import Offer
from firefight.core.errors import BadInput
from firefight.core.lines import phrase
from firefight.core.names import numbered
from firefight.core.quantities import counted
from firefight.core.refusals import Refusal
from firefight.core.space.sight import can_pick_up
from firefight.core.state import UNLIMITED
from firefight.core.table import Table
from firefight.core.validation import points_at
from firefight.games.sla.actions.family import Family, SlaCall, alert_actor, tell_own_side
from firefight.games.sla.actions.kinds import DONE, OrderKind, Stage, Step, StepKind
from firefight.games.sla.actions.naming import chosen, weapons_of
from firefight.games.sla.actions.refusals import ALREADY_SO
from firefight.games.sla.rules import gear
from firefight.games.sla.rules.gear import hands_are_full, lose_bearing, weapon_of
from firefight.games.sla.rules.orders import finish
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Do, Fight, Kind, Order, Weapon

FAMILY = Family("Weapons")

NOT_A_GUN = Refusal("That takes a gun, and {who} would be using {weapon}.", senseless=True, name="not a gun")
NO_CLIP = Refusal("{weapon} never needs reloading.", senseless=True, name="no clip")
NOTHING_IN_HAND = Refusal("{who} has nothing in hand to put away.", senseless=True, name="nothing in hand")
OUT_OF_AMMUNITION = Refusal(
    "{who} is out of ammunition for that. Use another weapon or kind of round.", name="out of ammunition"
)
NONE_LEFT = Refusal("{who} has no {weapon} left.", name="none left")
USELESS_ARM = Refusal("{who} cannot use {weapon} with a useless arm.", name="useless arm")
LEFT_BEHIND = Refusal(
    "{weapon} lies where it was dropped.", "run to {weapon_x},{weapon_y}", name="weapon left behind"
)
NO_SUCH_FIRE_MODE = Refusal("{weapon} fires at ROF {modes}.", name="no such fire mode")


def why_not_wield(fight: Fight, who: Combatant, weapon: Weapon) -> Refusal | None:
    if not gear.has_arms_for(who, weapon):
        return USELESS_ARM
    out_of_reach = weapon.dropped and not can_pick_up(fight, who, weapon, fight.tables.ranges.reach)
    return LEFT_BEHIND if out_of_reach else None


def unless_a_mode(gun: Weapon, rof: int) -> Refusal | None:
    return None if rof in (0, gun.rof) or any(mode == rof for mode in gun.rofs) else NO_SUCH_FIRE_MODE


def step_to_draw(fight: Fight, who: Combatant) -> Step:
    """The next step toward having the order's weapon out, or `DONE`. A grenade goes in the other hand."""
    item, costs = who.order.item, fight.tables.costs
    if not gear.needs_drawing(who, item) or who.grenade_out == item:
        return Step(DONE)
    if hands_are_full(who) and who.weapons[item].kind != Kind.GRENADE:
        return Step(PUTTING_AWAY, costs.put_away)
    return Step(DRAWING, costs.draw, costs.quick_draw)


def step_to_ready(fight: Fight, who: Combatant) -> Step:
    """The next step toward a gun that is out, loaded, and set to the order's ROF."""
    step, costs = step_to_draw(fight, who), fight.tables.costs
    if step.kind is DONE and weapon_of(who, who.order.item).rounds == 0:
        return Step(RELOADING, costs.reload, costs.quick_reload)
    return _step_to_set_mode(fight, who) if step.kind is DONE else step


def _draw(fight: Fight, who: Combatant, table: Table) -> None:
    weapon = who.weapons[who.order.item]
    table.line("{} picks up {}." if weapon.dropped else "{} draws {}.", who, weapon)
    weapon.dropped = False
    if weapon.kind == Kind.GRENADE:
        who.grenade_out = who.order.item
    else:
        who.in_hand = who.order.item
    lose_bearing(who)


def _why_not_draw(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    weapon = weapon_of(who, order.item)
    is_out = order.item in (who.in_hand, who.grenade_out) or weapon.natural
    if not is_out and weapon.kind == Kind.GRENADE and gear.is_spent(weapon):
        return NONE_LEFT
    return ALREADY_SO if is_out else why_not_wield(fight, who, weapon)


DRAWING = StepKind(3, "draw", _draw, hurried=True)
DRAW = OrderKind(Do.DRAW, Stage.OTHER, "draw {weapon}", step_to_draw, _why_not_draw, free_step=DRAWING)


@FAMILY("draw WEAPON", "Put away what is in hand, and draw; a DEX -4 roll makes the draw free")
def draw(call: SlaCall, weapon: int) -> Order:
    return Order(kind=Do.PUT_AWAY) if weapon == EMPTY_HANDS else Order(kind=Do.DRAW, item=weapon)


def _put_away(fight: Fight, who: Combatant, table: Table) -> None:
    table.line("{} puts {} away.", who, weapon_of(who, who.in_hand))
    who.in_hand = EMPTY_HANDS
    lose_bearing(who)


def _step_to_put_away(fight: Fight, who: Combatant) -> Step:
    return Step(PUTTING_AWAY, fight.tables.costs.put_away) if hands_are_full(who) else Step(DONE)


def _why_not_put_away(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    return None if hands_are_full(who) else NOTHING_IN_HAND


PUTTING_AWAY = StepKind(2, "put away", _put_away)
PUT_AWAY = OrderKind(Do.PUT_AWAY, Stage.OTHER, "put a weapon away", _step_to_put_away, _why_not_put_away)
FAMILY.plain("holster", Order(kind=Do.PUT_AWAY), "put away", "Empty the hands", also="holster|sheathe")


@FAMILY("drop", "Let go of the weapon in hand; free")
def drop(call: SlaCall) -> None:
    who = alert_actor(call)
    if not hands_are_full(who):
        call.refuse("{} has nothing in hand to drop.", who)
    gear.let_go(who, call.table)


def _reload(fight: Fight, who: Combatant, table: Table) -> None:
    gun, ordered = weapon_of(who, who.order.item), who.order.kind == Do.RELOAD
    wasted = gun.rounds
    gun.loaded = who.order.option if ordered else max(0, gear.next_clip(gun))
    ammo, gun.rounds = gun.ammo[gun.loaded], gun.clip
    ammo.clips -= 1 if ammo.clips > 0 else 0
    lose_bearing(who)
    table.line("{} reloads {}", who, gun)
    table.aside(who, "with {} rounds", ammo)
    if wasted > 0:
        table.aside(who, ", throwing away the {} left in it", wasted)
    table.say(".")
    if ordered:
        finish(who)


def _step_to_reload(fight: Fight, who: Combatant) -> Step:
    step, costs = step_to_draw(fight, who), fight.tables.costs
    return Step(RELOADING, costs.reload, costs.quick_reload) if step.kind is DONE else step


def _why_not_reload(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    gun = weapon_of(who, order.item)
    if gun.kind != Kind.GUN:
        return NOT_A_GUN
    if gun.loaded == order.option and gun.clip in (UNLIMITED, gun.rounds):
        return NO_CLIP if gun.clip == UNLIMITED else ALREADY_SO
    return OUT_OF_AMMUNITION if gun.ammo[order.option].clips == 0 else why_not_wield(fight, who, gun)


def _reload_words(fight: Fight, who: Combatant, order: Order) -> str:
    gun = weapon_of(who, order.item)
    waste = f", throwing away {counted(gun.rounds, 'round')}" if gun.rounds > 0 else ""
    return "reload {weapon}" + " with {ammo} rounds" * (len(gun.ammo) > 1) + waste


RELOADING = StepKind(4, "reload", _reload, hurried=True)
RELOAD = OrderKind(
    Do.RELOAD,
    Stage.RANGED,
    _reload_words,
    _step_to_reload,
    _why_not_reload,
    gaps=lambda fight, who, order: {"ammo": weapon_of(who, order.item).ammo[order.option]},
    is_sound=lambda fight, who, order: points_at(order.option, weapon_of(who, order.item).ammo),
)


@FAMILY("reload [WEAPON] [with AMMO]", "Two phases, or one on a DEX roll: reload with AP")
def reload(call: SlaCall, weapon: int | None = None, ammo: int | None = None) -> Order:
    item = chosen(call, weapon, Kind.GUN)
    gun = weapon_of(call.actor, item)
    if ammo is not None and ammo >= len(gun.ammo):
        raise BadInput("Name the gun first: reload WEAPON with AMMO")
    return Order(kind=Do.RELOAD, item=item, option=gun.loaded if ammo is None else ammo)


def _set_mode(fight: Fight, who: Combatant, table: Table) -> None:
    gun = weapon_of(who, who.order.item)
    gun.rof = who.order.option
    table.line("{} sets {} to ROF {}.", who, gun, gun.rof)


def _step_to_set_mode(fight: Fight, who: Combatant) -> Step:
    step, costs = step_to_draw(fight, who), fight.tables.costs
    if step.kind is DONE and who.order.option not in (0, weapon_of(who, who.order.item).rof):
        return Step(SETTING_MODE, costs.change_fire_mode, costs.quick_fire_mode)
    return step


def _why_not_set_mode(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    gun = weapon_of(who, order.item)
    if gun.kind != Kind.GUN:
        return NOT_A_GUN
    if gun.rof == order.option:
        return ALREADY_SO
    return unless_a_mode(gun, order.option) or why_not_wield(fight, who, gun)


SETTING_MODE = StepKind(5, "fire mode", _set_mode, hurried=True, chart="mode")
FIRE_MODE = OrderKind(
    Do.FIRE_MODE,
    Stage.RANGED,
    "set {weapon} to ROF {option}",
    _step_to_set_mode,
    _why_not_set_mode,
    free_step=SETTING_MODE,
)


@FAMILY("rof|mode COUNT [on|with WEAPON]", "Change fire mode; a DEX roll makes it free")
def fire_mode(call: SlaCall, count: int, weapon: int | None = None) -> Order:
    return Order(kind=Do.FIRE_MODE, item=chosen(call, weapon, Kind.GUN), option=count)


@FAMILY("ir SWITCH", "Switch IR sights on or off; free")
def switch_ir(call: SlaCall, switch: bool) -> None:
    sighted = [weapon for weapon in alert_actor(call).weapons if weapon.ir_sight]
    if not sighted:
        call.refuse("{} has no IR sight.", call.actor)
    for weapon in sighted:
        weapon.ir_off = not switch
    tell_own_side(call.actor, call.table, "{} switches IR {}.", "on" if switch else "off")


@FAMILY.alone
def _offers(fight: Fight, who: Combatant, _: None) -> Iterator[Offer]:
    for name, item in weapons_of(who).items():
        gun = who.weapons[item]
        yield Offer(f"Draw {name}", phrase("draw {}", name), Order(kind=Do.DRAW, item=item))
        order = Order(kind=Do.RELOAD, item=item, option=gun.loaded)
        yield Offer(f"Reload {name}", phrase("reload {}", name), order)
        for ammo, kind in numbered(ammo.name for ammo in gun.ammo).items():
            if kind != gun.loaded:
                command = phrase("reload {} with {}", name, ammo)
                yield Offer(f"Reload {name} with {ammo}", command, replace(order, option=kind))
        for rof in gun.rofs:
            order = Order(kind=Do.FIRE_MODE, item=item, option=rof)
            yield Offer(f"{name}: ROF {rof}", phrase("rof {} on {}", rof, name), order)
