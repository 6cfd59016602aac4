"""Dying, and what a medic can do about it."""

from firefight.core.state import Health
from firefight.core.table import Table
from firefight.games.sins.rules.checks import Skill, fort_save, passes
from firefight.games.sins.rules.conditions import drop
from firefight.games.sins.rules.state import ROUND_SECONDS, Combatant, Fight

STABILIZE_DC = 20
REVIVE_DC = 15
REVIVIFY_DC = 20
REVIVIFY_MEDPACS = 2
UNCONSCIOUS_SECONDS = 30 * 60
REVIVE_AFTER_SECONDS = 60


def death_save(fight: Fight, who: Combatant, table: Table) -> None:
    table.line("{} is Dying. Fort", who)
    saved = fort_save(fight, who, table)
    failed_by = table.against("DC", who.death_dc, who) - saved
    if failed_by >= 2:
        table.say("dead.")
        drop(fight, who, Health.DEAD)
    else:
        table.say("worsens." if failed_by == 1 else "holds on.")
        who.death_dc += 2 if failed_by == 1 else 1


def stabilize(medic: Combatant, patient: Combatant, table: Table) -> None:
    table.line("{} tries to stabilize {}:", medic, patient)
    if passes(medic, Skill.TREATMENT, STABILIZE_DC, "Treatment check", table):
        patient.health = Health.DOWN
        table.say("stable.")
    else:
        table.say("still Dying.")


def use_medpac(medic: Combatant, patient: Combatant, table: Table) -> None:
    medic.medpacs = max(0, medic.medpacs - 1)
    patient.health = Health.DOWN
    table.line("{} uses a medpac: {} is stable.", medic, patient)


def force_heal(healer: Combatant, patient: Combatant, table: Table) -> None:
    table.line("{} reaches out to heal {}:", healer, patient)
    if not passes(healer, Skill.TREATMENT, STABILIZE_DC, "Force Healing check", table):
        table.say("no change.")
        return
    if patient.health == Health.DYING:
        patient.health = Health.DOWN
        table.say("stable.")
    if healer.traits.dedicated_healer and patient.injuries > 0:
        patient.injuries -= 1
        table.say("One Injury closes.")


def revive(medic: Combatant, patient: Combatant, table: Table) -> None:
    medic.stimpacks = max(0, medic.stimpacks - 1)
    table.line("{} gives {} a stimpack:", medic, patient)
    if passes(medic, Skill.TREATMENT, REVIVE_DC, "Treatment check", table):
        table.say("it works.")
        wake(patient, table)
    else:
        table.say("no response.")


def wake(who: Combatant, table: Table) -> None:
    who.health, who.prone = Health.UP, True
    table.line("{} comes round, prone.", who)


def wake_if_due(fight: Fight, who: Combatant, table: Table) -> None:
    if who.health == Health.DOWN and not who.vehicle and fight.clock - who.down_since >= UNCONSCIOUS_SECONDS:
        wake(who, table)


def revivify_window(medic: Combatant) -> int:
    """In seconds."""
    return 60 if medic.traits.miracle_worker else 3 * ROUND_SECONDS


def revivify(fight: Fight, medic: Combatant, patient: Combatant, table: Table) -> None:
    medic.medpacs = max(0, medic.medpacs - REVIVIFY_MEDPACS)
    medic.hero_points = max(0, medic.hero_points - 1)
    table.line("{} spends two medpacs and a Hero Point to Revivify {}:", medic, patient)
    if passes(medic, Skill.TREATMENT, REVIVIFY_DC, "Treatment check", table):
        patient.health, patient.down_since = Health.DOWN, fight.clock
        table.say("alive, stable and Incapacitated.")
    else:
        table.say("still dead.")
