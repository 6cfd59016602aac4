"""One viewer's picture of a fight at one moment. It is made once, however many are watching."""

import json
from dataclasses import dataclass
from functools import cached_property

import msgspec

from firefight.app.fights import OpenFight
from firefight.app.maps.previews import blast_ground
from firefight.app.maps.view import players_map_json
from firefight.app.view_versions import seen_by
from firefight.app.views.json_types import Shown, ShownCard, ShownHazard
from firefight.app.views.log import Entry
from firefight.app.views.mission_text import task_progress
from firefight.app.views.text import initials
from firefight.core.space import Point
from firefight.core.state import NOBODY
from firefight.core.view import Card, View
from firefight.core.viewer import Viewer
from firefight.web.links import Links
from firefight.web.rendering import render, side_numbers


class PageCard(ShownCard):
    id: str  # lasts through a change of name, and tells nothing
    aboard: str | None  # the id of its vehicle, or of whoever carries it
    half_width: float  # metres
    portrait: str  # a version of its picture, if it has one
    harms: list[str]  # the conditions that are to look like harm
    vitals: list[str]  # the counts in `harm` that go down, and not up, with it


class Blast(ShownHazard):
    """One that lies waiting, or that has just gone off and has no name."""

    within: list[list[Point]] | None


@dataclass(frozen=True)
class Screen:
    gm: bool
    state: Shown
    log: list[Entry]
    version: str
    cards: list[PageCard]
    map: str  # its version
    blasts: list[Blast]
    players_map: bytes | None  # it changes with most of their moves, so it is sent along with the view

    @classmethod
    def of(cls, fight: OpenFight, viewer: Viewer, view: View, links: Links) -> "Screen":
        state, log, terrain, version = seen_by(fight, viewer, view)
        aboard = {who.carrying: links.id_of(who) for who in viewer.visible() if who.carrying != NOBODY}
        aboard |= {
            who.index: links.id_of(vehicle)
            for vehicle in viewer.visible()
            for who in fight.game.carried(viewer.fight, vehicle)
        }
        in_view = (card for card in view.cards if viewer.sees(card.who.index))
        cards = [
            for_page(shown, card, links.id_of(card.who), aboard.get(card.who.index))
            for shown, card in zip(state["combatants"], in_view, strict=True)
        ]
        known = None if viewer.gm else players_map_json(viewer)
        return cls(viewer.gm, state, log, version, cards, terrain, _blasts(viewer, state, log), known)

    @cached_property
    def sides(self) -> dict[str, int]:
        return side_numbers(self.cards)

    @cached_property
    def up(self) -> str | None:
        card = None if self.state["over"] else self.card(self.state["turn"])
        return card["id"] if card else None

    def card(self, key: str | None) -> PageCard | None:
        """By its id or its name."""
        return next((card for card in self.cards if key in (card["id"], card["name"])), None)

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
        names = ["status", "goals", "order", "log", *(["coming"] if self.gm else [])]
        return {name: render(f"parts/{name}.html", screen=self) for name in names}

    @cached_property
    def for_page(self) -> bytes:
        drawn = {name: getattr(self, name) for name in ("version", "cards", "up", "sides", "regions", "map")}
        drawn["initials"] = {card["id"]: initials(card["name"]) for card in self.cards}
        drawn["tasks"] = [task | {"note": task_progress(task)} for task in self.state["tasks"] if task["at"]]
        drawn["awaited"] = [
            {**who, "side": arrival["side"], "when": arrival["when"], "initials": initials(who["name"])}
            for arrival in self.state.get("arrivals", ())
            for who in arrival["combatants"]
        ]
        return msgspec.json.encode(drawn | {"over": self.state["over"], "blasts": self.blasts})


def for_page(shown: ShownCard, card: Card, id: str, aboard: str | None) -> PageCard:
    harmless = {badge.name for badge in card.badges if badge.harmless}
    harms = [name for name in shown["conditions"] if name not in harmless]
    portrait, vitals = card.who.portrait[:12], list(card.vitals)
    return {
        **shown,
        "id": id,
        "aboard": aboard,
        "half_width": card.who.half_width,
        "portrait": portrait,
        "harms": harms,
        "vitals": vitals,
    }


def _blasts(viewer: Viewer, state: Shown, log: list[Entry]) -> list[Blast]:
    bursts = log[-1].bursts if log else ()
    gone_off = [ShownHazard(name="", at=[x, y], radius=radius, note="") for x, y, radius in bursts]
    return [
        {**one, "within": blast_ground(viewer, Point(*one["at"]), one["radius"])}
        for one in gone_off + state["hazards"]
    ]
