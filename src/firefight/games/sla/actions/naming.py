"""From the words of a command to weapons, locations and places, and to the order to attack with them."""

from typing import NamedTuple

from firefight.core.commands.settings import by_name
from firefight.core.errors import BadInput
from firefight.core.names import numbered, pick
from firefight.core.state import NOBODY
from firefight.games.sla.actions.family import SlaCall
from firefight.games.sla.rules.gear import held_grenade, weapon_of
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Do, Kind, Order, Part

LOCATIONS = ("torso", "head", "arm", "leg")
_SIDES = {"arm": (Part.RIGHT_ARM, Part.LEFT_ARM), "leg": (Part.RIGHT_LEG, Part.LEFT_LEG)}
_FISTS = ("bare hands", "unarmed", "fists")


class Place(NamedTuple):
    x: float
    y: float
    who: int = NOBODY  # if it was named as where someone is


def weapons_of(who: Combatant) -> dict[str, int]:
    return numbered(weapon.name for weapon in who.weapons)


def find_weapon(who: Combatant, text: str) -> int:
    own = weapons_of(who)
    fists = [(name, EMPTY_HANDS) for name in _FISTS if name not in own and name in (text.lower(), _FISTS[0])]
    return pick(text, [*own.items(), *fists], "weapon")


def usual_weapon(who: Combatant, *kinds: Kind) -> int:
    """The one in hand if it is of these kinds, else the first that is, else bare hands."""
    held = [who.primed[held_grenade(who)].weapon] if held_grenade(who) >= 0 else []
    carried = sorted(range(len(who.weapons)), key=lambda item: who.weapons[item].dropped)
    for item in (*held, who.in_hand, who.grenade_out, *carried):
        if 0 <= item < len(who.weapons) and who.weapons[item].kind in (kinds or Kind):
            return item
    return EMPTY_HANDS


def chosen(call: SlaCall, weapon: int | None, *kinds: Kind) -> int:
    return usual_weapon(call.actor, *kinds) if weapon is None else weapon


def in_sights(call: SlaCall) -> Combatant:
    who = call.actor
    if who.bearing == NOBODY or call.fight.combatants[who.bearing] not in call.everyone():
        raise BadInput("The gun is not brought to bear on anyone. Name a target, as in: shoot ganger 2")
    return call.fight.combatants[who.bearing]


def parts_of(target: Combatant) -> dict[str, Part]:
    """Plain `arm` or `leg` is the right one, until that is useless."""
    limbs = {name: right if target.body[right].hits > 0 else left for name, (right, left) in _SIDES.items()}
    return {name: part for name, part in by_name(Part).items() if part != Part.UNCALLED} | limbs


def find_part(target: Combatant, text: str) -> Part:
    if text.lower().removeprefix("the ") in ("chest", "body"):
        return Part.TORSO
    return pick(text, parts_of(target).items(), "location")


def attack_on(
    who: Combatant, target: Combatant, item: int, part: Part = Part.UNCALLED, aims: int = 1, rof: int = 0
) -> Order:
    """A shot, a blow or a throw, as the weapon is. Aims and ROF mean something only to a gun."""
    kind = weapon_of(who, item).kind
    if kind == Kind.GRENADE:
        return Order(kind=Do.THROW, target=target.index, item=item)
    if kind == Kind.MELEE:
        return Order(kind=Do.ATTACK, target=target.index, item=item, part=part)
    # A wild shot goes for the torso anyway, and cannot call it.
    part = Part.UNCALLED if part == Part.TORSO and aims == 0 else part
    return Order(kind=Do.ATTACK, target=target.index, item=item, part=part, aims=aims, option=rof)
