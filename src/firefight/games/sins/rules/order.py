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
    waiting.had_turn_in_round = fight.round - 1
    find_next(fight, table)


def restart_if_unplayed(fight: Fight, table: Table) -> None:
    """Initiative entered before anyone has acted decides who goes first."""
    if fight.round == 1 and fight.turn != NOBODY and fight.combatants[fight.turn].actions_taken == 0:
        others = (who for who in fight.combatants if who.index != fight.turn and who.acts)
        if all(who.had_turn_in_round == 0 for who in others):
            hand_over(fight, table)
