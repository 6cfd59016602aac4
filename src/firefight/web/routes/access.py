"""Who a link lets in."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from firefight.app.commands.offers import Offer, offers, offers_at
from firefight.core.errors import FirefightError, StorageError
from firefight.core.quantities import read_point
from firefight.core.state import NOBODY, Combatant
from firefight.core.viewer import GM, PARTY, Role, Viewer
from firefight.web.live_fight import LiveFight, Moment
from firefight.web.live_fights import LiveFights, page_of
from firefight.web.screens import Screen

NO_SUCH_LINK = "There is nothing at this link. Check that it is whole, or ask the GM for a new one."


@dataclass(frozen=True, slots=True)
class Caller:
    fights: LiveFights
    link: str
    live: LiveFight
    role: Role
    now: Moment

    @property
    def screen(self) -> Screen:
        return self.now.screen(self.role)

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.now.snapshot.fight, GM if self.role.gm else PARTY)

    @property
    def actor(self) -> Combatant | None:
        """Whoever is up, if this role may act for them."""
        turn = self.now.snapshot.fight.turn
        may_act = turn != NOBODY and (self.role.gm or turn == self.role.player)
        return self.viewer.fight.combatants[turn] if may_act else None

    @property
    def own_name(self) -> str | None:
        index = self.role.player
        return None if index is None else self.viewer.name(self.viewer.fight.combatants[index])

    @property
    def personal_links(self) -> dict[str, str]:
        everyone = self.now.snapshot.fight.combatants
        return {everyone[index].name: self.address(Role(player=index)) for index in self.now.player_indexes}

    def address(self, role: Role) -> str:
        return self.fights.address + page_of(self.live, role)

    def offers(self, target: str = "", at: str = "") -> list[Offer]:
        if (actor := self.actor) is None:
            return []
        if at:
            return list(offers_at(self.now.snapshot, self.viewer.role, *read_point(at)))
        return list(
            offers(self.now.snapshot, self.viewer.role, actor, self.viewer.find(target) if target else None)
        )


async def _fights(request: Request) -> LiveFights:
    fights: LiveFights = request.app.state.fights
    return fights


AllFights = Annotated[LiveFights, Depends(_fights)]


async def _anyone(link: str, fights: AllFights, request: Request) -> Caller:
    if (admitted := fights.admit(link)) is None:
        raise HTTPException(404)
    live, role = admitted
    request.state.gm = role.gm
    try:
        return Caller(fights, link, live, role, await live.refresh())
    except FirefightError as error:
        raise StorageError(str(error)) from None  # whatever it is, it is about the file


Anyone = Annotated[Caller, Depends(_anyone)]


async def _the_gm(caller: Anyone) -> Caller:
    if not caller.role.gm:
        raise HTTPException(403, "Only the GM can see that.")
    return caller


async def _gms_fights(key: str, fights: AllFights, request: Request) -> LiveFights:
    if fights.folder.links.role(key) != GM:
        raise HTTPException(404)
    request.state.gm = True
    return fights


TheGm = Annotated[Caller, Depends(_the_gm)]
GmsFights = Annotated[LiveFights, Depends(_gms_fights)]
