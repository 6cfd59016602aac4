"""Who a link lets in."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from firefight.app.commands.offers import Offer, actor_for, offers_for
from firefight.core.errors import FirefightError, StorageError
from firefight.core.state import Combatant
from firefight.core.viewer import GM, PARTY, Role, Viewer
from firefight.web.live_fight import LiveFight, Moment
from firefight.web.live_fights import LiveFights
from firefight.web.screens import Screen
from firefight.web.visitors import Visitor


@dataclass(frozen=True, slots=True)
class Caller:
    fights: LiveFights
    link: str
    live: LiveFight
    role: Role
    now: Moment
    visitor: Visitor

    @property
    def screen(self) -> Screen:
        return self.now.screen(self.role)

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.now.snapshot.fight, self.role)

    @property
    def own(self) -> Combatant | None:
        return None if self.role.player is None else self.viewer.fight.combatants[self.role.player]

    @property
    def actor(self) -> Combatant | None:
        return actor_for(self.viewer)

    @property
    def personal_pages(self) -> dict[str, str]:
        everyone = self.now.snapshot.fight.combatants
        return {everyone[index].name: self.page(Role(player=index)) for index in self.now.player_indexes}

    def page(self, role: Role) -> str:
        return self.fights.page_for(self.live, role)

    def offers(self, target: str = "", at: str = "") -> list[Offer]:
        return offers_for(self.now.snapshot, self.role, target, at)


async def _fights(request: Request) -> LiveFights:
    fights: LiveFights = request.app.state.fights
    return fights


AllFights = Annotated[LiveFights, Depends(_fights)]


async def anyone(link: str, table: AllFights, request: Request) -> Caller:
    if (fights := table.owner_of(link)) is None or (admitted := await fights.admit(link)) is None:
        raise HTTPException(404)
    live, role = admitted
    request.state.gm = role.gm
    if role.gm and request.method == "GET" and request.query_params.get("as") == "players":
        role = PARTY
    try:
        return Caller(fights, link, live, role, await live.refresh(), request.state.visitor)
    except FirefightError as error:
        raise StorageError(str(error)) from None  # whatever it is, it is about the file


Anyone = Annotated[Caller, Depends(anyone)]


async def _the_gm(caller: Anyone) -> Caller:
    if not caller.role.gm:
        raise HTTPException(403, "Only the GM can see that.")
    return caller


async def _gms_fights(key: str, table: AllFights, request: Request) -> LiveFights:
    if (fights := table.owner_of(key)) is None or fights.folder.links.role(key) != GM:
        raise HTTPException(404)
    request.state.gm = True
    return fights


TheGm = Annotated[Caller, Depends(_the_gm)]
GmsFights = Annotated[LiveFights, Depends(_gms_fights)]
