"""The map and its picture, which are public, and the portraits and previews that only the pages ask for."""

import msgspec
from fastapi import APIRouter, Response

from firefight.app.commands.drags import drag_preview
from firefight.app.maps.pictures import media_type, picture_for
from firefight.app.maps.previews import exposure_layer, line_preview
from firefight.app.maps.view import map_view
from firefight.core.errors import BadInput, Refused
from firefight.core.quantities import read_point
from firefight.core.state import Combatant
from firefight.web.routes.access import Anyone, Caller
from firefight.web.routes.api import Problem, Words
from firefight.web.screens import PageCard

router = APIRouter(prefix="/api/{link}/map", responses={"4XX": {"model": Problem}})


@router.get("", summary="The map as this link may see it")
def shown_map(caller: Anyone) -> Response:
    """Its `version`, `fog`, `picture` (`version`, and `width` and `height` in metres) and `features`.
    Players under fog also get `visible` and `explored`: rings of points, to fill by the even-odd rule.

    A point is `[x, y]` in metres. A feature has an encounter's fields, but only the GM gets `lock` and
    `toughness`. Its `name` is what commands take, and its `label` is its own name or empty. `lines` are what
    to draw of a wall, less its gaps. `state` is null if it cannot change. `edge` marks the map's edge.
    """
    return _json(map_view(caller.viewer))


@router.get("/picture", summary="The map's picture, black where the players have not been")
def picture(caller: Anyone) -> Response:
    """Under fog it is a JPEG. Fetch it again when its `version` changes."""
    if (content := picture_for(caller.viewer)) is None:
        raise BadInput("This map has no picture.")
    return Response(content, media_type=media_type(content))


@router.get("/portrait/{id}", include_in_schema=False)
async def portrait(caller: Anyone, id: str) -> Response:
    digest = _combatant(caller, id).portrait
    if not digest:
        raise BadInput("That combatant has no portrait.")
    content = await caller.live.using(lambda fight: fight.file.attachment(digest))
    return Response(content, media_type=media_type(content))


@router.get("/way", include_in_schema=False)
def way(caller: Anyone, to: Words, who: Words = "") -> Response:
    """`who` is the link's own character or whoever is up, unless given. A player cannot ask it of an enemy.

    It gives `points` and `length`, or else `why_not`. `end` is where one move of `reach` metres stops, which
    in SLA is a round's run. `steps` are the points that far, and `arrives` says whether that is the goal.
    `cover` from each enemy and `exposure` are for that spot. If the goal is `unexplored`, the way leads `to`
    the nearest known spot.

    For whoever the link acts for, `commands` would make the move, or else `why_not` is the refusal.
    An SLA order goes on until it is done, so its `end` is the goal.
    """
    mover, reach = _mover(caller, who)
    acts = caller.actor is not None and _mover(caller, "")[0].index == mover.index
    return _json(drag_preview(caller.now.snapshot, caller.role, mover, read_point(to), reach, acts))


@router.get("/line", include_in_schema=False)
def line(caller: Anyone, target: Words, who: Words = "") -> Response:
    """Its `points`, `distance` and `cover`, whether the GM `ruled` that, and what it is given `by`."""
    return _json(line_preview(caller.viewer, _own(caller, who)[0], _combatant(caller, target)))


@router.get("/exposure", include_in_schema=False)
def exposure(caller: Anyone, who: Words = "") -> Response:
    """Its `spots` are `cell` metres apart. 0 is hidden from all the known enemies that it is `against`."""
    return _json(exposure_layer(caller.viewer, *_mover(caller, who)))


def _json(answer: object) -> Response:
    return Response(msgspec.json.encode(answer), media_type="application/json")


def _combatant(caller: Caller, key: str) -> Combatant:
    """By its id or its name."""
    card = caller.screen.card(key)
    return caller.viewer.find(card["name"] if card else key)


def _own(caller: Caller, key: str) -> tuple[Combatant, PageCard]:
    """One whose numbers the caller may know."""
    if not (key or caller.actor or caller.screen.up):
        raise BadInput("Nobody is up. Say whom you mean, with who=NAME.")
    who = caller.actor if caller.actor and not key else _combatant(caller, key or caller.screen.up or "")
    card = caller.screen.card(caller.live.links.id_of(who))
    if card is None or "reach" not in card:
        raise Refused(f"Only the GM can see that for {caller.viewer.name(who)}.")
    return who, card


def _mover(caller: Caller, key: str) -> tuple[Combatant, float]:
    """Or its vehicle, with how far one move takes it. In a game of phases, that is a round of them."""
    who, card = _own(caller, key)
    mover = _combatant(caller, card["aboard"]) if card["aboard"] else who
    return mover, card["reach"] * max(1, len(card["phases"]))
