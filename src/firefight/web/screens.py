"""One audience's picture of a fight at one moment. It is made once, however many are watching."""

import hashlib
import json
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from firefight.app import views
from firefight.app.fights import Entry, OpenFight
from firefight.app.scenes import Scene
from firefight.core.audience import Audience
from firefight.web.drawing import render, side_numbers

RECENT_ENTRIES = 20
RECENT_LINES = 80
_USUALLY_UNSEEN = 10


@dataclass(frozen=True)
class Screen:
    gm: bool
    state: dict[str, Any]
    log: list[Entry]
    version: str

    @classmethod
    def of(cls, fight: OpenFight, scene: Scene, revision: int, gm: bool) -> "Screen":
        """The players' version is made only from what they see: a gap in a count would betray hidden acts."""
        state, log = views.show(scene.game, Audience(scene.fight, gm)), _recent(fight, revision, gm)
        seen = json.dumps([state, [entry.lines for entry in log], revision if gm else 0])
        return cls(gm, state, log, hashlib.sha256(seen.encode()).hexdigest()[:16])

    @cached_property
    def sides(self) -> dict[str, int]:
        return side_numbers(self.state["combatants"])

    def card(self, name: str | None) -> dict[str, Any] | None:
        return next((card for card in self.state["combatants"] if card["name"] == name), None)

    @cached_property
    def document(self) -> dict[str, Any]:
        return {"version": self.version, "state": self.state, "log": log_document(self.log, self.gm)}

    @cached_property
    def for_api(self) -> str:
        return json.dumps(self.document)

    @cached_property
    def regions(self) -> dict[str, str]:
        facts = {"state": self.state, "entries": self.log, "sides": self.sides}
        return {name: render(f"parts/{name}.html", **facts) for name in ("status", "order", "log")}

    @cached_property
    def for_page(self) -> str:
        drawn = {"version": self.version, "state": self.state, "sides": self.sides, "regions": self.regions}
        return json.dumps(drawn)


def log_document(entries: list[Entry], gm: bool) -> list[dict[str, Any]]:
    return [asdict(entry) if gm else {"round": entry.round, "lines": entry.lines} for entry in entries]


def _recent(fight: OpenFight, most_steps: int, gm: bool) -> list[Entry]:
    """Counted in what this audience can read, or a hidden act would push a line off the top."""
    steps = RECENT_ENTRIES if gm else RECENT_ENTRIES + _USUALLY_UNSEEN
    while not _enough(entries := fight.log(not gm, last=steps)) and steps < most_steps:
        steps *= 2
    kept: list[Entry] = []
    room = RECENT_LINES
    for entry in reversed(entries[-RECENT_ENTRIES:]):
        if room > 0:
            kept.append(replace(entry, lines=entry.lines[-room:]))
            room -= len(entry.lines)
    return kept[::-1]


def _enough(entries: list[Entry]) -> bool:
    return len(entries) >= RECENT_ENTRIES or sum(len(entry.lines) for entry in entries) >= RECENT_LINES
