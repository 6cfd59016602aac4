"""Who a link lets in."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from firefight.app.commands.offers import Offer, offers, offers_at
from firefight.core.errors import FirefightError, StorageError
from firefight.core.quantities import read_point
from firefight.core.state import NOBODY, Combatant
from firefight.core.viewer import Viewer
from firefight.web.links import GM, Seat
from firefight.web.live_fight import Moment, Room
from firefight.web.live_fights import House
from firefight.web.screens import Screen

NO_SUCH_LINK = "There is nothing at this link. Check that it is whole, or ask the GM for a new one."


@dataclass(frozen=True, slots=True)
class Visit:
    house: House
    link: str
    room: Room
    seat: Seat
    now: Moment

    @property
    def screen(self) -> Screen:
        return self.now.screen(self.seat)

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.now.scene.fight, self.seat.gm)

    @property
    def actor(self) -> Combatant | None:
        """Whoever is up, if this seat may act for them."""
        turn = self.now.scene.fight.turn
        may_act = turn != NOBODY and (self.seat.gm or turn == self.seat.player)
        return self.viewer.fight.combatants[turn] if may_act else None

    @property
    def own_name(self) -> str | None:
        index = self.seat.player
        return None if index is None else self.viewer.name(self.viewer.fight.combatants[index])

    def offers(self, target: str = "", at: str = "") -> list[Offer]:
        if (actor := self.actor) is None:
            return []
        if at:
            return offers_at(self.now.scene, self.seat.gm, *read_point(at))
        return offers(self.now.scene, self.seat.gm, actor, self.viewer.find(target) if target else None)


async def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


TheHouse = Annotated[House, Depends(_house)]


async def _anyone(link: str, house: TheHouse, request: Request) -> Visit:
    if (admitted := house.admit(link)) is None:
        raise HTTPException(404)
    room, seat = admitted
    request.state.gm = seat.gm
    try:
        return Visit(house, link, room, seat, await room.refresh())
    except FirefightError as error:
        raise StorageError(str(error)) from None  # whatever it is, it is about the file


Anyone = Annotated[Visit, Depends(_anyone)]


async def _the_gm(visit: Anyone) -> Visit:
    if not visit.seat.gm:
        raise HTTPException(403, "Only the GM can see that.")
    return visit


async def _at_home(key: str, house: TheHouse, request: Request) -> House:
    if house.folder.links.seat(key) != GM:
        raise HTTPException(404)
    request.state.gm = True
    return house


TheGm = Annotated[Visit, Depends(_the_gm)]
AtHome = Annotated[House, Depends(_at_home)]
