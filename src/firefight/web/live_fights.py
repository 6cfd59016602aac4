"""Everything that one running table holds: its folder, its open fights and its forecaster."""

import asyncio
from collections import deque
from contextlib import closing, suppress
from pathlib import Path

from firefight.core.errors import FirefightError
from firefight.core.viewer import GM, PARTY, Role
from firefight.storage.fight_file import FightFile
from firefight.web.folder import FIGHT_SUFFIX, Folder
from firefight.web.forecaster import Forecaster
from firefight.web.links import Links, prefix_of
from firefight.web.live_fight import LiveFight
from firefight.web.live_forecast import LiveForecast

_DRAFTS_KEPT = 8  # a builder asks for its pictures as soon as it is told of them


class LiveFights:
    def __init__(self, folder: Folder, forecaster: Forecaster) -> None:
        self.folder, self.forecaster = folder, forecaster
        self.address = ""  # by which others reach it, once it is listening
        self.lan = False
        self.latest: LiveFight | None = None  # the fight that the GM opened last
        self.draft_pictures: deque[dict[str, bytes]] = deque(maxlen=_DRAFTS_KEPT)  # each by digest
        self.draft_notice = ""  # from the forecast that a builder is waiting for
        self._open: dict[str, LiveFight] = {}
        self._forecasts: dict[LiveFight, LiveForecast] = {}
        self._tasks: dict[LiveFight, list[asyncio.Task[None]]] = {}
        self._saved = _by_prefix(folder.files(FIGHT_SUFFIX))

    @property
    def start_page(self) -> str:
        return f"/home/{self.folder.links.link(GM)}"

    @property
    def waiting_page(self) -> str:
        return f"/join/{self.folder.links.link(PARTY)}"

    def open(self, path: Path) -> LiveFight:
        path = path.resolve()
        live = next((live for live in self._open.values() if live.path == path), None)
        if live is None:
            live = LiveFight(path)
            if live.links.prefix in self._open:  # a copy of a file that is open, with the same secret
                live.renew_links()
            self._open[live.links.prefix] = live
            self._forecasts[live] = LiveForecast(live, self.forecaster)
        return live

    def admit(self, link: str) -> tuple[LiveFight, Role] | None:
        live = self._open.get(prefix_of(link))
        if live is None and (path := self._saved.pop(prefix_of(link), None)):
            with suppress(FirefightError):
                live = self.open(path)
        if live is None or (role := live.role(link)) is None:
            return None
        if live not in self._tasks:
            jobs = (live.follow_the_file(), self.forecast_of(live).keep_up())
            self._tasks[live] = [asyncio.create_task(job) for job in jobs]
        return live, role

    def forecast_of(self, live: LiveFight) -> LiveForecast:
        return self._forecasts[live]

    def tell_of_draft(self, notice: str) -> None:
        self.draft_notice = notice

    def renew_links(self, live: LiveFight) -> None:
        """The folder's too, since they lead to the fight's."""
        self.folder.renew_links()
        before = live.links.prefix
        live.renew_links()
        self._open[live.links.prefix] = self._open.pop(before)
        live.announce()

    def close(self) -> None:
        for task in (task for tasks in self._tasks.values() for task in tasks):
            task.cancel()
        self.forecaster.close()
        for live in self._open.values():
            live.close()


def page_of(live: LiveFight, role: Role) -> str:
    return f"/table/{live.links.link(role)}"


def _by_prefix(paths: list[Path]) -> dict[str, Path]:
    """So that the links of an earlier evening work before the GM has opened anything."""
    found: dict[str, Path] = {}
    for path in paths:
        with suppress(FirefightError), closing(FightFile.open(path)) as file:
            if links := Links.kept_in(file):
                found.setdefault(links.prefix, path)
    return found
