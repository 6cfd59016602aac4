"""Looking things up without starting a fight: the games and their catalogues."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from firefight.app.games import AnyGame, all_games, game_for
from firefight.app.preparing.ability_texts import entry_text
from firefight.app.preparing.characters import AnyReader, game_reader
from firefight.core.errors import BadInput
from firefight.core.library import Library
from firefight.core.names import pick, pick_name, suggestion
from firefight.loading.catalogue import Entry
from firefight.loading.documents import read_document
from firefight.loading.spelling import spelling


class EntryReport(msgspec.Struct, omit_defaults=True):
    system: str
    kind: str
    name: str
    aka: Sequence[str]
    source: str
    exceptions: dict[str, str]
    own: bool
    fields: Mapping[str, object]
    parts: dict[str, "EntryReport"] | None = None
    text: str | None = None  # an ability or a condition, as sentences


def game_called(text: str) -> AnyGame:
    return pick(text, ((name, game) for game in all_games() for name in (game.key, game.title)), "game")


def library_from(game: AnyGame, files: Sequence[Path], under: Library | None = None) -> Library:
    reader = game_reader(game, under)
    for document in map(read_document, files):
        if document.root.text("system"):
            document.system_among([game.key])
        reader.add_content(document.root, document)
    reader.problems.check()
    return reader.library


def catalog(
    games: Sequence[AnyGame], words: Sequence[str], kind: str | None = None, content: Sequence[Path] = ()
) -> list[EntryReport]:
    """The entries with every one of the words in their names, or failing that, anywhere in them."""
    kinds = dict.fromkeys(known for game in games for known in game.sheets.FORMAT.kinds)
    spelt = (
        known
        for known in kinds
        if kind and spelling(kind) in (spelling(known), spelling(known)[:-1], spelling(known)[:-3] + "y")
    )
    wanted = next(spelt, None) or (pick_name(kind, kinds, "kind of entry") if kind else None)
    readers = [game_reader(game, library_from(game, content)) for game in games]
    entries = [(r, entry) for r in readers for entry in r.catalogue.entries() if wanted in (None, entry.kind)]
    for text_of in (_names, lambda entry: f"{_names(entry)} {entry.kind} {entry.fields}"):
        found = [(r, e) for r, e in entries if all(spelling(word) in spelling(text_of(e)) for word in words)]
        if found:
            return [replace(_entry_report(reader, e), parts=_parts(reader, e)) for reader, e in found]
    offer = suggestion(" ".join(words), (entry.name for _, entry in entries))
    raise BadInput(f"Nothing in the catalogue matches '{' '.join(words)}'. {offer}")


def _names(entry: Entry) -> str:
    return " | ".join((entry.name, *entry.aka))


def _parts(reader: AnyReader, entry: Entry) -> dict[str, EntryReport]:
    """The entries that some of a weapon's numbers come from, by the field that names each."""
    format = reader.format
    named = {
        field: reader.catalogue.find(name, kind)
        for field, name in entry.fields.items()
        for kind in format.kinds
        if entry.kind in format.kinds_of(format.weapon) and spelling(kind) == f"{spelling(field)}s"
        if isinstance(name, str)
    }
    return {field: _entry_report(reader, part) for field, part in named.items() if part}


def _entry_report(reader: AnyReader, entry: Entry) -> EntryReport:
    exceptions = dict(entry.exceptions)
    return EntryReport(
        reader.format.system,
        entry.kind,
        entry.name,
        entry.aka,
        entry.source,
        exceptions,
        entry.own,
        entry.fields,
        text=entry_text(game_for(reader.format.system), reader.ability_reader(), entry),
    )
