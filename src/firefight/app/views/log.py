"""The log, as one viewer reads it."""

from collections.abc import Sequence
from dataclasses import dataclass

from firefight.core.lines import Circle


@dataclass(frozen=True, slots=True)
class Entry:
    """One command in the log, as its reader may see it. The players get only the round and the lines."""

    round: int
    lines: list[str]
    step: int = 0
    command: str = ""
    undone: bool = False
    times: Sequence[str] = ()  # the lines that mark the time
    bursts: Sequence[Circle] = ()

    def as_json(self, gm: bool) -> dict[str, object]:
        private = {"step": self.step, "command": self.command, "undone": self.undone} if gm else {}
        return {"round": self.round, "lines": self.lines, **private}
