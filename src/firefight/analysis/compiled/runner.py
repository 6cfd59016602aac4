"""Runs batches of fights in machine code, compiled once for each game and cached."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from firefight.analysis.compiled.functions import admit
from firefight.analysis.compiled.layout import pack, unpack_into
from firefight.analysis.compiled.state_types import TABLE, WORD, StateType
from firefight.analysis.compiled.table_type import seed_stream
from firefight.analysis.compiled_cache import cache_folder
from firefight.analysis.playout import play_out_for
from firefight.analysis.tally import Tally
from firefight.core.game import Engine
from firefight.core.state import Fight

_WORDS = types.int64[::1]
_SIGNATURE = types.none(_WORDS, _WORDS, _WORDS, types.int64, types.int64)


def run_batch(engine: Engine[Any], fight: Fight, seeds: range) -> Tally:
    start, tally = np.array(pack(fight), np.int64), Tally.empty(fight)
    counts = np.array(pack(tally), np.int64)
    runner(engine, type(fight))(start, start.copy(), counts, seeds.start, len(seeds))
    unpack_into(tally, counts.tolist())
    return tally


@cache
def runner(engine: Engine[Any], fight_type: type[Fight]) -> Callable[..., None]:
    play_out = play_out_for(engine, fight_type)
    admit(play_out)

    @intrinsic
    def play_seed(typing: Any, start: Any, scratch: Any, counts: Any, seed: Any) -> Any:
        takes = (StateType(fight_type), StateType(Tally), TABLE)
        played = typing.resolve_function_type(typing.resolve_value_type(play_out), takes, {})

        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            source, fight, tally = (
                context.make_array(_WORDS)(context, builder, value) for value in values[:3]
            )
            cgutils.raw_memcpy(builder, fight.data, source.data, source.nitems, 8)
            table = cgutils.alloca_once(builder, WORD)
            seed_stream(builder, table, values[3])
            return context.get_function(play_out, played)(builder, [fight.data, tally.data, table])

        return types.none(start, scratch, counts, seed), lower

    # A global and not a closure, since numba would pickle a closure into the key of its cache.
    run = type(_run)(_run.__code__, {**globals(), "_play_seed": play_seed})
    folder = cache_folder(fight_type)
    if folder is None:
        return numba.njit(_SIGNATURE, nogil=True)(run)  # type: ignore[no-any-return]
    # numba's cache cannot see an edit to another file, so each version of the rules gets a folder.
    before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        return numba.njit(_SIGNATURE, nogil=True, cache=True)(run)  # type: ignore[no-any-return]
    finally:
        numba.config.CACHE_DIR = before


_play_seed: Any = None


def _run(start: Any, scratch: Any, counts: Any, first_seed: int, fights: int) -> None:
    for number in range(fights):
        _play_seed(start, scratch, counts, first_seed + number)
