"""Numbers, distances and yes-or-no as people type them, in commands and in files."""

import re
import unicodedata

from firefight.core.errors import BadInput
from firefight.core.limits import FARTHEST_METRES, LARGEST_NUMBER, LONGEST_REST_DAYS
from firefight.core.space import Point

_DASHES = dict.fromkeys(map(ord, "\u2212\u2010\u2011\u2012\u2013\u2014"), "-")
_DECIMAL = r"[+-]? ?(?:[0-9]{1,15}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})"
_UNITS = {
    ("week", "w"): 604_800,
    ("day", "d"): 86_400,
    ("hour", "hr", "h"): 3600,
    ("minute", "min", "m"): 60,
    ("second", "sec", "s"): 1,
}
_YES = ("yes", "true", "on", "y", "1", "x")
_NO = ("no", "false", "off", "n", "0")


def plain_signs(text: str) -> str:
    """Pasted minus signs, wide digits and no-break spaces as their ASCII selves."""
    return unicodedata.normalize("NFKC", text).translate(_DASHES).strip()


def read_whole(text: str, least: int = -LARGEST_NUMBER, most: int = LARGEST_NUMBER) -> int:
    match = re.fullmatch(r"([+-]?) ?([0-9]{1,30})(?:\.0+)?", plain_signs(text))
    if not match:
        raise BadInput(f"'{text}' is not a whole number.")
    number = int(match[1] + match[2])
    if not least <= number <= most:
        raise BadInput(f"{number} is out of range. Use a number from {least:,} to {most:,}.")
    return number


def read_metres(text: str, least: float = 0) -> float:
    match = re.fullmatch(rf"({_DECIMAL}) ?(km|m|metres?|meters?)?", plain_signs(text).lower())
    if not match:
        raise BadInput(f"'{text}' is not a distance. Write it in metres, like 40 or 2.5m.")
    metres = float(match[1].replace(" ", "")) * (1000 if match[2] == "km" else 1)
    if not least <= metres <= FARTHEST_METRES:
        raise BadInput(f"{text} is out of range. Use {least:,.0f} to {FARTHEST_METRES:,} metres.")
    return metres


def read_point(text: str) -> Point:
    inside = plain_signs(text).strip("[]() ")
    parts = re.split(r"\s*[,;/]\s*", inside) if re.search("[,;/]", inside) else inside.split()
    if len(parts) != 2:
        raise BadInput(f"'{text}' is not a position. Write x,y in metres, like 10,4.")
    return Point(*(read_metres(part, -FARTHEST_METRES) for part in parts))


def read_seconds(text: str) -> int:
    """A stretch of time, such as `8 hours`, `90m` or `1 day 4 hours`."""
    words = re.sub(r"\b(an?|one)\b", "1", plain_signs(text).lower())
    part = r"([0-9]{1,9}(?:\.[0-9]{1,9})?) ?([a-z]+)(?:,? and |,? |$|(?=[0-9]))"
    if not re.fullmatch(f"(?:{part})+", words):
        raise BadInput(f"'{text}' is not a stretch of time. Write it like 30 minutes, 8 hours or 2 days.")
    seconds = 0.0
    for number, unit in re.findall(part, words):
        lengths = [length for names, length in _UNITS.items() if {unit, unit.removesuffix("s")} & set(names)]
        if not lengths:
            raise BadInput(f"'{unit}' is not a unit of time. Use seconds, minutes, hours, days or weeks.")
        seconds += float(number) * lengths[0]
    if not 1 <= seconds <= LONGEST_REST_DAYS * 86_400:
        raise BadInput(f"'{text}' is out of range. Use from a second to {LONGEST_REST_DAYS:,} days.")
    return round(seconds)


def time_words(seconds: int) -> str:
    parts = []
    for names, length in list(_UNITS.items())[1:]:
        count, seconds = divmod(seconds, length)
        if count:
            parts.append(counted(count, names[0]))
    return " ".join(parts) or "0 seconds"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def read_flag(text: str) -> bool:
    word = text.strip().lower()
    if word not in _YES + _NO:
        raise BadInput(f"'{text}' is neither yes nor no.")
    return word in _YES
