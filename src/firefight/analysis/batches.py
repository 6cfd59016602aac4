"""A batch is a pure function of a fight and a range of seeds, on either engine."""

from dataclasses import replace
from typing import Any

from firefight.analysis.playout import PlayOut, play_out_for
from firefight.analysis.tally import Tally
from firefight.core.copying import copy, freeze, thaw
from firefight.core.dice import Stream
from firefight.core.engine import Engine
from firefight.core.state import Fight
from firefight.core.table import SilentTable


def interpreted(engine: Engine[Any], fight: Fight, seeds: range) -> Tally:
    play_out, frozen, tally = _play_out(engine, fight), freeze(fight), Tally.empty(fight)
    for seed in seeds:
        play_out(thaw(frozen, type(fight)), tally, SilentTable(Stream(seed)))
    return tally


def compiled(engine: Engine[Any], fight: Fight, seeds: range) -> Tally:
    from firefight.analysis.compiled.runner import run_batch

    return run_batch(engine, fight, seeds)


def at_the_last_shot(engine: Engine[Any], fight: Fight, seed: int) -> Fight:
    """How one seed's fight stands when it is decided, before the aftermath."""
    played, play_out = copy(fight), _play_out(replace(engine, aftermath=_no_aftermath), fight)
    play_out(played, Tally.empty(fight), SilentTable(Stream(seed)))
    return played


def _play_out(engine: Engine[Any], fight: Fight) -> PlayOut:
    kind: Any = type(fight)  # mypy does not always see that a class is hashable
    return play_out_for(engine, kind)


def _no_aftermath(*_: object) -> None:
    pass
