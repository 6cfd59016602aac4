"""Healing and Blast, from fan figures."""

from firefight.core.effects import effects_on
from firefight.core.space import spot_of
from firefight.core.space.sightings import give_away
from firefight.core.table import GLANCE, Table
from firefight.games.sla.rules import modifiers
from firefight.games.sla.rules.attacks import MISSED, where_it_lands
from firefight.games.sla.rules.harm import Impact, land
from firefight.games.sla.rules.medicine import hits_to_mend, mend
from firefight.games.sla.rules.modifiers import attacker_bonus, cover_bonus, darkness_bonus, to_beat
from firefight.games.sla.rules.rolls import roll_dice, skill_bonus
from firefight.games.sla.state import Combatant, Fight, Part, Stat


def heal(fight: Fight, who: Combatant, patient: Combatant, flux: int, table: Table) -> None:
    """Wounds first, since they bleed."""
    table.line("{} heals {} with the Ebb.", who, patient)
    points = flux // fight.tables.fan.healing_flux
    wounds = min(points, patient.wounds)
    mend(fight, patient, wounds, min(points - wounds, hits_to_mend(patient)), table)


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


def blast_impact(fight: Fight, who: Combatant, level: int) -> Impact:
    row = fight.tables.blast[level - 1]
    return Impact(
        row.damage + effects_on(who, Stat.DAMAGE, GLANCE), row.pen, row.ad, spot_of(who), attacker=who.index
    )


def blast(fight: Fight, who: Combatant, target: Combatant, level: int, called: Part, table: Table) -> int:
    """Gives the damage done, or `MISSED`."""
    fight.attacks += 1
    give_away(fight, who)
    table.line("{} looses Blast {} at {}:", who, level, target)
    roll = roll_dice("Blast", who, table) + blast_bonus(fight, who, target, called, table)
    margin = table.total(roll, who) - table.against("target", to_beat(fight, target, False, table), target)
    if margin < 0:
        table.say("a miss.")
        return MISSED
    table.say("a hit.")
    part = where_it_lands(fight, who, target, called, margin, table)
    return land(fight, who, target, part, blast_impact(fight, who, level), 1, table)
