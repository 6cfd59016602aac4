"""The table's page, and the pieces that it fetches as it goes."""

import asyncio
import math
from collections.abc import Collection, Mapping
from contextlib import nullcontext, suppress
from typing import Any, cast

import msgspec
import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from firefight.app.commands import page_forms
from firefight.app.commands.offers import variants
from firefight.app.commands.overrides import is_named
from firefight.app.commands.terrain import has_darkness
from firefight.app.forecasting.advice import text
from firefight.app.forecasting.result_types import Advice
from firefight.app.pending_question import may_answer, pending_in
from firefight.app.snapshots import Snapshot
from firefight.app.views.question import question_for
from firefight.core.errors import BadInput
from firefight.core.quantities import read_point
from firefight.core.viewer import PARTY, Viewer
from firefight.posts.markup import MARKUPS
from firefight.web.campaign_pages import players_view
from firefight.web.links import prefix_of
from firefight.web.live_fights import LiveFights
from firefight.web.rendering import render
from firefight.web.routes import api
from firefight.web.routes.access import AllFights, Anyone, Caller, TheGm, anyone
from firefight.web.routes.api import Words
from firefight.web.routes.streams import next_news

router = APIRouter(prefix="/table/{link}", include_in_schema=False, default_response_class=HTMLResponse)


class Asking(api.Body):
    seen: tuple[str, ...] = ()  # as the last answer gave it


@router.get("")
async def page(link: str, table: AllFights, request: Request) -> str:
    if between_fights := await _players_sheet(link, table):
        return render("party.html", link=link, sheet=Markup(between_fights))
    caller = await anyone(link, table, request)
    if caller.role.gm:
        table.latest = caller.live
    return render(
        "table.html",
        link=caller.link,
        gm=caller.role.gm,
        own=caller.own and caller.screen.card(caller.live.links.id_of(caller.own)),
        start_page=caller.fights.start_page if caller.role.gm else None,
        in_a_campaign=caller.fights.campaign is not None,
        to_write_back=caller.live is caller.fights.current,
        state=caller.screen.state,
        game=caller.now.snapshot.game.title,
        regions={name: Markup(html) for name, html in caller.screen.regions.items()},
        mapped=_has_a_map(caller),
        darkness=has_darkness(caller.now.snapshot.game),
        formats=list(MARKUPS),
    )


@router.get("/party")
async def party(link: str, table: AllFights) -> str:
    """Empty once the link leads anywhere else."""
    return await _players_sheet(link, table)


@router.post("/live")  # so that it has an Origin, and a page learns at once if its commands would be refused
async def live_news(caller: Anyone, request: Request, asking: Asking) -> Response:
    live, forecast = caller.live, caller.fights.forecast_of(caller.live)
    if caller.role.gm and (table := caller.fights.table).latest is None:
        table.latest = live  # after a restart, the GM's page comes back without being loaded again

    def latest() -> dict[str, bytes]:
        screen = live.now.screen(caller.role)
        news = {"map": screen.players_map} if screen.players_map else {}  # first, so that the view finds it
        news |= {"view": screen.for_page, "waiting": _waiting(caller)}
        if pings := live.pings.for_page():
            news["pings"] = pings
        return news | {"forecast": forecast.for_page()} if caller.role.gm else news

    found = await next_news(caller, request, latest, asking.seen)
    answer = {"seen": found.seen, "news": {name: msgspec.Raw(data) for name, data in found.changed.items()}}
    return Response(msgspec.json.encode(answer), media_type="application/json")


@router.get("/actions")
async def actions(caller: Anyone, target: Words = "", at: Words = "", moves_only: bool = False) -> str:
    async with nullcontext() if caller.role.gm else caller.live.one_player_at_a_time:
        return await asyncio.to_thread(_actions, caller, target, at, moves_only)


@router.get("/sheet")
async def sheet(caller: TheGm, name: Words) -> str:
    card = caller.screen.card(name) or caller.screen.card(caller.viewer.find(name).name)
    return await asyncio.to_thread(sheet_dialog, caller.now.snapshot, card, sides=caller.screen.sides)


def sheet_dialog(snapshot: Snapshot, card: Any, sides: Collection[str] = (), in_a_fight: bool = True) -> str:
    who, names = snapshot.find(card["name"]), page_forms.catalogue_names(snapshot)
    return render(
        "dialogs/sheet.html",
        card=card,
        sides=sides,
        in_a_fight=in_a_fight,
        loose=[] if in_a_fight else [weapon.name for weapon in snapshot.game.campaign.loose_weapons(who)],
        settings=page_forms.settings(snapshot, who),
        conditions=[*snapshot.game.conditions_of(who), *names["OWN_CONDITION"]],
        stats=list(snapshot.game.stats),
        effects=list(dict.fromkeys(effect.label for effect in who.live_effects if is_named(effect))),
        names=names,
    )


@router.get("/commands")
async def commands(caller: Anyone) -> str:
    snapshot, gm = caller.now.snapshot, caller.role.gm
    return render(
        "dialogs/commands.html",
        gm=gm,
        cards=caller.screen.cards,
        topics=page_forms.sentences(snapshot, gm),
        names=await asyncio.to_thread(page_forms.catalogue_names, snapshot) if gm else {},
        rulings=await asyncio.to_thread(page_forms.rulings, snapshot) if gm else [],
    )


@router.get("/players")
async def players(caller: TheGm, address: Words = "") -> str:
    lasting = caller.live is caller.fights.current
    return links_dialog(caller.fights, address, caller.page(PARTY), caller.personal_pages, lasting)


def links_dialog(
    fights: LiveFights, choice: str, everyones: str, personal: Mapping[str, str], lasting: bool
) -> str:
    origin, choices = fights.addresses.shared(choice), fights.addresses.choices
    links = [
        {"name": name, "address": origin + page, "code": _qr_code(origin + page)}
        for name, page in [(None, everyones), *personal.items()]
    ]
    return render("dialogs/players.html", links=links, origin=origin, choices=choices, lasting=lasting)


@router.get("/advice")
async def advice(caller: TheGm) -> str:
    found = cast("Advice", await api.advice(caller))
    return render(
        "dialogs/advice.html",
        advice=found,
        version=caller.screen.version,
        verdict=text.verdict_of(found),
        items=text.items_of(found),
        safest=text.safest_of(found),
        mission=text.mission_of(found),
        basis=text.basis_of(found),
    )


@router.get("/log")
async def whole_log(caller: Anyone) -> str:
    entries = await caller.live.using(lambda fight: fight.log(full=True, role=caller.role))
    return render("log.html", entries=entries, state=caller.screen.state, link=caller.link)


async def _players_sheet(link: str, table: LiveFights) -> str:
    """What a campaign's link shows while it does not lead to a fight."""
    fights = table.owner_of(link)
    if not (fights and fights.campaign and prefix_of(link) == fights.folder.links.prefix):
        return ""
    now, own = await fights.follow(fights.campaign), fights.member_with(link)
    if not (own or fights.folder.links.role(link) == PARTY) or await fights.admit(link):
        return ""
    return await asyncio.to_thread(players_view, fights, now, own)


def _has_a_map(caller: Caller) -> bool:
    return bool(caller.viewer.fight.map.drawing)


def _waiting(caller: Caller) -> bytes:
    """Any question, which can differ from player to player, and the GM's switch for real dice."""
    live = caller.live
    viewer = Viewer(live.now.snapshot.fight, caller.role)
    pending = pending_in(viewer.fight)
    html = render(
        "parts/waiting.html",
        question=question_for(viewer),
        answers=pending and may_answer(viewer, pending),
        for_dice=pending and pending.dice_for is not None,
        version=live.now.screen(caller.role).version,
    )
    return msgspec.json.encode({"real": live.real_dice if viewer.gm else None, "html": html})


def _actions(caller: Caller, key: str, at: str, moves_only: bool) -> str:
    screen, snapshot, gm = caller.screen, caller.now.snapshot, caller.role.gm
    own = screen.card(caller.live.links.id_of(caller.actor)) if caller.actor else None
    alone = [] if screen.state["over"] else caller.offers()
    actor = own if alone else None
    target = screen.card(key)
    target = None if target is actor else target
    name, point = target["name"] if target else "", None
    with suppress(BadInput):
        point = read_point(at) if actor and not target else None
    there = target["at"] if target else point
    aimed = caller.offers(name, "" if target else at) if actor and there else []
    aimed = [offer for offer in aimed if offer.moves or not moves_only]
    # A weapon's first attack is its plainest, and the other ways are built on that.
    plainest = {
        offer.weapon: offer for offer in aimed[::-1] if offer.attack and not (offer.why_not or offer.ability)
    }
    other_ways = {
        offer.command: {
            "parts": page_forms.further_parts(snapshot, offer.command, gm),
            "variants": offer.odds
            and variants(snapshot, offer.command, offer.odds, caller.viewer.find(name)),
        }
        for offer in plainest.values()
    }
    return render(
        "parts/actions.html",
        gm=gm,
        version=screen.version,
        sides=screen.sides,
        acting=actor is not None and actor["id"] == screen.up,
        actor=actor,
        own=None if gm else own,
        target=target,
        point=point,
        distance=math.dist(actor["at"], there) if actor and there else None,
        aimed=aimed,
        other_ways=other_ways,
        alone=alone,
    )


def _qr_code(address: str) -> Markup:
    return Markup(segno.make(address, error="m").svg_inline(omitsize=True, border=3, light="#fff"))
