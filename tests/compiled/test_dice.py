import pytest

from firefight.analysis import batches
from firefight.core.dice import Stream
from firefight.core.limits import LARGEST_SEED
from tests.compiled.toy import ENGINE, fight_with


@pytest.mark.parametrize("seed", [0, 1, 2**32, 2**52 + 12345, LARGEST_SEED])
@pytest.mark.parametrize("sides", [1, 2, 10, 20, 100, 10_000])
def test_compiled_dice_fall_as_the_stream_does(seed, sides):
    stream = Stream(seed)
    (fate,) = batches.compiled(ENGINE, fight_with(sides), range(seed, seed + 1)).fates
    assert fate.harm_done == stream.face(sides) + (sides + 1) // 2
    assert fate.takedowns == stream.face(sides) + stream.face(sides) + 4


def test_each_seed_of_a_batch_starts_from_the_same_fight_in_both_engines():
    fight, seeds = fight_with(20, 6, 8, 100), range(500, 700)
    assert batches.compiled(ENGINE, fight, seeds) == batches.interpreted(ENGINE, fight, seeds)
