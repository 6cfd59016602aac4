"""Where a table is reached: on this computer, on the local network, and through a tunnel or a proxy."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from firefight.core.errors import BadInput

LOOPBACK = "127.0.0.1"
_USUAL_PORTS = {"http": 80, "https": 443}
_ADDRESS = re.compile(
    r"(?P<scheme>https?)://(?P<name>[\w.-]+|\[[\da-f:]+])(:(?P<port>\d{1,5}))?(?P<root>(/[\w~-][\w.~-]*)*)/?",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class PublicAddress:
    """What `--address` names."""

    scheme: str
    name: str
    port: int
    root: str  # its sub-path, or empty

    @classmethod
    def read(cls, text: str) -> "PublicAddress":
        found = _ADDRESS.fullmatch(text.strip())
        if not found or not 0 < int(found["port"] or 1) < 2**16:
            raise BadInput(
                f"'{text}' cannot be the table's address. Give it as https://example.org or "
                "https://example.org:8443/firefight: in ASCII, with no password, ? or #."
            )
        scheme = found["scheme"].lower()
        return cls(scheme, found["name"].lower(), int(found["port"] or _USUAL_PORTS[scheme]), found["root"])

    @property
    def origin(self) -> str:
        """As a browser writes it."""
        port = "" if self.port == _USUAL_PORTS[self.scheme] else f":{self.port}"
        return f"{self.scheme}://{self.name}{port}"

    @property
    def hosts(self) -> tuple[str, str]:
        """As a proxy may pass it on. nginx's `$host` has no port."""
        return self.name, f"{self.name}:{self.port}"


@dataclass(frozen=True)
class Addresses:
    port: int = 0
    public: PublicAddress | None = None
    lan: Mapping[str, str] | None = None  # each address's adapter, the likeliest first

    @property
    def root(self) -> str:
        """What every page's path starts with, however it is reached."""
        return self.public.root if self.public else ""

    @property
    def local(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def choices(self) -> dict[str, str]:
        """The origins that players could use, the likeliest first, and what each goes through."""
        nearby = {f"http://{ip}:{self.port}": adapter for ip, adapter in (self.lan or {}).items()}
        return ({self.public.origin: "from anywhere"} if self.public else {}) | nearby

    def shared(self, choice: str = "") -> str:
        """The origin of the players' links. A choice may be one that this computer no longer has."""
        return choice if choice in self.choices else next(iter(self.choices), self.local)
