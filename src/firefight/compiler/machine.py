"""LLVM itself: optimises a module's text into an object file, and loads one."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from subprocess import PIPE
from typing import Any

from llvmlite import binding as llvm

_OPTIONS = (
    "-inline-cold-callsite-threshold=150",  # a flag that is off its default is not so very rare
    # Both passes spend registers on the seldom-taken branches of a loop, and crowd out the usual path.
    "-disable-lsr",
    "-disable-machine-licm",
)


class Level(IntEnum):
    """How hard to optimise. Each takes about twice as long as the one before."""

    NONE = 0
    USUAL = 1
    THOROUGH = 2


@contextmanager
def compiling(text: str, level: Level) -> Iterator[Callable[[], bytes]]:
    """Gives a function that waits for the object file, which needs nothing but the C library.

    It is made in a process of its own, which Ctrl-C can end at once, and whose options touch no other LLVM.
    """
    command = [sys.executable, "-P", __file__, level.name]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:

        def finish() -> bytes:
            code, said = process.communicate()
            if process.returncode:
                raise RuntimeError(f"LLVM could not compile the rules:\n{said.decode(errors='replace')}")
            return code

        try:
            pipe, process.stdin = process.stdin, None  # or `communicate` would use it once it is closed
            assert pipe
            with suppress(BrokenPipeError), pipe:  # `finish` then says why
                pipe.write(text.encode())
            yield finish
        finally:
            process.kill()


def _object_file(text: str, level: Level) -> bytes:
    machine, module = _target_machine(2 if level else 0), llvm.parse_assembly(text)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    module.verify()
    if level:
        # Not `tuning.inlining_threshold`, which llvmlite cuts down to one byte.
        for option in (*_OPTIONS, f"-inline-threshold={2500 if level == Level.THOROUGH else 700}"):
            llvm.set_option("firefight", option)
        tuning = llvm.create_pipeline_tuning_options(speed_level=level.value)
        # The loops are over a few combatants, weapons or effects, and mostly over none.
        tuning.loop_unrolling = tuning.loop_vectorization = tuning.loop_interleaving = False
        passes = llvm.create_pass_builder(machine, tuning)
        passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def check() -> None:
    """Raises if this system has no target in LLVM, or forbids running new machine code."""
    _target_machine()
    llvm.check_jit_execution()


def load(code: bytes) -> Any:
    """The code stays in memory for as long as what this returns."""
    loader = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _target_machine())
    loader.add_object_file(llvm.ObjectFileRef.from_data(code))
    loader.finalize_object()
    loader.code = code  # LLVM reads the bytes where they lie
    return loader


def _target_machine(level: int = 2) -> Any:
    """Any processor of this architecture, so that a cache folder can be shared between computers."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    # The relocation models are those that LLVM's loader needs on each architecture.
    reloc = (
        "static" if target.name.startswith("x86") else "pic" if target.name.startswith("ppc") else "default"
    )
    return target.create_target_machine(opt=level, reloc=reloc, codemodel="jitdefault", jit=True)


if __name__ == "__main__":
    sys.stdout.buffer.write(_object_file(sys.stdin.buffer.read().decode(), Level[sys.argv[1]]))
