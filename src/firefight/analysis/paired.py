"""Several versions of a fight on the same seeds, so that luck cancels out of the differences between them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from firefight.analysis.intervals import Estimate, mean_of_blocks
from firefight.analysis.runs import Runner
from firefight.analysis.tally import Tally
from firefight.core.errors import Refused
from firefight.core.state import Fight

FEWEST_BLOCKS = 2

Measure = Callable[[Tally], Mapping[str, int]]  # totals over a tally's fights


@dataclass(slots=True)
class Version:
    start: Callable[[int], Fight]  # the fight that a block, by its number, is played from
    sizes: list[int] = field(default_factory=list)
    totals: list[Mapping[str, int]] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)  # of all its blocks

    @classmethod
    def always(cls, fight: Fight) -> "Version":
        return cls(lambda block: fight)

    @property
    def fights(self) -> int:
        return sum(self.sizes)

    def add(self, block: Tally, measure: Measure) -> None:
        self.totals.append(measure(block))
        self.sizes.append(block.fights)
        if self.tally.fights:
            self.tally.absorb(block)
        else:
            self.tally = block

    def mean(self, name: str) -> Estimate:
        return mean_of_blocks([block[name] for block in self.totals], self.sizes)

    def less(self, other: "Version", name: str, rivals: int = 1) -> Estimate:
        """Over the blocks that both have played."""
        if other is self:
            return Estimate(0.0, 0.0, 0.0)
        gaps = [mine[name] - theirs[name] for mine, theirs in zip(self.totals, other.totals, strict=False)]
        return mean_of_blocks(gaps, self.sizes[: len(gaps)], rivals)


def blocks_of(first: int, fights: int, most: int) -> list[range]:
    count = min(most, fights)
    return [range(*ends) for ends in pairwise(first + fights * cut // count for cut in range(count + 1))]


def play_blocks(
    runner: Runner, versions: Sequence[Version], blocks: Sequence[range], measure: Measure
) -> None:
    """Brings versions that are level up to the last of these blocks. Stopping leaves them level."""
    numbers = range(len(versions[0].sizes), len(blocks))
    row: list[Tally] = []
    for tally in runner.play((one.start(number), blocks[number]) for number in numbers for one in versions):
        row.append(tally)
        if len(row) == len(versions):
            for version, played in zip(versions, row, strict=True):
                version.add(played, measure)
            row = []
    if len(versions[0].sizes) < FEWEST_BLOCKS:
        raise Refused("It was stopped too soon to say anything.")
