"""What the table's map asks for, besides the API: a ping, and the players' tokens."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from firefight.core.limits import FARTHEST_METRES
from firefight.core.viewer import PARTY
from firefight.web.routes.access import Anyone, TheGm
from firefight.web.routes.api import Body

router = APIRouter(prefix="/table/{link}", include_in_schema=False)

Metres = Annotated[float, Field(ge=-FARTHEST_METRES, le=FARTHEST_METRES)]


class Pointing(Body):
    at: tuple[Metres, Metres]


@router.post("/ping", status_code=204, response_class=Response)  # or its empty body would claim to be JSON
async def ping(caller: Anyone, sent: Pointing) -> None:
    own = caller.own and caller.now.screen(PARTY).card(caller.live.links.id_of(caller.own))
    by = "GM" if caller.role.gm else own["name"] if own else "A player"
    caller.live.pings.add(caller.role, by, sent.at)
    caller.live.announce()


@router.get("/players-view")
async def players_view(caller: TheGm) -> Response:
    return Response(caller.now.screen(PARTY).for_page, media_type="application/json")
