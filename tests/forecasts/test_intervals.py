import random

import pytest

from firefight.analysis.intervals import chance, mean_of_blocks
from firefight.analysis.paired import blocks_of


def test_a_chance_has_wilsons_interval():
    # Newcombe's worked examples, in Statistics in Medicine 17 (1998).
    assert chance(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert chance(0, 20)[1:] == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize(("blocks", "size"), [(10, 20), (100, 2)])
def test_a_paired_interval_holds_the_truth_19_times_in_20(blocks, size):
    dice, held = random.Random(1), 0
    for _ in range(1000):
        totals = [sum(dice.choices((-1, 0, 1), (2, 5, 3), k=size)) for _ in range(blocks)]
        estimate = mean_of_blocks(totals, [size] * blocks)
        held += estimate.low <= 0.1 <= estimate.high
    assert 930 <= held <= 975


def test_blocks_that_all_agree_do_not_claim_certainty():
    assert mean_of_blocks([0] * 50, [2] * 50).margin == pytest.approx(0.028, abs=0.001)


@pytest.mark.parametrize("fights", [2, 7, 1003])
def test_blocks_hold_each_seed_once(fights):
    assert [seed for block in blocks_of(50, fights, 100) for seed in block] == list(range(50, 50 + fights))
