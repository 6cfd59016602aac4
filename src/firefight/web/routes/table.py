"""The table's page, and the pieces that it fetches as it goes."""

import asyncio
import math
from contextlib import suppress
from typing import Any

import segno
from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, JSONResponse
from markupsafe import Markup

from firefight.app.commands import controls
from firefight.app.commands.offers import variants
from firefight.core.errors import BadInput, DieNeeded
from firefight.core.quantities import read_point
from firefight.posts.markup import MARKUPS
from firefight.web.drawing import render
from firefight.web.routes import api
from firefight.web.routes.access import Anyone, TheGm, Visit
from firefight.web.routes.api import Words
from firefight.web.routes.streams import stream

router = APIRouter(prefix="/table/{link}", include_in_schema=False, default_response_class=HTMLResponse)


@router.get("")
async def page(visit: Anyone) -> str:
    if visit.seat.gm:
        visit.house.latest = visit.room
    return render(
        "table.html",
        link=visit.link,
        gm=visit.seat.gm,
        own_name=visit.own_name,
        start_page=visit.house.start_page if visit.seat.gm else None,
        state=visit.screen.state,
        game=visit.now.scene.game.title,
        regions={name: Markup(html) for name, html in visit.screen.regions.items()},
        formats=list(MARKUPS),
    )


@router.get("/live")
async def live(visit: Anyone) -> Response:
    room, outlook = visit.room, visit.house.outlook(visit.room)
    if visit.seat.gm and visit.house.latest is None:
        visit.house.latest = room  # after a restart, the GM's page comes back without being loaded again

    def latest() -> dict[str, bytes]:
        view = {"view": room.now.screen(visit.seat).for_page}
        return view | {"forecast": outlook.for_page()} if visit.seat.gm else view

    return stream(visit, latest)


@router.post("/do", response_class=JSONResponse)
async def do(visit: Anyone, sent: api.Command) -> Any:
    """As the API's, but being asked for a die is no failure for the browser to log."""
    try:
        return await api.commands(visit, sent)
    except DieNeeded as needed:
        return {"die": {"sides": needed.sides, "purpose": needed.purpose}}


@router.get("/actions")
async def actions(visit: Anyone, target: Words = "", at: Words = "") -> str:
    return await asyncio.to_thread(_actions, visit, target, at)


@router.get("/sheet")
async def sheet(visit: TheGm, name: Words) -> str:
    scene, who = visit.now.scene, visit.viewer.find(name)
    return render(
        "dialogs/sheet.html",
        card=visit.screen.card(who.name),
        sides=visit.screen.sides,
        settings=controls.settings(scene, who),
        conditions=list(scene.game.conditions),
        stats=list(scene.game.stats),
        effects=list(dict.fromkeys(effect.label for effect in who.effects if not effect.condition)),
        names=await asyncio.to_thread(controls.catalogue_names, scene),
    )


@router.get("/commands")
async def commands(visit: Anyone) -> str:
    scene, gm = visit.now.scene, visit.seat.gm
    return render(
        "dialogs/commands.html",
        gm=gm,
        state=visit.screen.state,
        topics=controls.sentences(scene, gm),
        names=await asyncio.to_thread(controls.catalogue_names, scene) if gm else {},
        rulings=scene.game.sheets.rulings_in_force(scene.fight.rulings) if gm else {},
    )


@router.get("/players")
async def players(visit: TheGm) -> str:
    links = await api.links(visit)
    addresses = [(None, links["players"]), *links["personal"].items()]
    seats = [{"name": name, "address": address, "code": _qr_code(address)} for name, address in addresses]
    return render("dialogs/players.html", seats=seats, lan=visit.house.lan)


@router.get("/advice")
async def advice(visit: TheGm) -> str:
    return render("dialogs/advice.html", advice=await api.advice(visit), version=visit.screen.version)


@router.get("/log")
async def whole_log(visit: Anyone) -> str:
    entries = await visit.room.using(lambda fight: fight.log(not visit.seat.gm, full=True))
    return render("log.html", entries=entries, state=visit.screen.state, link=visit.link)


def _actions(visit: Visit, name: str, at: str) -> str:
    screen = visit.screen
    actor = screen.card(visit.viewer.name(visit.actor)) if visit.actor else None
    target = screen.card(name)
    target = None if target is actor else target
    point = None
    with suppress(BadInput):
        point = read_point(at) if actor and not target else None
    there = target["at"] if target else point
    scene, gm = visit.now.scene, visit.seat.gm
    aimed = (visit.offers(name) if target else visit.offers(at=at)) if there else []
    # A weapon's first attack is its plainest, and the other ways are built on that.
    for attack in {
        offer["weapon"]: offer for offer in aimed[::-1] if offer["attack"] and not offer["why_not"]
    }.values():
        attack["further"] = controls.further_parts(scene, attack["command"], gm)
        attack["variants"] = variants(scene, attack, visit.viewer.find(name)) if attack["odds"] else []
    return render(
        "parts/actions.html",
        gm=gm,
        version=screen.version,
        sides=screen.sides,
        acting=visit.actor is not None,
        actor=actor,
        own=screen.card(visit.own_name),
        target=target,
        point=point,
        distance=math.dist(actor["at"], there) if actor and there else None,
        aimed=aimed,
        alone=visit.offers(),
    )


def _qr_code(address: str) -> Markup:
    return Markup(segno.make(address, error="m").svg_inline(omitsize=True, border=3, light="#fff"))
