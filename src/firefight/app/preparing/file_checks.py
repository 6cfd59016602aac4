"""What is wrong with an encounter, character or content file, found without starting a fight."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from firefight.app.games import AnyGame, all_games
from firefight.app.preparing.catalogues import game_called
from firefight.app.preparing.characters import character_report, errors_in, game_reader, problem_report
from firefight.app.scenes import game_of, locate, scene_from
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_COMBATANTS
from firefight.core.quantities import counted
from firefight.loading.catalogue import Entry
from firefight.loading.documents import Document, document_from, read_document
from firefight.loading.nodes import Fields, Text
from firefight.loading.problems import BadFile
from firefight.loading.spelling import spelling
from firefight.storage.database import looks_like_a_database

_TRIAL = "a trial of the content"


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
