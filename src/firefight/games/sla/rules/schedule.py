"""Who acts in which phase."""

from firefight.core.effects import extremes_on
from firefight.core.seldom import seldom
from firefight.games.sla.state import PHASES, Combatant, Fight, Stat
from firefight.games.sla.state.tables import Tables


def acts_in(tables: Tables, who: Combatant, phase: int) -> bool:
    if (extra := extremes_on(who, Stat.EXTRA_PHASES)) != 0:
        return _is_among(_own_phases(tables, who), extra, phase)
    schedule = who.schedule
    if schedule.phases == 0:
        schedule.phases = _as_bits(_own_phases(tables, who))
    return schedule.phases >> phase & 1 != 0


@seldom
def _as_bits(phases: list[int]) -> int:
    bits = 0
    for phase in phases:
        bits |= 1 << phase if 1 <= phase <= PHASES else 0
    return bits


def _is_among(phases: list[int], extra: int, phase: int) -> bool:
    """House: extra phases fill the earliest free ones, and the latest are lost first, down to one."""
    earlier = 0
    for own in phases:
        if own == phase:
            return earlier == 0 or earlier < len(phases) + extra
        earlier += 1 if own < phase else 0
    return phase - earlier <= extra


def acts_now(fight: Fight, who: Combatant) -> bool:
    return who.fighting and not who.surprised and acts_in(fight.tables, who, fight.phase)


def phases_until_it_acts(tables: Tables, who: Combatant, phase: int) -> int:
    """From this phase to its next acting one."""
    for ahead in range(1, PHASES):
        if acts_in(tables, who, (phase + ahead - 1) % PHASES + 1):
            return ahead
    return PHASES


def _own_phases(tables: Tables, who: Combatant) -> list[int]:
    if len(who.phases) > 0:
        return who.phases
    band = len(tables.phases) - 1
    while band > 0 and who.dex_in_armor < tables.phases[band].from_dex:
        band -= 1
    return tables.phases[band].phases
