"""Joins a game's rules into one program with one entry point, and optimises it once."""

import gc
from typing import Any

from llvmlite import binding as llvm
from llvmlite import ir
from numba.core import cgutils
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target

from firefight.analysis.compiled.functions import Part, translate
from firefight.analysis.compiled.machine import ENTRY, target_machine
from firefight.analysis.compiled.reach import Rule
from firefight.analysis.compiled.state_types import WORD
from firefight.analysis.compiled.table_type import seed_stream

_INLINING_THRESHOLD = 3000  # rules are tiny, and shrink further once a caller fixes their table
_STATUS = ir.IntType(32)


def machine_code(play_out: Rule) -> bytes:
    """An object file that needs nothing but the C library."""
    with global_compiler_lock:
        gc.disable()  # numba makes millions of objects, and sweeping them again and again is slow
        try:
            played = translate(play_out)
            program = _link(played.library, llvm.parse_assembly(str(_entry(played))))
        finally:
            gc.enable()
        machine = target_machine()
        _optimise(program, machine)
        for function in program.functions:
            if function.is_declaration and function.name.lstrip("_").startswith(("numba", "NRT", "Py")):
                raise TypeError(f"Compiled rules cannot use what needs numba's runtime: {function.name}.")
        return _emit(program, machine)


def _entry(played: Any) -> Any:
    """Plays each seed on a fresh copy of the fight. Returns 1 if a rule raised."""
    context, module = cpu_target.target_context, played.library.create_ir_module(ENTRY)
    function = ir.Function(module, ir.FunctionType(_STATUS, [WORD.as_pointer()] * 3 + [WORD] * 3), ENTRY)
    start, fight, tally, words, first_seed, fights = function.args
    builder = ir.IRBuilder(function.append_basic_block())
    table = builder.alloca(WORD)
    with cgutils.for_range(builder, fights) as loop:
        seed = builder.add(first_seed, loop.index)
        cgutils.raw_memcpy(builder, fight, start, words, 8)
        seed_stream(builder, table, seed)
        values = [fight, tally, table, seed][: len(played.signature.args)]
        status, _ = context.call_internal_no_propagate(builder, played.fndesc, played.signature, values)
        with builder.if_then(status.is_error):
            builder.ret(_STATUS(1))
    builder.ret(_STATUS(0))
    return module


def _link(root: Part, program: Any) -> Any:
    libraries = [root]
    for library in libraries:  # which grows
        program.link_in(library._get_module_for_linking(), preserve=True)
        if isinstance(library, Part):
            libraries.extend(needed for needed in library.needs if needed not in libraries)
    for symbol in (*program.functions, *program.global_variables):
        if not symbol.is_declaration and symbol.name != ENTRY and not symbol.name.startswith("llvm."):
            symbol.linkage = "internal"
    return program


def _optimise(program: Any, machine: Any) -> None:
    # Not `tuning.inlining_threshold`, which llvmlite cuts down to one byte.
    llvm.set_option("firefight", f"-inline-threshold={_INLINING_THRESHOLD}")
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    # The loops are over a few combatants, weapons or effects, and mostly over none.
    tuning.loop_unrolling = tuning.loop_vectorization = tuning.loop_interleaving = False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(program, passes)


def _emit(program: Any, machine: Any) -> bytes:
    """Both passes spend registers on the seldom-taken branches of a loop, and crowd out the usual path."""
    switches = ("-disable-lsr", "-disable-machine-licm")
    for switch in switches:
        llvm.set_option("firefight", f"{switch}=true")
    try:
        return bytes(machine.emit_object(program))
    finally:
        for switch in switches:  # they hold for the whole process, which may use numba itself
            llvm.set_option("firefight", f"{switch}=false")
