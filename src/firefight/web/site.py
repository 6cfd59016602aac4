"""The FastAPI application, and how an error is answered."""

import mimetypes
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from firefight.core.errors import BadInput, DieNeeded, FirefightError, Refused, Stale, StorageError
from firefight.loading.problems import BadFile
from firefight.web.error_answers import NO_SUCH_LINK, error_answer
from firefight.web.live_fights import LiveFights
from firefight.web.request_checks import RequestChecks
from firefight.web.request_limits import RequestLimits
from firefight.web.routes import (
    api,
    builders,
    campaigns,
    commands,
    drawing,
    files,
    manual,
    maps,
    plans,
    pointing,
    start,
    table,
)
from firefight.web.terminal_advice import without_terminal_advice

_KINDS: list[tuple[type[FirefightError], str, int]] = [
    (Stale, "stale", 409),
    (Refused, "refused", 409),
    (DieNeeded, "die_needed", 409),
    (BadInput, "bad_input", 400),
    (StorageError, "storage", 503),
    (FirefightError, "failed", 503),
]
# A Windows registry can say otherwise, and a browser then refuses the file.
_STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HTTP_KINDS = {400: ("bad_input", "The body cannot be read as JSON."), 404: ("not_found", NO_SUCH_LINK)}


def create_site(fights: LiveFights) -> FastAPI:
    @asynccontextmanager
    async def lifespan(site: FastAPI) -> AsyncIterator[None]:
        yield
        fights.close()

    # The usual documentation pages load their scripts from the internet.
    site = FastAPI(title="Firefight table", version="1", docs_url=None, redoc_url=None, lifespan=lifespan)
    site.servers = [{"url": fights.addresses.root or "/"}]
    site.router.redirect_slashes = False  # it would go by the Host and scheme that a proxy used
    site.state.fights = fights
    of_a_fight = (api, maps, table, pointing, commands)
    for routes in (*of_a_fight, start, files, campaigns, builders, drawing, plans, manual):
        site.include_router(routes.router)
    for suffix, media_type in _STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    site.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for kind in (FirefightError, HTTPException, RequestValidationError):
        site.add_exception_handler(kind, _explain)
    site.add_middleware(RequestLimits, table=fights)
    site.add_middleware(RequestChecks, addresses=fights.addresses)  # the last added is the first to run
    return site


async def _explain(request: Request, error: Exception) -> Response:
    status, problem = _problem(error)
    if isinstance(error, BadFile):  # each of its lines would start with the folder
        problem["error"] = str(error).replace(f"{request.app.state.fights.folder.path}{os.sep}", "")
    problem["error"] = without_terminal_advice(str(problem["error"]))
    if isinstance(error, StorageError) and not getattr(request.state, "gm", False):
        problem["error"] = "The table cannot use the fight's file just now. Tell the GM."  # it names a path
    return error_answer(request, status, problem)


def _problem(error: Exception) -> tuple[int, dict[str, object]]:
    if isinstance(error, HTTPException):
        kind, text = _HTTP_KINDS.get(error.status_code, ("not_allowed", error.detail))
        return error.status_code, {"kind": kind, "error": text}
    if isinstance(error, RequestValidationError):
        if error.errors()[0]["type"] == "json_invalid":
            return _problem(HTTPException(400))
        faults = (f"{fault['loc'][-1]}: {fault['msg']}." for fault in error.errors()[:5])
        return 400, {"kind": "bad_input", "error": " ".join(faults)}
    kind, status = next((kind, status) for family, kind, status in _KINDS if isinstance(error, family))
    die = {"sides": error.sides, "purpose": error.purpose} if isinstance(error, DieNeeded) else {}
    return status, {"kind": kind, "error": str(error), **die}
