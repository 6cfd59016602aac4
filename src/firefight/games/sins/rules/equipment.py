"""Whose skill a weapon is used with, and taking up one that was somebody else's."""

from firefight.core.state import NOBODY, UNLIMITED
from firefight.core.table import GLANCE, Table
from firefight.games.sins.rules.checks import combat_skill
from firefight.games.sins.state import Combatant, Weapon


def is_armed(who: Combatant) -> bool:
    return not who.vehicle and 0 <= who.in_hand < len(who.weapons)


def let_go(who: Combatant, table: Table) -> None:
    weapon = who.weapons[who.in_hand]
    who.in_hand, who.braced, weapon.dropped = NOBODY, False, True
    weapon.x, weapon.y, weapon.on_the_map = who.x, who.y, True
    table.line("{} drops {}.", who, weapon)


def attack_with(who: Combatant, weapon: Weapon, table: Table) -> int:
    """The bonus that its sheet prints beside the weapon, or else its combat skill."""
    if weapon.by_skill or weapon is who.hands:
        return combat_skill(who, weapon.close, table)
    return table.add("attack", weapon.attack)


def arm(who: Combatant, weapon: Weapon) -> None:
    """A grenade is one grenade, and joins any others of its kind."""
    if weapon.thrown:
        weapon.uses = 1 if weapon.uses == UNLIMITED else weapon.uses
        for own in who.weapons:
            if own.name == weapon.name and own.uses != UNLIMITED and not own.dropped:
                own.uses += weapon.uses
                return
    # House: a sheet that only prints its bonuses has the skill of its best weapon of that sort.
    printed = [own.attack for own in who.weapons if own.close == weapon.close and not own.by_skill]
    trained = who.skills.close_combat if weapon.close else who.skills.ranged_combat
    if weapon.by_skill and not trained and printed and max(printed) > attack_with(who, weapon, GLANCE):
        weapon.by_skill, weapon.attack = False, max(printed)
    who.in_hand = who.in_hand if who.weapons else NOBODY
    who.weapons.append(weapon)
