"""A batch is a pure function of a fight and a range of seeds, on either engine."""

from dataclasses import replace
from functools import cache
from typing import Any

from firefight.analysis.playout import play_out_for
from firefight.analysis.tally import Tally
from firefight.compiler.cache import fetch
from firefight.compiler.layout import unpack_into
from firefight.compiler.runner import run_batch
from firefight.compiler.simulation import Simulation
from firefight.core.copying import copy, freeze, thaw
from firefight.core.dice import Stream
from firefight.core.engine import Engine
from firefight.core.mission import Mission
from firefight.core.state import Fight
from firefight.core.table import SilentTable
from firefight.core.terrain import Map


def interpreted(engine: Engine[Any], fight: Fight, seeds: range) -> Tally:
    play_out, frozen, tally = play_out_for(engine), freeze(fight), Tally.empty(fight)
    for seed in seeds:
        play_out(thaw(frozen, type(fight)), tally, SilentTable(Stream(seed)))
    return tally


def compiled(engine: Engine[Any], fight: Fight, seeds: range) -> Tally:
    tally = Tally.empty(fight)
    run_batch(simulation_of(engine, fight), fight, tally, seeds)
    return tally


def at_the_last_shot(engine: Engine[Any], fight: Fight, seed: int, *, in_python: bool) -> Fight:
    """How one seed's fight stands when it is decided, before the aftermath."""
    played, tally = copy(fight), replace(Tally.empty(fight), with_aftermath=False)
    if in_python:
        play_out_for(engine)(played, tally, SilentTable(Stream(seed)))
    else:
        unpack_into(played, run_batch(simulation_of(engine, fight), fight, tally, range(seed, seed + 1)))
    return played


def simulation_of(engine: Engine[Any], fight: Fight) -> Simulation:
    kind: Any = type(fight)  # mypy does not always see that a class is hashable
    is_plain = fight.map.is_open_ground and not fight.map.has_rulings
    return _simulation(engine, kind, is_plain and not fight.mission.has_goals)


@cache
def _simulation(engine: Engine[Any], fight_type: type, is_plain: bool) -> Simulation:
    """A fight with no map and no goal runs on machine code that has neither terrain nor pursuit in it."""
    of_the_map = (vars(Map)["is_open_ground"], True), (vars(Map)["has_rulings"], False)
    settled = *of_the_map, (vars(Mission)["has_goals"], False)
    return Simulation(play_out_for(engine), fight_type, Tally, settled if is_plain else ())


def is_compiled(engine: Engine[Any], fight: Fight) -> bool:
    return fetch(simulation_of(engine, fight).digest) is not None
