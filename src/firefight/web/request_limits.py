"""Limits of rate and size, so that no visitor can stall the GM.

They go by link, since behind a proxy every request comes from one address.
"""

import asyncio
import re
from contextlib import AsyncExitStack

from fastapi import HTTPException, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from firefight.core import limits
from firefight.core.viewer import Role
from firefight.web.error_answers import NO_SUCH_LINK, refusal_answer
from firefight.web.live_fights import LiveFights
from firefight.web.visitors import Rate, Visitor

_LINK = re.compile(r"/(?:api|home|join|table)/([^/]+)")


class RequestLimits:
    """A wrong link is turned away before its body is read. Routes check what a right one may do."""

    def __init__(self, app: ASGIApp, table: LiveFights) -> None:
        self._app, self._table = app, table
        self._visitors: dict[str, Visitor] = {}
        self._wrong_links = Rate(limits.MOST_WRONG_LINKS, "wrong links")
        self._looking_up = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not (found := _LINK.match(scope["path"])):
            return await self._app(scope, receive, send)
        request, link = Request(scope, receive), found[1]

        async def send_and_forget_if_ended(message: Message) -> None:
            if message.get("status") == 404 and await self._role_of(link) is None:
                self._visitors.pop(link, None)
            await send(message)

        try:
            visitor = request.state.visitor = self._visitors.get(link) or await self._new_visitor(link)
            limited = _limited_body(request, _count(request, visitor))
        except HTTPException as refused:
            return await refusal_answer(request, refused.status_code, refused.detail)(scope, receive, send)
        visitor.unanswered += 1
        try:
            # A request that only waits for news closes this early.
            async with AsyncExitStack() as request.state.at_work:
                if not visitor.gm:
                    await request.state.at_work.enter_async_context(visitor.at_work)
                await self._app(scope, limited, send_and_forget_if_ended)
        finally:
            visitor.unanswered -= 1

    async def _new_visitor(self, link: str) -> Visitor:
        if (role := await self._role_of(link)) is None:
            self._wrong_links.count()
            raise HTTPException(404, NO_SUCH_LINK)
        return self._visitors.setdefault(link, Visitor(role.gm))

    async def _role_of(self, link: str) -> Role | None:
        """One at a time, so that wrong links cost little. They never get a right one refused."""
        async with self._looking_up:
            return await self._table.role_of(link, search=not self._wrong_links.is_reached)


def _count(request: Request, visitor: Visitor) -> int:
    """Gives the largest body that it may have."""
    if not visitor.gm:
        if visitor.unanswered >= limits.MOST_UNANSWERED:
            raise HTTPException(429, "This link is waiting for too many answers already. Wait a moment.")
        visitor.requests.count()
        return limits.LARGEST_PLAYERS_REQUEST
    if request.method == "PUT":
        visitor.uploads.count()
        return limits.LARGEST_UPLOAD
    return limits.LARGEST_REQUEST


def _limited_body(request: Request, largest: int) -> Receive:
    """Counted as it arrives too, since a proxy may pass it on in chunks, with no length."""
    too_large, size = HTTPException(413, f"That is too large. The limit is {largest:,} bytes."), 0
    if int(request.headers.get("content-length", 0)) > largest:
        raise too_large

    async def receive() -> Message:
        nonlocal size
        message = await request.receive()
        if (size := size + len(message.get("body", b""))) > largest:
            raise too_large
        return message

    return receive
