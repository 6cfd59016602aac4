"""Everything that a running table holds of one folder: its open fights, and the campaign if it is one.

Each campaign in the table's folder has one of these to itself, so every page and builder works in either.
"""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from firefight.app.campaigning.party import Party
from firefight.app.forecast_process import Forecaster, Listener
from firefight.core.errors import BadInput, FirefightError
from firefight.core.state import Combatant
from firefight.core.viewer import GM, PARTY, Role
from firefight.storage.campaign_file import is_a_campaign
from firefight.storage.fight_file import FightFile
from firefight.web.addresses import Addresses
from firefight.web.deleted_files import Bin
from firefight.web.folder import FIGHT_SUFFIX, Folder
from firefight.web.links import Links, holder_of, prefix_of
from firefight.web.live_campaign import CampaignMoment, LiveCampaign
from firefight.web.live_fight import LiveFight
from firefight.web.live_forecast import LiveForecast

_DRAFTS_KEPT = 8  # a builder asks for its pictures as soon as it is told of them
_CAMPAIGN_POLL_SECONDS = 1.0


class LiveFights:
    def __init__(self, folder: Folder, forecaster: Forecaster, table: "LiveFights | None" = None) -> None:
        self.folder, self.forecaster, self.table = folder, forecaster, table or self
        self.addresses: Addresses = table.addresses if table else Addresses()  # until it is listening
        self.stopping = asyncio.Event()  # on the table's own
        self.campaign = LiveCampaign(folder.path) if is_a_campaign(folder.path) else None
        self.current: LiveFight | None = None  # the one that the campaign's party is in
        self.latest: LiveFight | None = None  # on the table's own: the fight that the GM opened last
        self.draft_pictures: deque[dict[str, bytes]] = deque(maxlen=_DRAFTS_KEPT)  # each by digest
        self.notice = ""  # from the forecast that a page is waiting for
        self._followed: CampaignMoment | None = None
        self._campaigns: dict[Path, LiveFights] = {}
        self._open: dict[str, LiveFight] = {}
        self._forecasts: dict[LiveFight, LiveForecast] = {}
        self._tasks: dict[LiveFight, list[asyncio.Task[None]]] = {}
        self._saved = _by_prefix(folder.files(FIGHT_SUFFIX))

    @property
    def start_page(self) -> str:
        return f"{self.addresses.root}/home/{self.folder.links.link(GM)}"

    @property
    def waiting_page(self) -> str:
        return f"{self.addresses.root}/{'table' if self.campaign else 'join'}/{self.folder.links.link(PARTY)}"

    def campaigns(self) -> list["LiveFights"]:
        """Looked for each time, since a terminal may have made one."""
        for path in (paths := self.folder.campaigns()):
            if path not in self._campaigns:
                with suppress(FirefightError):
                    folder = Folder(path)
                    if any(folder.links.secret == one.folder.links.secret for one in self._everywhere()):
                        folder.keep_links(Links.fresh())  # a copy of another campaign's folder
                    self._campaigns[path] = LiveFights(folder, self.forecaster, self)
        return [self._campaigns[path] for path in paths if path in self._campaigns]

    def campaign_in(self, path: Path) -> "LiveFights":
        self.campaigns()
        return self._campaigns[path]

    def owner_of(self, link: str, search: bool = True) -> "LiveFights | None":
        """The folder that a link is to, or to one of whose fights. An open fight beats a copy of it."""
        prefix = prefix_of(link)
        for one in self._everywhere():
            if prefix in one._open or prefix == one.folder.links.prefix:
                return one
        folders = (self, *self.campaigns()) if search else self._everywhere()
        return next((one for one in folders if prefix in (*one._saved, one.folder.links.prefix)), None)

    async def role_of(self, link: str, search: bool) -> Role | None:
        """Between fights, a member has the party's. Without `search`, new campaigns are not looked for."""
        if (owner := self.owner_of(link, search)) is None:
            return None
        if role := owner.folder.links.role(link):
            return role
        if admitted := await owner.admit(link):
            return admitted[1]
        return PARTY if owner.member_with(link) else None

    def open(self, path: Path) -> LiveFight:
        path = path.resolve()
        live = next((live for live in self._open.values() if live.path == path), None)
        if live is None:
            live = LiveFight(path)
            is_a_copy = any(live.links.prefix in one._open for one in self.table._everywhere())
            if is_a_copy or live.links.prefix in self.folder.links.ended:
                live.keep_links(Links.fresh())
            self._open[live.links.prefix] = live
            self._forecasts[live] = LiveForecast(live, self.forecaster)
        return live

    async def admit(self, link: str) -> tuple[LiveFight, Role] | None:
        live = self._open.get(prefix_of(link))
        if live is None and (path := self._saved.pop(prefix_of(link), None)):
            with suppress(FirefightError):
                live = self.open(path)
        if self.campaign and (live is None or live is not self.current):
            with suppress(FirefightError):  # a fight can be played whatever has become of its campaign
                await self.follow(self.campaign)
            live = live or self.current
        if live is None or (role := self.role_in(live, link)) is None:
            return None
        if live not in self._tasks:
            jobs = [live.follow_the_file(), live.keep_real_dice_on(), self.forecast_of(live).keep_up()]
            jobs.append(self._follow_the_campaign(live))
            self._tasks[live] = [asyncio.create_task(job) for job in jobs]
        return live, role

    async def follow(self, campaign: LiveCampaign) -> CampaignMoment:
        """Looks at it afresh, so that its players' links lead to whichever fight the party is in."""
        now = self._followed = await asyncio.to_thread(campaign.look)
        before, self.current = self.current, None
        if fought := now.party.record.current:
            with suppress(FirefightError):  # the campaign's page says what is wrong with the file
                self.current = self.open(self.folder.file(fought.file))
        if before and before is not self.current:
            before.announce()  # which ends those players' streams
        return now

    def role_in(self, live: LiveFight, link: str) -> Role | None:
        if self._open.get(live.links.prefix) is not live:
            return None
        roles = [PARTY, *(Role(player=index) for index in live.now.player_indexes)]
        lasting = {role: self._campaign_link(live, role) for role in roles}
        return live.role(link) or holder_of(link, lasting)

    def page_for(self, live: LiveFight, role: Role) -> str:
        """For the players of a campaign, the link that they keep."""
        return self.page_at(self._campaign_link(live, role) or live.links.link(role))

    def page_at(self, link: str) -> str:
        return f"{self.addresses.root}/table/{link}"

    def party(self) -> Party | None:
        """As it stands, if this is a campaign. It is only to be read."""
        return self.campaign.look().party if self.campaign else None

    def forecast_of(self, live: LiveFight) -> LiveForecast:
        return self._forecasts[live]

    @contextmanager
    def noticing(self) -> Iterator[Listener]:
        """Keeps a job's latest notice where the page that is waiting for it will look."""
        try:
            yield lambda notice: setattr(self, "notice", notice.text)
        finally:
            self.notice = ""

    def renew_links(self, shown: LiveFight | None = None) -> None:
        """All at the table, since any of the GM's leads to the start page, and so to all the others."""
        for one in (self.table, *self.table.campaigns()):
            one._renew_own_links(shown)

    def end_link(self, live: LiveFight | None, link: str) -> None:
        """A player's or the watching one, with every other link that leads to the same view."""
        role = live and self.role_in(live, link)
        is_everyones = PARTY in (role, self.folder.links.role(link))
        if role == GM or not (role or is_everyones or self.member_with(link)):
            raise BadInput("That is not a player's link, or it has been ended already.")
        if is_everyones:
            for folder in {self.folder, self.table.folder}:
                folder.keep_links(folder.links.without(folder.links.link(PARTY)))
        elif lasting := self._campaign_link(live, role) if live and role else link:
            self.folder.keep_links(self.folder.links.without(lasting))
        if live and role:
            live.keep_links(live.links.without(live.links.link(role)))
            live.announce()

    def let_go(self, path: Path) -> None:
        """Of a fight or a campaign that is about to be moved."""
        if inner := self._campaigns.pop(path, None):
            inner._close_fights(list(inner._open.values()))
        self._close_fights([live for live in self._open.values() if live.path == path.resolve()])

    def close(self) -> None:
        for one in self._everywhere():
            one._close_fights(list(one._open.values()))
        self.forecaster.close()

    def _renew_own_links(self, shown: LiveFight | None = None) -> None:
        """A fight that is not in play gets its new ones when it is next opened, and so keeps its date."""
        binned = Bin(self.folder).contents().values()
        saved = _by_prefix([*self.folder.files(FIGHT_SUFFIX), *filter(Path.is_file, binned)])
        self.folder.keep_links(self.folder.links.renewed([*saved, *self._open]))
        self._close_fights([live for live in self._open.values() if live not in (shown, self.current)])
        for live in list(self._open.values()):
            before = live.links.prefix
            live.keep_links(Links.fresh())
            self._open[live.links.prefix] = self._open.pop(before)
            live.announce()
        for path in filter(is_a_campaign, binned):
            LiveFights(Folder(path), self.forecaster, self.table)._renew_own_links()

    def _everywhere(self) -> list["LiveFights"]:
        return [self, *self._campaigns.values()]

    def member_with(self, link: str) -> Combatant | None:
        members = self._followed.party.members if self._followed else []
        return holder_of(link, {who: self.folder.links.link_of(who) for who in members if who.player})

    def _campaign_link(self, live: LiveFight, role: Role) -> str:
        if live is not self.current or self._followed is None or role.gm:
            return ""
        if role.player is None:
            return self.folder.links.link(PARTY)
        member = self._followed.party.member_for(live.now.snapshot.fight.combatants[role.player])
        return self.folder.links.link_of(member) if member else ""

    async def _follow_the_campaign(self, live: LiveFight) -> None:
        while self.campaign:
            await asyncio.sleep(_CAMPAIGN_POLL_SECONDS)
            if live is self.current and live.viewers.total():
                with suppress(FirefightError):
                    await self.follow(self.campaign)

    def _close_fights(self, some: list[LiveFight]) -> None:
        for live in some:
            for task in self._tasks.pop(live, ()):
                task.cancel()
            del self._open[live.links.prefix], self._forecasts[live]
            self.table.latest = None if self.table.latest is live else self.table.latest
            live.announce()
            live.close()


def _by_prefix(paths: list[Path]) -> dict[str, Path]:
    """So that the links of an earlier evening work before the GM has opened anything."""
    found: dict[str, Path] = {}
    for path in paths:
        with suppress(FirefightError), closing(FightFile.open(path)) as file:
            if links := Links.kept_in(file):
                found.setdefault(links.prefix, path)
    return found
