"""d20 checks: skills, saves and contests."""

from enum import IntEnum
from typing import NamedTuple

from firefight.core.ability import When
from firefight.core.effects import effects_on_roll
from firefight.core.mission import BY_RANK, Task
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.triggers.moments import set_off
from firefight.core.when_if_do import Situation
from firefight.games.sins.state import EXHAUSTED, Combatant, Fight, Push, Stat

PUSH_BONUS = 2


class Skill(IntEnum):
    ACROBATICS = 0
    ATHLETICS = 1
    GUNNERY = 2
    INTIMIDATION = 3
    PILOT = 4
    STEALTH = 5
    TECHNOLOGY = 6
    TREATMENT = 7
    CLOSE_COMBAT = 8
    RANGED_COMBAT = 9


class Roll(NamedTuple):
    bonus: int
    total: int


def rolled(face: int, bonus: int, who: Combatant, table: Table) -> Roll:
    return Roll(bonus, table.total(face + bonus, who))


def fails_by(fight: Fight, who: Combatant, roll: Roll, dc: int, when: When, by: int, table: Table) -> int:
    """After any ability that answers a failure. `by` is whoever called for the roll, or `NOBODY`."""
    margin = dc - roll.total
    if not (fight.triggers.listens(when) and margin > 0):
        return margin
    answer = set_off(fight, when, Situation(who.index, by, amount=margin), table)
    if answer.reroll:
        face = table.roll(20, "reroll", who)
        face = face if when == When.FAILED_CHECK else save_face(fight, face, table)
        again = table.total(face + table.add("as before", roll.bonus), who)
        return table.against("DC", dc, who if by == NOBODY else fight.combatants[by]) - again
    if answer.bonus != 0:
        table.say("+{},", answer.bonus)
    return margin - answer.bonus


def degrees(margin: int) -> int:
    return 1 + margin // 5


def circumstances(who: Combatant, stat: Stat, table: Table) -> int:
    """What every d20 check takes: exhaustion, and the GM's effects."""
    return table.add("Exhausted", -2 if who.fatigue >= EXHAUSTED else 0) + effects_on_roll(who, stat, table)


def combat_skill(who: Combatant, close: bool, table: Table) -> int:
    if close:
        return table.add("FGT", who.fighting_ability) + table.add("Close Combat", who.skills.close_combat)
    return table.add("DEX", who.dexterity) + table.add("Ranged Combat", who.skills.ranged_combat)


def skill_bonus(who: Combatant, skill: Skill, table: Table) -> int:
    ranks = who.skills
    if skill == Skill.ACROBATICS:
        bonus = table.add("AGI", who.agility) + table.add("Acrobatics", ranks.acrobatics)
    elif skill == Skill.ATHLETICS:
        bonus = table.add("STR", who.strength) + table.add("Athletics", ranks.athletics)
    elif skill == Skill.GUNNERY:
        bonus = table.add("Gunnery", ranks.gunnery)
    elif skill == Skill.INTIMIDATION:
        bonus = table.add("Intimidation", ranks.intimidation) + table.add("size", who.size_intimidation)
    elif skill == Skill.PILOT:
        bonus = table.add("Pilot", ranks.pilot)
    elif skill == Skill.STEALTH:
        bonus = table.add("AGI", who.agility) + table.add("Stealth", ranks.stealth)
        bonus += table.add("size", who.size_stealth)
    elif skill == Skill.TECHNOLOGY:
        bonus = table.add("Technology", ranks.technology)
    elif skill == Skill.TREATMENT:
        bonus = table.add("Treatment", ranks.treatment)
    else:
        bonus = combat_skill(who, skill == Skill.CLOSE_COMBAT, table)
    return bonus + circumstances(who, Stat.SKILLS, table)


def skill_roll(who: Combatant, skill: Skill, purpose: str, table: Table) -> int:
    return table.roll(20, purpose, who) + skill_bonus(who, skill, table)


def rank_roll(who: Combatant, name: str, rank: int, purpose: str, table: Table) -> int:
    """For an ability, or a skill that no rule uses."""
    return table.roll(20, purpose, who) + table.add(name, rank) + circumstances(who, Stat.SKILLS, table)


def task_check(fight: Fight, who: Combatant, task: Task, table: Table) -> int:
    if task.skill_code == BY_RANK:
        roll = rank_roll(who, task.skill, task.ranks[who.index], task.skill, table)
    else:
        roll = skill_roll(who, Skill(task.skill_code), task.skill, table)
    return table.total(roll, who) - table.against("DC", task.dc, who)


def passes(fight: Fight, who: Combatant, skill: Skill, dc: int, purpose: str, table: Table) -> bool:
    roll = rolled(table.roll(20, purpose, who), skill_bonus(who, skill, table), who, table)
    return fails_by(fight, who, roll, table.against("DC", dc, who), When.FAILED_CHECK, NOBODY, table) <= 0


def judge_check(fight: Fight, who: Combatant, roll: Roll, dc: int, when: When, table: Table) -> None:
    """Says how a check went whose consequences are the GM's to decide."""
    margin = -fails_by(fight, who, roll, table.against("DC", dc, who), when, NOBODY, table)
    made = degrees(abs(margin))
    table.say("{} by {} degrees." if made > 1 else "{}.", "succeeds" if margin >= 0 else "fails", made)


def save_face(fight: Fight, face: int, table: Table) -> int:
    return face + table.add("natural 20", 5) if fight.rulings.mm3e and face == 20 else face


def save_die(fight: Fight, who: Combatant, purpose: str, table: Table) -> int:
    return save_face(fight, table.roll(20, purpose, who), table)


def save_circumstances(who: Combatant, stat: Stat, table: Table) -> int:
    return table.add("Push", PUSH_BONUS if who.push == Push.SAVE else 0) + circumstances(who, stat, table)


def fort_bonus(who: Combatant, table: Table) -> int:
    return table.add("Fort", who.fort) + save_circumstances(who, Stat.FORT, table)


def fort_save(fight: Fight, who: Combatant, table: Table) -> Roll:
    return rolled(save_die(fight, who, "Fort save", table), fort_bonus(who, table), who, table)


def at_the_controls(fight: Fight, who: Combatant) -> Combatant:
    """Whose skills a vehicle uses: its pilot's, or its own crew's."""
    return who if who.pilot == NOBODY else fight.combatants[who.pilot]


def handling(fight: Fight, vehicle: Combatant) -> int:
    value = vehicle.handling
    if value < 0 and at_the_controls(fight, vehicle).traits.ace_pilot:
        value = -(-value // 2)
    return value - (2 if vehicle.ionized and vehicle.shields_off_turns == 0 else 0)
