"""Searching the manual, by SQLite's full-text index."""

import re
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

from markupsafe import Markup, escape

from firefight.web.manual_pages import Page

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


def _marked(excerpt: str) -> Markup:
    return escape(excerpt).replace(_BEFORE, Markup("<mark>")).replace(_AFTER, Markup("</mark>"))
