"""First aid, healing and drugs."""

from firefight.core.state import Health, Tick
from firefight.core.table import Table
from firefight.games.sla.rules.harm import is_faint
from firefight.games.sla.rules.rolls import skill_roll
from firefight.games.sla.state import Combatant, Drug, Fight


def first_aid(fight: Fight, medic: Combatant, patient: Combatant, table: Table) -> None:
    table.line("{} finishes first aid on {}:", medic, patient)
    if skill_roll(fight, medic, "Paramedic", medic.ranks.paramedic, table):
        patient.wounds = max(0, patient.wounds - 1)
        table.say("a wound is stopped, leaving {}.", patient.wounds)
    else:
        table.say("it still bleeds.")


def mend(fight: Fight, who: Combatant, wounds: int, hits: int, table: Table) -> None:
    """House: a hit comes back to the total and to the worst location, and at a third the patient wakes."""
    wounds, before = min(wounds, who.wounds), who.hits
    who.wounds, who.hits = who.wounds - wounds, min(who.full_hits, who.hits + hits)
    for _ in range(hits):
        worst = who.body[0]
        for location in who.body:
            if location.full_hits - location.hits > worst.full_hits - worst.hits:
                worst = location
        worst.hits = min(worst.full_hits, worst.hits + 1)
    table.line("{} mends", who)
    if wounds > 0:
        table.say(", wounds {} to {}", who.wounds + wounds, who.wounds)
    if who.hits != before:
        table.aside(who, ", hits {} to {}", before, who.hits)
    table.say(".")
    if who.health == Health.DOWN and hits > 0 and not is_faint(fight, who):
        who.health = Health.UP
        table.say("{} comes round.", who)


def hits_to_mend(who: Combatant) -> int:
    lost = sum(location.full_hits - location.hits for location in who.body)
    return max(lost, who.full_hits - who.hits)


def restore(fight: Fight, who: Combatant, points: int, table: Table) -> None:
    """Each point stops a wound or brings back a hit. Wounds come first, since they bleed."""
    wounds = min(points, who.wounds)
    mend(fight, who, wounds, min(points - wounds, hits_to_mend(who)), table)


def give_dose(who: Combatant, supply: Drug, patient: Combatant, dose: Drug, table: Table) -> None:
    """`dose` is the same drug, among the patient's own."""
    supply.doses -= 1 if supply.doses > 0 else 0
    dose.due_in = dose.delay + 1  # this phase's book-keeping is the first
    if patient is who:
        table.line("{} injects {}.", who, supply)
    else:
        table.line("{} injects {} with {}.", who, patient, supply)


def dose_of(who: Combatant, key: int) -> Drug | None:
    for drug in who.drugs:
        if drug.key == key and drug.doses != 0:
            return drug
    return None


def metabolize(fight: Fight, who: Combatant, phases: int, table: Table) -> None:
    for drug in who.drugs:
        if drug.active_for > 0:
            _work_for(who, drug, max(0, drug.active_for - phases))
            if drug.active_for == 0:
                table.line("{} wears off for {}.", drug, who)
        if drug.due_in > 0:
            drug.due_in -= 1
            if drug.due_in == 0:
                _take_hold(fight, who, drug, table)


def hasten_drugs(fight: Fight, who: Combatant, table: Table) -> None:
    """Those that are due work at once, as the fight is over."""
    for drug in who.drugs:
        if drug.due_in > 0:
            _take_hold(fight, who, drug, table)


def _take_hold(fight: Fight, who: Combatant, drug: Drug, table: Table) -> None:
    drug.due_in = 0
    if who.health != Health.DEAD:
        _work_for(who, drug, drug.lasts)
        table.line("{} takes hold of {}.", drug, who)
        if drug.lasts + drug.hits + drug.wounds == 0:
            table.aside(who, "It changes no number: the GM applies what it does.")
        if (drug.hits > 0 and hits_to_mend(who) > 0) or (drug.wounds > 0 and who.wounds > 0):
            mend(fight, who, drug.wounds, drug.hits, table)


def _work_for(who: Combatant, drug: Drug, phases: int) -> None:
    drug.active_for = phases
    for effect in who.effects:
        if effect.key == drug.key and effect.ends_on == Tick.WHILE_IT_WORKS:
            effect.left = int(phases > 0)
