"""What is wrong with an encounter, character or content file, found without starting a fight."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from firefight.app.games import AnyGame, all_games
from firefight.app.preparing.catalogues import game_called
from firefight.app.preparing.characters import Verdict, character_report, game_reader, problem_report
from firefight.app.snapshots import Snapshot, game_of, locate, snapshot_from
from firefight.core.errors import BadInput
from firefight.core.library import Library
from firefight.core.limits import MOST_COMBATANTS
from firefight.core.quantities import counted
from firefight.loading.catalogue import Entry
from firefight.loading.documents import Document, document_from, read_document
from firefight.loading.nodes import Fields, Text
from firefight.loading.problems import BadFile, Problem
from firefight.loading.spelling import spelling
from firefight.storage.database import looks_like_a_database

_TRIAL = "a trial of the content"


class _Content(NamedTuple):
    game: AnyGame
    entries: int
    problems: list[Problem]
    warnings: list[str]


class FileReport(Verdict):
    file: str
    kind: str | None
    system: str | None
    summary: str


def check_file(
    path: Path,
    system: str | None = None,
    read_encounter: Callable[[Document], Snapshot] = snapshot_from,
    library: Library | None = None,
) -> FileReport:
    """Every problem and warning. `system` is for a content file that does not name its game.

    A campaign reads its encounters in its own way, and has a `library` for its characters.
    """
    report = FileReport(
        file=str(path), kind=None, system=None, summary="", valid=False, problems=[], warnings=[]
    )
    if looks_like_a_database(path):
        raise BadInput(f"{path} is a saved fight. Try: firefight show {path}")
    try:
        document = read_document(locate(path))
        report["kind"] = kind_of(document)
        if report["kind"] == "content":
            game, entries, problems, report["warnings"] = _check_content(document, system)
            report["system"], report["summary"] = game.key, counted(entries, "entry", "entries")
            report["problems"] = list(map(problem_report, problems))
        elif report["kind"] == "character":
            found = character_report(document, library)
            report["system"], report["summary"] = found["system"], found["name"]
            report["problems"], report["warnings"] = found["problems"], found["warnings"]
        else:
            report["system"] = game_of(document).key
            snapshot = read_encounter(document)
            sides = counted(len(snapshot.fight.sides), "side")
            report["summary"] = f"{counted(len(snapshot.fight.combatants), 'combatant')} on {sides}"
            report["warnings"] = snapshot.warnings
    except BadFile as error:
        report["problems"] = list(map(problem_report, error.problems))
    return report | {"valid": not report["problems"]}


def kind_of(document: Document) -> str:
    """It need not be finished: a builder saves a character with no name yet."""
    root = document.root
    if document.is_encounter:
        return "encounter"
    is_imported = any(document.suffix in game.sheets.FORMAT.importers for game in all_games())
    if is_imported or any(root.get(key) for key in ("name", "template", "player")):
        return "character"
    sections = {"rulings", *(kind for game in all_games() for kind in game.sheets.FORMAT.kinds)}
    keys = {spelling(key.text).removesuffix("s") for key, _ in root.pairs}
    if keys & {spelling(section).removesuffix("s") for section in sections}:
        return "content"
    return "encounter"


def _check_content(document: Document, system: str | None) -> _Content:
    """A file that names no game is taken to be for the one that it suits best."""
    named = [game_of(document)] if document.root.text("system") else [game_called(system)] if system else []
    checked = (_check_content_for(game, document) for game in named or all_games())
    return min(checked, key=lambda content: len(content.problems))


def game_of_content(path: Path) -> AnyGame:
    return _check_content(read_document(path), None).game


def _check_content_for(game: AnyGame, document: Document) -> _Content:
    reader = game_reader(game)
    reader.add_content(document.root, document)
    problems, warnings = reader.problems.errors, reader.problems.warnings
    for trial in _trials(game, document, reader.catalogue.own):
        try:
            warnings += _of_the_content(snapshot_from(trial).warned_of)
        except BadFile as error:
            problems += _of_the_content(error.problems)
    problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.place.line)
    return _Content(game, len(reader.catalogue.own), problems, list(dict.fromkeys(map(str, warnings))))


def _of_the_content(problems: Sequence[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.place.file != _TRIAL]


def _trials(game: AnyGame, content: Document, entries: Sequence[Entry]) -> Iterator[Document]:
    """Encounters that use every opponent and weapon. A fault such as unknown armor shows only in use."""
    format = game.sheets.FORMAT
    uses = dict.fromkeys(format.kinds_of(format.combatant), "template")
    uses |= dict.fromkeys(format.kinds_of(format.weapon), "weapons")
    users: list[dict[str, object]] = [{}]
    for entry in entries:
        if field := uses.get(entry.kind):
            users.append({field: entry.name if field == "template" else [{"name": entry.name}]})
    for first in range(0, len(users), MOST_COMBATANTS):
        batch = users[first : first + MOST_COMBATANTS]
        combatants = [user | {"name": f"Trial {n}", "count": 1} for n, user in enumerate(batch)]
        root = document_from({"system": game.key, "combatants": combatants}, _TRIAL).root
        yield Document(Fields((*root.pairs, (Text("content"), content.root)), root.place), _TRIAL)
