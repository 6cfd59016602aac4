"""Death saves, and coming round."""

from firefight.core.ability import When
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.games.sins.rules.checks import fails_by, fort_save
from firefight.games.sins.rules.conditions import drop
from firefight.games.sins.rules.holds import end_broken_holds
from firefight.games.sins.state import Combatant, Fight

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


def wake(who: Combatant, table: Table) -> None:
    who.health, who.prone = Health.UP, True
    table.line("{} comes round, prone.", who)


def wake_if_due(fight: Fight, who: Combatant, table: Table) -> None:
    if who.health == Health.DOWN and not who.vehicle and fight.clock - who.down_since >= UNCONSCIOUS_SECONDS:
        wake(who, table)
