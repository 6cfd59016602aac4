"""The order of play, by each game's `Combatant.precedence`. Compiled along with its rules."""

from firefight.core.state import Combatant, Fight


def goes_before(one: Combatant, other: Combatant) -> bool:
    """A full tie goes by the order in the file."""
    mine, my_tiebreak = one.precedence
    theirs, their_tiebreak = other.precedence
    if mine != theirs:
        return mine > theirs
    return my_tiebreak > their_tiebreak if my_tiebreak != their_tiebreak else one.index < other.index


def sort_order(fight: Fight) -> None:
    for who in fight.combatants:
        place = who.index
        while place > 0 and goes_before(who, fight.combatants[fight.order[place - 1]]):
            fight.order[place] = fight.order[place - 1]
            place -= 1
        fight.order[place] = who.index
