"""Which weapon, mode and part of a target a user means."""

from collections.abc import Sequence

from firefight.core.errors import BadInput
from firefight.core.names import numbered, pick
from firefight.core.state import NOBODY
from firefight.games.sins.rules.crews import is_enclosed, weapon_count, weapon_of
from firefight.games.sins.state import BARE_HANDS, Combatant, Fight, Part, Station

Called = tuple[Part, int]


def weapons_of(fight: Fight, who: Combatant) -> dict[str, int]:
    return numbered(weapon_of(fight, who, number).name for number in range(weapon_count(fight, who)))


def find_weapon(fight: Fight, who: Combatant, text: str) -> int:
    named = weapons_of(fight, who)
    if not who.vehicle and text not in named and text.lower() in ("hands", "bare hands", "fist", "fists"):
        return BARE_HANDS
    return pick(text, named.items(), "weapon to hand")


def guns_of(fight: Fight, who: Combatant) -> range:
    """The numbers of the vehicle's weapons, if those are what it would reach for."""
    at_the_guns = who.vehicle or who.station != Station.PASSENGER or is_enclosed(fight, who)
    return range(0 if who.vehicle else len(who.weapons), weapon_count(fight, who) if at_the_guns else 0)


def ready_weapons(fight: Fight, who: Combatant) -> Sequence[int]:
    """Those that an attack uses unless it is told otherwise. There is at least one."""
    return guns_of(fight, who) or [who.in_hand if who.weapons and who.in_hand != NOBODY else BARE_HANDS]


def modes_of(fight: Fight, who: Combatant, number: int) -> dict[str, int]:
    modes = weapon_of(fight, who, number).modes
    return {mode.name: place for place, mode in enumerate(modes) if len(modes) > 1}


def parts_of(target: Combatant) -> dict[str, Called]:
    traits = target.traits
    quirks = {Part.RIDER: traits.exposed_rider, Part.NECK: traits.weak_neck, Part.JOINT: traits.joints}
    parts = {part.name.lower(): (part, 0) for part, has in quirks.items() if has}
    for place, weapon in enumerate(target.weapons):
        if weapon.turret > 0 and not weapon.knocked_out:
            parts[weapon.name] = (Part.TURRET, place)
    return parts


def find_part(target: Combatant, text: str) -> Called:
    parts = parts_of(target)
    if not parts:
        raise BadInput("That target has no part to call a shot on.")
    turrets = [("turret", called) for called in parts.values() if called[0] == Part.TURRET]
    return pick(text, [*parts.items(), *turrets[:1]], "part")
