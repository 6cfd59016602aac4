"""Counts which way each branch of a module goes in some sample fights, so that LLVM need not guess."""

import ctypes
import re
from collections.abc import Callable
from itertools import count
from typing import Any

from firefight.compiler import machine
from firefight.compiler.builder import weights

_BRANCH = re.compile(r"(br (i1 \S+), label \S+ label [^,\n]+).*")
_COUNTER = """
@branch_counts = global [{} x [2 x i64]] zeroinitializer
define internal void @count_branch(i64 %branch, i1 %test) {{
  %way = zext i1 %test to i64
  %place = getelementptr [2 x i64], ptr @branch_counts, i64 %branch, i64 %way
  %before = load i64, ptr %place
  %after = add i64 %before, 1
  store i64 %after, ptr %place
  ret void
}}"""


def with_counted_weights(text: str, play_samples: Callable[[Any], object]) -> str:
    """A branch that the samples never reach keeps the translator's guess."""
    numbers = count()
    counting, branches = _BRANCH.subn(
        lambda found: f"call void @count_branch(i64 {next(numbers)}, {found[2]})\n  {found[0]}", text
    )
    with machine.compiling(counting + _COUNTER.format(branches), machine.Level.NONE) as finish:
        loaded = machine.load(finish())
    play_samples(loaded)
    counts = iter(
        (ctypes.c_int64 * 2 * branches).from_address(loaded.get_global_value_address("branch_counts"))
    )

    def weighted(found: re.Match[str]) -> str:
        no, yes = next(counts)
        return found[1] + weights(yes + 1, no + 1) if yes + no else found[0]

    return _BRANCH.sub(weighted, text)
