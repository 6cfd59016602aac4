"""The start page: campaigns, demos, saved fights and the GM's files."""

import asyncio
from collections.abc import Mapping
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from firefight.app.fights import OpenFight
from firefight.app.games import all_games, examples
from firefight.app.snapshots import snapshot_from
from firefight.core.errors import BadInput
from firefight.core.viewer import GM, PARTY
from firefight.loading.documents import Document, read_document
from firefight.storage.database import looks_like_a_database
from firefight.web import campaign_pages
from firefight.web.deleted_files import Bin
from firefight.web.folder import FIGHT_SUFFIX
from firefight.web.listings import campaigns_in, demos_of, documents_in, fights_in
from firefight.web.live_fights import LiveFights
from firefight.web.rendering import render
from firefight.web.routes.access import AllFights, GmsFights
from firefight.web.routes.api import Body, Json
from firefight.web.terminal_advice import without_terminal_advice

router = APIRouter(include_in_schema=False)


class Opening(Body):
    example: str = ""
    file: str = ""


@router.get("/", response_class=HTMLResponse)
async def front_door() -> str:
    text = "Every view has a link of its own. The GM's is printed where the table was started."
    return render("notice.html", heading="This table needs a link", text=text)


@router.get("/join/{key}")
async def join(key: str, fights: AllFights) -> Response:
    """One link for the whole evening, which leads to whichever fight the GM has open."""
    if fights.folder.links.role(key) != PARTY:
        raise HTTPException(404)
    if fights.latest:
        return RedirectResponse(fights.page_for(fights.latest, PARTY))
    text = "No fight has started yet. This page will open it by itself."
    return HTMLResponse(
        render("notice.html", heading="Waiting for the GM", text=text), headers={"Refresh": "3"}
    )


@router.get("/home/{key}", response_class=HTMLResponse)
async def home(fights: GmsFights) -> str:
    if fights.campaign:
        now = await fights.follow(fights.campaign)
        view = await asyncio.to_thread(campaign_pages.gms_view, fights, now)
        return render("campaign.html", view=view, **campaign_pages.headings(fights, now))
    pages = {one.folder.path.name: one.start_page for one in fights.campaigns()}
    return await asyncio.to_thread(_start_page, fights, pages)


def _start_page(fights: LiveFights, pages: Mapping[str, str]) -> str:
    return render(
        "start.html",
        campaigns=[{**one, "page": pages.get(one["file"])} for one in campaigns_in(fights.folder)],
        bin=Bin(fights.folder).contents(),
        home=fights.start_page,
        folder=fights.folder.path,
        games=[{"key": game.key, "title": game.title, "demos": demos_of(game)} for game in all_games()],
        fights=fights_in(fights.folder),
        documents=documents_in(fights.folder),
        latest=fights.latest
        and {"title": fights.latest.now.gm.state["title"], "page": fights.page_for(fights.latest, GM)},
    )


@router.post("/home/{key}/fights")
async def open_fight(fights: GmsFights, opening: Opening) -> Json:
    if opening.example:
        return await begin(fights, await asyncio.to_thread(read_document, example_path(opening.example)))
    path = fights.folder.file(opening.file)
    if path.suffix.lower() == FIGHT_SUFFIX or looks_like_a_database(path):
        return {"page": fights.page_for(fights.open(path), GM), "warnings": []}
    return await begin(fights, await asyncio.to_thread(fights.folder.document, opening.file))


async def begin(fights: LiveFights, encounter: Document) -> Json:
    """In a campaign, it is the next fight, with the party as it stands."""

    def start() -> tuple[Path, list[str]]:
        snapshot = snapshot_from(encounter)
        return fights.folder.keep(OpenFight.start(snapshot)), snapshot.warnings

    if fights.campaign:
        path, warnings = await fights.campaign.using(lambda campaign: campaign.start(encounter))
    else:
        path, warnings = await asyncio.to_thread(start)
    return {
        "page": fights.page_for(fights.open(path), GM),
        "warnings": list(map(without_terminal_advice, warnings)),
    }


def example_path(name: str) -> Path:
    if name not in examples():
        raise BadInput(f"There is no example called '{name}'.")
    return examples()[name]
