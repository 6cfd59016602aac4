"""Orders to attack, and to get a weapon ready."""

from firefight.core.commands import Forms
from firefight.core.errors import BadInput
from firefight.core.lines import phrase
from firefight.games.sla import armory
from firefight.games.sla.commands.acting import SlaCall, check, give
from firefight.games.sla.commands.slots import Place, in_sights
from firefight.games.sla.rules.gear import hands_are_full, lose_bearing, parry_points, weapon_of
from firefight.games.sla.rules.orders import halt
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Do, Kind, Order, Part

FORMS = Forms("Attacking")
READYING = Forms("Weapons")

_HOW = "[with WEAPON] [in|at PART] [repeatedly] [now] [MODIFIER]"
_HOW_SHOT = f"[after|with AIMS] [wild] [at] [rof COUNT] {_HOW}"


def _chosen(call: SlaCall, weapon: int | None, *kinds: Kind) -> int:
    return armory.usual_weapon(call.actor, *kinds) if weapon is None else weapon


@FORMS(
    f"attack [at] TARGET {_HOW_SHOT}", "Draw, bear, aim once and fire; or strike, or throw, as the weapon is"
)
def attack(
    call: SlaCall,
    target: Combatant,
    weapon: int | None = None,
    part: Part = Part.UNCALLED,
    aims: int | None = None,
    count: int = 0,
    wild: bool = False,
    repeatedly: bool = False,
    now: bool = False,
    at: bool = False,  # `shoot` and `strike` pass on every word that they were given
) -> None:
    who, item = call.actor, _chosen(call, weapon)
    held = weapon_of(who, item)
    if held.kind != Kind.GUN and (aims or count or wild):
        raise BadInput(f"Aims and ROF are for guns, and {held.name} is not one. Leave them out.")
    if held.kind == Kind.GRENADE and part != Part.UNCALLED:
        raise BadInput("A grenade cannot be called on a location. Leave it out.")
    if wild and aims:
        raise BadInput("A wild shot has no aims. Say one or the other.")
    order = armory.attack_on(who, target, item, part, 0 if wild else 1 if aims is None else aims, count)
    order.repeats = repeatedly
    give(call, order, now)


@FORMS(f"shoot|fire [at] TARGET {_HOW_SHOT}", "Attack with a gun: shoot ganger 2 in the head after 3 aims")
def shoot(call: SlaCall, target: Combatant, weapon: int | None = None, **how: int) -> None:
    item = _chosen(call, weapon, Kind.GUN)
    if weapon_of(call.actor, item).kind != Kind.GUN:
        check(call, call.actor, Order(kind=Do.AIM, target=target.index, item=item))
    attack(call, target, item, **how)  # type: ignore[arg-type]


@FORMS(f"shoot|fire {_HOW_SHOT}", "The same, at whoever the gun is brought to bear on")
def shoot_again(call: SlaCall, **how: int) -> None:
    shoot(call, in_sights(call), **how)


@FORMS(f"shoot|fire wild at TARGET [rof COUNT] {_HOW}", "The same as shoot TARGET wild")
def shoot_wild(call: SlaCall, target: Combatant, **how: int) -> None:
    shoot(call, target, **how | {"wild": True})


@FORMS(f"strike|hit [at] TARGET {_HOW}", "A blow at someone in reach")
def strike(call: SlaCall, target: Combatant, weapon: int | None = None, **how: int) -> None:
    attack(call, target, _melee_weapon(call, weapon), **how)  # type: ignore[arg-type]


@FORMS("charge [at] TARGET [with WEAPON] [in PART] [repeatedly] [MODIFIER]", "Run into reach, and strike")
def charge(
    call: SlaCall,
    target: Combatant,
    weapon: int | None = None,
    part: Part = Part.UNCALLED,
    repeatedly: bool = False,
) -> None:
    order = armory.attack_on(call.actor, target, _melee_weapon(call, weapon), part)
    order.closes, order.repeats = True, repeatedly
    if call.actor.course.after != target.index:
        halt(call.actor)
    give(call, order)


def _melee_weapon(call: SlaCall, weapon: int | None) -> int:
    item = _chosen(call, weapon, Kind.MELEE)
    if weapon_of(call.actor, item).kind != Kind.MELEE:
        call.refuse("{} is not a melee weapon. Try: attack", weapon_of(call.actor, item))
    return item


@FORMS(
    "order GROUP to attack TARGET",
    "Many at once, until the target falls: order gang to attack vex",
    gm_only=True,
)
def order_group(call: SlaCall, group: list[Combatant], target: Combatant) -> None:
    _order_group(call, group, target, Kind.GUN, Kind.MELEE)


@FORMS("order GROUP to shoot TARGET", "The same, with guns where they have them", gm_only=True)
def order_group_to_shoot(call: SlaCall, group: list[Combatant], target: Combatant) -> None:
    _order_group(call, group, target, Kind.GUN)


@FORMS("order GROUP to charge TARGET", "The same, in melee", gm_only=True)
def order_group_to_charge(call: SlaCall, group: list[Combatant], target: Combatant) -> None:
    _order_group(call, group, target, Kind.MELEE)


def _order_group(call: SlaCall, group: list[Combatant], target: Combatant, *kinds: Kind) -> None:
    able = [who for who in group if who.fighting and who is not target]
    for who in able or group:
        item = armory.usual_weapon(who, *kinds)
        item = armory.usual_weapon(who, Kind.MELEE) if item == EMPTY_HANDS else item
        order = armory.attack_on(who, target, item)
        order.repeats, order.closes = True, weapon_of(who, item).kind == Kind.MELEE
        give(call, order, who=who)


@FORMS("aim [at] TARGET [with WEAPON] [for AIMS]", "One more aim, or up to so many, without firing")
def aim(call: SlaCall, target: Combatant, weapon: int | None = None, aims: int | None = None) -> None:
    who = call.actor
    wanted = (who.aims if who.bearing == target.index else 0) + 1 if aims is None else aims
    give(call, Order(kind=Do.AIM, target=target.index, item=_chosen(call, weapon, Kind.GUN), aims=wanted))


@FORMS("aim [for AIMS]", "The same, at whoever the gun is brought to bear on")
def aim_again(call: SlaCall, aims: int | None = None) -> None:
    aim(call, in_sights(call), aims=aims)


@FORMS("bear [on] TARGET [with WEAPON]", "Bring a gun to bear, and no more")
@FORMS.also("bring [WEAPON] to bear on TARGET")
def bear(call: SlaCall, target: Combatant, weapon: int | None = None) -> None:
    aim(call, target, weapon, 0)


@FORMS(
    "suppress [at] PLACE [within LENGTH] [with WEAPON] [rof COUNT] [repeatedly] [now] [MODIFIER]",
    "Rake an area, with no bearing: suppress 22,3 within 4m",
)
def suppress(
    call: SlaCall,
    place: Place,
    length: float = 0,
    weapon: int | None = None,
    count: int = 0,
    repeatedly: bool = False,
    now: bool = False,
) -> None:
    order = _on_area(call, Do.SUPPRESS, place, length, weapon)
    gun = weapon_of(call.actor, order.item)
    order.option, order.repeats = count or (gun.rof if gun.rof > 1 else max(gun.rofs)), repeatedly
    give(call, order, now)


@FORMS(
    "overwatch|watch [on|at] PLACE [within LENGTH] [with WEAPON]", "Fire wild at the first enemy seen there"
)
def overwatch(call: SlaCall, place: Place, length: float = 0, weapon: int | None = None) -> None:
    give(call, _on_area(call, Do.OVERWATCH, place, length, weapon))


def _on_area(call: SlaCall, kind: Do, place: Place, radius: float, weapon: int | None) -> Order:
    radius = radius or call.fight.tables.house.area_radius
    return Order(kind=kind, item=_chosen(call, weapon, Kind.GUN), x=place.x, y=place.y, radius=radius)


@FORMS(
    "throw [WEAPON] at|to PLACE [now] [MODIFIER]", "Draw, prime and throw a grenade, at a point or at someone"
)
def throw(call: SlaCall, place: Place, weapon: int | None = None, now: bool = False) -> None:
    item = _chosen(call, weapon, Kind.GRENADE)
    give(call, Order(kind=Do.THROW, target=place.who, item=item, x=place.x, y=place.y), now)


@FORMS("parry NUMBER", "Keep so many ranks of melee skill for parrying, until changed; free")
def parry(call: SlaCall, number: int) -> None:
    who = call.actor
    check(call, who, Order())
    if number < 0:
        raise BadInput("Parry points cannot be below 0.")
    who.parry = number
    if parry_points(who) < number:
        call.object(phrase("{} has only {} ranks to parry with.", who, parry_points(who)))
    call.table.line("")
    call.table.aside(who, "{} keeps {} for parrying.", who, parry_points(who))


@READYING("draw WEAPON", "Put away what is in hand, and draw; a DEX -4 roll makes the draw free")
def draw(call: SlaCall, weapon: int) -> None:
    give(call, Order(kind=Do.PUT_AWAY) if weapon == EMPTY_HANDS else Order(kind=Do.DRAW, item=weapon))


@READYING("put away", "Empty the hands")
@READYING.also("holster|sheathe")
def put_away(call: SlaCall) -> None:
    give(call, Order(kind=Do.PUT_AWAY))


@READYING("drop", "Let go of the weapon in hand; free")
def drop(call: SlaCall) -> None:
    who = call.actor
    if not hands_are_full(who):
        call.refuse("{} has nothing in hand to drop.", who)
    weapon = who.weapons[who.in_hand]
    weapon.dropped, weapon.x, weapon.y, who.in_hand = True, who.x, who.y, EMPTY_HANDS
    lose_bearing(who)
    call.table.line("{} drops {}.", who, weapon)


@READYING("reload [WEAPON] [with AMMO]", "Two phases, or one on a DEX roll: reload with AP")
def reload(call: SlaCall, weapon: int | None = None, ammo: int | None = None) -> None:
    item = _chosen(call, weapon, Kind.GUN)
    gun = weapon_of(call.actor, item)
    if ammo is not None and ammo >= len(gun.ammo):
        raise BadInput("Name the gun first: reload WEAPON with AMMO")
    give(call, Order(kind=Do.RELOAD, item=item, option=gun.loaded if ammo is None else ammo))


@READYING("rof|mode COUNT [on|with WEAPON]", "Change fire mode; a DEX roll makes it free")
def fire_mode(call: SlaCall, count: int, weapon: int | None = None) -> None:
    give(call, Order(kind=Do.FIRE_MODE, item=_chosen(call, weapon, Kind.GUN), option=count))


@READYING("prime [WEAPON]", "Prime a grenade and hold it; it goes off a round later")
def prime(call: SlaCall, weapon: int | None = None) -> None:
    give(call, Order(kind=Do.PRIME, item=_chosen(call, weapon, Kind.GRENADE)))


@READYING("ir SWITCH", "Switch IR sights on or off; free")
def switch_ir(call: SlaCall, switch: bool) -> None:
    sighted = [weapon for weapon in call.actor.weapons if weapon.ir_sight]
    if not sighted:
        call.refuse("{} has no IR sight.", call.actor)
    for weapon in sighted:
        weapon.ir_off = not switch
    call.table.line("")
    call.table.aside(call.actor, "{} switches IR {}.", call.actor, "on" if switch else "off")
