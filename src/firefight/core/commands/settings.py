"""The usual kinds of `Setting`, for a field at a dotted path such as `skills.pilot`."""

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum
from operator import attrgetter
from typing import Any, cast

from firefight.core.commands import Setting
from firefight.core.errors import BadInput
from firefight.core.limits import LARGEST_NUMBER, MOST_CREDITS
from firefight.core.names import member_words, pick
from firefight.core.quantities import plain_signs, read_flag, read_metres, read_whole
from firefight.core.state import UNLIMITED


def stored(path: str, read: Callable[[str], object], choices: tuple[str, ...] = ()) -> Setting[Any, Any]:
    holder, _, name = path.rpartition(".")

    def put(fight: object, who: object, text: str) -> None:
        setattr(attrgetter(holder)(who) if holder else who, name, read(text))

    return Setting(attrgetter(path), put, choices)


def whole(path: str, least: int = -LARGEST_NUMBER, most: int = LARGEST_NUMBER) -> Setting[Any, Any]:
    """For a count, which is never negative, `+1` and `-1` change it by that much."""
    plain = stored(path, lambda text: read_whole(text, least, most))
    return count(plain) if least >= 0 else plain


def count(setting: Setting[Any, Any]) -> Setting[Any, Any]:
    """The same, except that `+1` and `-1` change it by that much."""

    def put(fight: object, who: object, text: str) -> None:
        if _is_a_change(text):
            text = str(cast("int", setting.get(who)) + read_whole(text, -MOST_CREDITS, MOST_CREDITS))
        setting.put(fight, who, text)

    return replace(setting, put=put)


def supply(name: str, holder: Callable[[Any], Any] = lambda weapon: weapon) -> Setting[Any, Any]:
    """A weapon's count of something, which can also be `unlimited`."""
    limited = whole(name, least=0)

    def get(weapon: object) -> object:
        left = limited.get(holder(weapon))
        return "unlimited" if left == UNLIMITED else left

    def put(fight: object, weapon: Any, text: str) -> None:
        if text.lower() == "unlimited":
            setattr(holder(weapon), name, UNLIMITED)
        elif get(weapon) == "unlimited" and _is_a_change(text):
            raise BadInput(f"{weapon.name} has unlimited {name}. Give it a number without a sign.")
        else:
            limited.put(fight, holder(weapon), text)

    return Setting(get, put)


def length(path: str) -> Setting[Any, Any]:
    return stored(path, read_metres)


def flag(path: str) -> Setting[Any, Any]:
    return stored(path, read_flag, ("on", "off"))


def one_of(path: str, kind: type[IntEnum]) -> Setting[Any, Any]:
    members = by_name(kind)
    return stored(path, lambda text: pick(text, members.items(), path.replace("_", " ")), tuple(members))


def by_name(kind: type[IntEnum]) -> dict[str, Any]:
    return {member_words(member): member for member in kind}


def shown(value: object) -> object:
    return ("on" if value else "off") if isinstance(value, bool) else "none" if value == "" else value


def _is_a_change(text: str) -> bool:
    return plain_signs(text).startswith(("+", "-"))
