"""Changing the order of play in mid-fight. Whatever changes, everyone has one turn a round."""

from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.games.sins.rules.initiative import come_in
from firefight.games.sins.rules.turns import find_next, next_turn
from firefight.games.sins.state import Combatant, Fight


def put_beside(fight: Fight, who: Combatant, other: Combatant, after: bool) -> None:
    fight.order.remove(who.index)
    fight.order.insert(fight.order.index(other.index) + after, who.index)
    who.initiative = other.initiative


def join(fight: Fight, who: Combatant, table: Table) -> None:
    fight.order.append(who.index)
    come_in(fight, who, table)
    if fight.turn == NOBODY:
        who.had_turn_in_round = fight.round
        next_turn(fight, table)


def hand_over(fight: Fight, table: Table, by_choice: bool = False) -> None:
    """Whoever is up gives way to the first who has not had a turn, and keeps its own for later."""
    waiting = fight.combatants[fight.turn]
    waiting.delaying, waiting.interrupted = by_choice, not by_choice
    waiting.had_turn_in_round, fight.places_passed = fight.round - 1, 0
    find_next(fight, table)


def restart_if_unplayed(fight: Fight, table: Table) -> None:
    """Initiative entered before anyone has acted decides who goes first."""
    if fight.turn != NOBODY and is_unplayed(fight):
        hand_over(fight, table)


def is_unplayed(fight: Fight) -> bool:
    """The turns that the surprised have lost do not count."""
    return fight.round == 1 and all(
        who.actions_taken == 0 and (who.had_turn_in_round == 0 or who.index == fight.turn or who.surprised)
        for who in fight.combatants
        if who.acts
    )


def end_surprise(fight: Fight, who: Combatant, table: Table) -> None:
    """Before anyone has acted, that gives it back a turn that it has lost."""
    is_owed = who.surprised and fight.turn != who.index and is_unplayed(fight)
    who.surprised = False
    if is_owed:
        who.had_turn_in_round = 0
        restart_if_unplayed(fight, table)
