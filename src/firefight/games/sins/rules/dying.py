"""Death saves, being stabilized, and coming round."""

from firefight.core.ability import When
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.games.sins.rules.checks import Skill, fails_by, fort_save, passes
from firefight.games.sins.rules.conditions import drop
from firefight.games.sins.rules.holds import end_broken_holds
from firefight.games.sins.state import Combatant, Fight

STABILIZE_DC = 20
UNCONSCIOUS_SECONDS = 30 * 60


def death_save(fight: Fight, who: Combatant, table: Table) -> None:
    table.line("{} is Dying. Fort", who)
    saved = fort_save(fight, who, table)
    failed_by = fails_by(
        fight, who, saved, table.against("DC", who.death_dc, who), When.FAILED_SAVE, NOBODY, table
    )
    if failed_by >= 2:
        table.say("dead.")
        drop(fight, who, Health.DEAD)
        end_broken_holds(fight, table)
    else:
        table.say("worsens." if failed_by == 1 else "holds on.")
        who.death_dc += 2 if failed_by == 1 else 1


def stabilize(fight: Fight, medic: Combatant, patient: Combatant, table: Table) -> None:
    table.line("{} tries to stabilize {}:", medic, patient)
    if passes(fight, medic, Skill.TREATMENT, STABILIZE_DC, "Treatment check", table):
        patient.health = Health.DOWN
        table.say("stable.")
    else:
        table.say("still Dying.")


def use_medpac(medic: Combatant, patient: Combatant, table: Table) -> None:
    medic.medpacs, patient.health = max(0, medic.medpacs - 1), Health.DOWN
    table.line("{} uses a medpac: {} is stable.", medic, patient)


def tend_its_load(fight: Fight, who: Combatant, table: Table) -> None:
    """House: whoever has carried someone Dying off the field spends its turns on them."""
    patient = fight.combatants[who.carrying]
    if patient.health == Health.DYING and who.medpacs > 0:
        use_medpac(who, patient, table)
    elif patient.health == Health.DYING:
        stabilize(fight, who, patient, table)


def wake(who: Combatant, table: Table) -> None:
    who.health, who.prone = Health.UP, True
    table.line("{} comes round, prone.", who)


def wake_if_due(fight: Fight, who: Combatant, table: Table) -> None:
    if fight.clock - who.down_since >= UNCONSCIOUS_SECONDS and who.health == Health.DOWN and not who.vehicle:
        wake(who, table)
