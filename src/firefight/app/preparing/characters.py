"""Checking a character of any game, and the form that builds one."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any, Literal, TypedDict, cast

from firefight.app.games import AnyGame
from firefight.app.preparing.ability_texts import ability_text
from firefight.app.preparing.answers import answers_in
from firefight.app.preparing.forms import form_for
from firefight.app.snapshots import game_of
from firefight.core.ability_sentences import sentence
from firefight.core.character_forms import Answers, Limits, Question
from firefight.core.errors import BadInput
from firefight.core.library import Library
from firefight.loading.documents import Document, document_from
from firefight.loading.problems import Place, Problem
from firefight.loading.sheet_reader import Reader
from firefight.loading.triggers.ability_sheets import AbilitySheet

AnyReader = Reader[Any, Any, Any]

_ABILITIES = Question(
    "abilities",
    "Special abilities",
    "rows",
    "Talents, powers and gadgets",
    help="Pick one from the catalogue, or type a new name and say what it does.",
)
_ONLY_IN_AN_ENCOUNTER = ("file", "count", "at", "aboard", "station")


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


def as_character_file(game: AnyGame, document: Document) -> Document:
    """Another program's file in our own fields. One of ours is given back as it is."""
    if converter := game.sheets.FORMAT.converters.get(document.suffix):
        reader = game_reader(game)
        fields = converter(document, reader.catalogue, reader.problems)
        filled = {key: value for key, value in fields.items() if value not in ("", [], {})}
        return document_from({"system": game.key} | filled, document.origin, document.folder)
    return document


def first_questions(game: AnyGame, reader: AnyReader) -> list[Question]:
    """Those that a builder in the browser shows unfolded."""
    return [*game.characters.form(reader), _ABILITIES]


def read_back(game: AnyGame, document: Document, written: Answers) -> tuple[str, list[str]]:
    """One ability of a draft as sentences, or else what is wrong with it."""
    reader = reader_for(game, document)
    faults, abilities = len(reader.problems.errors), reader.ability_reader()
    read = abilities.abilities([AbilitySheet.read(document_from(written).root, reader.problems)])
    problems = [problem.message for problem in reader.problems.errors[faults:]]
    return "" if problems else ability_text(game, abilities, read), problems


def whole_character_form(game: AnyGame, document: Document) -> list[Question]:
    """The game's own questions, and folded behind them every other field that the file could have."""
    reader, format = reader_for(game, document), game.sheets.FORMAT
    form = form_for(format.character or format.combatant, reader, first_questions(game, reader))
    return [question for question in form if question.key not in _ONLY_IN_AN_ENCOUNTER]


def character_answers(game: AnyGame, document: Document, questions: Sequence[Question]) -> Answers:
    format = game.sheets.FORMAT
    return answers_in(document.root, format.character or format.combatant, questions)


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
    texts = {one.name: sentence(one, game.ability_words) for one in found.abilities if not one.condition}
    sections = found.sections | {_ABILITIES.label: list(texts.items())}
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
            for title, values in sections.items()
            if values
        ],
        "footnote": found.footnote,
    }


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


def reader_for(game: AnyGame, document: Document) -> AnyReader:
    """With as much of the file's own content and rulings as can be read."""
    reader = game_reader(game)
    with suppress(BadInput):
        reader.add_content(document.root.get("content"), document)
        reader.add_rulings(document.root.get("rulings"))
    return reader
