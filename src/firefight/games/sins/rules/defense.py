"""The number that an attack must reach."""

from firefight.core.ability import When
from firefight.core.effects import effects_on
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.core.triggers.moments import reacts
from firefight.core.when_if_do import Situation
from firefight.games.sins.rules.checks import at_the_controls, handling
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import Combatant, Fight, Scale, Stat


def dodge(fight: Fight, who: Combatant, table: Table) -> int:
    value = _from_sheet(fight, who, False, table) + effects_on(who, Stat.DODGE, table)
    return _as_it_stands(who, value, table)


def parry(fight: Fight, who: Combatant, table: Table) -> int:
    value = _from_sheet(fight, who, True, table) + effects_on(who, Stat.PARRY, table)
    return _as_it_stands(who, value, table)


def evasive_defense(fight: Fight, vehicle: Combatant, table: Table) -> int:
    pilot = at_the_controls(fight, vehicle)
    value = table.roll(20, "Evasive Maneuvers", pilot) + table.add("Pilot", pilot.skills.pilot)
    value += table.add("Handling", handling(fight, vehicle))
    if value < 1:
        value += table.add("to reach 1", 1 - value)
    return _as_it_stands(vehicle, value, table)


def deflects(shot: Shot, table: Table) -> bool:
    """It may ask, so an attack calls it once."""
    target = shot.target
    if not target.traits.deflect or shot.weapon.close or target.off_guard:
        return False
    is_armed = target.in_hand != NOBODY and len(target.weapons) > 0
    can = is_armed and target.weapons[target.in_hand].lightsaber and shot.platform.scale == Scale.PERSONAL
    attacked = Situation(target.index, shot.attacker.index)
    return can and reacts("Deflect", target.deflects, When.ATTACKED, attacked, True, table)


def defense_against(fight: Fight, shot: Shot, deflecting: bool, table: Table) -> int:
    target = shot.target
    if target.vehicle:
        value = evasive_defense(fight, target, table) if target.evasive else dodge(fight, target, table)
        return table.against("Defense", value, target)
    if shot.weapon.close:
        return table.against("Parry", parry(fight, target, table), target)
    if deflecting:
        return table.against("Deflect", parry(fight, target, table), target)
    return table.against("Dodge", dodge(fight, target, table), target)


def _from_sheet(fight: Fight, who: Combatant, close: bool, table: Table) -> int:
    if who.has_printed_defense:
        return table.base("printed", who.printed_defense)
    base = table.base("base", 10)
    if who.vehicle:
        return base + table.base("Handling", handling(fight, who))
    if close:
        base += table.base("FGT", who.fighting_ability) + table.base("bonus", who.parry_bonus)
    else:
        base += table.base("AGI", who.agility) + table.base("bonus", who.dodge_bonus)
    return base + table.base("size", who.size_defense)


def _as_it_stands(who: Combatant, value: int, table: Table) -> int:
    value += effects_on(who, Stat.DEFENSE, table)
    if who.health != Health.UP:
        return value + table.add("Incapacitated", -max(0, value - 10))
    if who.is_vulnerable:
        return value + table.add("Vulnerable", -(max(0, value - 10) // 2))
    return value
