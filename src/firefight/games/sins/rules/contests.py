"""Opposed checks: holds, tractor beams, outmaneuvering and the tow cable."""

from firefight.core.space import distance
from firefight.core.state import NOBODY, Health
from firefight.core.table import GLANCE, Table
from firefight.games.sins.rules.checks import (
    Skill,
    at_the_controls,
    circumstances,
    degrees,
    handling,
    skill_bonus,
    skill_roll,
)
from firefight.games.sins.rules.conditions import break_free, let_go, through_next_turn
from firefight.games.sins.rules.crews import carrier, driven, get_off
from firefight.games.sins.rules.damage import accident
from firefight.games.sins.rules.movement import ARMS_LENGTH, closing, shift, speed, step_toward
from firefight.games.sins.rules.state import Combatant, Fight, Harm, Stat

FALL_DC = 27
CREW_FALL_DC = 26
TRIPPED_ROUNDS = 3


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
    held.evasive = False
    table.say("{} is Grabbed: Vulnerable and Immobile.", held)
    return Harm.GRABBED


def escape(fight: Fight, held: Combatant, table: Table) -> None:
    holder = fight.combatants[held.grabbed_by]
    table.line("{} struggles against {}. Hold", held, holder)
    if hold_wins(fight, holder, held, holder.tractor_rank, table):
        table.say("still Grabbed.")
    else:
        let_go(fight, holder)
        table.say("free.")


def drag(fight: Fight, holder: Combatant, x: float, y: float, table: Table) -> None:
    """Both go to the point if the holder wins on STR. A tractor beam reels its catch in instead."""
    held = fight.combatants[holder.grabbing]
    table.line("{} drags {}:", holder, held)
    if held.health == Health.UP and not _pull_wins(fight, holder, held, table):
        table.say("no ground gained.")
    elif holder.tractor_rank > 0:
        pull = closing(holder, held, ARMS_LENGTH, speed(holder))
        to_x, to_y = step_toward(held, holder.x, holder.y, pull)
        shift(fight, held, to_x, to_y)
        table.say("reeled in to {} m.", distance(holder, held))
    else:
        shift(fight, held, held.x + x - holder.x, held.y + y - holder.y)
        shift(fight, holder, x, y)
        table.say("both move, to {},{}.", x, y)
        if held.aboard != NOBODY:
            table.line("{} is pulled off {}.", held, carrier(fight, held))
            get_off(fight, held)


def tear_loose(fight: Fight, vehicle: Combatant, table: Table) -> None:
    """House: a vehicle that moves off breaks any hold between someone aboard and someone who is not."""
    for holder in fight.combatants:
        if holder.grabbing != NOBODY and holder.tractor_rank == 0:
            held = fight.combatants[holder.grabbing]
            if (holder.aboard == vehicle.index) != (held.aboard == vehicle.index):
                table.line("{} loses hold of {}.", holder, held)
                let_go(fight, holder)


def outmaneuver(fight: Fight, actor: Combatant, target: Combatant, table: Table) -> None:
    own, other = driven(fight, actor), carrier(fight, target)
    table.line("{} tries to outmaneuver {}:", own, other)
    margin = table.total(_maneuver(fight, own, table), actor)
    margin -= table.against("maneuver", _maneuver(fight, other, table), other)
    if margin > 0:
        _expose(fight, other, actor, table)
    elif margin < 0:
        _expose(fight, own, at_the_controls(fight, other), table)
    else:
        table.say("neither gains on the other.")


def loop_cable(fight: Fight, actor: Combatant, platform: Combatant, walker: Combatant, table: Table) -> Harm:
    table.line("{} loops a tow cable round {}:", actor, walker)
    flown = skill_roll(at_the_controls(fight, platform), Skill.PILOT, "Pilot check", table)
    margin = table.total(flown, actor)
    footing = skill_roll(at_the_controls(fight, walker), Skill.PILOT, "Pilot check", table)
    margin -= table.against("footing", footing + table.add("Handling", handling(fight, walker)), walker)
    if margin <= 0:
        table.say("it keeps its feet.")
        return Harm.NO_EFFECT
    if degrees(margin) < 2:
        _expose(fight, walker, actor, table)
        return Harm.VULNERABLE
    table.say("Tripped, and prone for {} rounds.", TRIPPED_ROUNDS)
    walker.prone, walker.evasive, walker.tripped_turns = True, False, TRIPPED_ROUNDS
    table.line("{} falls.", walker)
    harm = accident(fight, walker, FALL_DC, table)
    for member in fight.combatants:
        if member.aboard == walker.index and member.health != Health.DEAD:
            table.line("{} is thrown about.", member)
            accident(fight, member, CREW_FALL_DC, table)
    return harm if harm > Harm.TRIPPED else Harm.TRIPPED


def _pull_wins(fight: Fight, holder: Combatant, held: Combatant, table: Table) -> bool:
    if holder.tractor_rank > 0:
        return hold_wins(fight, holder, held, holder.tractor_rank, table)
    return table.total(_heave(holder, table), holder) > table.against("STR", _heave(held, table), held)


def _heave(who: Combatant, table: Table) -> int:
    return (
        table.roll(20, "STR check", who)
        + table.add("STR", who.strength)
        + circumstances(who, Stat.SKILLS, table)
    )


def _maneuver(fight: Fight, who: Combatant, table: Table) -> int:
    skill = Skill.PILOT if who.vehicle else Skill.ACROBATICS
    return skill_roll(at_the_controls(fight, who), skill, "maneuver", table)


def _expose(fight: Fight, loser: Combatant, winner: Combatant, table: Table) -> None:
    loser.outmaneuvered_by, loser.outmaneuvered_turns = winner.index, through_next_turn(fight, winner)
    table.say("{} is Vulnerable until the end of {}'s next turn.", loser, winner)
