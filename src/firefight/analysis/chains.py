"""A race between two Markov chains that do not affect each other: which reaches its end first?"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, repeat
from typing import NamedTuple

import numpy as np

from firefight.core.errors import Refused

MOST_STATES = 3_000
MOST_STEPS = 300_000
_NEGLIGIBLE = 1e-13
_TOO_LONG = "This duel could drag on too long to work out exactly. Try: simulate"

Step = Callable[[bytes], Mapping[bytes | None, float]]  # the chance of each next state; None is the end


class Progress(NamedTuple):
    """How a chain stands after a step."""

    ended: float  # on this very step
    going: float
    stuck: float  # never to end


@dataclass(frozen=True, slots=True)
class Race:
    wins: tuple[float, float]  # for the leader, and for the follower
    endless: float
    ends: list[float]  # the chance of ending on each step


class Chain:
    """Each state is stepped once, however many runs pass through it."""

    def __init__(self, step: Step) -> None:
        self._step = step
        self._numbers: dict[bytes | None, int] = {None: 0}
        self._edges: list[tuple[int, int, float]] = []

    def run(self, start: bytes, most_steps: int | None = None) -> Iterator[Progress]:
        """For ever. After `most_steps`, whatever has not ended is stuck."""
        self._explore(start)
        sources, targets, chances = (np.array(column) for column in zip(*self._edges, strict=True))
        size, can_end = len(self._numbers), self._able_to_end()
        going = np.array([number in can_end and number != 0 for number in range(size)], float)
        stuck = np.array([number not in can_end for number in range(size)], float)
        mass, now = np.zeros(size), Progress(0.0, 1.0, 0.0)
        mass[self._numbers[start]] = 1.0
        for _ in islice(repeat(None), most_steps):
            mass = np.bincount(targets, mass[sources] * chances, size).astype(float)
            yield (now := Progress(float(mass[0]), float(mass @ going), float(mass @ stuck)))
        yield from repeat(Progress(0.0, 0.0, now.going + now.stuck))

    def _explore(self, start: bytes) -> None:
        waiting = [] if start in self._numbers else [start]
        self._numbers.setdefault(start, len(self._numbers))
        while waiting:
            state = waiting.pop()
            for following, chance in self._step(state).items():
                if following is not None and following not in self._numbers:
                    self._numbers[following] = len(self._numbers)
                    waiting.append(following)
                self._edges.append((self._numbers[state], self._numbers[following], chance))
            if len(self._numbers) > MOST_STATES:
                raise Refused(_TOO_LONG)

    def _able_to_end(self) -> set[int]:
        before = defaultdict(set)
        for source, target, _ in self._edges:
            before[target].add(source)
        found, waiting = {0}, [0]
        while waiting:
            fresh = before[waiting.pop()] - found
            found |= fresh
            waiting += fresh
        return found


def race(leader: Iterator[Progress], follower: Iterator[Progress]) -> Race:
    """They step in turn, the leader first."""
    lead, follow, ends, follower_unfinished = 0.0, 0.0, [], 1.0
    for one, other in islice(zip(leader, follower, strict=True), MOST_STEPS):
        led, followed = one.ended * follower_unfinished, other.ended * (one.going + one.stuck)
        lead, follow, follower_unfinished = lead + led, follow + followed, other.going + other.stuck
        ends.append(led + followed)
        if one.going * follower_unfinished + one.stuck * other.going < _NEGLIGIBLE:
            endless = one.stuck * other.stuck
            whole = lead + follow + endless  # a hair under 1; dividing by it keeps a certainty certain
            return Race((lead / whole, follow / whole), endless / whole, ends)
    raise Refused(_TOO_LONG)
