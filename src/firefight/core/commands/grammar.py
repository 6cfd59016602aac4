"""Matching typed words to a usage line such as `attack|shoot TARGET [with WEAPON]`.

Lower-case words are keywords, with `|` between spellings. Capitals are slots, which take one word or more.
Neighbouring bracketed clauses are optional and may come in any order.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from firefight.core.errors import BadInput
from firefight.core.limits import MOST_SPLITS

Fits = Callable[[str, str], bool]


class Field(str):
    """What was put in one box of a form. Among the words, it fills that slot, whole, whatever it says."""

    slot: str

    @classmethod
    def of(cls, slot: str, text: str) -> "Field":
        field = cls(" ".join(text.split()))
        field.slot = slot
        return field


def typed_words(words: Sequence[str]) -> int:
    """How many come before the first field."""
    return next((at for at, word in enumerate(words) if isinstance(word, Field)), len(words))


@dataclass(frozen=True, slots=True)
class Keyword:
    spellings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Clauses:
    options: tuple[tuple["Keyword | str", ...], ...]


Item = Keyword | str | Clauses


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to split the words: the text in each slot, and the first spelling of each keyword met."""

    slots: tuple[tuple[str, str], ...] = ()
    keywords: tuple[str, ...] = ()


def parse_usage(usage: str) -> tuple[Item, ...]:
    items: list[Item] = []
    for clause, word in re.findall(r"\[([^]]*)]|(\S+)", usage):
        if word:
            items.append(_item(word))
            continue
        earlier = items.pop() if isinstance(items[-1], Clauses) else None
        options = earlier.options if isinstance(earlier, Clauses) else ()
        items.append(Clauses((*options, tuple(map(_item, clause.split())))))
    return tuple(items)


def plain_usage(usage: str) -> str:
    """The usage line with one spelling of each keyword."""
    return re.sub(r"\|[\w'-]+", "", usage)


def limited(fits: Fits, most: int = MOST_SPLITS) -> Fits:
    """Keywords that come again and again can be split in millions of ways, so the search has an end."""
    tries = count()

    def counted(slot: str, text: str) -> bool:
        if next(tries) > most:
            raise BadInput("That can be read in too many ways. Say it in fewer words.")
        return fits(slot, text)

    return counted


def readings(items: Sequence[Item], words: Sequence[str], fits: Fits) -> Iterator[Reading]:
    """Every split that uses all the words. Earlier slots take as many words as they can first."""
    if not items:
        if not words:
            yield Reading()
        return
    item, rest = items[0], items[1:]
    if isinstance(item, Clauses):
        for way in _ways_on(item, rest):
            yield from readings(way, words, fits)
    elif isinstance(item, Keyword):
        if typed_words(words[:1]) and words[0].lower() in item.spellings:
            for tail in readings(rest, words[1:], fits):
                yield Reading(tail.slots, (item.spellings[0], *tail.keywords))
    else:
        for text, length in _fillings(item, words, fits):
            for tail in readings(rest, words[length:], fits):
                yield Reading(((item, text), *tail.slots), tail.keywords)


def expected(
    items: Sequence[Item], words: Sequence[str], filled: Fits
) -> Iterator[tuple[Keyword | str, int]]:
    """What could be being typed, and how many of the words it has taken. The last word is unfinished."""
    if not items:
        return
    item, rest = items[0], items[1:]
    if isinstance(item, Clauses):
        for way in _ways_on(item, rest):
            yield from expected(way, words, filled)
    elif isinstance(item, Keyword):
        if len(words) == 1:
            yield item, 1
        elif words[0].lower() in item.spellings:
            yield from expected(rest, words[1:], filled)
    else:
        yield item, len(words)
        for length in range(1, len(words)):
            if filled(item, " ".join(words[:length])):
                yield from expected(rest, words[length:], filled)


def _fillings(slot: str, words: Sequence[str], fits: Fits) -> Iterator[tuple[str, int]]:
    if words and isinstance(words[0], Field) and words[0].slot == slot:
        yield words[0], 1
    for length in range(typed_words(words), 0, -1):
        if fits(slot, text := " ".join(words[:length])):
            yield text, length


def _ways_on(clauses: Clauses, rest: Sequence[Item]) -> Iterator[tuple[Item, ...]]:
    yield tuple(rest)
    for option in clauses.options:
        yield (*option, Clauses(tuple(other for other in clauses.options if other is not option)), *rest)


def _item(word: str) -> Keyword | str:
    return word if word.isupper() else Keyword(tuple(word.split("|")))
