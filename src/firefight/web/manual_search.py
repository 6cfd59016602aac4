"""Searching the manual, by SQLite's full-text index, and the glossary."""

import re
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from markupsafe import Markup, escape

from firefight.app import glossary
from firefight.app.games import all_games
from firefight.app.rule_lookup import mentions
from firefight.core.names import fold
from firefight.web.manual_pages import Page, inline_html

_MOST_WORDS, _MOST_FOUND = 8, 20
_BEFORE, _AFTER = "\x02", "\x03"  # no page holds these, so they can mark the words until the rest is escaped
_CREATE = "CREATE VIRTUAL TABLE sections USING fts5(address UNINDEXED, title, heading, text, tokenize=porter)"
_FIND = f"""
    SELECT address, title, heading, snippet(sections, 3, '{_BEFORE}', '{_AFTER}', '…', 32)
    FROM sections WHERE sections MATCH ?
    ORDER BY bm25(sections, 0, 3, 8, 1) * CASE WHEN address LIKE 'guides/%' THEN 1.5 ELSE 1 END
    LIMIT {_MOST_FOUND}
"""


@dataclass(frozen=True, slots=True)
class Found:
    address: str
    title: str
    heading: str
    excerpt: Markup


class Index:
    def __init__(self, pages: Iterable[Page]) -> None:
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.execute(_CREATE)
        rows = (
            (f"{page.name}#{section.anchor}", page.title, section.heading, section.text)
            for page in pages
            for section in page.sections
        )
        self._database.executemany("INSERT INTO sections VALUES (?, ?, ?, ?)", rows)

    def search(self, typed: str) -> list[Found]:
        """The sections with all the words, or else with any. Headings and guides count for more."""
        words = re.findall(r"\w+", typed)[:_MOST_WORDS]
        # A letter or two would start most of the words in the manual.
        terms = [f'"{word}"*' if len(word) > 2 else f'"{word}"' for word in words]
        return (self._find(" AND ".join(terms)) or self._find(" OR ".join(terms))) if terms else []

    def _find(self, query: str) -> list[Found]:
        return [
            Found(address, title, heading, _marked(excerpt))
            for address, title, heading, excerpt in self._database.execute(_FIND, [query])
        ]


@dataclass(frozen=True, slots=True)
class Definition:
    place: str  # the game, if it is in only one, and the topic
    words: list[str]
    meaning: Markup


class Definitions:
    """The manual only lists most commands and fields, so a search also gives their meanings."""

    def __init__(self) -> None:
        topics = [(topic.heading, topic) for topic in glossary.shared_topics()]
        topics += [
            (f"{game.title}. {topic.heading}", topic)
            for game in all_games()
            for topic in glossary.topics_of(game)
        ]
        self._all = [
            Definition(place, term.words, inline_html(term.meaning))
            for place, topic in topics
            for term in topic.terms
        ]

    def search(self, typed: str) -> list[Definition]:
        """Those whose name starts with what was typed, or else that have all its words anywhere."""
        words = re.findall(r"[^\W_]+", typed)[:_MOST_WORDS]
        if not words:
            return []
        start = fold(" ".join(words))
        named = [one for one in self._all if any(fold(word).startswith(start) for word in one.words)]
        others = (one for one in self._all if mentions(f"{one.words} {one.meaning.striptags()}", words))
        return list(islice(named or others, _MOST_FOUND))


def _marked(excerpt: str) -> Markup:
    return escape(excerpt).replace(_BEFORE, Markup("<mark>")).replace(_AFTER, Markup("</mark>"))
