"""Who has won, and when a side loses its nerve. Compiled along with each game's rules."""

from firefight.core.state import Combatant, Fight

UNDECIDED = -2
DRAW = -1


def winner(fight: Fight) -> int:
    """A side, `UNDECIDED`, or `DRAW` when nobody is left."""
    leader = DRAW
    for who in fight.combatants:
        if who.acts and who.side != leader:
            if leader != DRAW:
                return UNDECIDED
            leader = who.side
    return leader


def is_over(fight: Fight) -> bool:
    return winner(fight) != UNDECIDED


def morale_broken(fight: Fight, who: Combatant) -> bool:
    if who.morale == 0:
        return False
    members = out = 0
    for other in fight.combatants:
        if other.side == who.side and not other.removed:
            members += 1
            out += 0 if other.fighting else 1
    return out * 100 >= who.morale * members
