"""Listening: on this machine alone, or on the local network."""

import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from firefight.core.errors import BadInput
from firefight.web.addresses import LOOPBACK, Addresses, PublicAddress
from firefight.web.live_fights import LiveFights
from firefight.web.networks import lan_addresses
from firefight.web.site import create_site

USUAL_PORT = 8473  # the same each time, so that links and bookmarks last
_LONGEST_TURN_OF_A_THREAD = 0.001  # seconds. Each step of an answer waits this long behind a busy thread
_IDLE_SECONDS = 130  # longer than proxies keep a connection, or one could be closed just as it is used


class Server(uvicorn.Server):
    def __init__(
        self, fights: LiveFights, port: int | None, lan: bool = False, public: PublicAddress | None = None
    ) -> None:
        # A proxy is pointed at one port, so another free one would not do.
        self._socket = _listen(USUAL_PORT if public and port is None else port, lan)
        self._fights = fights
        fights.addresses = Addresses(self._socket.getsockname()[1], public, lan_addresses() if lan else None)
        # No access log: it would print the links.
        config = uvicorn.Config(
            create_site(fights),
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_keep_alive=_IDLE_SECONDS,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._when_ready: Callable[[], object] = lambda: None

    def serve_until_stopped(self, when_ready: Callable[[], object]) -> None:
        self._when_ready = when_ready
        with self._socket, suppress(KeyboardInterrupt):
            self.run([self._socket])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        gc.freeze()  # or each full collection would walk every library while a command waits
        gc.set_threshold(5_000, 3, 100)  # and the rest are then short, or seldom
        sys.setswitchinterval(_LONGEST_TURN_OF_A_THREAD)
        self._when_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._fights.stopping.set()
        await super().shutdown(sockets)


def _listen(port: int | None, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(
            ("0.0.0.0" if lan else LOOPBACK, USUAL_PORT if port is None else port)
        )
    except OSError as error:
        if port is None:
            return _listen(0, lan)
        reason = str(error.strerror).partition(" (")[0]
        raise BadInput(f"Cannot listen on port {port}: {reason}. Choose another with --port.") from None
    # Connections inherit this. Without it, each small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
