"""Runs batches of fights in machine code. With the cache warm, this does not import the translator."""

import ctypes
import threading
from array import array
from functools import cache
from typing import Any

from firefight.compiler.cache import fetch, keep
from firefight.compiler.errors import NotPlain
from firefight.compiler.layout import pack, unpack_into
from firefight.compiler.simulation import ENTRY, Simulation

# As `program` defines it. ctypes lets go of the GIL for the call, so threads run side by side.
_Entry = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_void_p] * 3, *[ctypes.c_int64] * 2)
_LOADING = threading.Lock()


@cache
def why_no_compiler() -> str:
    """Empty where there is one."""
    try:
        from firefight.compiler import machine

        machine.check()
    except ModuleNotFoundError:
        return "llvmlite is not installed"
    except (ImportError, OSError, RuntimeError) as error:
        return f"llvmlite does not work: {str(error).strip().rstrip('.')}"
    return ""


def run_batch(simulation: Simulation, fight: Any, tally: Any, seeds: range) -> "array[int]":
    """Counts each seed's fight into the tally, compiling first if need be. Gives the last fight, packed."""
    with _LOADING:
        entry = _Entry(_loaded(simulation).get_function_address(ENTRY))
    start = pack(fight)
    played, counts = start[:], pack(tally)
    addresses = (block.buffer_info()[0] for block in (start, played, counts))
    if entry(*addresses, seeds.start, seeds.start + len(seeds)):
        raise NotPlain
    unpack_into(tally, counts)
    return played


@cache
def _loaded(simulation: Simulation) -> Any:
    from firefight.compiler import machine

    code = fetch(simulation.digest)
    if code is None:
        from firefight.compiler.program import module_text

        code = machine.object_file(module_text(simulation), thorough=simulation.is_plain)
        keep(simulation.digest, code)
    return machine.load(code)
