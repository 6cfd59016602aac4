"""Everything that one running table holds: its folder, its open fights and its forecaster."""

import asyncio
from contextlib import closing, suppress
from pathlib import Path

from firefight.core.errors import FirefightError
from firefight.storage.fight_file import FightFile
from firefight.web.folder import FIGHT_SUFFIX, Folder
from firefight.web.forecaster import Forecaster
from firefight.web.links import GM, WATCHER, Links, Seat, room_of
from firefight.web.live_fight import Room
from firefight.web.live_forecast import Outlook


class House:
    def __init__(self, folder: Folder, forecaster: Forecaster) -> None:
        self.folder, self.forecaster = folder, forecaster
        self.address = ""  # by which others reach it, once it is listening
        self.lan = False
        self.latest: Room | None = None  # the fight that the GM opened last
        self._rooms: dict[str, Room] = {}
        self._outlooks: dict[Room, Outlook] = {}
        self._tasks: dict[Room, list[asyncio.Task[None]]] = {}
        self._saved = _by_room(folder.files(FIGHT_SUFFIX))

    @property
    def start_page(self) -> str:
        return f"/home/{self.folder.links.link(GM)}"

    @property
    def waiting_page(self) -> str:
        return f"/join/{self.folder.links.link(WATCHER)}"

    def open(self, path: Path) -> Room:
        path = path.resolve()
        room = next((room for room in self._rooms.values() if room.path == path), None)
        if room is None:
            room = Room(path)
            if room.links.room in self._rooms:  # a copy of a file that is open, with the same secret
                room.renew_links()
            self._rooms[room.links.room] = room
            self._outlooks[room] = Outlook(room, self.forecaster)
        return room

    def admit(self, link: str) -> tuple[Room, Seat] | None:
        room = self._rooms.get(room_of(link))
        if room is None and (path := self._saved.pop(room_of(link), None)):
            with suppress(FirefightError):
                room = self.open(path)
        if room is None or (seat := room.seat(link)) is None:
            return None
        if room not in self._tasks:
            jobs = (room.follow_the_file(), self.outlook(room).keep_up())
            self._tasks[room] = [asyncio.create_task(job) for job in jobs]
        return room, seat

    def outlook(self, room: Room) -> Outlook:
        return self._outlooks[room]

    def renew_links(self, room: Room) -> None:
        """The folder's too, since they lead to the fight's."""
        self.folder.renew_links()
        before = room.links.room
        room.renew_links()
        self._rooms[room.links.room] = self._rooms.pop(before)
        room.announce()

    def close(self) -> None:
        for task in (task for tasks in self._tasks.values() for task in tasks):
            task.cancel()
        self.forecaster.close()
        for room in self._rooms.values():
            room.close()


def page_of(room: Room, seat: Seat) -> str:
    return f"/table/{room.links.link(seat)}"


def _by_room(paths: list[Path]) -> dict[str, Path]:
    """So that the links of an earlier evening work before the GM has opened anything."""
    found: dict[str, Path] = {}
    for path in paths:
        with suppress(FirefightError), closing(FightFile.open(path)) as file:
            if links := Links.kept_in(file):
                found.setdefault(links.room, path)
    return found
