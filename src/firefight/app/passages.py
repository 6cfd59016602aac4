"""Lines that are read as one."""

from collections.abc import Iterable

from firefight.core.lines import Line
from firefight.core.state import NOBODY


def passages(lines: Iterable[Line]) -> list[list[Line]]:
    """Each line with those that run on from it."""
    found: list[list[Line]] = []
    for line in lines:
        if line.follows == NOBODY or not found:
            found.append([])
        found[-1].append(line)
    return found
