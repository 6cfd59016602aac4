"""Server-sent events. Each carries the whole view, so a viewer that was away needs only the next one."""

from collections.abc import AsyncIterator, Callable

from fastapi import HTTPException
from sse_starlette import EventSourceResponse

from firefight.web.limits import MOST_STREAMS
from firefight.web.routes.access import Visit

_PING_SECONDS = 15
_RETRY_MILLISECONDS = 1000


def stream(visit: Visit, latest: Callable[[], dict[str, bytes]]) -> EventSourceResponse:
    """Sends each of the `latest` lines of JSON when it changes, so what a seat cannot see sends nothing."""
    room, seat = visit.room, visit.seat
    if room.viewers[seat] >= MOST_STREAMS:
        raise HTTPException(429, f"This link is open in {MOST_STREAMS} places already. Close one.")

    async def events() -> AsyncIterator[bytes]:
        sent: dict[str, bytes] = {}
        room.viewers[seat] += 1
        room.announce()  # the forecast waits for a GM to be watching
        try:
            while room.seat(visit.link) == seat:
                changed = room.changed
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
            room.viewers[seat] -= 1

    return EventSourceResponse(events(), ping=_PING_SECONDS, send_timeout=_PING_SECONDS * 2)
