"""What is compiled, and the digest that its machine code is cached under. This needs no LLVM."""

import hashlib
import platform
import sys
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from firefight.compiler.reach import Reach, Rule
from firefight.core.dice import MIXERS, STRIDE
from firefight.core.table import SilentTable

ENTRY = "play_seeds"  # the one function that the machine code offers


@dataclass(frozen=True)
class Simulation:
    play_out: Rule  # takes a fight, a tally and a table
    fight: type
    tally: type
    is_plain: bool = False  # so every `Rare` field is a constant, and whatever that rules out is left out

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.play_out, self.fight, self.tally, SilentTable, self.is_plain)

    @cached_property
    def digest(self) -> str:
        """Changes with anything that goes into the machine code."""
        tools = (version("llvmlite"), sys.version, sys.platform, platform.machine())
        compiler = [source.read_bytes() for source in sorted(Path(__file__).parent.glob("*.py"))]
        described = ascii((tools, compiler, MIXERS, STRIDE, self.reach.description))
        return hashlib.sha256(described.encode()).hexdigest()[:32]
