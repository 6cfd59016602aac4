"""Who has won, and when a side loses its nerve. Compiled along with each game's rules."""

from firefight.core.state import Combatant, Fight

UNDECIDED = -2
DRAW = -1


def count_in(leader: int, side: int) -> int:
    """Folds one more fighter's side into the verdict, which starts as `DRAW`: nobody left."""
    return UNDECIDED if leader != DRAW and leader != side else side


def morale_broken(fight: Fight, who: Combatant) -> bool:
    if who.morale == 0:
        return False
    members = out = 0
    for other in fight.combatants:
        if other.side == who.side and not other.removed:
            members += 1
            out += 0 if other.fighting else 1
    return out * 100 >= who.morale * members
