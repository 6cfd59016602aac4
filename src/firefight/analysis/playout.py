"""The loop that plays a fight to its end, for any game, interpreted or compiled."""

from collections.abc import Callable
from functools import cache
from typing import Any

from firefight.analysis.fight_by_fight import count_fight, keep_in_step, start_in_step
from firefight.analysis.tally import Tally, count_cost, count_ending
from firefight.core.engine import Engine
from firefight.core.mission import DRAW, UNDECIDED
from firefight.core.state import LAST_ROUND
from firefight.core.table import Table
from firefight.core.triggers.victory import are_at_odds, conclude, two_enemies, winner

PlayOut = Callable[[Any, Tally, Table], None]


@cache
def play_out_for(engine: Engine[Any]) -> PlayOut:
    """A function that plays one fight of this game to its end, and counts it into a tally."""
    begin, auto, end_turn, aftermath = engine.begin, engine.auto, engine.end_turn, engine.aftermath

    def play_out(fight: Any, tally: Tally, table: Table) -> None:
        if fight.round == 0:
            begin(fight, table)
        in_step, last_round = tally.each.is_kept, tally.first_round - 1
        if in_step:
            start_in_step(tally.each, fight, table)
            if tally.each.turn_is_played and winner(fight) == UNDECIDED:
                last_round = fight.round
                keep_in_step(tally.each, fight, table)
                end_turn(fight, table)
        verdict = winner(fight)
        while verdict == UNDECIDED:
            one, other = two_enemies(fight)
            while True:
                last_round = fight.round  # taken first, since the winning step may run on into another
                if in_step:
                    keep_in_step(tally.each, fight, table)
                auto(fight, table)
                is_called_off = fight.stalemate or fight.round > LAST_ROUND
                if is_called_off or not are_at_odds(fight, one, other):
                    break
            last_round = max(last_round, fight.mission.won_at_end_of)  # a step can span quiet rounds
            verdict = winner(fight)
            verdict = DRAW if verdict == UNDECIDED and is_called_off else verdict
        rounds = count_ending(tally, fight, verdict, last_round)
        if tally.with_aftermath:
            conclude(fight)
            aftermath(fight, verdict, table)
        if in_step:
            count_fight(tally.each, tally.fights, fight, verdict)
        count_cost(tally, fight, verdict, rounds)

    return play_out
