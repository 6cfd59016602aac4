"""Whether a request is meant for this table, and the headers that every answer gets."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.routing import Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from firefight.web.addresses import Addresses
from firefight.web.error_answers import refusal_answer
from firefight.web.rendering import ROOT

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    # An address here is a password. Even the table's own proxy would log it as a referrer.
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_FROM_A_PROXY = ("forwarded", "via", "x-forwarded-", "x-real-ip", "cf-connecting-ip")
_ADVICE = "The GM must start it with --address and the address that the players use."


class RequestChecks:
    """Nothing here lets anyone in, and nothing reads where a request came from: only a link opens a page."""

    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self._app, self._addresses, self._lan = app, addresses, addresses.lan is not None
        machine = socket.gethostname().lower()
        self._names = {"localhost", *([machine, f"{machine}.local"] if self._lan else [])}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        ROOT.set(self._addresses.root)
        scope["path"] = self._own_path(scope)
        is_static = scope["path"].startswith("/static/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["Cache-Control"] = "no-cache" if is_static else "no-store"
            await send(message)

        refusal = self._refusal(Headers(scope=scope), is_static)
        answer = refusal_answer(HTTPConnection(scope), *refusal) if refusal else self._app
        await answer(scope, receive, send_with_headers)

    def _own_path(self, scope: Scope) -> str:
        """Some proxies take the sub-path off and some leave it on, and it may itself be `/table`."""
        path: str = scope["path"].rstrip("/") or "/"
        if (inner := path.removeprefix(self._addresses.root) or "/") == path:
            return path
        matches = (route.matches({**scope, "path": inner})[0] for route in scope["app"].routes)
        return inner if any(match != Match.NONE for match in matches) else path

    def _refusal(self, headers: Headers, is_static: bool) -> tuple[int, str] | None:
        host, public = headers.get("host", "").lower(), self._addresses.public
        origins = {public.origin} if public else set()
        if not (public and host in public.hosts):
            if not self._is_nearby(host):
                return 400, f"The table does not answer to the name '{host}'. {_ADVICE}"
            if not public and any(name.startswith(_FROM_A_PROXY) for name in headers):
                return 400, f"This came through a proxy that the table was not told of. {_ADVICE}"
            origins.add(f"http://{host}")
        # A page at another origin still gets its scripts, which can then say why nothing else works.
        if (origin := headers.get("origin")) is not None and origin.lower() not in origins and not is_static:
            return 403, f"The table refuses requests from pages at '{origin}'. {_ADVICE}"
        return None

    def _is_nearby(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but it cannot own a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ipaddress.ip_address(name).is_loopback or self._lan
        except ValueError:
            return False
