"""Links are the only passwords. They come from a secret in the fight's file, and so survive a restart."""

import base64
import hmac
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from firefight.core.state import Combatant
from firefight.core.viewer import GM, PARTY, Role
from firefight.storage.fight_file import FightFile

T = TypeVar("T")

_KEPT_AS = "table secret"
_PREFIX_LETTERS = 8
_ID_LETTERS = 12


@dataclass(frozen=True, slots=True)
class Links:
    secret: str
    ended: tuple[str, ...] = ()  # the links that were ended alone, and the prefixes of whole sets

    @classmethod
    def read(cls, text: str) -> "Links | None":
        secret, *ended = text.split() or [""]
        return cls(secret, tuple(ended)) if secret else None

    @property
    def text(self) -> str:
        return " ".join((self.secret, *self.ended))

    @classmethod
    def fresh(cls) -> "Links":
        return cls(secrets.token_urlsafe(32))

    @classmethod
    def kept_in(cls, file: FightFile) -> "Links | None":
        with file.reading():
            return cls.read(file.kept(_KEPT_AS) or "")

    def keep_in(self, file: FightFile) -> "Links":
        with file.writing():
            file.keep(_KEPT_AS, self.text)
        return self

    @property
    def prefix(self) -> str:
        """What all the links to one fight start with."""
        return _signed(self.secret, "room")[:_PREFIX_LETTERS]

    def id_of(self, who: Combatant) -> str:
        """Not its identity itself, by which players would know it behind a mask in a later fight."""
        return _signed(self.secret, f"combatant {who.identity}")[:_ID_LETTERS]

    def link(self, role: Role) -> str:
        holder = "gm" if role.gm else "watcher" if role.player is None else f"player {role.player}"
        return self._link(holder)

    def link_of(self, member: Combatant) -> str:
        """In a campaign. It lasts from fight to fight, and through a change of name."""
        return self._link(f"member {member.identity}")

    def role(self, link: str, players: Iterable[int] = ()) -> Role | None:
        roles = [GM, PARTY, *(Role(player=index) for index in players)]
        return holder_of(link, {role: self.link(role) for role in roles})

    def without(self, link: str) -> "Links":
        return Links(self.secret, (*self.ended, link))

    def renewed(self, prefixes: Iterable[str]) -> "Links":
        """New ones, which remember what sets have been ended, for when those files are next opened."""
        sets = {*prefixes, *(one for one in self.ended if one == prefix_of(one))}
        return Links(Links.fresh().secret, tuple(sorted(sets)))

    def _link(self, holder: str) -> str:
        """One that was ended is signed again to make the next, which only the secret can do."""
        link = self.prefix + _signed(self.secret, holder)
        return self._link(link) if link in self.ended else link


def holder_of(link: str, links: Mapping[T, str]) -> T | None:
    same = (holder for holder, own in links.items() if hmac.compare_digest(own.encode(), link.encode()))
    return next(same, None)


@lru_cache(maxsize=4096)  # every stream checks its link again before each event
def _signed(secret: str, text: str) -> str:
    digest = hmac.digest(secret.encode(), text.encode(), "sha256")
    return base64.b32encode(digest[:15]).decode().lower()


def prefix_of(link: str) -> str:
    return link[:_PREFIX_LETTERS]
