"""The pinned message: the order of play and the map as the players see them, or the party between fights."""

import threading
from typing import NamedTuple

from firefight.app.campaigning import views
from firefight.app.campaigning.campaign_text import campaign_lines
from firefight.app.campaigning.party import Party
from firefight.app.snapshots import Snapshot
from firefight.app.view_versions import Seen
from firefight.app.views.mission_text import mission_lines
from firefight.app.views.text import status_line, turn_line
from firefight.core.viewer import PARTY, Role
from firefight.discord.messages import digest, items, set_out
from firefight.posts.layout import Block
from firefight.posts.map_image.page import map_png

_UP = "\N{BLACK RIGHT-POINTING POINTER} "
_CUT_SHORT = "\n\N{HORIZONTAL ELLIPSIS} /show has the rest."
_drawing = threading.Lock()  # Matplotlib's settings are global


class Board(NamedTuple):
    text: str
    version: str  # of what the players see, as an edit for a hidden act would betray it
    snapshot: Snapshot | None = None  # to draw the map from

    def picture(self) -> bytes | None:
        return map_picture(self.snapshot, PARTY) if self.snapshot else None


def board_of_fight(snapshot: Snapshot, now: Seen) -> Board:
    shown = now.state
    up = None if shown["over"] else shown["turn"]
    order = [
        Block("bold", _UP + status_line(card)) if card["name"] == up else Block("item", status_line(card))
        for card in shown["combatants"]
    ]
    heading = [Block("title", shown["title"] or "The fight"), Block("heading", turn_line(shown))]
    text = _one_message([*heading, *order, *items(mission_lines(shown))])
    return Board(text, digest([shown, now.map]), snapshot)


def board_of_party(party: Party) -> Board:
    title, *lines = campaign_lines(views.show(party, PARTY))
    text = _one_message([Block("title", title), *items(line.strip() for line in lines)])
    return Board(text, digest(text))


def map_picture(snapshot: Snapshot, role: Role) -> bytes:
    with _drawing:
        return map_png(snapshot, role)


def _one_message(blocks: list[Block]) -> str:
    first, *rest = set_out(blocks)
    return first.replace("\n\n", "\n") + (_CUT_SHORT if rest else "")
