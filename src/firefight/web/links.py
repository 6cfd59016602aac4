"""Links are the only passwords. They come from a secret in the fight's file, and so survive a restart."""

import base64
import hmac
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from firefight.storage.fight_file import FightFile

_KEPT_AS = "table secret"
_ROOM_LETTERS = 8


@dataclass(frozen=True, slots=True)
class Seat:
    gm: bool = False
    player: int | None = None  # the index of the combatant that it acts for


GM, WATCHER = Seat(gm=True), Seat()


@dataclass(frozen=True, slots=True)
class Links:
    secret: str

    @classmethod
    def fresh(cls) -> "Links":
        return cls(secrets.token_urlsafe(32))

    @classmethod
    def kept_in(cls, file: FightFile) -> "Links | None":
        with file.reading():
            secret = file.kept(_KEPT_AS)
        return cls(secret) if secret else None

    def keep_in(self, file: FightFile) -> "Links":
        with file.writing():
            file.keep(_KEPT_AS, self.secret)
        return self

    @property
    def room(self) -> str:
        return _signed(self.secret, "room")[:_ROOM_LETTERS]

    def link(self, seat: Seat) -> str:
        role = "gm" if seat.gm else "watcher" if seat.player is None else f"player {seat.player}"
        return self.room + _signed(self.secret, role)

    def seat(self, link: str, players: Iterable[int] = ()) -> Seat | None:
        seats = [GM, WATCHER, *(Seat(player=index) for index in players)]
        return next(
            (seat for seat in seats if hmac.compare_digest(self.link(seat).encode(), link.encode())), None
        )


@lru_cache(maxsize=4096)  # every stream checks its link again before each event
def _signed(secret: str, text: str) -> str:
    digest = hmac.digest(secret.encode(), text.encode(), "sha256")
    return base64.b32encode(digest[:15]).decode().lower()


def room_of(link: str) -> str:
    return link[:_ROOM_LETTERS]
