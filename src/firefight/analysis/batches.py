"""A batch is a pure function of a fight and a range of seeds, on either engine."""

from array import array
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any

from firefight.analysis.fight_by_fight import FightByFight
from firefight.analysis.playout import play_out_for
from firefight.analysis.tally import Tally
from firefight.compiler.cache import fetch
from firefight.compiler.errors import NotPlain
from firefight.compiler.layout import is_plain, unpack_into
from firefight.compiler.runner import run_batch
from firefight.compiler.simulation import Simulation
from firefight.core.copying import copy, freeze, thaw
from firefight.core.dice import Stream
from firefight.core.engine import Engine
from firefight.core.state import Fight
from firefight.core.table import SilentTable


def interpreted(engine: Engine[Any], fight: Fight, seeds: range, each: FightByFight | None = None) -> Tally:
    play_out, frozen, tally = play_out_for(engine), freeze(fight), Tally.empty(fight, each)
    for seed in seeds:
        play_out(thaw(frozen, type(fight)), tally, SilentTable(Stream(seed)))
    return tally


def compiled(engine: Engine[Any], fight: Fight, seeds: range, each: FightByFight | None = None) -> Tally:
    tally = Tally.empty(fight, each)
    _run(engine, fight, tally, seeds)
    return tally


def at_the_last_shot(engine: Engine[Any], fight: Fight, seed: int, *, in_python: bool) -> Fight:
    """How one seed's fight stands when it is decided, before the aftermath."""
    played, tally = copy(fight), replace(Tally.empty(fight), with_aftermath=False)
    if in_python:
        play_out_for(engine)(played, tally, SilentTable(Stream(seed)))
    else:
        unpack_into(played, _run(engine, fight, tally, range(seed, seed + 1)))
    return played


def _run(engine: Engine[Any], fight: Fight, tally: Tally, seeds: range) -> "array[int]":
    simulation = simulation_of(engine, fight)
    try:
        return run_batch(simulation, fight, tally, seeds)
    except NotPlain:
        return run_batch(replace(simulation, is_plain=False), fight, tally, seeds)


def simulation_of(engine: Engine[Any], fight: Fight) -> Simulation:
    kind: Any = type(fight)  # mypy does not always see that a class is hashable
    return _simulation(engine, kind, is_plain(fight))


@cache
def _simulation(engine: Engine[Any], fight_type: type, plain: bool) -> Simulation:
    sample = engine.sample and partial(_with_a_tally, engine.sample)
    return Simulation(play_out_for(engine), fight_type, Tally, plain, sample)


def _with_a_tally(sample: Callable[[], Fight]) -> tuple[Fight, Tally]:
    fight = sample()
    return fight, Tally.empty(fight)


def is_compiled(engine: Engine[Any], fight: Fight) -> bool:
    return fetch(simulation_of(engine, fight).digest) is not None
