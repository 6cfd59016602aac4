"""Each example is a fight worth running."""

import pytest

from firefight.analysis import batches
from firefight.app.games import examples
from firefight.app.snapshots import read_encounter

FIGHTS = 400  # which gives each share to within 5 points


@pytest.mark.parametrize("name", examples())
def test_each_side_wins_between_a_quarter_and_three_quarters_of_the_time(name):
    start = read_encounter(examples()[name])
    tally = batches.compiled(start.game.engine, start.fight, range(FIGHTS))
    shares = {side: wins / FIGHTS for side, wins in zip(start.fight.sides, tally.wins, strict=False)}
    assert len(shares) == 2 and all(0.25 <= share <= 0.75 for share in shares.values()), shares
