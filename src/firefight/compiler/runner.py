"""Runs batches of fights in machine code. With the cache warm, this does not import the translator."""

import ctypes
import threading
from array import array
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from typing import Any

from firefight.compiler.cache import fetch, keep
from firefight.compiler.errors import NotPlain
from firefight.compiler.layout import pack, unpack_into
from firefight.compiler.simulation import ENTRY, Simulation

# As `program` defines it. ctypes lets go of the GIL for the call, so threads run side by side.
_Entry = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_void_p] * 3, *[ctypes.c_int64] * 2)
_LOADING = threading.Lock()
_SAMPLE_FIGHTS = 300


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
        loaded = _loaded(simulation)
    return _play(loaded, fight, tally, seeds)


def _play(loaded: Any, fight: Any, tally: Any, seeds: range) -> "array[int]":
    entry, start = _Entry(loaded.get_function_address(ENTRY)), pack(fight)
    played, counts = start[:], pack(tally)
    addresses = (block.buffer_info()[0] for block in (start, played, counts))
    if entry(*addresses, seeds.start, seeds.start + len(seeds)):
        raise NotPlain
    unpack_into(tally, counts)
    return played


@cache
def _loaded(simulation: Simulation) -> Any:
    from firefight.compiler import machine

    return machine.load(fetch(simulation.digest) or _compiled(simulation))


def _compiled(wanted: Simulation) -> bytes:
    """A game's two builds are made side by side, so that no later map or ability has to wait for one."""
    from firefight.compiler.machine import Level, compiling

    twin = replace(wanted, is_plain=not wanted.is_plain)
    builds = [wanted, twin] if wanted.sample and fetch(twin.digest) is None else [wanted]
    with ExitStack() as processes:
        started = {
            build: processes.enter_context(
                compiling(_text(build), Level.THOROUGH if build.is_plain else Level.USUAL)
            )
            for build in sorted(builds, key=lambda build: build.is_plain)  # the slowest for LLVM first
        }
        made = {build: finish() for build, finish in started.items()}
    for build, code in made.items():
        keep(build.digest, code)
    return made[wanted]


def _text(simulation: Simulation) -> str:
    from firefight.compiler.branch_counts import with_counted_weights
    from firefight.compiler.program import module_text

    text, sample = module_text(simulation), simulation.sample
    if not (simulation.is_plain and sample):
        return text
    return with_counted_weights(text, lambda loaded: _play(loaded, *sample(), range(_SAMPLE_FIGHTS)))
