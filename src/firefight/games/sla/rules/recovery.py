"""Time between fights. Every rate is a house one."""

from firefight.core.state import Health, Tick
from firefight.core.table import Table
from firefight.games.sla.rules.conditions import lift
from firefight.games.sla.rules.gear import lose_bearing
from firefight.games.sla.rules.grenades import explode
from firefight.games.sla.rules.medicine import hits_to_mend, mend, take_hold
from firefight.games.sla.rules.orders import finish, halt
from firefight.games.sla.state import PHASE_SECONDS, Combatant, Do, Fight, Posture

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
            _run_timers(fight, who, round(seconds / PHASE_SECONDS), table)
            _stand_easy(who)
            if who.wounds:
                mend(fight, who, who.wounds, 0, table)
            _heal(fight, who, seconds, table)
            if hours and who.flux < who.full_flux:
                who.flux = min(who.full_flux, who.flux + hours * fight.tables.house.flux_per_hour)
                table.line("", who)
                table.aside(who, "{} is back to {} flux.", who, who.flux)


def _run_timers(fight: Fight, who: Combatant, phases: int, table: Table) -> None:
    for drug in who.drugs:
        if drug.due_in:
            take_hold(fight, who, drug, table)
        if 0 < drug.active_for <= phases:
            table.line("{} wears off for {}.", drug, who)
        drug.active_for = max(0, drug.active_for - phases)
    for effect in who.live_effects:
        if effect.ends_on == Tick.PHASE:
            effect.left = max(0, effect.left - phases)
            if effect.left == 0:
                lift(fight, who, effect.condition)
                table.line("{} ends for {}.", effect.label, who)


def _stand_easy(who: Combatant) -> None:
    finish(who)
    halt(who)
    lose_bearing(who)
    who.calculated.kind = Do.NOTHING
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
