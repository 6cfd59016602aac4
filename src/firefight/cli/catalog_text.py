"""Catalogue entries as lines of text, each figure marked with where it comes from."""

import sys
import textwrap
from collections.abc import Iterator
from itertools import groupby
from shutil import get_terminal_size
from typing import Any

from firefight.app.games import game_for
from firefight.app.preparing.catalogues import EntryReport

_GLUE = "\N{NO-BREAK SPACE}"
_LONGEST_UNBROKEN = 50
_SOURCES = {
    "rulebook": ("rulebook", "the game's rulebook"),
    "mm3e": ("M&M", "Mutants & Masterminds, 3rd edition"),
    "fan": ("fan", "a fan source, not checked against the published game"),
    "house": ("house", "a house value, not the published game's"),
}


def catalog_lines(entries: list[EntryReport]) -> Iterator[str]:
    for (system, kind), group in groupby(entries, lambda entry: (entry.system, entry.kind)):
        yield f"{game_for(system).title}: {kind}"
        for entry in group:
            yield from _entry_lines(entry, whole=len(entries) == 1)
        yield ""
    shown = (one for entry in entries for one in (entry, *(entry.parts or {}).values()))
    used = {source for one in shown for source in (one.source, *one.exceptions.values())}
    yield from (f"[{mark}] {meaning}" for source, (mark, meaning) in _SOURCES.items() if source in used)


def _entry_lines(entry: EntryReport, whole: bool) -> list[str]:
    def mark(source: str | None) -> str:
        return f" [{_SOURCES[source][0]}]" if source else ""

    title = f"{entry.name}{mark(entry.source)}{' (yours)' if entry.own else ''}"
    parts = {
        field: f" ({_in_words(_from_its_source(part))}){mark(part.source)}"
        for field, part in (entry.parts or {}).items()
    }
    fields = [
        f"{field} {_in_words(value)}{mark(entry.exceptions.get(field))}{parts.get(field, '')}"
        for field, value in entry.fields.items()
    ]
    if entry.text:
        fields = [entry.text, *fields] if whole else [entry.text]
    if whole:
        others = [f"also called {', '.join(entry.aka)}"] if entry.aka else []
        return [f"  {title}", *(line for text in fields + others for line in _wrapped(text, "    "))]
    whole_fields = (text.replace(" ", _GLUE) if len(text) < _LONGEST_UNBROKEN else text for text in fields)
    return [
        line.replace(_GLUE, " ") for line in _wrapped(f"{title}  {'; '.join(whole_fields)}".strip(), "  ")
    ]


def _from_its_source(part: EntryReport) -> dict[str, object]:
    """A part gets one mark, which must be true of all that is shown."""
    return {field: value for field, value in part.fields.items() if field not in part.exceptions}


def _wrapped(text: str, indent: str) -> list[str]:
    if not sys.stdout.isatty():  # one line an entry, for grep
        return [indent + text]
    width = max(40, get_terminal_size().columns)
    return textwrap.wrap(
        text, width, initial_indent=indent, subsequent_indent=f"{indent}    ", break_on_hyphens=False
    )


def _in_words(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_in_words, value))
    if not isinstance(value, dict):
        return str(value)
    rest = ", ".join(f"{key} {_in_words(item)}" for key, item in value.items() if key != "name")
    return f"{value['name']}{f' ({rest})' if rest else ''}" if "name" in value else rest
