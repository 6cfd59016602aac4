"""A fight that is open at the table, and everyone who is watching it."""

import asyncio
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from firefight.app.commands.dispatch import Command
from firefight.app.fights import GM_ROLLS_SECONDS, Done, Faces, OpenFight
from firefight.app.snapshots import Snapshot
from firefight.app.view_versions import moved_on
from firefight.core.copying import fingerprint
from firefight.core.errors import FirefightError, Stale
from firefight.core.viewer import GM, PARTY, Role, Viewer
from firefight.storage.records import Head
from firefight.web.links import Links
from firefight.web.pings import Pings
from firefight.web.screens import Screen

T = TypeVar("T")

_POLL_SECONDS = 0.2
_RENEWAL_SECONDS = GM_ROLLS_SECONDS / 3


@dataclass(frozen=True)
class Moment:
    head: Head
    snapshot: Snapshot  # shared by every request, so nothing may change it
    screens: dict[Role, Screen]

    def screen(self, role: Role) -> Screen:
        return self.screens.get(role) or self.screens[PARTY]

    @property
    def gm(self) -> Screen:
        return self.screens[GM]

    @cached_property
    def state_version(self) -> str:
        """A version for the GM that notes and plain rolls leave alone."""
        return fingerprint(self.snapshot.fight)

    @property
    def player_indexes(self) -> list[int]:
        return [who.index for who in self.snapshot.fight.combatants if who.player and who.takes_part]


class LiveFight:
    """The file is the truth, and a terminal may be writing it too. `now` is the last look at it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._fight, self._identity = OpenFight.open(path), _identity(path)
        self.links = Links.kept_in(self._fight.file) or Links.fresh().keep_in(self._fight.file)
        self._apart: set[Role] = set()  # players who have been hidden, and so know more than the party
        self.now = self._look()
        self.real_dice: bool | None = None  # until a GM's page has said
        self.pings = Pings()
        self.viewers: Counter[Role] = Counter()
        # Every player's page asks for its actions at once. Together they would hold up the next command.
        self.one_player_at_a_time = asyncio.Lock()
        self.changed = asyncio.Event()  # set once and then replaced, so that no viewer misses it

    def role(self, link: str) -> Role | None:
        return self.links.role(link, self.now.player_indexes)

    def keep_links(self, links: Links) -> None:
        with self._lock:
            self.links = links.keep_in(self._fight.file)
            self.now = self._look()

    def announce(self) -> None:
        before, self.changed = self.changed, asyncio.Event()
        before.set()

    async def using(self, work: Callable[[OpenFight], T]) -> T:
        """Does something with the fight, off the event loop, and tells the viewers of any change."""

        def in_turn() -> T:
            with self._lock:
                self._catch_up()
                return work(self._fight)

        before = self.now
        try:
            return await asyncio.to_thread(in_turn)
        finally:
            if self.now is not before:
                self.announce()

    async def refresh(self) -> Moment:
        return await self.using(lambda fight: self.now)

    async def do(self, role: Role, command: Command, version: str | None, dice: Faces, by_hand: bool) -> Done:
        def run(fight: OpenFight) -> Done:
            while version in (None, self.now.screen(role).version) or version == self.now.state_version:
                try:
                    return fight.do(
                        command, dice, by_hand, role.player, self.now.head.revision, bool(self.real_dice)
                    )
                except Stale:
                    pass  # a terminal got in first, perhaps with something this role cannot see
                finally:
                    self._catch_up()
            raise moved_on()

        return await self.using(run)

    async def switch_dice(self, real: bool) -> None:
        def switch(fight: OpenFight) -> None:
            self.real_dice = fight.gm_rolls = real

        await self.using(switch)
        self.announce()

    async def follow_the_file(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if self.viewers.total():
                with suppress(FirefightError):  # the next command will say what is wrong with the file
                    await self.refresh()

    async def keep_real_dice_on(self) -> None:
        def renew(fight: OpenFight) -> None:
            fight.gm_rolls = bool(self.real_dice)

        while True:
            await asyncio.sleep(_RENEWAL_SECONDS)
            if self.real_dice:
                with suppress(FirefightError):
                    await self.using(renew)

    def close(self) -> None:
        with self._lock:
            with suppress(FirefightError):
                self._fight.gm_rolls = False  # or Discord's players would wait for a page that has gone
            self._fight.close()

    def _catch_up(self) -> None:
        if (identity := _identity(self.path)) != self._identity:
            replacement = OpenFight.open(self.path)  # as after `firefight new --force`
            self._fight.close()
            self._fight, self._identity = replacement, identity
            self.links.keep_in(replacement.file)
            replacement.gm_rolls = bool(self.real_dice)
        if self._fight.head() != self.now.head:
            self.now = self._look()

    def _look(self) -> Moment:
        with self._fight.file.reading():
            head, snapshot = self._fight.head(), self._fight.snapshot()
            fight, view = snapshot.fight, snapshot.game.view(snapshot.fight)
            self._apart |= {Role(player=who.index) for who in fight.combatants if who.player and who.hidden}
            roles = [role for role in (GM, PARTY, *self._apart) if (role.player or 0) < len(fight.combatants)]
            viewers = (Viewer(fight, role, still=True) for role in roles)
            screens = {one.role: Screen.of(self._fight, one, view, self.links) for one in viewers}
        return Moment(head, snapshot, screens)


def _identity(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_ino
    return None
