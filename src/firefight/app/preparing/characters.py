"""Checking a character of any game, and the form that builds one."""

import io
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, Literal, TypedDict, cast

from firefight.app.games import AnyGame
from firefight.app.snapshots import game_of
from firefight.core.character_forms import Limits, Question
from firefight.core.library import Library
from firefight.loading.documents import Document
from firefight.loading.problems import Place, Problem
from firefight.loading.sheet_reader import Reader

AnyReader = Reader[Any, Any, Any]


class ProblemReport(TypedDict):
    kind: Literal["rule", "malformed"]  # the malformed could not be read, and was left out
    file: str
    line: int
    subject: str
    field: str
    message: str
    text: str


class Verdict(TypedDict):
    valid: bool
    problems: list[ProblemReport]
    warnings: list[str]


class Section(TypedDict):
    title: str
    values: list[dict[str, str]]


class CharacterReport(Verdict):
    """A game adds facts of its own, such as `skills`."""

    system: str
    name: str
    points: dict[str, int] | None
    limits: dict[str, Limits]
    sections: list[Section]
    footnote: str


def character_form(game: AnyGame, library: Library | None = None) -> list[Question]:
    """Their answers by key, with `system`, are a character file."""
    return game.characters.form(game_reader(game, library))


def character_report(
    document: Document, library: Library | None = None, rules: Mapping[str, str] | None = None
) -> CharacterReport:
    """Raises only for a document that is no character at all."""
    game = game_of(document)
    reader = game_reader(game, library)
    found = game.characters.check(document, reader, rules or {})
    problems = [problem_report(problem) for problem in reader.problems.errors]
    for broken in found.broken_rules:
        place = Place(document.origin, broken.line, found.name, broken.field)
        problems.append(problem_report(Problem(place, broken.message), "rule"))
    points = found.points
    return {
        "system": game.key,
        "name": found.name,
        **cast("Verdict", found.facts),
        "valid": not problems,
        "problems": sorted(problems, key=lambda problem: problem["line"]),
        "warnings": list(map(str, reader.problems.warnings)),
        "points": {**asdict(points), "left": points.total - points.spent} if points else None,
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
    yaml.width = 110
    yaml.dump(_compact(_filled(answers)), text)
    return text.getvalue()


def problem_report(problem: Problem, kind: Literal["rule", "malformed"] = "malformed") -> ProblemReport:
    at = problem.place
    return ProblemReport(
        kind=kind,
        file=at.file,
        line=at.line,
        subject=at.subject,
        field=at.field,
        message=problem.message,
        text=str(problem),
    )


def game_reader(game: AnyGame, library: Library | None = None) -> AnyReader:
    return Reader(game.sheets.FORMAT, library)


def _filled(value: Any, blanks: tuple[Any, ...] = (None, "", [], {})) -> Any:
    if isinstance(value, Mapping):
        return {key: _filled(item, blanks) for key, item in value.items() if item not in blanks}
    # On a combatant or a weapon, an empty list takes away what its template gives.
    return [_filled(item, (None, "")) for item in value] if isinstance(value, list) else value


def _compact(value: Any) -> Any:
    """A position, and each thing on a map, on one line."""
    from ruamel.yaml.comments import CommentedMap, CommentedSeq

    if isinstance(value, Mapping):
        return CommentedMap({key: _compact(item) for key, item in value.items()})
    if isinstance(value, list):
        items = CommentedSeq(map(_compact, value))
        for item in items:
            if isinstance(item, CommentedMap) and ("points" in item or "radius" in item):
                item.fa.set_flow_style()
        if value and all(_is_number(item) or _is_position(item) for item in value):
            items.fa.set_flow_style()
        return items
    return value


def _is_number(value: object) -> bool:
    return isinstance(value, int | float)


def _is_position(value: object) -> bool:
    return isinstance(value, list) and all(map(_is_number, value))
