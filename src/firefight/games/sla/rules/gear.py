"""What a combatant holds, and what state it is in."""

from firefight.core.state import NOBODY, UNLIMITED
from firefight.core.table import Table
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Kind, Part, Weapon

SPARE_CLIPS = 2  # House: what a new gun comes with, as in the starter kit


def weapon_of(who: Combatant, item: int) -> Weapon:
    return who.weapons[item] if 0 <= item < len(who.weapons) else who.hands


def needs_drawing(who: Combatant, item: int) -> bool:
    return 0 <= item < len(who.weapons) and item != who.in_hand and not who.weapons[item].natural


def hands_are_full(who: Combatant) -> bool:
    """Whether something must be put away before a weapon is drawn."""
    held = weapon_of(who, who.in_hand)
    return held is not who.hands and not held.natural and held.kind != Kind.GRENADE


def let_go(who: Combatant, table: Table) -> None:
    weapon = who.weapons[who.in_hand]
    weapon.dropped, weapon.x, weapon.y, who.in_hand = True, who.x, who.y, EMPTY_HANDS
    lose_bearing(who)
    table.line("{} drops {}.", who, weapon)


def has_arms_for(who: Combatant, weapon: Weapon) -> bool:
    left, right = who.body[Part.LEFT_ARM].hits > 0, who.body[Part.RIGHT_ARM].hits > 0
    if (left and right) or weapon is who.hands or weapon.natural:
        return True
    return (left or right) and not weapon.two_handed


def is_lame(who: Combatant) -> bool:
    return who.body[Part.LEFT_LEG].hits <= 0 or who.body[Part.RIGHT_LEG].hits <= 0


def parry_points(who: Combatant) -> int:
    """No more than its rank with the melee weapon in hand, or else with bare hands."""
    if who.parry == 0 or who.off_guard:
        return 0
    held = weapon_of(who, who.in_hand)
    return max(0, min(who.parry, held.rank if held.kind == Kind.MELEE else who.hands.rank))


def rounds_fired(gun: Weapon, rof: int) -> int:
    return rof if gun.rounds == UNLIMITED else min(rof, gun.rounds)


def next_clip(gun: Weapon) -> int:
    """The kind of ammunition that an empty gun is reloaded with, or `NOBODY` if there is none."""
    if gun.ammo[gun.loaded].clips != 0:
        return gun.loaded
    for kind in range(len(gun.ammo)):
        if gun.ammo[kind].clips != 0:
            return kind
    return NOBODY


def is_spent(weapon: Weapon) -> bool:
    return weapon.rounds == 0 and (weapon.kind == Kind.GRENADE or next_clip(weapon) == NOBODY)


def held_grenade(who: Combatant) -> int:
    """Which of `primed` is in its hand, or `NOBODY`."""
    for slot in range(len(who.primed)):
        if who.primed[slot].held:
            return slot
    return NOBODY


def bears_on(who: Combatant, item: int, target: int) -> bool:
    """Drawing that gun or reloading it would lose the bearing."""
    return who.bearing == target and not needs_drawing(who, item) and weapon_of(who, item).rounds != 0


def aims_on(who: Combatant, item: int, target: int) -> int:
    return who.aims if bears_on(who, item, target) else 0


def lose_bearing(who: Combatant) -> None:
    who.bearing, who.aims = NOBODY, 0
