"""Any kind of save, for an ability or a GM that calls for one."""

from firefight.core.effects import effects_on
from firefight.core.table import Table
from firefight.games.sins.rules.burst import dodge_save_bonus
from firefight.games.sins.rules.checks import Roll, fort_bonus, rolled, save_circumstances, save_die
from firefight.games.sins.rules.damage import toughness, toughness_save
from firefight.games.sins.state import Combatant, Fight, Part, Save, Stat


def save_bonus(fight: Fight, who: Combatant, save: int, table: Table) -> int:
    if save == Save.FORT:
        return fort_bonus(who, table)
    if save == Save.DODGE:
        return dodge_save_bonus(fight, who, table)
    if save == Save.TOUGHNESS:
        return toughness(fight, who, Part.BODY, 0, table)
    bonus = table.add("Will", who.will) + (effects_on(who, Stat.FEAR, table) if save == Save.FEAR else 0)
    return bonus + save_circumstances(who, Stat.WILL, table)


def save_of(fight: Fight, who: Combatant, save: int, table: Table) -> Roll:
    if save == Save.TOUGHNESS:
        return toughness_save(fight, who, Part.BODY, 0, table)
    purpose = "Fort save" if save == Save.FORT else "Dodge save" if save == Save.DODGE else "Will save"
    return rolled(save_die(fight, who, purpose, table), save_bonus(fight, who, save, table), who, table)
