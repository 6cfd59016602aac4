"""How an error is answered: as a page for someone who went to an address, and otherwise as JSON."""

import json
from collections.abc import Mapping

from fastapi import Response
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection

from firefight.web.rendering import render

NO_SUCH_LINK = "There is nothing at this link just now. Check that it is whole, or ask the GM for a new one."


def error_answer(request: HTTPConnection, status: int, problem: Mapping[str, object]) -> Response:
    if "text/html" in request.headers.get("accept", ""):
        page = render("notice.html", heading="That did not open", text=problem["error"])
        # A player's link comes back with their character, as when the GM undoes a removal.
        return HTMLResponse(
            page, status, {"Refresh": "3"} if request.scope["path"].startswith("/table/") else {}
        )
    # As ASCII, since the message may repeat something that was sent and is not valid Unicode.
    return Response(json.dumps(problem), status, media_type="application/json")


def refusal_answer(request: HTTPConnection, status: int, reason: str) -> Response:
    kind = "not_found" if status == 404 else "not_allowed"
    return error_answer(request, status, {"kind": kind, "error": reason})
