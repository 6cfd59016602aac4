"""A campaign's page, and all that the GM does on it. Its commands are sent as the table's page sends them."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from firefight.app.campaigning.campaign import Campaign
from firefight.app.campaigning.party_commands import complete
from firefight.app.campaigning.write_back import Choices
from firefight.app.commands import page_forms
from firefight.app.commands.dispatch import words_of
from firefight.app.fights import Done
from firefight.app.forecast_process import RunJob
from firefight.core.commands.grammar import Field
from firefight.core.errors import Stale
from firefight.core.viewer import GM
from firefight.storage import archives
from firefight.web import campaign_pages
from firefight.web.live_campaign import CampaignMoment, LiveCampaign
from firefight.web.live_fights import LiveFights
from firefight.web.rendering import render
from firefight.web.routes import api
from firefight.web.routes.access import GmsFights
from firefight.web.routes.api import Body, Json, Words
from firefight.web.routes.commands import PageCommand, Part
from firefight.web.routes.table import links_dialog, sheet_dialog
from firefight.web.visitors import Visitor

router = APIRouter(prefix="/home/{key}/party", include_in_schema=False)


class Opened:
    def __init__(self, fights: LiveFights, campaign: LiveCampaign, now: CampaignMoment) -> None:
        self.fights, self.campaign, self.now = fights, campaign, now

    async def done(self, done: Done) -> api.Done:
        now = await self.fights.follow(self.campaign)
        return api.Done(
            lines=done.lines, notes=done.notes, saved=done.saved, version=now.version, question=None
        )

    def card(self, id: str) -> Any:
        cards = campaign_pages.cards_of(self.now, GM, self.fights.folder.links)
        if (card := next((card for card in cards if card["id"] == id), None)) is None:
            raise Stale("That member is no longer in the party.")
        return card


async def _opened(fights: GmsFights) -> Opened:
    if fights.campaign is None:
        raise HTTPException(404)
    return Opened(fights, fights.campaign, await fights.follow(fights.campaign))


TheCampaign = Annotated[Opened, Depends(_opened)]


class OneFile(Body):
    file: str


class Answers(Body):
    bring: tuple[str, ...] = ()
    leave: tuple[str, ...] = ()
    dead: tuple[str, ...] = ()
    loot: tuple[tuple[str, str], ...] = ()
    confirmed: str | None = None


class Run(Body):
    files: list[str]
    rest: str = ""


@router.get("/view")
def view(opened: TheCampaign) -> Json:
    return campaign_pages.gms_view(opened.fights, opened.now)


@router.post("/do")
async def do(opened: TheCampaign, sent: PageCommand, request: Request) -> api.Done:
    visitor: Visitor = request.state.visitor
    return await visitor.once(sent.id, lambda: _do(opened, sent))


async def _do(opened: Opened, sent: PageCommand) -> api.Done:
    def words(part: Part) -> str:
        if part.who:
            return Field.of(part.slot, opened.card(part.who)["name"])
        return page_forms.field(opened.now.party.game, part.slot, part.text) if part.slot else part.text

    command = await asyncio.to_thread(lambda: words_of([sent.command, *map(words, sent.parts)]))
    revision = int(sent.version) if sent.version and sent.version.isdecimal() else None
    return await opened.done(await opened.campaign.using(lambda one: one.do(command, sent.dice, revision)))


@router.get("/completions")
def completions(opened: TheCampaign, typed: Words = "") -> Json:
    found = complete(opened.now.party, typed.lstrip())
    return {"completions": [{"text": text, "replaces": replaces} for text, replaces in found]}


@router.get("/sheet", response_class=HTMLResponse)
def sheet(opened: TheCampaign, name: Words) -> str:
    return sheet_dialog(opened.now.party.snapshot, opened.card(name), in_a_fight=False)


@router.get("/players", response_class=HTMLResponse)
def players(opened: TheCampaign, address: Words = "") -> str:
    fights = opened.fights
    members = (who for who in opened.now.party.members if who.player)
    own = {who.name: fights.page_at(fights.folder.links.link_of(who)) for who in members}
    return links_dialog(fights, address, fights.waiting_page, own, lasting=True)


@router.post("/links")
async def renew_links(opened: TheCampaign) -> Json:
    opened.fights.renew_links()
    return {"gm": opened.fights.addresses.shared() + opened.fights.start_page}


@router.post("/links/end")
async def end_link(opened: TheCampaign, ended: api.EndedLink) -> None:
    opened.fights.end_link(opened.fights.current, ended.last_part)


@router.post("/take")
async def take_in(opened: TheCampaign, sent: OneFile) -> api.Done:
    name = opened.fights.folder.file(sent.file).name
    return await opened.done(await opened.campaign.using(lambda one: one.take_in([name])))


@router.post("/drop")
async def drop(opened: TheCampaign, sent: OneFile) -> api.Done:
    return await opened.done(await opened.campaign.using(lambda one: one.drop(sent.file)))


@router.post("/call-off")
async def call_off(opened: TheCampaign) -> api.Done:
    return await opened.done(await opened.campaign.using(Campaign.call_off))


@router.get("/finish", response_class=HTMLResponse)
async def finish_page(opened: TheCampaign) -> Response:
    if opened.now.party.record.current is None:  # as when the Back button is pressed after confirming
        return RedirectResponse(opened.fights.start_page)
    summary = await opened.campaign.using(lambda one: one.finish(Choices()))
    facts = campaign_pages.headings(opened.fights, opened.now)
    return HTMLResponse(render("finish.html", summary=summary, **facts))


@router.post("/finish")
async def finish(opened: TheCampaign, sent: Answers) -> Json:
    choices = Choices(sent.bring, sent.leave, sent.dead, loot_by_key=sent.loot)
    summary = await opened.campaign.using(lambda one: one.finish(choices, sent.confirmed))
    await opened.fights.follow(opened.campaign)
    return {"version": summary.version, "html": render("parts/summary.html", summary=summary)}


@router.post("/run", response_class=HTMLResponse)
async def forecast_run(opened: TheCampaign, sent: Run) -> str:
    fights = opened.fights
    job = RunJob(fights.folder.path, [fights.folder.file(name).name for name in sent.files], sent.rest)
    with fights.noticing() as tell:
        return render("parts/run.html", run=await fights.forecaster.ask_about_run(job, tell))


@router.get("/journal", response_class=HTMLResponse)
def whole_journal(opened: TheCampaign) -> str:
    times = campaign_pages.journal(opened.fights, GM, whole=True)
    return render("journal.html", journal=times, **campaign_pages.headings(opened.fights, opened.now))


@router.get("/packed")
def packed(opened: TheCampaign) -> Response:
    return Response(archives.pack(opened.fights.folder.path), media_type="application/octet-stream")
