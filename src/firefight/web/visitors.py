"""What the holder of one link has asked of the table lately."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from fastapi import HTTPException

from firefight.core import limits

T = TypeVar("T")

_ANSWERS_KEPT = 20


class Rate:
    def __init__(self, most: int, things: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._times: deque[float] = deque(maxlen=most)
        self._things, self._clock = things, clock

    @property
    def is_reached(self) -> bool:
        return len(self._times) == self._times.maxlen and self._clock() - self._times[0] < limits.RATE_SECONDS

    def count(self) -> None:
        """One that is refused is not counted, so trying again never makes the wait longer."""
        if self.is_reached:
            most, seconds = len(self._times), limits.RATE_SECONDS
            raise HTTPException(
                429, f"That is more than {most:,} {self._things} in {seconds} seconds. Wait a moment."
            )
        self._times.append(self._clock())


class Visitor:
    def __init__(self, gm: bool) -> None:
        self.gm = gm
        self.requests = Rate(limits.MOST_REQUESTS, "requests")
        self.commands = Rate(limits.MOST_COMMANDS, "commands")
        self.uploads = Rate(limits.MOST_UPLOADS, "uploads")
        self.unanswered = 0
        self.at_work = asyncio.Semaphore(limits.MOST_AT_WORK)
        self._answers: dict[str, asyncio.Future[Any]] = {}

    async def once(self, id: str, work: Callable[[], Awaitable[T]]) -> T:
        """A page that lost an answer asks again with the same id, and must not have the work done twice."""
        if not id:
            return await work()
        if id not in self._answers:
            self._answers = dict(list(self._answers.items())[-_ANSWERS_KEPT:])
            self._answers[id] = asyncio.ensure_future(work())
        answer: T = await self._answers[id]
        return answer
