"""Spots on the map that someone has just pointed at. They are never saved."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from firefight.core.errors import Refused
from firefight.core.limits import MOST_PINGS, PING_SECONDS
from firefight.core.viewer import Role


@dataclass(frozen=True)
class Ping:
    id: str
    at: tuple[float, float]
    role: Role
    by: str
    time: float


class Pings:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._pings: list[Ping] = []

    def add(self, role: Role, by: str, at: tuple[float, float]) -> None:
        self._pings = self._recent()
        if sum(ping.role == role for ping in self._pings) >= MOST_PINGS:
            raise Refused(f"That is more than {MOST_PINGS} pings in {PING_SECONDS} seconds. Wait a moment.")
        self._pings.append(Ping(secrets.token_hex(4), at, role, by, self._clock()))

    def for_page(self) -> bytes | None:
        """Only a new ping changes it: a shorter list, sent at the next command, could betray a hidden act."""
        if not self._recent():
            return None
        return msgspec.json.encode([{"id": one.id, "at": one.at, "by": one.by} for one in self._pings])

    def _recent(self) -> list[Ping]:
        return [ping for ping in self._pings if self._clock() - ping.time < PING_SECONDS]
