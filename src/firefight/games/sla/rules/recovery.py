"""Time between fights. Every rate is a house one."""

from firefight.core.ability import MOST_SET_OFF, When
from firefight.core.effects import tell_of_its_end
from firefight.core.state import Health, Tick
from firefight.core.table import Table
from firefight.core.triggers.abilities import run_abilities
from firefight.core.triggers.held_abilities import recover_uses, shake_off
from firefight.games.sla.rules.conditions import lift
from firefight.games.sla.rules.grenades import explode
from firefight.games.sla.rules.instructions import RULES
from firefight.games.sla.rules.medicine import hasten_drugs, hits_to_mend, mend, metabolize
from firefight.games.sla.rules.orders import interrupt
from firefight.games.sla.state import PHASE_SECONDS, Combatant, Fight, Posture

_HOUR, _DAY = 3600, 86_400


def rest(fight: Fight, seconds: int, table: Table) -> None:
    for who in fight.combatants:
        for grenade in who.primed:
            if grenade.fuse:
                explode(fight, who, grenade, table)
    hours = (fight.rested + seconds) // _HOUR - fight.rested // _HOUR
    fight.rested += seconds
    for who in fight.combatants:
        if not who.removed and who.health != Health.DEAD:
            shake_off(fight, RULES, who, table)
            _run_timers(fight, who, round(seconds / PHASE_SECONDS), table)
            _stand_easy(who)
            if who.wounds:
                mend(fight, who, who.wounds, 0, table)
            _heal(fight, who, seconds, table)
            recover_uses(who, seconds, True, table)
            if hours and who.flux < who.full_flux:
                who.flux = min(who.full_flux, who.flux + hours * fight.tables.house.flux_per_hour)
                table.line("", who)
                table.aside(who, "{} is back to {} flux.", who, who.flux)


def _run_timers(fight: Fight, who: Combatant, phases: int, table: Table) -> None:
    """From one end to the next, so that what follows one, such as a comedown, has its own time."""
    hasten_drugs(fight, who, table)
    stops = MOST_SET_OFF
    while phases > 0:
        run_abilities(fight, RULES, table)
        timed = [effect for effect in who.live_effects if effect.ends_on == Tick.PHASE]
        ends = [*(effect.left for effect in timed), *(drug.active_for for drug in who.drugs)]
        awaited = any(ability.listens(When.ENDING) for ability in who.abilities)
        passed = min([phases, *filter(None, ends)]) if awaited and (stops := stops - 1) >= 0 else phases
        metabolize(fight, who, passed, table)
        for effect in timed:
            effect.left = max(0, effect.left - passed)
            if effect.left == 0:
                lift(fight, who, effect.condition)
                tell_of_its_end(who, effect, table)
        phases -= passed


def _stand_easy(who: Combatant) -> None:
    interrupt(who)
    if who.posture not in (Posture.KNEELING, Posture.PRONE):
        who.posture = Posture.STANDING


def _heal(fight: Fight, who: Combatant, seconds: int, table: Table) -> None:
    house = fight.tables.house
    who.rested += seconds
    wakes = who.health != Health.UP and who.rested >= house.minutes_to_wake * 60
    days, who.rested = divmod(who.rested, _DAY)
    hits = min(days * (house.hits_per_day_in_care if who.in_care else house.hits_per_day), hits_to_mend(who))
    if hits > 0:
        mend(fight, who, 0, hits, table)
    if wakes and who.health != Health.UP:
        who.health = Health.UP
        table.line("{} comes round.", who)
    if hits_to_mend(who) == 0 and who.health == Health.UP:
        who.rested = 0
