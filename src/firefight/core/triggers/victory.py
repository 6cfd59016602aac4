"""Who has won, and when a side loses its nerve. Compiled along with each game's rules."""

from firefight.core.mission import DRAW, UNDECIDED
from firefight.core.state import Combatant, Fight
from firefight.core.triggers.goals import has_lost_its_goal
from firefight.core.triggers.still_to_come import is_still_to_come


def winner(fight: Fight) -> int:
    """A side, `UNDECIDED`, or `DRAW` when nobody is left who can win."""
    if fight.mission.victor != UNDECIDED:
        return fight.mission.victor
    leader = DRAW
    for index in fight.order:  # which mixes the sides, and so finds two of them sooner
        who = fight.combatants[index]
        if who.acts and who.side != leader:
            if leader != DRAW:
                return UNDECIDED
            leader = who.side
    if any(who.side != leader and is_still_to_come(fight, who, leader) for who in fight.combatants):
        return UNDECIDED
    return DRAW if has_lost_its_goal(fight, leader) else leader


def two_enemies(fight: Fight) -> tuple[Combatant, Combatant]:
    """If any are left. While they `are_at_odds` there is no winner, which is much quicker to ask."""
    one = other = fight.combatants[0]
    for who in fight.combatants:
        if who.acts:
            one, other = who, one if one.acts and one.side != who.side else other
    return one, other


def are_at_odds(fight: Fight, one: Combatant, other: Combatant) -> bool:
    return fight.mission.victor == UNDECIDED and one.acts and other.acts and one.side != other.side


def conclude(fight: Fight) -> None:
    """Before the aftermath, so that no event or arrival starts the fight again."""
    if fight.mission.is_set or any(who.awaited for who in fight.combatants):
        victor = winner(fight)
        fight.mission.victor = DRAW if victor == UNDECIDED else victor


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
