"""The map editor's routes, all for the GM: a draft's map, and the maps and portraits that are brought."""

import asyncio

import msgspec
from fastapi import APIRouter, HTTPException, Request, Response

from firefight.app.commands.dispatch import words_of
from firefight.app.draft_maps import DraftMap
from firefight.app.maps.pictures import media_type
from firefight.app.views.text import initials
from firefight.core.commands.grammar import Field
from firefight.core.limits import LARGEST_MAP_FILE
from firefight.loading.map_files.pictures import portrait_from
from firefight.loading.text_files import read_bytes
from firefight.web.rendering import side_numbers
from firefight.web.routes.access import GmsFights, TheGm
from firefight.web.routes.api import Json
from firefight.web.routes.builders import Draft
from firefight.web.routes.commands import Part
from firefight.web.uploads import Names, Sizes, dropped_map, files_in

router = APIRouter(include_in_schema=False)


class DraftEdit(Draft):
    parts: tuple[Part, ...]


@router.post("/home/{key}/encounter/map")
def draft_map(fights: GmsFights, draft: Draft) -> Response:
    drawn = DraftMap(draft.document(fights))
    fights.draft_pictures.append(drawn.pictures)
    sides = side_numbers(drawn.tokens)
    tokens = [{**one, "style": sides[one["side"]], "initials": initials(one["name"])} for one in drawn.tokens]
    shown = {"map": drawn.shown, "picture": drawn.picture, "tokens": tokens, "tasks": drawn.tasks}
    return Response(msgspec.json.encode(shown), media_type="application/json")


@router.post("/home/{key}/encounter/edit")
def edit_draft(fights: GmsFights, draft: DraftEdit) -> Json:
    words = words_of([Field.of(part.slot, part.text) if part.slot else part.text for part in draft.parts])
    return vars(DraftMap(draft.document(fights)).edit(words))


@router.get("/home/{key}/encounter/pictures/{digest}")
def draft_picture(fights: GmsFights, digest: str) -> Response:
    for pictures in list(fights.draft_pictures):
        if digest in pictures:
            return Response(pictures[digest], media_type=media_type(pictures[digest]))
    raise HTTPException(404)


@router.get("/home/{key}/portraits")
def draft_portrait(fights: GmsFights, file: str) -> Response:
    path = Draft(answers={"portrait": file}).document(fights).path_to(file)
    content = portrait_from(read_bytes(path, LARGEST_MAP_FILE), path.name)
    return Response(content, media_type=media_type(content))


@router.put("/home/{key}/maps")
async def keep_map(fights: GmsFights, request: Request, name: Names, size: Sizes) -> Json:
    """Gives the `map` of an encounter that uses it."""
    dropped = await asyncio.to_thread(dropped_map, await files_in(request, name, size))
    kept = await asyncio.to_thread(fights.folder.add, dropped.files)
    picture = {"picture": kept[dropped.picture]} if dropped.picture else {}
    return {"map": {"file": kept[dropped.name], **picture}, **dropped.report}


@router.put("/home/{key}/portraits")
async def keep_portrait(fights: GmsFights, request: Request, name: Names, size: Sizes) -> Json:
    first, content = next(iter((await files_in(request, name, size)).items()))
    await asyncio.to_thread(portrait_from, content, first)
    return {"portrait": (await asyncio.to_thread(fights.folder.add, {first: content}))[first]}


@router.put("/table/{link}/map")
async def bring_map(caller: TheGm, request: Request, name: Names, size: Sizes) -> Json:
    dropped = await asyncio.to_thread(dropped_map, await files_in(request, name, size))
    await caller.live.using(lambda fight: fight.bring_map(dropped.name, dropped.read))
    return {"version": (await caller.live.refresh()).gm.version, **dropped.report}
