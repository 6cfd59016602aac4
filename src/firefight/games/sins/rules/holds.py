"""Grapples and tractor beams: getting a hold, and losing it."""

from firefight.core.space.sight import in_reach
from firefight.core.state import NOBODY, Health
from firefight.core.table import GLANCE, Table
from firefight.games.sins.rules.checks import Skill, at_the_controls, skill_bonus, skill_roll
from firefight.games.sins.rules.conditions import break_free, let_go
from firefight.games.sins.state import CLOSE_RANGE, Combatant, Fight, Harm


def hold_wins(fight: Fight, holder: Combatant, held: Combatant, tractor_rank: int, table: Table) -> bool:
    """The contest of a grapple, which the one held wins on a tie."""
    if tractor_rank > 0:
        grip = table.total(table.roll(20, "tractor beam", holder) + table.add("Rank", tractor_rank), holder)
        struggle = skill_roll(at_the_controls(fight, held), Skill.PILOT, "Pilot check", table)
    else:
        grip = table.total(skill_roll(holder, Skill.ATHLETICS, "Athletics check", table), holder)
        nimble = skill_bonus(held, Skill.ACROBATICS, GLANCE) > skill_bonus(held, Skill.ATHLETICS, GLANCE)
        struggle = skill_roll(held, Skill.ACROBATICS if nimble else Skill.ATHLETICS, "struggle", table)
    return grip > table.against("escape", struggle, held)


def seize(fight: Fight, holder: Combatant, held: Combatant, tractor_rank: int, table: Table) -> Harm:
    struggles = held.health == Health.UP
    table.follow(holder, "Hold" if struggles else "No struggle:")
    if struggles and not hold_wins(fight, holder, held, tractor_rank, table):
        table.say("{} slips free.", held)
        return Harm.NO_EFFECT
    let_go(fight, holder)
    break_free(fight, held)
    holder.grabbing, holder.tractor_rank, held.grabbed_by = held.index, tractor_rank, holder.index
    fight.may_have_holds = True
    held.evasive = False
    table.say("{} is Grabbed: Vulnerable and Immobile.", held)
    return Harm.GRABBED


def end_broken_holds(fight: Fight, table: Table) -> None:
    """House: a hold ends when the one held dies, or the two are parted."""
    if not fight.may_have_holds:
        return
    fight.may_have_holds = False
    for holder in fight.combatants:
        if holder.grabbing != NOBODY:
            fight.may_have_holds = True
            held = fight.combatants[holder.grabbing]
            if held.health == Health.DEAD or not in_reach(fight, holder, held, _reach_of_hold(holder)):
                table.line("{} loses hold of {}.", holder, held)
                let_go(fight, holder)


def _reach_of_hold(holder: Combatant) -> float:
    reach = CLOSE_RANGE
    for weapon in holder.weapons:
        if holder.tractor_rank > 0 and any(mode.tractor for mode in weapon.modes):
            reach = max(reach, weapon.long)
    return reach
