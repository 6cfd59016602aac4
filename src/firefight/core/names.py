"""Reading a name, and finding what a user means by one."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import lru_cache
from typing import TypeVar

from firefight.core.errors import Ambiguous, BadInput
from firefight.core.limits import LONGEST_NAME

T = TypeVar("T")

_ARTICLES = ("the", "a", "an", "my", "his", "her", "its", "their")
_MOST_LISTED = 12


@lru_cache(maxsize=10_000)
def fold(text: str) -> str:
    """One spelling for texts that differ in case, or in spaces, hyphens and underscores."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return re.sub(r"[\s_\-\u2010-\u2015]+", " ", plain).strip()


@lru_cache(maxsize=10_000)
def squeeze(text: str) -> str:
    """Without its spaces too, except between digits: `Trooper 1 2` is not Trooper 12."""
    return re.sub(r"(?<!\d) | (?!\d)", "", fold(text))


def member_words(member: Enum) -> str:
    """`RIGHT_ARM` as `right arm`."""
    return member.name.lower().replace("_", " ")


def listed(names: Sequence[str], last: str = "or") -> str:
    if len(names) > _MOST_LISTED:
        return f"{', '.join(names[:_MOST_LISTED])} {last} {len(names) - _MOST_LISTED} more"
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def suggestion(text: str, names: Iterable[str], otherwise: str = "") -> str:
    """A sentence offering the nearest of the names. If none is near: `otherwise`, or else all of them."""
    by_spelling = {fold(name): name for name in names}
    near = difflib.get_close_matches(fold(text), by_spelling, n=3, cutoff=0.6)
    if near:
        return f"Did you mean {listed([by_spelling[spelling] for spelling in near])}?"
    return otherwise or (
        f"Choose from {listed(list(by_spelling.values()))}." if by_spelling else "There are none."
    )


def pick(text: str, named: Iterable[tuple[str, T]], kind: str) -> T:
    """The one thing that the text names. A whole name beats part of one, and nothing is guessed."""
    candidates = list(named)
    article, _, rest = text.partition(" ")
    spellings = [text, rest] if rest and article.lower() in _ARTICLES else [text]
    ways = [*(_whole(s, same) for s in spellings for same in (str, squeeze)), _partly(spellings[-1])]
    if re.search(r"(^| )[-\u2212]\d", text):
        ways = [_whole(text, str.casefold)]  # `trooper -2` ends in a modifier, and is not Trooper 2
    for fits in ways:
        found = [(name, thing) for name, thing in candidates if fits(name)]
        if found and all(thing == found[0][1] for _, thing in found):
            return found[0][1]
        if found:
            raise Ambiguous(f"'{text}' could be {listed([name for name, _ in found])}. Say which.")
    raise BadInput(f"No {kind} is called '{text}'. {suggestion(text, (name for name, _ in candidates))}")


def pick_name(text: str, names: Iterable[str], kind: str) -> str:
    return pick(text, ((name, name) for name in names), kind)


def numbered(names: Iterable[str]) -> dict[str, int]:
    """Each name with its place. A second of the same name gets a number, so that it can be asked for."""
    places: dict[str, int] = {}
    for place, name in enumerate(names):
        places[f"{name} {place + 1}" if name in places else name] = place
    return places


def split_number(name: str) -> tuple[str, int]:
    """("Trooper", 2) for "Trooper 2", and a number of 0 for a name without one."""
    match = re.fullmatch(r"(.+) ([1-9][0-9]{0,5})", name)
    return (match[1], int(match[2])) if match else (name, 0)


def _whole(text: str, spelling: Callable[[str], str]) -> Callable[[str], bool]:
    wanted = spelling(text)
    return lambda name: bool(wanted) and spelling(name) == wanted


def _partly(text: str) -> Callable[[str], bool]:
    """Each word typed starts a word of the name, in order. Numbers match whole: 1 is never 10."""
    typed = _words(text)

    def fits(name: str) -> bool:
        words = iter(_words(name))
        return bool(typed) and all(
            any(word == part if part.isdigit() else word.startswith(part) for word in words) for part in typed
        )

    return fits


def _words(text: str) -> list[str]:
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", fold(text)) if not unicodedata.combining(c))
    return re.findall(r"\d+|[^\W\d]+|[+,]", unaccented.replace("'", ""))


def read_name(text: str) -> str:
    """A name or label, on one line and with nothing in it that a terminal would obey."""
    name = " ".join(text.split())
    if not name:
        raise BadInput("A name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"'{name[:20]}...' is too long. A name has at most {LONGEST_NAME} characters.")
    if printable(name) != name:
        raise BadInput(f"'{printable(name)}' has a control character in it. Retype the name.")
    return name


def printable(text: str) -> str:
    """The text with control characters and direction overrides replaced, line ends apart."""
    return re.sub("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", "\ufffd", text)
