"""Telling which of a survivor's things are the ones that it had before."""

from collections.abc import Iterable, Iterator
from typing import Protocol, TypeVar

from firefight.core.names import squeeze


class Named(Protocol):
    name: str


T = TypeVar("T", bound=Named)


def with_namesakes(things: Iterable[T], others: Iterable[T]) -> Iterator[tuple[T, T | None]]:
    """Two of one name pair off in order, so that a second pistol is not as empty as the first."""
    unmatched = list(others)
    for thing in things:
        namesake = next((other for other in unmatched if squeeze(other.name) == squeeze(thing.name)), None)
        if namesake:
            unmatched.remove(namesake)
        yield thing, namesake
