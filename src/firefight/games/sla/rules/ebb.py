"""Ebb abilities, from fan figures: calculated in one phase, and going off at the start of the next."""

from firefight.core.effects import effects_on
from firefight.core.table import GLANCE, Table
from firefight.games.sla.rules.attacks import MISSED, where_it_lands
from firefight.games.sla.rules.harm import Impact, land
from firefight.games.sla.rules.medicine import hits_to_mend, mend
from firefight.games.sla.rules.modifiers import (
    attacker_bonus,
    cover_bonus,
    darkness_bonus,
    location_bonus,
    target_bonus,
    to_beat,
)
from firefight.games.sla.rules.orders import write
from firefight.games.sla.rules.rolls import skill_bonus
from firefight.games.sla.state import Combatant, Do, Fight, Order, Part, Stat


def flux_cost(fight: Fight, order: Order) -> int:
    return fight.tables.blast[order.option - 1].flux if order.kind == Do.BLAST else order.option


def calculate(fight: Fight, who: Combatant, table: Table) -> None:
    """The flux is spent now, and is lost if the ability never goes off."""
    order = who.order
    write(who.calculated, order.kind, order.target, order.item, order.option)
    who.calculated.part, who.calculated.forced = order.part, order.forced
    who.flux = max(0, who.flux - flux_cost(fight, order))
    if order.kind == Do.BLAST:
        table.line("{} calculates Blast {}", who, order.option)
    else:
        table.line("{} calculates {}", who, "Healing" if order.kind == Do.HEAL else order.label)
    table.aside(who, ", leaving {} flux", who.flux)
    table.say(".")


def go_off(fight: Fight, who: Combatant, table: Table) -> None:
    ability = who.calculated
    if ability.kind == Do.BLAST:
        blast(fight, who, fight.combatants[ability.target], ability.option, ability.part, table)
    elif ability.kind == Do.HEAL:
        heal(fight, who, fight.combatants[ability.target], ability.option, table)
    else:
        table.line("{}'s Ebb ability goes off.", who)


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


def blast_bonus(fight: Fight, who: Combatant, target: Combatant, part: Part, table: Table) -> int:
    """House: the shooting table, without the rows for a gun, its aim and its range."""
    rows = fight.tables.shooting
    bonus = skill_bonus(rows, who, "Blast", who.ranks.blast, table) + location_bonus(rows, part, table)
    bonus += target_bonus(fight, rows, target, table) + cover_bonus(rows, target, table)
    return bonus + darkness_bonus(fight, rows, who.hands, table) + attacker_bonus(rows, who, table)


def blast_impact(fight: Fight, who: Combatant, level: int) -> Impact:
    row = fight.tables.blast[level - 1]
    return Impact(row.damage + effects_on(who, Stat.DAMAGE, GLANCE), row.pen, row.ad, True)


def blast(fight: Fight, who: Combatant, target: Combatant, level: int, called: Part, table: Table) -> int:
    """Gives the damage done, or `MISSED`."""
    fight.attacks += 1
    table.line("{} looses Blast {} at {}:", who, level, target)
    roll = table.roll_sum(2, 10, "Blast", who) + blast_bonus(fight, who, target, called, table)
    margin = table.total(roll, who) - table.against("target", to_beat(fight, target, False, table), target)
    if margin < 0:
        table.say("a miss.")
        return MISSED
    table.say("a hit.")
    part = where_it_lands(fight, who, target, called, margin, table)
    return land(fight, who, target, part, blast_impact(fight, who, level), 1, table)
