"""Looking things up without starting a fight: what is wrong with a file, and what the catalogues hold."""

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from firefight.app.characters import AnyReader, character_report, errors_in, game_reader, problem_report
from firefight.app.games import AnyGame, all_games, examples
from firefight.app.scenes import game_of, locate, scene_from
from firefight.core.errors import BadInput, StorageError
from firefight.core.limits import MOST_COMBATANTS
from firefight.core.loaded import Library
from firefight.core.names import listed, pick, suggestion
from firefight.core.quantities import counted
from firefight.storage.catalogue import Entry
from firefight.storage.documents import Document, document_from, read_document
from firefight.storage.fight_file import looks_like_a_database
from firefight.storage.problems import BadFile
from firefight.storage.schema import encounter_schema
from firefight.storage.spelling import spelling
from firefight.storage.tree import Fields, Text

_TRIAL = "a trial of the content"


def game_called(text: str) -> AnyGame:
    return pick(text, ((name, game) for game in all_games() for name in (game.key, game.title)), "game")


def library_from(game: AnyGame, files: Sequence[Path]) -> Library:
    reader = game_reader(game)
    for document in map(read_document, files):
        if document.root.text("system"):
            document.system_among([game.key])
        reader.add_content(document.root, document)
    reader.problems.check()
    return reader.library


def check_file(path: Path, system: str | None = None) -> dict[str, Any]:
    """Every problem and warning. `system` is for a content file that does not name its game."""
    report: dict[str, Any] = {"file": str(path), "kind": None, "system": None, "summary": ""}
    report |= {"valid": False, "problems": [], "warnings": []}
    if looks_like_a_database(path):
        raise BadInput(f"{path} is a saved fight. Try: firefight show {path}")
    try:
        document = read_document(locate(path))
        report["kind"] = _kind(document)
        if report["kind"] == "content":
            report |= _check_content(document, system)
        elif report["kind"] == "character":
            found = character_report(document)
            report |= {key: found[key] for key in ("system", "problems", "warnings")}
            report["summary"] = found["name"]
        else:
            report["system"] = game_of(document).key
            scene = scene_from(document)
            sides = counted(len(scene.fight.sides), "side")
            report["summary"] = f"{counted(len(scene.fight.combatants), 'combatant')} on {sides}"
            report["warnings"] = scene.warnings
    except BadFile as error:
        report["problems"] = [problem_report(problem, "malformed") for problem in error.problems]
    return report | {"valid": not report["problems"]}


def _kind(document: Document) -> str:
    root = document.root
    if document.is_encounter:
        return "encounter"
    if root.get("name") or root.get("template"):
        return "character"
    sections = {"rulings", *(kind for game in all_games() for kind in game.sheets.FORMAT.kinds)}
    keys = {spelling(key.text).removesuffix("s") for key, _ in root.pairs}
    if keys & {spelling(section).removesuffix("s") for section in sections}:
        return "content"
    return "encounter"


def _check_content(document: Document, system: str | None) -> dict[str, Any]:
    """A file that names no game is taken to be for the one that it suits best."""
    named = [game_of(document)] if document.root.text("system") else [game_called(system)] if system else []
    return min(
        (_check_content_for(game, document) for game in named or all_games()),
        key=lambda report: len(report["problems"]),
    )


def game_of_content(path: Path) -> AnyGame:
    return game_called(_check_content(read_document(path), None)["system"])


def _check_content_for(game: AnyGame, document: Document) -> dict[str, Any]:
    reader = game_reader(game)
    reader.add_content(document.root, document)
    problems, warnings = list(errors_in(reader.problems)), reader.problems.warnings
    for trial in _trials(game, document, reader.catalogue.own):
        try:
            warnings += [note for note in scene_from(trial).warnings if not note.startswith(_TRIAL)]
        except BadFile as error:
            problems += [problem for problem in error.problems if problem.place.file != _TRIAL]
    problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.place.line)
    return {
        "system": game.key,
        "summary": counted(len(reader.catalogue.own), "entry", "entries"),
        "problems": [problem_report(problem, "malformed") for problem in problems],
        "warnings": list(dict.fromkeys(warnings)),
    }


def _trials(game: AnyGame, content: Document, entries: Sequence[Entry]) -> Iterator[Document]:
    """Encounters that use every opponent and weapon. A fault such as unknown armor shows only in use."""
    format = game.sheets.FORMAT
    uses = dict.fromkeys(format.kinds_of(format.combatant), "template")
    uses |= dict.fromkeys(format.kinds_of(format.weapon), "weapons")
    users: list[dict[str, Any]] = [{}]
    for entry in entries:
        if field := uses.get(entry.kind):
            users.append({field: entry.name if field == "template" else [{"name": entry.name}]})
    for first in range(0, len(users), MOST_COMBATANTS):
        batch = users[first : first + MOST_COMBATANTS]
        combatants = [user | {"name": f"Trial {n}", "count": 1} for n, user in enumerate(batch)]
        root = document_from({"system": game.key, "combatants": combatants}, _TRIAL).root
        yield Document(Fields((*root.pairs, (Text("content"), content.root)), root.place), _TRIAL)


def schema_for(game: AnyGame) -> dict[str, Any]:
    return encounter_schema(game.sheets.FORMAT)


def catalog(
    games: Sequence[AnyGame], words: Sequence[str], kind: str | None = None, content: Sequence[Path] = ()
) -> list[dict[str, Any]]:
    """The entries with every one of the words in their names, or failing that, anywhere in them."""
    kinds = {known: known for game in games for known in game.sheets.FORMAT.kinds}
    spelt = (known for known in kinds if kind and spelling(kind) in (spelling(known), spelling(known)[:-1]))
    wanted = next(spelt, None) or (pick(kind, kinds.items(), "kind of entry") if kind else None)
    readers = [game_reader(game, library_from(game, content)) for game in games]
    entries = [(r, entry) for r in readers for entry in r.catalogue.entries() if wanted in (None, entry.kind)]
    for text_of in (_names, lambda entry: f"{_names(entry)} {entry.kind} {entry.fields}"):
        found = [(r, e) for r, e in entries if all(spelling(word) in spelling(text_of(e)) for word in words)]
        if found:
            return [_entry_report(reader, e) | {"parts": _parts(reader, e)} for reader, e in found]
    offer = suggestion(" ".join(words), (entry.name for _, entry in entries))
    raise BadInput(f"Nothing in the catalogue matches '{' '.join(words)}'. {offer}")


def _names(entry: Entry) -> str:
    return " | ".join((entry.name, *entry.aka))


def _parts(reader: AnyReader, entry: Entry) -> dict[str, Any]:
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


def _entry_report(reader: AnyReader, entry: Entry) -> dict[str, Any]:
    return {
        "system": reader.format.system,
        "kind": entry.kind,
        "name": entry.name,
        "aka": list(entry.aka),
        "source": entry.source,
        "exceptions": dict(entry.exceptions),
        "own": entry.own,
        "fields": entry.fields,
    }


def example_list() -> list[dict[str, Any]]:
    return [_example_report(name, path) for name, path in _all_examples().items()]


def example(text: str) -> dict[str, Any]:
    name, path = _example_called(text)
    return _example_report(name, path) | {"text": path.read_text(encoding="utf-8")}


def copy_example(text: str, folder: Path) -> list[Path]:
    """Overwrites nothing. The encounter comes first."""
    copies = {source: folder / source.name for source in _files_of(*_example_called(text))}
    try:
        if taken := [str(copy) for copy in copies.values() if copy.exists()]:
            raise BadInput(
                f"Nothing was copied, as that would replace {listed(taken, 'and')}. Name another folder."
            )
        folder.mkdir(parents=True, exist_ok=True)
        for source, copy in copies.items():
            shutil.copyfile(source, copy)
    except OSError as error:
        raise StorageError(f"The example cannot be copied to {folder}: {error.strerror}.") from None
    return list(copies.values())


def _all_examples() -> dict[str, Path]:
    """An example in several files is a folder, with the encounter named after it."""
    folders = (path for game in all_games() for path in sorted((game.folder / "examples").iterdir()))
    several = {path.name: path / f"{path.name}.yaml" for path in folders}
    return examples() | {name: path for name, path in several.items() if path.is_file()}


def _example_called(text: str) -> tuple[str, Path]:
    return pick(text.removesuffix(".yaml"), ((pair[0], pair) for pair in _all_examples().items()), "example")


def _files_of(name: str, encounter: Path) -> list[Path]:
    beside = sorted(encounter.parent.iterdir()) if encounter.parent.name == name else []
    return list(dict.fromkeys([encounter, *beside]))


def _example_report(name: str, path: Path) -> dict[str, Any]:
    document = read_document(path)
    return {
        "name": name,
        "system": game_of(document).key,
        "title": document.root.text("title"),
        "files": [file.name for file in _files_of(name, path)],
    }
