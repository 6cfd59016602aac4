"""Server-sent events. Each carries the whole view, so a viewer that was away needs only the next one."""

from collections.abc import AsyncIterator, Callable

from fastapi import HTTPException
from sse_starlette import EventSourceResponse

from firefight.core.limits import MOST_STREAMS
from firefight.web.routes.access import Caller

_PING_SECONDS = 15
_RETRY_MILLISECONDS = 1000


def stream(caller: Caller, latest: Callable[[], dict[str, bytes]]) -> EventSourceResponse:
    """Sends each of the `latest` lines of JSON when it changes, so what a role cannot see sends nothing."""
    live, role = caller.live, caller.role
    if live.viewers[role] >= MOST_STREAMS:
        raise HTTPException(429, f"This link is open in {MOST_STREAMS} places already. Close one.")

    async def events() -> AsyncIterator[bytes]:
        sent: dict[str, bytes] = {}
        live.viewers[role] += 1
        live.announce()  # the forecast waits for a GM to be watching
        try:
            while caller.fights.role_in(live, caller.link) is not None:
                changed = live.changed
                for name, data in latest().items():
                    if sent.get(name) != data:
                        sent[name] = data
                        yield b"event: %b\nretry: %d\ndata: %b\n\n" % (
                            name.encode(),
                            _RETRY_MILLISECONDS,
                            data,
                        )
                await changed.wait()
        finally:
            live.viewers[role] -= 1

    return EventSourceResponse(events(), ping=_PING_SECONDS, send_timeout=_PING_SECONDS * 2)
