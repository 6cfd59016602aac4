"""One viewer's picture of a fight at one moment. It is made once, however many are watching."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import msgspec

from firefight.app import views
from firefight.app.fights import Entry, OpenFight
from firefight.app.view_types import Shown, ShownCard
from firefight.core.view import View
from firefight.core.viewer import Viewer
from firefight.web.rendering import render, side_numbers

RECENT_ENTRIES = 20
RECENT_LINES = 80


class PageCard(ShownCard):
    harms: list[str]  # the conditions that are to look like harm
    vitals: list[str]  # the counts in `harm` that go down, and not up, with it


@dataclass(frozen=True)
class Screen:
    gm: bool
    state: Shown
    log: list[Entry]
    version: str
    harmless: frozenset[str]  # conditions that are not to look like harm
    vitals: list[str]
    aboard: dict[str, str]  # the vehicle of each who is in one

    @classmethod
    def of(cls, fight: OpenFight, viewer: Viewer, view: View, revision: int) -> "Screen":
        """The players' version is made only from what they see: a gap in a count would betray hidden acts."""
        state, log = views.show(fight.game, viewer, view), _recent(fight.log_backwards(viewer))
        seen = msgspec.json.encode([state, [entry.lines for entry in log], revision if viewer.gm else 0])
        harmless = frozenset(badge.name for card in view.cards for badge in card.badges if badge.harmless)
        vitals = sorted({name for card in view.cards for name in card.vitals})
        aboard = {
            viewer.name(who): viewer.name(vehicle)
            for vehicle in viewer.visible()
            for who in fight.game.carried(viewer.fight, vehicle)
            if viewer.sees(who.index) and not who.removed
        }
        return cls(viewer.gm, state, log, hashlib.sha256(seen).hexdigest()[:16], harmless, vitals, aboard)

    @cached_property
    def sides(self) -> dict[str, int]:
        return side_numbers(self.state["combatants"])

    @cached_property
    def cards(self) -> list[PageCard]:
        return [
            {
                **card,
                "harms": [name for name in card["conditions"] if name not in self.harmless],
                "vitals": self.vitals,
            }
            for card in self.state["combatants"]
        ]

    def card(self, name: str | None) -> PageCard | None:
        return next((card for card in self.cards if card["name"] == name), None)

    @cached_property
    def document(self) -> dict[str, object]:
        return {
            "version": self.version,
            "state": self.state,
            "log": [entry.as_json(self.gm) for entry in self.log],
        }

    @cached_property
    def for_api(self) -> bytes:
        return json.dumps(self.document).encode()  # ASCII, as some clients end a line at U+2028

    @cached_property
    def regions(self) -> dict[str, str]:
        facts = {"state": self.state, "cards": self.cards, "entries": self.log, "sides": self.sides}
        return {name: render(f"parts/{name}.html", **facts) for name in ("status", "order", "log")}

    @cached_property
    def for_page(self) -> bytes:
        drawn = {"version": self.version, "state": self.state, "sides": self.sides, "regions": self.regions}
        return msgspec.json.encode(drawn | {"aboard": self.aboard})


def _recent(backwards: Iterable[Entry]) -> list[Entry]:
    """Counted in what this viewer can read, or a hidden act would push a line off the top."""
    kept, spare = [], RECENT_LINES
    for entry in islice(backwards, RECENT_ENTRIES):
        kept.append(replace(entry, lines=entry.lines[-spare:]))
        if (spare := spare - len(entry.lines)) <= 0:
            break
    return kept[::-1]
