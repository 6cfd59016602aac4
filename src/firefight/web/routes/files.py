"""Making campaigns, and renaming, deleting and restoring what is in a folder."""

import asyncio
import io
from pathlib import Path

from fastapi import APIRouter, Request

from firefight.app.campaigning.campaign import Campaign
from firefight.app.campaigning.folders import add_files
from firefight.app.fights import OpenFight
from firefight.app.games import game_for
from firefight.core.commands.grammar import Field
from firefight.core.errors import BadInput, Refused
from firefight.core.names import read_name
from firefight.storage import archives
from firefight.web.deleted_files import Bin
from firefight.web.live_fights import LiveFights
from firefight.web.routes.access import GmsFights
from firefight.web.routes.api import Body, Json

router = APIRouter(prefix="/home/{key}", include_in_schema=False)


class Founding(Body):
    title: str = ""
    system: str = ""
    fight: str = ""  # in place of both: a saved fight, whose survivors are to be the party


class Named(Body):
    file: str  # a campaign goes by its folder's name
    title: str = ""


@router.post("/campaigns")
async def new_campaign(fights: GmsFights, sent: Founding) -> Json:
    def create() -> Path:
        if not sent.fight:
            path = fights.folder.unused(sent.title, "")
            Campaign.create(path, game_for(sent.system), sent.title).close()
            return path
        with OpenFight.open(saved := fights.folder.file(sent.fight)) as fight:
            title = f"After {fight.snapshot().fight.title[:90] or saved.stem[:90]}"
        with Campaign.create(fights.folder.unused(title, ""), fight.game, title) as campaign:
            add_files(campaign, [saved], overwrite=False)
        return campaign.folder

    _check_not_a_campaign(fights)
    page = fights.campaign_in(await asyncio.to_thread(create)).start_page
    return {"page": f"{page}/party/finish" if sent.fight else page, "warnings": []}


@router.put("/campaigns/{name}")
async def unpack_campaign(fights: GmsFights, name: str, request: Request) -> Json:
    _check_not_a_campaign(fights)
    path = fights.folder.unused(Path(name).stem, "")
    await asyncio.to_thread(archives.unpack, io.BytesIO(await request.body()), read_name(name), path)
    return {"page": fights.campaign_in(path).start_page, "warnings": []}


@router.post("/rename")
def rename(fights: GmsFights, sent: Named) -> None:
    """As a step of the fight or the campaign. The file keeps its name, so nothing that names it breaks."""
    path = _path_of(fights, sent.file)
    with Campaign(path) if path.is_dir() else OpenFight.open(path) as opened:
        opened.do(["title", Field.of("TEXT", read_name(sent.title))])


@router.post("/bin")
async def delete(fights: GmsFights, sent: Named) -> Json:
    path = _path_of(fights, sent.file)
    fought = fights.campaign and (await fights.follow(fights.campaign)).party.record.current
    if fought and fought.file == path.name:
        raise Refused("The party is in that fight. Write it back or call it off first.")
    fights.let_go(path)
    return {"number": await asyncio.to_thread(Bin(fights.folder).take, path)}


@router.post("/bin/{number}")
def restore(fights: GmsFights, number: str) -> Json:
    return {"file": Bin(fights.folder).restore(number).name}


@router.delete("/bin")
def empty_bin(fights: GmsFights) -> None:
    Bin(fights.folder).empty()


def _path_of(fights: LiveFights, name: str) -> Path:
    campaigns = {path.name: path for path in fights.folder.campaigns()}
    if not (path := campaigns.get(name) or fights.folder.file(name)).exists():
        raise BadInput(f"{name} is no longer in the folder.")
    return path


def _check_not_a_campaign(fights: LiveFights) -> None:
    if fights.campaign:
        raise BadInput("One campaign cannot go inside another. Do this on the start page.")
