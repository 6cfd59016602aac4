"""The start page: demos, saved fights and the GM's files."""

import asyncio
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from firefight.app.campaigning.campaigns import continue_from
from firefight.app.campaigning.interludes import Interlude
from firefight.app.fights import OpenFight
from firefight.app.games import AnyGame, all_games, examples
from firefight.app.scenes import Scene, game_of, read_encounter, scene_from
from firefight.core.errors import BadInput, FirefightError
from firefight.storage.documents import read_document
from firefight.storage.fight_file import looks_like_a_database
from firefight.web.drawing import render
from firefight.web.folder import DOCUMENT_SUFFIXES, FIGHT_SUFFIX, Folder
from firefight.web.house import House, page_of
from firefight.web.links import GM, WATCHER
from firefight.web.routes.access import AtHome, TheHouse
from firefight.web.routes.api import Body

router = APIRouter(include_in_schema=False)

_MOST_LISTED = 100


class Opening(Body):
    example: str = ""
    file: str = ""
    survivors_of: str = ""
    rest: str = ""


@router.get("/", response_class=HTMLResponse)
async def front_door() -> str:
    text = "Every view has a link of its own. The GM's is printed where the table was started."
    return render("notice.html", heading="This table needs a link", text=text)


@router.get("/join/{key}")
async def join(key: str, house: TheHouse) -> Response:
    """One link for the whole evening, which leads to whichever fight the GM has open."""
    if house.folder.links.seat(key) != WATCHER:
        raise HTTPException(404)
    if house.latest:
        return RedirectResponse(page_of(house.latest, WATCHER))
    text = "No fight has started yet. This page will open it by itself."
    return HTMLResponse(
        render("notice.html", heading="Waiting for the GM", text=text), headers={"Refresh": "3"}
    )


@router.get("/home/{key}", response_class=HTMLResponse)
def start_page(house: AtHome) -> str:
    return render(
        "start.html",
        home=house.start_page,
        folder=house.folder.path,
        games=[{"key": game.key, "title": game.title, "demos": _demos(game)} for game in all_games()],
        fights=[_about_fight(path) for path in house.folder.files(FIGHT_SUFFIX)[:_MOST_LISTED]],
        documents=documents_in(house.folder),
        latest=house.latest
        and {"title": house.latest.now.gm.state["title"], "page": page_of(house.latest, GM)},
    )


@router.post("/home/{key}/fights")
async def open_fight(house: AtHome, opening: Opening) -> dict[str, Any]:
    if opening.example:
        scene = await asyncio.to_thread(read_encounter, example_path(opening.example))
    elif (path := house.folder.file(opening.file)).suffix.lower() == FIGHT_SUFFIX or looks_like_a_database(
        path
    ):
        return {"page": page_of(house.open(path), GM), "warnings": []}
    else:
        scene = await asyncio.to_thread(lambda: scene_from(house.folder.document(opening.file)))
    return await begin(house, scene, opening.survivors_of, opening.rest)


@router.put("/home/{key}/files/{name}")
async def upload(house: AtHome, name: str, request: Request, replace: bool = False) -> dict[str, Any]:
    path = await asyncio.to_thread(house.folder.save, name, await request.body(), replace)
    about = await asyncio.to_thread(_about_document, house.folder, path)
    opens = looks_like_a_database(path) or bool(about and about["encounter"])
    return {"file": path.name, "opens": opens, "listed": about is not None}


async def begin(house: House, scene: Scene, survivors_of: str = "", rest: str = "") -> dict[str, Any]:
    def start() -> tuple[Path, list[str]]:
        if not survivors_of:
            return house.folder.keep(OpenFight.start(scene)), scene.warnings
        with OpenFight.open(house.folder.file(survivors_of)) as last:
            fight, notes = continue_from(last.scene(), scene, Interlude(rest or None))
        return house.folder.keep(fight), notes

    path, warnings = await asyncio.to_thread(start)
    return {"page": page_of(house.open(path), GM), "warnings": warnings}


def example_path(name: str) -> Path:
    if name not in examples():
        raise BadInput(f"There is no example called '{name}'.")
    return examples()[name]


def documents_in(folder: Folder) -> list[dict[str, Any]]:
    found = (_about_document(folder, path) for path in folder.files(*DOCUMENT_SUFFIXES))
    return [about for about in found if about]


def _demos(game: AnyGame) -> list[dict[str, Any]]:
    own = {name: path for name, path in examples().items() if path.is_relative_to(game.folder)}
    return [_about_example(name, own[name]) for name in sorted(own, key=lambda name: name != game.demo)]


@cache
def _about_example(name: str, path: Path) -> dict[str, Any]:
    """Its first line is a comment that says what it shows. One with a folder of its own names other files."""
    first_line = path.read_text(encoding="utf-8").partition("\n")[0]
    return {
        "name": name,
        "title": read_document(path).root.text("title") or name,
        "about": first_line.removeprefix("#").strip() if first_line.startswith("#") else "",
        "editable": path.parent.name != name,
    }


def _about_fight(path: Path) -> dict[str, str]:
    when = datetime.fromtimestamp(path.stat().st_mtime)
    saved = {"file": path.name, "when": f"{when.day} {when:%b %Y, %H:%M}"}
    try:
        with OpenFight.open(path) as fight:
            shown = fight.show()
    except FirefightError:
        return saved | {"title": path.name, "about": "Cannot be read"}
    stage = f"{shown['winner']} won" if shown["winner"] else f"round {shown['round']}"
    return saved | {"title": shown["title"] or path.stem, "about": f"{fight.game.title}, {stage}"}


def _about_document(folder: Folder, path: Path) -> dict[str, Any] | None:
    """Nothing for a file that only others name, such as a group's content."""
    with suppress(FirefightError):
        document = folder.document(path.name)
        if document.is_encounter or document.root.text("name"):
            title = document.root.text("title" if document.is_encounter else "name") or path.stem
            game = game_of(document)
            about = {"file": path.name, "title": title, "encounter": document.is_encounter}
            return about | {"system": game.key, "game": game.title}
    return None
