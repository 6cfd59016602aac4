"""Listening: on this machine alone, or on the local network."""

import gc
import ipaddress
import socket
from collections.abc import Callable
from contextlib import suppress

import ifaddr
import uvicorn

from firefight.core.errors import BadInput
from firefight.web.live_fights import LiveFights
from firefight.web.site import create_site

USUAL_PORT = 8473  # the same each time, so that links and bookmarks last
_LOOPBACK = "127.0.0.1"


class Server(uvicorn.Server):
    def __init__(self, fights: LiveFights, port: int | None, lan: bool = False) -> None:
        self._socket = _listen(port, lan)
        port = self._socket.getsockname()[1]
        self.local_address = f"http://{_LOOPBACK}:{port}"
        fights.address, fights.lan = f"http://{_lan_address() if lan else _LOOPBACK}:{port}", lan
        # No access log: it would print the links.
        config = uvicorn.Config(
            create_site(fights),
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            ws="none",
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
        self._when_ready()


def _listen(port: int | None, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(
            ("0.0.0.0" if lan else _LOOPBACK, USUAL_PORT if port is None else port)
        )
    except OSError as error:
        if port is None:
            return _listen(0, lan)
        reason = str(error.strerror).partition(" (")[0]
        raise BadInput(f"Cannot listen on port {port}: {reason}. Choose another with --port.") from None
    # Connections inherit this. Without it, each small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _lan_address() -> str:
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    return likeliest_address(found)


def likeliest_address(addresses: list[str]) -> str:
    """Home networks are mostly 192.168 or 10; the other private ranges are mostly containers and VPNs."""
    usable = [ip for ip in map(ipaddress.ip_address, addresses) if not (ip.is_loopback or ip.is_link_local)]
    ranked = sorted(
        map(str, usable), key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10."))
    )
    return next(iter(ranked), _LOOPBACK)
