"""Checking a character of any game, and the form that builds one."""

import io
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from firefight.app.games import AnyGame
from firefight.app.scenes import game_of
from firefight.core.loaded import Library
from firefight.loading.documents import Document
from firefight.loading.problems import BadFile, Place, Problem, Problems
from firefight.loading.sheet_reader import Reader

AnyReader = Reader[Any, Any, Any]


def character_form(game: AnyGame, library: Library | None = None) -> dict[str, Any]:
    """`fields` are `Question`s. Their answers by key, with `system`, are a character file."""
    questions = game.characters.form(game_reader(game, library))
    fields = [asdict(question, dict_factory=_as_json) for question in questions]
    return {"system": game.key, "title": game.title, "fields": fields}


def character_report(
    document: Document, library: Library | None = None, rules: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """Raises only for a document that is no character at all.

    A problem's `kind` is `rule`, or `malformed` for what could not be read and was left out of the sheet.
    """
    game = game_of(document)
    reader = game_reader(game, library)
    found = game.characters.check(document, reader, rules or {})
    problems = [problem_report(problem, "malformed") for problem in errors_in(reader.problems)]
    for broken in found.broken_rules:
        place = Place(document.origin, broken.line, found.name, broken.field)
        problems.append(problem_report(Problem(place, broken.message), "rule"))
    points = found.points and asdict(found.points) | {"left": found.points.total - found.points.spent}
    return {
        "system": game.key,
        "name": found.name,
        **found.facts,
        "valid": not problems,
        "problems": sorted(problems, key=lambda problem: problem["line"]),
        "warnings": reader.problems.warnings,
        "points": points,
        "limits": found.limits,
        "sections": [
            {"title": title, "values": [{"label": label, "value": value} for label, value in values]}
            for title, values in found.sections.items()
            if values
        ],
        "footnote": found.footnote,
    }


def answers_as_yaml(answers: Mapping[str, Any]) -> str:
    """The text of a character or encounter file. Blank answers are left out."""
    from ruamel.yaml import YAML

    yaml, text = YAML(pure=True), io.StringIO()
    yaml.indent(sequence=4, offset=2)
    yaml.dump(_filled(answers), text)
    return text.getvalue()


def problem_report(problem: Problem, kind: str) -> dict[str, Any]:
    place = problem.place
    where = {"file": place.file, "line": place.line, "subject": place.subject, "field": place.field}
    return {"kind": kind, **where, "message": problem.message, "text": str(problem)}


def errors_in(problems: Problems) -> tuple[Problem, ...]:
    try:
        problems.check()
    except BadFile as error:
        return error.problems
    return ()


def game_reader(game: AnyGame, library: Library | None = None) -> AnyReader:
    return Reader(game.sheets.FORMAT, library)


def _as_json(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key: list(value) if isinstance(value, tuple) else value for key, value in pairs}


def _filled(value: Any, blanks: tuple[Any, ...] = (None, "", [], {})) -> Any:
    if isinstance(value, Mapping):
        return {key: _filled(item, blanks) for key, item in value.items() if item not in blanks}
    # On a combatant or a weapon, an empty list takes away what its template gives.
    return [_filled(item, (None, "")) for item in value] if isinstance(value, list) else value
