"""When two words in a file are the same word, or nearly."""

import difflib
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from firefight.core.names import squeeze

_AMERICAN = {
    "armour": "armor",
    "defence": "defense",
    "calibre": "caliber",
    "sabre": "saber",
    "manoeuvre": "maneuver",
    "metre": "meter",
    "stabilise": "stabilize",
}
_BRITISH = re.compile("|".join(_AMERICAN))
_CURLY_QUOTED = re.compile(
    "[\u201c-\u201e\u00ab][^\u201c-\u201e\u00bb]*[\u201c\u201d\u00bb]|[\u2018\u201a][^\u2018]*[\u2018\u2019]"
)


@lru_cache(maxsize=4096)
def spelling(text: str) -> str:
    """One form for texts that differ in case, spacing, slashes, apostrophes or side of the Atlantic."""
    bare = re.sub("[/'\u200b\ufeff]", "", squeeze(text))
    return _BRITISH.sub(lambda match: _AMERICAN[match[0]], bare)


def without_curly_quotes(text: str) -> str:
    """A word processor curls the quotes that were meant to enclose a value, and so makes them part of it."""
    return text[1:-1] if _CURLY_QUOTED.fullmatch(text) else text


class Lookalike(NamedTuple):
    name: str
    slip: bool  # one letter is wrong, extra, missing or misplaced, and it is not the first


def lookalike(text: str, names: Iterable[str]) -> Lookalike | None:
    """The listed name that an unlisted one resembles, if any does."""
    by_spelling, typed = {spelling(name): name for name in names}, spelling(text)
    if not (near := difflib.get_close_matches(typed, by_spelling, n=1, cutoff=0.8)):
        return None
    same = difflib.SequenceMatcher(None, typed, near[0]).get_matching_blocks()
    extra, missing = (len(word) - sum(run.size for run in same) for word in (typed, near[0]))
    return Lookalike(by_spelling[near[0]], typed[0] == near[0][0] and max(extra, missing) <= 1)
