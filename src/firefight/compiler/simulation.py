"""What is compiled, and the digest that its machine code is cached under. This needs no LLVM."""

import hashlib
import platform
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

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
    # A plain fight and its empty tally, which show the way that each branch usually goes.
    sample: Callable[[], tuple[Any, Any]] | None = None

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.play_out, self.fight, self.tally, SilentTable, self.is_plain)

    @cached_property
    def digest(self) -> str:
        """Changes with anything that goes into the machine code."""
        tools = (version("llvmlite"), sys.version, sys.platform, platform.machine())
        compiler = [source.read_bytes() for source in sorted(Path(__file__).parent.glob("*.py"))]
        described = ascii((tools, compiler, MIXERS, STRIDE, bool(self.sample), self.reach.description))
        return hashlib.sha256(described.encode()).hexdigest()[:32]
