"""Who acts in which phase, and in what order."""

from firefight.games.sla.rules.state import Combatant, Fight
from firefight.games.sla.rules.tables import Tables


def acts_in(tables: Tables, who: Combatant, phase: int) -> bool:
    """House: a drug's extra phases fill the earliest free ones."""
    earlier = 0
    for own in _own_phases(tables, who):
        if own == phase:
            return True
        earlier += 1 if own < phase else 0
    for drug in who.drugs:
        if drug.active_for > 0 and phase - earlier <= drug.extra_phases:
            return True
    return False


def _own_phases(tables: Tables, who: Combatant) -> list[int]:
    if len(who.phases) > 0:
        return who.phases
    band = len(tables.phases) - 1
    while band > 0 and who.dex_in_armor < tables.phases[band].from_dex:
        band -= 1
    return tables.phases[band].phases


def sort_by_dex(fight: Fight) -> None:
    """Highest first, and ties in file order."""
    for who in fight.combatants:
        place = who.index
        while place > 0 and who.dex_in_armor > fight.combatants[fight.order[place - 1]].dex_in_armor:
            fight.order[place] = fight.order[place - 1]
            place -= 1
        fight.order[place] = who.index
