"""LLVM itself: optimises a module's text into an object file, and loads one."""

import subprocess
import sys
from typing import Any

from llvmlite import binding as llvm

_OPTIONS = (
    "-inline-cold-callsite-threshold=150",  # a flag that is off its default is not so very rare
    # Both passes spend registers on the seldom-taken branches of a loop, and crowd out the usual path.
    "-disable-lsr",
    "-disable-machine-licm",
)


def object_file(text: str, thorough: bool = False) -> bytes:
    """Made in a process of its own, which Ctrl-C can end at once, and whose options touch no other LLVM."""
    command = [sys.executable, "-P", __file__, *["thorough"] * thorough]
    ran = subprocess.run(command, input=text.encode(), capture_output=True)
    if ran.returncode:
        raise RuntimeError(f"LLVM could not compile the rules:\n{ran.stderr.decode(errors='replace')}")
    return ran.stdout


def _optimised(text: str, thorough: bool) -> bytes:
    """It needs nothing but the C library. To be thorough takes twice as long, so it is for small modules."""
    machine, module = _target_machine(), llvm.parse_assembly(text)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    module.verify()
    # Not `tuning.inlining_threshold`, which llvmlite cuts down to one byte.
    for option in (*_OPTIONS, f"-inline-threshold={2500 if thorough else 700}"):
        llvm.set_option("firefight", option)
    tuning = llvm.create_pipeline_tuning_options(speed_level=2 if thorough else 1)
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


def _target_machine() -> Any:
    """Any processor of this architecture, so that a cache folder can be shared between computers."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    # The relocation models are those that LLVM's loader needs on each architecture.
    reloc = (
        "static" if target.name.startswith("x86") else "pic" if target.name.startswith("ppc") else "default"
    )
    return target.create_target_machine(opt=2, reloc=reloc, codemodel="jitdefault", jit=True)


if __name__ == "__main__":
    sys.stdout.buffer.write(_optimised(sys.stdin.buffer.read().decode(), "thorough" in sys.argv))
