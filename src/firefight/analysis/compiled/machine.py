"""What the machine code is made for, which the compiler and the loader must agree on."""

from typing import Any

from llvmlite import binding as llvm

ENTRY = "play_seeds"


def target_machine() -> Any:
    """Any processor of this architecture, so that a cache folder can be shared between computers."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    # The relocation models are those that numba's own JIT needs on each architecture.
    reloc = (
        "static" if target.name.startswith("x86") else "pic" if target.name.startswith("ppc") else "default"
    )
    return target.create_target_machine(opt=2, reloc=reloc, codemodel="jitdefault", jit=True)
