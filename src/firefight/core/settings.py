"""The usual kinds of `Setting`, for a field at a dotted path such as `skills.pilot`."""

from collections.abc import Callable
from enum import IntEnum
from operator import attrgetter
from typing import Any

from firefight.core.commands import Setting
from firefight.core.limits import LARGEST_NUMBER
from firefight.core.names import pick
from firefight.core.quantities import plain_signs, read_flag, read_metres, read_whole


def stored(path: str, read: Callable[[str], object], choices: tuple[str, ...] = ()) -> Setting[Any, Any]:
    holder, _, name = path.rpartition(".")

    def put(fight: object, who: object, text: str) -> None:
        setattr(attrgetter(holder)(who) if holder else who, name, read(text))

    return Setting(attrgetter(path), put, choices)


def whole(path: str, least: int = -LARGEST_NUMBER, most: int = LARGEST_NUMBER) -> Setting[Any, Any]:
    """For a count, which is never negative, `+1` and `-1` change it by that much."""
    plain = stored(path, lambda text: read_whole(text, least, most))

    def put(fight: object, who: object, text: str) -> None:
        if least >= 0 and plain_signs(text).startswith(("+", "-")):
            text = str(attrgetter(path)(who) + read_whole(text))
        plain.put(fight, who, text)

    return Setting(plain.get, put)


def length(path: str) -> Setting[Any, Any]:
    return stored(path, read_metres)


def flag(path: str) -> Setting[Any, Any]:
    return stored(path, read_flag, ("on", "off"))


def one_of(path: str, kind: type[IntEnum]) -> Setting[Any, Any]:
    members = by_name(kind)
    return stored(path, lambda text: pick(text, members.items(), path.replace("_", " ")), tuple(members))


def by_name(kind: type[IntEnum]) -> dict[str, Any]:
    return {member.name.lower().replace("_", " "): member for member in kind}
