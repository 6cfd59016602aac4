"""What a combatant does for its own sake: aiming, evading, readying weapons, and seeing to shields."""

from firefight.core.state import NOBODY
from firefight.core.table import GLANCE, Table
from firefight.games.sins.rules.checks import Skill, passes, skill_bonus
from firefight.games.sins.rules.conditions import lose_aim, through_next_turn
from firefight.games.sins.rules.state import Combatant, Fight

AIM_BONUS = 2
SIGHT_BONUS = 5
RECHARGE_TECHNOLOGY_DC = 15
RECHARGE_PILOT_DC = 18
REPAIR_DC = 15  # House


def aim(who: Combatant, target: Combatant, bonus: int, table: Table) -> None:
    if who.aim_at != target.index:
        lose_aim(who)
    who.aim_at, who.aim_next = target.index, max(who.aim_next, bonus)
    table.line("{} aims at {}: +{} next round.", who, target, who.aim_next)


def evade(who: Combatant, table: Table) -> None:
    table.line("{} keeps up Evasive Maneuvers." if who.evasive else "{} begins Evasive Maneuvers.", who)
    who.evasive = who.evasion_kept_up = True


def draw(who: Combatant, number: int, table: Table) -> None:
    weapon = who.weapons[number]
    table.line("{} picks up {}." if weapon.dropped else "{} draws {}.", who, weapon)
    who.in_hand, who.braced, weapon.dropped = number, False, False


def drop_weapon(who: Combatant, table: Table) -> None:
    weapon = who.weapons[who.in_hand]
    who.in_hand, who.braced, weapon.dropped = NOBODY, False, True
    table.line("{} drops {}.", who, weapon)


def boost(fight: Fight, who: Combatant, table: Table) -> None:
    who.boost_turns = through_next_turn(fight, who)
    table.line("{} draws on the Force for Toughness, through the next turn.", who)


def recharge(fight: Fight, who: Combatant, ship: Combatant, table: Table) -> None:
    """By Technology or by Pilot, whichever is likelier."""
    by_technology = skill_bonus(who, Skill.TECHNOLOGY, GLANCE) - RECHARGE_TECHNOLOGY_DC
    table.line("{} works on the shields:", who)
    if by_technology >= skill_bonus(who, Skill.PILOT, GLANCE) - RECHARGE_PILOT_DC:
        done = passes(who, Skill.TECHNOLOGY, RECHARGE_TECHNOLOGY_DC, "Technology check", table)
    else:
        done = passes(who, Skill.PILOT, RECHARGE_PILOT_DC, "Pilot check", table)
    table.say("they gain a rank." if done else "no gain.")
    if done:
        ship.shields, ship.recharged_in_round = ship.shields + 1, fight.round
        table.aside(ship, "Shields are at {}.", ship.shields)


def repair(who: Combatant, ship: Combatant, table: Table) -> None:
    table.line("{} works on the ion damage:", who)
    if passes(who, Skill.TECHNOLOGY, REPAIR_DC, "Technology check", table):
        ship.ionized = False
        table.say("Handling is restored.")
    else:
        table.say("no progress.")
