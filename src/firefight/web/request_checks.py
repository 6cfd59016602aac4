"""What every request must pass, and the headers that every answer gets."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from firefight.core.limits import LARGEST_REQUEST, LARGEST_UPLOAD

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # an address here is a password
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class RequestChecks:
    def __init__(self, app: ASGIApp, lan: bool) -> None:
        self._app, self._lan = app, lan
        machine = socket.gethostname().lower()
        self._names = {"localhost", *([machine, f"{machine}.local"] if lan else [])}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["Cache-Control"] = "no-cache" if scope["path"].startswith("/static/") else "no-store"
            await send(message)

        answer = self._app
        if scope["type"] == "http" and (refusal := self._refusal(scope)):
            answer = JSONResponse({"kind": "not_allowed", "error": refusal[1]}, refusal[0])
        await answer(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self._is_ours(host):
            return 400, "The table does not answer to that name. Use the link that it printed."
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}".lower():
            return 403, "Requests from other sites are refused."
        if "transfer-encoding" in headers:
            return 411, "Send a Content-Length."
        largest = LARGEST_UPLOAD if scope["method"] == "PUT" else LARGEST_REQUEST
        if int(headers.get("content-length", 0)) > largest:
            return 413, f"That is too large. The limit is {largest:,} bytes."
        return None

    def _is_ours(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but it cannot own a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ipaddress.ip_address(name).is_loopback or self._lan
        except ValueError:
            return False
