"""Skill rolls and stat rolls. No face succeeds or fails by itself."""

from typing import NamedTuple

from firefight.core.ability import When
from firefight.core.effects import effects_on_roll
from firefight.core.mission import BY_RANK, Task
from firefight.core.table import Table
from firefight.core.triggers.moments import set_off
from firefight.core.when_if_do import Situation
from firefight.games.sla.rules.body import DEX, ROLLED_STATS, stat_value
from firefight.games.sla.state import Combatant, Fight, Stat
from firefight.games.sla.state.tables import MeleeModifiers

DICE, SIDES = 2, 10
PHYS = ROLLED_STATS.index("PHYS")
_EFFECTS = tuple(Stat[name] for name in ROLLED_STATS)


class Roll(NamedTuple):
    bonus: int
    total: int


def rolled(dice: int, bonus: int, who: Combatant, table: Table) -> Roll:
    return Roll(bonus, table.total(dice + bonus, who))


def margin_of(fight: Fight, roll: Roll, needed: int, when: When, situation: Situation, table: Table) -> int:
    """After any ability that answers a failure by the situation's owner. It succeeds at 0 or more."""
    margin, who = roll.total - needed, fight.combatants[situation.owner]
    if not (fight.triggers.listens(when) and margin < 0):
        return margin
    answer = set_off(fight, when, situation._replace(amount=-margin), table)
    if answer.reroll:
        return table.total(roll_dice("reroll", who, table) + table.add("as before", roll.bonus), who) - needed
    if answer.bonus != 0:
        table.say("+{},", answer.bonus)
    return margin + answer.bonus


def roll_dice(purpose: str, who: Combatant, table: Table) -> int:
    return table.roll_sum(DICE, SIDES, purpose, who)


def skill_bonus(rows: MeleeModifiers, who: Combatant, skill: str, rank: int, table: Table) -> int:
    bonus = table.add(skill, rank) if rank > 0 else table.add("unskilled", rows.unskilled)
    return bonus + table.add("wounded", rows.per_wound * who.wounds)


def skill_target(fight: Fight, who: Combatant, table: Table) -> int:
    return table.against("target", fight.tables.fan.skill_roll_target, who)


def skill_margin(fight: Fight, who: Combatant, roll: int, table: Table) -> int:
    """Closes a roll that tells how well something goes, and cannot fail."""
    return table.total(roll, who) - skill_target(fight, who, table)


def _skill_terms(fight: Fight, who: Combatant, skill: str, rank: int, table: Table) -> int:
    return skill_bonus(fight.tables.melee, who, skill, rank, table) + effects_on_roll(who, Stat.SKILLS, table)


def skill_sum(fight: Fight, who: Combatant, skill: str, rank: int, table: Table) -> int:
    """For a contest."""
    return roll_dice(skill, who, table) + _skill_terms(fight, who, skill, rank, table)


def _roll_skill(fight: Fight, who: Combatant, skill: str, rank: int, harder_by: int, table: Table) -> Roll:
    dice, bonus = roll_dice(skill, who, table), _skill_terms(fight, who, skill, rank, table)
    return rolled(dice, bonus + table.add("difficulty", -harder_by), who, table)


def stat_bonus(fight: Fight, who: Combatant, stat: int, modifier: int, table: Table) -> int:
    """The stat is a place in `ROLLED_STATS`."""
    bonus = table.add(ROLLED_STATS[stat], stat_value(fight.tables.body, who, stat))
    bonus += table.add("wounded" if stat == PHYS else "difficulty", modifier)
    return bonus + effects_on_roll(who, _EFFECTS[stat], table)


def _roll_stat(fight: Fight, who: Combatant, stat: int, modifier: int, table: Table) -> Roll:
    dice = roll_dice(ROLLED_STATS[stat], who, table)
    return rolled(dice, stat_bonus(fight, who, stat, modifier, table), who, table)


def _check(fight: Fight, who: Combatant, roll: Roll, target: int, table: Table) -> int:
    needed = table.against("target", target, who)
    return margin_of(fight, roll, needed, When.FAILED_CHECK, Situation(who.index), table)


def skill_roll(fight: Fight, who: Combatant, skill: str, rank: int, table: Table, harder_by: int = 0) -> bool:
    roll = _roll_skill(fight, who, skill, rank, harder_by, table)
    return _check(fight, who, roll, fight.tables.fan.skill_roll_target, table) >= 0


def stat_roll(fight: Fight, who: Combatant, stat: int, modifier: int, table: Table) -> bool:
    roll = _roll_stat(fight, who, stat, modifier, table)
    return _check(fight, who, roll, fight.rulings.stat_roll_target, table) >= 0


def dex_roll(fight: Fight, who: Combatant, modifier: int, table: Table) -> bool:
    return stat_roll(fight, who, DEX, modifier, table)


def task_check(fight: Fight, who: Combatant, task: Task, table: Table) -> int:
    if task.skill_code == BY_RANK:
        roll = _roll_skill(fight, who, task.skill, task.ranks[who.index], 0, table)
    else:
        roll = _roll_stat(fight, who, task.skill_code, 0, table)
    return _check(fight, who, roll, task.dc, table)


def wounds_on_save(fight: Fight, who: Combatant, stat: int) -> int:
    return fight.tables.melee.per_wound * who.wounds if stat == PHYS else 0


def save_target(fight: Fight, dc: int) -> int:
    return dc if dc > 0 else fight.rulings.stat_roll_target


def saves(fight: Fight, stat: int, dc: int, when: When, situation: Situation, table: Table) -> bool:
    """A stat roll that the situation's owner is made to take. With a `dc` of 0 it has the usual target."""
    who = fight.combatants[situation.owner]
    roll = _roll_stat(fight, who, stat, wounds_on_save(fight, who, stat), table)
    needed = table.against("target", save_target(fight, dc), who)
    return margin_of(fight, roll, needed, when, situation, table) >= 0
