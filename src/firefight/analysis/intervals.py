"""95% intervals: of a chance, and of a mean or a difference measured over blocks of fights."""

import math
from collections.abc import Sequence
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


def mean_of_blocks(totals: Sequence[float], sizes: Sequence[int]) -> Estimate:
    """The mean for one fight, from the totals of independent blocks, of which there must be two or more.

    Blocks that all agree would claim certainty. So, as Agresti and Min do for pairs, the spread
    counts one imagined fight that went each way.
    """
    blocks, fights = len(sizes), sum(sizes)
    mean = sum(totals) / fights
    spread = sum((total - mean * size) ** 2 for total, size in zip(totals, sizes, strict=True))
    margin = _student(blocks - 1) * math.sqrt(spread * blocks / (blocks - 1) + 2) / fights
    return Estimate(mean, mean - margin, mean + margin)


def _student(freedom: int) -> float:
    """Student's t at 97.5%, by Fisher's expansion. From 3 degrees of freedom it is good to 1%."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return Z + sum(term / freedom**power for power, term in enumerate(terms, 1))
