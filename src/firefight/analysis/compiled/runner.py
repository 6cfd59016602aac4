"""Runs batches of fights in machine code. With the cache warm, this imports neither numba nor NumPy."""

import ctypes
import threading
from collections.abc import Callable
from functools import cache
from typing import Any

from llvmlite import binding as llvm

from firefight.analysis.compiled.layout import pack, unpack_into
from firefight.analysis.compiled.machine import ENTRY, target_machine
from firefight.analysis.compiled_cache import fetch, keep, rules_digest
from firefight.analysis.playout import play_out_for
from firefight.analysis.tally import Tally
from firefight.core.engine import Engine
from firefight.core.state import Fight

# As `linking._entry` defines it. ctypes lets go of the GIL for the call, so threads run side by side.
_Entry = ctypes.CFUNCTYPE(ctypes.c_int32, *[ctypes.c_void_p] * 3, *[ctypes.c_int64] * 3)
_LOADING = threading.Lock()


def run_batch(engine: Engine[Any], fight: Fight, seeds: range) -> Tally:
    tally, start = Tally.empty(fight), pack(fight)
    # A copy and not a blank, since LLVM may read the offsets that never change before the first reset.
    scratch, counts = start[:], pack(tally)
    blocks = (block.buffer_info()[0] for block in (start, scratch, counts))
    if runner(engine, type(fight))(*blocks, len(start), seeds.start, len(seeds)):
        raise RuntimeError("A compiled rule raised an exception. The Python engine will show which.")
    unpack_into(tally, counts)
    return tally


def runner(engine: Engine[Any], fight_type: type) -> Callable[..., int]:
    """Loads the game's machine code, compiling it first if need be."""
    with _LOADING:
        return _Entry(_loaded(engine, fight_type).get_function_address(ENTRY))


@cache
def _loaded(engine: Engine[Any], fight_type: type) -> Any:
    digest = rules_digest(engine, fight_type)
    code = fetch(digest)
    if code is None:
        from firefight.analysis.compiled.linking import machine_code

        code = machine_code(play_out_for(engine, fight_type))
        keep(digest, code)
    loader = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    loader.add_object_file(llvm.ObjectFileRef.from_data(code))
    loader.finalize_object()
    loader.code = code  # LLVM reads the bytes where they lie
    return loader
