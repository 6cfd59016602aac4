"""What each decision seems to gain, from fights in which several were tried at once.

A Bayesian linear regression takes the gains to add up, so that every fight tells about every decision in it.
The next plans to try are the best under draws from it (Thompson sampling), so fights go to what may be best.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from firefight.analysis.plans.decisions import Decision, Plan

MOST_DECISIONS = 10
# These are in standard deviations of one fight's score. In an even fight, 0.02 is one win in a hundred.
WORTH_SAYING = 0.015
_LIKELY_GAIN = 0.05  # either way, of a decision for one combatant
_LARGE_GAIN = 0.5
_REFITS = 6

Numbers = NDArray[np.float64]


class Beliefs:
    def __init__(self, decisions: Sequence[Decision], seed: int) -> None:
        self._decisions = list(decisions)
        self._places = {decision: place for place, decision in enumerate(decisions)}
        self._random = np.random.default_rng(seed)
        self._likely = np.array([_LIKELY_GAIN**2 * len(one.who) for one in decisions])  # variances
        self._doubts = np.diag(self._likely)  # the covariance of the gains
        self._trials = np.zeros_like(self._doubts)  # fights with each pair of decisions
        self._evidence = np.zeros(len(decisions))
        self._gains = np.zeros(len(decisions))
        self._squares, self._observations = 0.0, 0
        self.noise = 0.0  # the standard deviation of one fight's score, once any two have differed

    def learn(self, plans: Sequence[Plan], scores: Sequence[float], fights: int) -> None:
        """From each plan's mean score over the same seeds, whose own luck is taken out."""
        tried = np.zeros((len(plans), len(self._decisions)))
        for row, plan in zip(tried, plans, strict=True):
            row[[self._places[decision] for decision in plan]] = 1
        tried -= tried.mean(axis=0)
        results = np.array(scores) - np.mean(scores)
        self._trials += fights * tried.T @ tried
        self._evidence += fights * tried.T @ results
        self._squares += fights * float(results @ results)
        self._observations += len(plans) - 1
        # A few decisions matter far more than most. So any may be large at first, and each fit narrows that.
        self._gains = np.full_like(self._gains, _LARGE_GAIN)
        for _ in range(_REFITS):
            self._doubts = np.linalg.inv(self._trials + np.diag(1 / (self._likely + self._gains**2 / 2)))
            gains = self._doubts @ self._evidence
            unexplained = max(0.0, self._squares - float(gains @ self._evidence))
            self.noise = (unexplained / self._observations) ** 0.5
            self._gains = gains / (self.noise or 1)

    def promising(self, count: int) -> list[Plan]:
        spread = np.linalg.cholesky(self._doubts)
        draws = self._random.standard_normal((count, len(self._decisions)))
        return [self._best_by(self._gains + spread @ draw) for draw in draws]

    def best(self) -> Plan:
        """With the largest gain first. What has hardly been tried is doubted."""
        return self._best_by(self._gains - np.sqrt(np.diag(self._doubts)) / 2)

    def _best_by(self, gains: Numbers) -> Plan:
        net = {self._decisions[at]: gains[at] - WORTH_SAYING for at in np.flatnonzero(gains > WORTH_SAYING)}

        def taken_in_turn(order: list[Decision]) -> Plan:
            taken: list[Decision] = []
            for decision in order:
                if not any(map(decision.clashes_with, taken)):
                    taken.append(decision)
            return tuple(sorted(taken, key=net.__getitem__, reverse=True)[:MOST_DECISIONS])

        # One decision for the whole side may gain more than any for a part, and less than several together.
        broad = taken_in_turn(sorted(net, key=net.__getitem__, reverse=True))
        narrow = taken_in_turn(sorted(net, key=lambda one: net[one] / len(one.who), reverse=True))
        return max(broad, narrow, key=lambda plan: sum(map(net.__getitem__, plan)))
