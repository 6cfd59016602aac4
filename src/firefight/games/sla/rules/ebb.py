"""Healing and Blast, from fan figures."""

from firefight.core.space import spot_of
from firefight.core.space.sightings import give_away
from firefight.core.table import Table
from firefight.core.triggers.moments import end_attack
from firefight.games.sla.rules import modifiers
from firefight.games.sla.rules.attacks import MISSED, where_it_lands
from firefight.games.sla.rules.harm import Impact, land, with_effects
from firefight.games.sla.rules.hitting import begin_attack, to_hit, who_takes_it
from firefight.games.sla.rules.medicine import restore
from firefight.games.sla.rules.modifiers import attacker_bonus, cover_bonus, darkness_bonus
from firefight.games.sla.rules.orders import write
from firefight.games.sla.rules.rolls import roll_dice, rolled, skill_bonus
from firefight.games.sla.state import Combatant, Fight, Part


def calculate(who: Combatant, table: Table) -> None:
    """Its order waits for the next Ebb step. The flux has been spent, and is lost if it never goes off."""
    order, waiting = who.order, who.calculated
    write(waiting, order.kind, order.target, order.item, order.option)
    waiting.part, waiting.x, waiting.y = order.part, order.x, order.y
    waiting.forced, waiting.keeps_reach = order.forced, order.keeps_reach
    table.aside(who, ", leaving {} flux", who.flux)
    table.say(".")


def heal(fight: Fight, who: Combatant, patient: Combatant, flux: int, table: Table) -> None:
    table.line("{} heals {} with the Ebb.", who, patient)
    restore(fight, patient, flux // fight.tables.fan.healing_flux, table)


def flux_to_heal(fight: Fight, flux: int, points: int) -> int:
    """The part of this flux that would go on so many wounds or hits."""
    each = fight.tables.fan.healing_flux
    return min(flux // each, points) * each


def strongest_blast(fight: Fight, who: Combatant) -> int:
    """House: each rank of Blast gives one level."""
    return min(who.ranks.blast, len(fight.tables.blast))


def blast_bonus(fight: Fight, who: Combatant, target: Combatant, part: Part, table: Table) -> int:
    """House: the shooting table, without the rows for a gun, its aim and its range."""
    rows = fight.tables.shooting
    bonus = skill_bonus(rows, who, "Blast", who.ranks.blast, table)
    bonus += modifiers.location_bonus(rows, part, table) + modifiers.target_bonus(fight, rows, target, table)
    bonus += cover_bonus(fight, who, target, table)
    return bonus + darkness_bonus(fight, rows, who.hands, target, table) + attacker_bonus(rows, who, table)


def blast_impact(fight: Fight, who: Combatant, level: int, called: Part = Part.UNCALLED) -> Impact:
    row = fight.tables.blast[level - 1]
    return with_effects(
        who, Impact(row.damage, row.pen, row.ad, spot_of(who), attacker=who.index, called=called)
    )


def blast(fight: Fight, who: Combatant, target: Combatant, level: int, called: Part, table: Table) -> int:
    """Gives the damage done, or `MISSED`."""
    fight.attacks += 1
    give_away(fight, who)
    begin_attack(fight, who, target.index, blast_impact(fight, who, level, called), table)
    table.line("{} looses Blast {} at {}:", who, level, target)
    roll = rolled(roll_dice("Blast", who, table), blast_bonus(fight, who, target, called, table), who, table)
    impact, done = blast_impact(fight, who, level, called), MISSED
    margin = to_hit(fight, who, target, roll, impact, table)
    if margin >= 0:
        target = who_takes_it(fight, who, target, impact, table)
        part = where_it_lands(fight, who, target, called, margin, table)
        done = land(fight, who, target, part, blast_impact(fight, who, level, called), 1, table)
    end_attack(fight)
    return done
