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
from firefight.core.triggers.victory import conclude, winner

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
            last_round = fight.round  # taken first, since the step that wins may run on into another round
            if in_step:
                keep_in_step(tally.each, fight, table)
            auto(fight, table)
            verdict = winner(fight)
            if verdict == UNDECIDED and (fight.stalemate or fight.round > LAST_ROUND):
                verdict = DRAW
        rounds = count_ending(tally, fight, verdict, last_round)
        if tally.with_aftermath:
            conclude(fight)
            aftermath(fight, verdict, table)
        if in_step:
            count_fight(tally.each, tally.fights, fight, verdict)
        count_cost(tally, fight, verdict, rounds)

    return play_out
