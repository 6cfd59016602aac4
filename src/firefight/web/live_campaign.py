"""A campaign that is open at the table. Its file is the truth, and a terminal may be writing it too."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from firefight.app.campaigning import views
from firefight.app.campaigning.campaign import Campaign
from firefight.app.campaigning.party import Party
from firefight.app.campaigning.recovery_time import rest_needed
from firefight.core.viewer import Role

T = TypeVar("T")


@dataclass(frozen=True)
class CampaignMoment:
    version: str
    party: Party  # shared by every request, so nothing may change it

    @cached_property
    def _rest_needed(self) -> dict[int, int]:
        return rest_needed(self.party)

    def shown(self, role: Role) -> views.ShownCampaign:
        return views.show(self.party, role, needed=self._rest_needed)


class LiveCampaign:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._last: CampaignMoment | None = None

    async def using(self, work: Callable[[Campaign], T]) -> T:
        """Off the event loop."""

        def opened() -> T:
            with Campaign(self._folder) as campaign:
                return work(campaign)

        return await asyncio.to_thread(opened)

    def look(self) -> CampaignMoment:
        with Campaign(self._folder) as campaign, campaign.file.reading():
            last, version = self._last, str(campaign.revision())
            if last is None or (last.version, last.party.seed) != (version, campaign.file.head().seed):
                last = self._last = CampaignMoment(version, campaign.party())
            return last
