"""Runs batches of fights in machine code. With the cache warm, this does not import the translator."""

import ctypes
import threading
from functools import cache
from typing import Any

from firefight.compiler import machine
from firefight.compiler.cache import fetch, keep
from firefight.compiler.layout import pack, unpack_into
from firefight.compiler.simulation import Simulation

# As `program` defines it. ctypes lets go of the GIL for the call, so threads run side by side.
_Entry = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_void_p] * 3, *[ctypes.c_int64] * 2)
_LOADING = threading.Lock()


def run_batch(simulation: Simulation, fight: Any, tally: Any, seeds: range) -> None:
    """Counts each seed's fight into the tally, compiling first if need be."""
    with _LOADING:
        entry = _Entry(_loaded(simulation).get_function_address(machine.ENTRY))
    start = pack(fight)
    blocks = start, start[:], pack(tally)
    entry(*(block.buffer_info()[0] for block in blocks), seeds.start, seeds.start + len(seeds))
    unpack_into(tally, blocks[-1])


@cache
def _loaded(simulation: Simulation) -> Any:
    code = fetch(simulation.digest)
    if code is None:
        from firefight.compiler.program import module_text

        code = machine.object_file(module_text(simulation))
        keep(simulation.digest, code)
    return machine.load(code)
