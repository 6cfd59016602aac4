"""95% intervals: of a chance, and of a mean or a difference measured over blocks of fights."""

import math
from collections.abc import Sequence
from operator import mul
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0

    def within(self, least: float, most: float) -> "Estimate":
        return Estimate(self.value, max(least, self.low), min(most, self.high))


def chance(count: int, fights: int) -> Estimate:
    """Wilson's interval, which stays honest about something that was never seen."""
    centre = (count + Z * Z / 2) / (fights + Z * Z)
    margin = Z * math.sqrt(count * (fights - count) / fights + Z * Z / 4) / (fights + Z * Z)
    return Estimate(
        count / fights, centre - margin if count else 0.0, centre + margin if count < fights else 1.0
    )


def mean_of_blocks(totals: Sequence[float], sizes: Sequence[int], rivals: int = 1) -> Estimate:
    """The mean for one fight, from the totals of independent blocks, of which there must be two or more.

    Blocks that all agree would claim certainty. So, as Agresti and Min do for pairs, the spread
    counts one imagined fight that went each way.

    The luckiest of many `rivals` looks better than it is. The interval of a difference from it is widened,
    after Bonferroni, so that the truly best falls clearly behind at most 1 time in 20.
    """
    blocks, fights = len(sizes), sum(sizes)
    mean = sum(totals) / fights
    spread = sum((total - mean * size) ** 2 for total, size in zip(totals, sizes, strict=True))
    error = math.sqrt(spread * blocks / (blocks - 1) + 2) / fights
    margin = _student(1 - 0.05 / max(2, rivals), blocks - 1) * error
    return Estimate(mean, mean - margin, mean + margin)


def mean_of_fights(results: Sequence[int], rivals: int = 1, other_error: float = 0.0) -> Estimate:
    """As `mean_of_blocks`, where each fight is a block. `other_error` is a standard error of another kind."""
    fights = len(results)
    mean = sum(results) / fights
    spread = sum(map(mul, results, results)) - fights * mean * mean
    error = math.hypot(math.sqrt(spread * fights / (fights - 1) + 2) / fights, other_error)
    margin = _student(1 - 0.05 / max(2, rivals), fights - 1) * error
    return Estimate(mean, mean - margin, mean + margin)


def _student(share: float, freedom: int) -> float:
    """A quantile of Student's t: exact for 1 or 2 degrees of freedom, and then by Fisher's expansion."""
    if freedom == 1:
        return math.tan(math.pi * (share - 0.5))
    if freedom == 2:
        return (2 * share - 1) / math.sqrt(2 * share * (1 - share))
    z = NormalDist().inv_cdf(share)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))
