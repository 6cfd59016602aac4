import random
from collections import Counter

import pytest

from firefight.analysis.even_dice import EvenStream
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


def test_among_many_equal_rivals_the_luckiest_seldom_makes_another_look_clearly_worse():
    dice, wronged = random.Random(1), 0
    for _ in range(400):
        rivals = [[dice.gauss(30, 4) for _ in range(10)] for _ in range(20)]
        gaps = [mine - theirs for mine, theirs in zip(rivals[0], max(rivals, key=sum), strict=True)]
        wronged += mean_of_blocks(gaps, [60] * 10, rivals=19).excludes_zero
    assert wronged <= 20


@pytest.mark.parametrize(("blocks", "student"), [(2, 12.706), (3, 4.303), (6, 2.571), (31, 2.042)])
def test_few_blocks_get_students_wider_interval(blocks, student):
    assert mean_of_blocks([0] * blocks, [1] * blocks).margin == pytest.approx(
        student * 2**0.5 / blocks, rel=0.002
    )


@pytest.mark.parametrize("seed", range(5))
def test_even_dice_show_each_half_of_a_die_about_as_often(seed):
    trials = [EvenStream(seed, trial) for trial in range(50)]
    for _ in range(3):
        assert 23 <= sum(dice.face(20) > 10 for dice in trials) <= 27


def test_one_trial_of_even_dice_is_fair_however_many_are_rolled():
    trials = [EvenStream(seed * 100, 7) for seed in range(3_600)]
    for _ in range(4):
        pairs = Counter((dice.face(3), dice.face(3)) for dice in trials)
        assert len(pairs) == 9 and all(330 < count < 470 for count in pairs.values())
