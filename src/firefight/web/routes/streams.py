"""Live updates. Each piece of news is whole, so a viewer that was away needs only the next one.

Pages wait for one answer at a time, since a proxy may hold a streamed reply back until it ends.
"""

import asyncio
import hashlib
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Collection
from contextlib import aclosing
from dataclasses import dataclass
from functools import lru_cache

from fastapi import HTTPException, Request
from sse_starlette import EventSourceResponse

from firefight.core.limits import MOST_STREAMS
from firefight.web.routes.access import Caller

Latest = Callable[[], dict[str, bytes]]  # lines of JSON, by name

_QUIET_SECONDS = 15  # well within the time for which proxies wait for an answer
_RETRY_MILLISECONDS = 1000


@dataclass(frozen=True)
class News:
    changed: dict[str, bytes]
    seen: Collection[str]  # digests of all that the viewer then has


async def next_news(caller: Caller, request: Request, latest: Latest, seen: Collection[str]) -> News:
    """Waits until there is some, or for a fixed time, so that when it ends betrays no hidden act."""
    await _begin_waiting(caller, request)
    async with aclosing(_news(caller, latest, seen)) as news:
        coming = asyncio.ensure_future(anext(news, None))
        waits = [
            coming,
            *map(asyncio.create_task, (_departure(request), caller.fights.table.stopping.wait())),
        ]
        done, _ = await asyncio.wait(waits, timeout=_QUIET_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        for wait in waits:
            wait.cancel()
        await asyncio.wait(waits)
    if coming not in done:
        return News({}, seen)
    if (found := coming.result()) is None:
        raise HTTPException(404)
    return found


async def event_stream(caller: Caller, request: Request, latest: Latest) -> EventSourceResponse:
    async def events() -> AsyncIterator[bytes]:
        async with aclosing(_news(caller, latest, ())) as all_news:
            async for news in all_news:
                for name, data in news.changed.items():
                    yield b"event: %b\nretry: %d\ndata: %b\n\n" % (name.encode(), _RETRY_MILLISECONDS, data)

    await _begin_waiting(caller, request)
    return EventSourceResponse(events(), ping=_QUIET_SECONDS, send_timeout=_QUIET_SECONDS * 2)


async def _begin_waiting(caller: Caller, request: Request) -> None:
    if caller.live.viewers[caller.role] >= MOST_STREAMS:
        raise HTTPException(429, f"This link is open in {MOST_STREAMS} places already. Close one.")
    await request.state.at_work.aclose()


async def _news(caller: Caller, latest: Latest, seen: Collection[str]) -> AsyncGenerator[News]:
    """Only what has changed, so what a role cannot see sends nothing. It ends when the link does."""
    live, role = caller.live, caller.role
    live.viewers[role] += 1
    if role.gm:
        live.announce()  # the forecast waits for a GM to be watching
    try:
        while caller.fights.role_in(live, caller.link) is not None:
            moved, lines = live.changed, latest()
            digests = {name: digest(data) for name, data in lines.items()}
            if changed := {name: data for name, data in lines.items() if digests[name] not in seen}:
                seen = list(digests.values())
                yield News(changed, seen)
            await moved.wait()
    finally:
        live.viewers[role] -= 1


@lru_cache(maxsize=64)  # most viewers are sent the same lines
def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
