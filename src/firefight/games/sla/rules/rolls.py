"""Skill rolls and stat rolls. No face succeeds or fails by itself."""

from firefight.core.effects import effects_on_roll
from firefight.core.mission import BY_RANK, Task
from firefight.core.table import Table
from firefight.games.sla.rules.body import ROLLED_STATS, stat_values
from firefight.games.sla.state import Combatant, Fight, Stat
from firefight.games.sla.state.tables import MeleeModifiers

DICE, SIDES = 2, 10
_DEX, _PHYS = ROLLED_STATS.index("DEX"), ROLLED_STATS.index("PHYS")


def roll_dice(purpose: str, who: Combatant, table: Table) -> int:
    return table.roll_sum(DICE, SIDES, purpose, who)


def skill_bonus(rows: MeleeModifiers, who: Combatant, skill: str, rank: int, table: Table) -> int:
    bonus = table.add(skill, rank) if rank > 0 else table.add("unskilled", rows.unskilled)
    return bonus + table.add("wounded", rows.per_wound * who.wounds)


def skill_margin(fight: Fight, who: Combatant, roll: int, table: Table) -> int:
    """Closes a skill roll. It succeeds at 0 or more."""
    total = table.total(roll, who)
    return total - table.against("target", fight.tables.fan.skill_roll_target, who)


def skill_sum(fight: Fight, who: Combatant, skill: str, rank: int, table: Table) -> int:
    roll = roll_dice(skill, who, table) + skill_bonus(fight.tables.melee, who, skill, rank, table)
    return roll + effects_on_roll(who, Stat.SKILLS, table)


def skill_roll(fight: Fight, who: Combatant, skill: str, rank: int, table: Table, harder_by: int = 0) -> bool:
    roll = skill_sum(fight, who, skill, rank, table) + table.add("difficulty", -harder_by)
    return skill_margin(fight, who, roll, table) >= 0


def _stat_sum(who: Combatant, name: str, value: int, modifier: int, stat: int, table: Table) -> int:
    roll = roll_dice(name, who, table) + table.add(name, value)
    roll += table.add("wounded" if stat == Stat.PHYS else "difficulty", modifier)
    return roll + effects_on_roll(who, stat, table)


def stat_roll(
    fight: Fight, who: Combatant, name: str, value: int, modifier: int, stat: int, table: Table
) -> bool:
    total = table.total(_stat_sum(who, name, value, modifier, stat, table), who)
    return total >= table.against("target", fight.rulings.stat_roll_target, who)


def effects_for(place: int) -> Stat:
    """Those that count on a roll of one of the `ROLLED_STATS`."""
    return Stat.DEX if place == _DEX else Stat.PHYS if place == _PHYS else Stat.ROLL


def task_check(fight: Fight, who: Combatant, task: Task, table: Table) -> int:
    if task.skill_code == BY_RANK:
        roll = skill_sum(fight, who, task.skill, task.ranks[who.index], table)
    else:
        value = 0
        for place, one in enumerate(stat_values(fight.tables.body, who)):
            value = one if place == task.skill_code else value
        roll = _stat_sum(who, task.skill, value, 0, effects_for(task.skill_code), table)
    return table.total(roll, who) - table.against("target", task.dc, who)


def dex_roll(fight: Fight, who: Combatant, modifier: int, table: Table) -> bool:
    return stat_roll(fight, who, "DEX", who.dex_in_armor, modifier, Stat.DEX, table)
