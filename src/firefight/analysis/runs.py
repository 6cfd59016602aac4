"""Picks an engine, and runs batches of fights on a pool of threads."""

import math
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from threading import Event
from time import perf_counter
from typing import Any

from firefight.analysis import batches
from firefight.analysis.fight_by_fight import FightByFight
from firefight.analysis.tally import Tally
from firefight.compiler.runner import why_no_compiler
from firefight.core.dice import STRIDE, mix
from firefight.core.errors import BadInput
from firefight.core.names import suggestion
from firefight.core.state import Fight
from firefight.game_interface import Game

ENGINES = {"compiled": batches.compiled, "python": batches.interpreted}
MOST_THREADS = 256
WORTH_COMPILING = 5.0  # seconds of Python
_PROBE_SECONDS = 0.1
_BATCH_SECONDS = 0.1
_FIRST_BATCH = 300  # combatants, over all its fights. Later batches are sized by how long it took

Job = tuple[Fight, range] | tuple[Fight, range, FightByFight]


@dataclass(frozen=True, slots=True)
class Effort:
    """How to run, and whom to tell. Only `stop` and `patience` can change a result."""

    engine: str | None = None
    threads: int | None = None
    announce: Callable[[str], None] | None = None
    progress: Callable[[int, int], None] = lambda done, planned: None
    stop: Event = field(default_factory=Event)  # once set, the run ends with the results so far
    patience: float = math.inf  # seconds of play, after which it ends likewise

    def __post_init__(self) -> None:
        if self.engine is not None and self.engine not in ENGINES:
            raise BadInput(f"There is no engine called '{self.engine}'. {suggestion(self.engine, ENGINES)}")
        if self.threads is not None and not 1 <= self.threads <= MOST_THREADS:
            raise BadInput(f"Use from 1 to {MOST_THREADS} threads.")


def first_seed(seed: int) -> int:
    """Where a run's own seeds start: far from any other run's, and small enough for JavaScript."""
    return mix((seed * 2 + STRIDE) % 2**64) >> 13


class Runner:
    """Ready to run once made, so `seconds` holds no start-up and no compiling."""

    def __init__(
        self,
        game: Game[Any, Any],
        fight: Fight,
        planned: int,
        effort: Effort,
        rough: Callable[[], str] | None = None,
    ) -> None:
        """`rough` gives a quick answer, for someone who would otherwise wait for the compiler with none."""
        self.planned, self.effort = planned, effort
        self.played, self.seconds = 0, 0.0
        self.engine = _choose_engine(game, fight, planned, effort)
        # Threads only take turns in Python, so more than one gains nothing there.
        self.threads = effort.threads or (_cores() if self.engine == "compiled" else 1)
        self._rules, self._batch = game.engine, ENGINES[self.engine]
        self._size = 1 + _FIRST_BATCH // (1 + len(fight.combatants)) if self.engine == "compiled" else 1
        self._title, self._deadline = game.title, math.inf
        self._ready: set[object] = set()
        self.prepare(fight, rough)
        started = perf_counter()
        self._batch(self._rules, fight, range(0))
        # A batch should be over soon, so that Ctrl-C is quick, and yet dwarf the cost of starting it.
        self._batch_seconds = max(_BATCH_SECONDS, 50 * (perf_counter() - started))
        self._deadline, self._late = perf_counter() + effort.patience, False

    def prepare(self, fight: Fight, rough: Callable[[], str] | None = None) -> None:
        """Compiles what this fight needs. One with rare rules in play needs more than a plain one."""
        announce = self.effort.announce
        if (
            self.engine == "compiled"
            and (simulation := batches.simulation_of(self._rules, fight)) not in self._ready
        ):
            if announce and not batches.is_compiled(self._rules, fight):
                announce(f"Compiling the {self._title} rules. It takes some seconds, and is done only once.")
                if rough:
                    announce(rough())
            started = perf_counter()
            self._batch(self._rules, fight, range(0))
            self._deadline += perf_counter() - started
            self._ready.add(simulation)

    @property
    def stopped(self) -> bool:
        return self._late or self.effort.stop.is_set()

    def add_to(self, tally: Tally, fight: Fight, first: int, fights: int) -> None:
        """Plays on from the seed after the tally's last, until it holds that many fights."""
        for batch in self.play(self._slices(fight, range(first + tally.fights, first + fights))):
            tally.absorb(batch)

    def play(self, jobs: Iterable[Job]) -> Iterator[Tally]:
        """A tally for each job, in order. Only a few are in hand at once, however many there are."""
        origin = perf_counter() - self.seconds  # as if all its play had been in one stretch
        with ThreadPoolExecutor(self.threads) as pool:
            waiting: deque[Future[Tally]] = deque()
            for job in jobs:
                waiting.append(pool.submit(self._timed, *job))
                if len(waiting) > self.threads:
                    yield self._counted(waiting.popleft().result(), origin)
                if self.stopped:
                    break
            while waiting:
                yield self._counted(waiting.popleft().result(), origin)

    def _timed(self, fight: Fight, seeds: range, each: FightByFight | None = None) -> Tally:
        started = perf_counter()
        tally = self._batch(self._rules, fight, seeds, each)
        ended = perf_counter()
        room = min(self._batch_seconds, (self._deadline - ended) / 2)  # another is in hand already
        fitting = len(seeds) * room / max(ended - started, 1e-6)
        self._size = max(1, min(int(fitting), 500 * len(seeds)))
        return tally

    def _slices(self, fight: Fight, seeds: range) -> Iterator[Job]:
        fair_share = max(1, len(seeds) // (8 * self.threads - 7))  # so that no thread stands long idle
        while seeds:
            size = min(self._size, fair_share)
            yield fight, seeds[:size]
            seeds = seeds[size:]

    def _counted(self, tally: Tally, origin: float) -> Tally:
        self.played, self.seconds = self.played + tally.fights, perf_counter() - origin
        left = self._deadline - perf_counter()
        self._late = left < 0
        in_time = self.played + max(self.played, 1) * left / max(self.seconds, 1e-6)
        self.effort.progress(self.played, max(self.played, int(min(self.planned, in_time))))
        return tally


def _choose_engine(game: Game[Any, Any], fight: Fight, planned: int, effort: Effort) -> str:
    """Compiled, unless Python would be done before the compiler was. The results are the same."""
    if effort.engine != "python" and (reason := why_no_compiler()):
        if effort.engine:
            raise BadInput(f"There is no compiler here ({reason}). The python engine gives the same results.")
        if effort.announce:
            effort.announce(f"There is no compiler here ({reason}), so this runs in Python, which is slow.")
        return "python"
    if effort.engine:
        return effort.engine
    if batches.is_compiled(game.engine, fight):
        return "compiled"
    started, played = perf_counter(), 0
    while perf_counter() - started < _PROBE_SECONDS and played < planned:
        played += batches.interpreted(game.engine, fight, range(played, played + 1)).fights
    return "python" if (perf_counter() - started) * planned <= WORTH_COMPILING * played else "compiled"


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
