"""The manual. It is the same at every table and holds no secret, so it needs no link."""

import asyncio
from functools import cache

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse

from firefight.app.manual import FOLDER
from firefight.web.manual_pages import CONTENTS, MEDIA_TYPES, Manual
from firefight.web.manual_search import Definitions, Index
from firefight.web.rendering import ROOT, render

router = APIRouter(prefix="/manual", include_in_schema=False)


@cache
def _opened() -> tuple[Manual, Index]:
    manual = Manual(FOLDER)
    return manual, Index(page for page in manual.pages.values() if page.name != CONTENTS)


_definitions = cache(Definitions)  # apart from the pages, since it loads both games


@router.get("")
async def contents() -> Response:
    return RedirectResponse(f"{ROOT.get()}/manual/{CONTENTS}")


@router.get("/search", response_class=HTMLResponse)
async def search(words: str = "") -> str:
    manual, index = await asyncio.to_thread(_opened)
    found, defined = index.search(words), (await asyncio.to_thread(_definitions)).search(words)
    return render("manual.html", parts=manual.parts(), page=None, words=words, found=found, defined=defined)


@router.get("/{name:path}")
async def read(name: str) -> Response:
    manual, _ = await asyncio.to_thread(_opened)
    if path := manual.attachments.get(name):
        return FileResponse(path, media_type=MEDIA_TYPES[path.suffix])
    page = manual.pages.get(name)
    html = render("manual.html", parts=manual.parts(), page=page, words="", found=None)
    return HTMLResponse(html, 200 if page else 404)
