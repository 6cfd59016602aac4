"""The loop that plays a fight to its end, for any game, interpreted or compiled."""

from collections.abc import Callable
from functools import cache
from typing import Any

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
    begin, auto, aftermath = engine.begin, engine.auto, engine.aftermath

    def play_out(fight: Any, tally: Tally, table: Table) -> None:
        if fight.round == 0:
            begin(fight, table)
        verdict, last_round = winner(fight), tally.first_round - 1
        while verdict == UNDECIDED:
            last_round = fight.round  # taken first, since the step that wins may run on into another round
            auto(fight, table)
            verdict = winner(fight)
            if verdict == UNDECIDED and (fight.stalemate or fight.round > LAST_ROUND):
                verdict = DRAW
        rounds = count_ending(tally, fight, verdict, last_round)
        if tally.with_aftermath:
            conclude(fight)
            aftermath(fight, verdict, table)
        count_cost(tally, fight, verdict, rounds)

    return play_out
