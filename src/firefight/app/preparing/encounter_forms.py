"""The form that builds an encounter, and an encounter file as answers to it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TypedDict

from firefight.app.games import AnyGame
from firefight.app.preparing.answers import answers_in, answers_of
from firefight.app.preparing.characters import first_questions, game_reader, reader_for
from firefight.app.preparing.forms import form_for
from firefight.app.preparing.mission_forms import mission_answers, mission_form
from firefight.core.character_forms import Answers, Question
from firefight.core.errors import BadInput
from firefight.core.library import Library
from firefight.loading.documents import Document, document_from
from firefight.loading.encounters import roster_rows
from firefight.loading.nodes import Fields, Node, entries

# On a combatant's row. The rest of its sheet unfolds beneath.
_LINE = (
    Question("name", "Name", "text"),
    Question("count", "Count", "number", default=1, least=1),
    Question("side", "Side", "text", choices_from="sides"),
    Question("player", "Player", "flag"),
    Question("hidden", "Hidden", "flag"),
)


class Pick(TypedDict):
    """Someone whom the builder offers."""

    add: Answers  # its row
    about: str
    source: str


class EncounterForm(TypedDict):
    encounter: list[Question]
    mission: list[Question]
    rulings: list[Question]
    line: Sequence[Question]
    combatant: list[Question]
    picks: list[Pick]


def encounter_form(
    game: AnyGame, document: Document | None = None, characters: Iterable[str] = ()
) -> EncounterForm:
    """With the encounter's own content. `characters` are the files beside it that may be picked."""
    format = game.sheets.FORMAT
    document = document or document_from({"system": game.key})
    reader = reader_for(game, document)
    on_the_line = [question.key for question in _LINE]
    own = [_in_an_encounter(one) for one in first_questions(game, reader) if one.key not in on_the_line]
    combatant = form_for(format.combatant, reader, [*_LINE, *own])
    offered = list(characters)
    named = [one.text("file") for one in entries(document.root.get("combatants")) if isinstance(one, Fields)]
    saved = _saved_characters(game, reader.library, document, [*offered, *filter(None, named)], combatant)
    templates = next(question.bases for question in combatant if question.key == "template")
    picks = [_pick("file", file, saved[file], "saved", "character") for file in offered if file in saved]
    picks += [
        _pick("template", entry.name, templates[entry.name], entry.source, entry.kind.removesuffix("s"))
        for entry in reader.catalogue.entries(*format.kinds_of(format.combatant))
    ]
    return {
        "encounter": [one for one in form_for(format.encounter, reader) if one.key != "system"],
        "mission": mission_form(game, reader),
        "rulings": ruling_questions(game),
        "line": _LINE,
        "combatant": [
            replace(one, choices=offered, bases=saved) if one.key == "file" else one
            for one in combatant[len(_LINE) :]
        ],
        "picks": picks,
    }


def ruling_questions(game: AnyGame) -> list[Question]:
    """The switches, without a game's tables of figures."""
    questions = form_for(game.sheets.FORMAT.rulings, game_reader(game))
    return [one for one in questions if one.kind in ("choice", "number")]


def encounter_answers(game: AnyGame, document: Document) -> Answers:
    format, form = game.sheets.FORMAT, _usual_form(game)
    answers = answers_in(document.root, format.encounter, form["encounter"])
    answers |= mission_answers(document.root, form["mission"])
    if isinstance(rulings := document.root.get("rulings"), Fields):
        answers["rulings"] = answers_in(rulings, format.rulings, form["rulings"])
    if combatants := document.root.get("combatants"):
        answers["combatants"] = _rows(game, entries(combatants))
    return answers


def roster_answers(game: AnyGame, document: Document) -> list[Answers]:
    """The people in its spreadsheets, as they would be listed under `combatants`."""
    reader = game_reader(game)
    roster = game.sheets.FORMAT.encounter.read(document.root, reader.problems).roster
    return _rows(game, roster_rows(roster, document, reader))


@cache
def _usual_form(game: AnyGame) -> EncounterForm:
    return encounter_form(game)


def _rows(game: AnyGame, written: Iterable[Node]) -> list[Answers]:
    questions = [*_LINE, *_usual_form(game)["combatant"]]
    return [answers_in(row, game.sheets.FORMAT.combatant, questions) for row in written]


def _in_an_encounter(question: Question) -> Question:
    """There the rules of character creation do not hold, and anything may be made up on the spot."""
    columns = [_in_an_encounter(column) for column in question.columns]
    default = question.default if question.kind == "number" else None
    return replace(question, default=default, help="", most=None, free=None, open=True, columns=columns)


def _saved_characters(
    game: AnyGame, library: Library, document: Document, files: Iterable[str], questions: Sequence[Question]
) -> dict[str, Answers]:
    """Each as it would join this encounter."""
    saved = {}
    for file in dict.fromkeys(files):
        with suppress(BadInput):
            sheet = game_reader(game, library).combatant(document_from({"file": file}).root, document)
            saved[file] = answers_of(sheet, questions)
    return saved


def _pick(key: str, choice: str, sheet: Answers, source: str, kind: str) -> Pick:
    weapons = sheet.get("weapons")
    arms = (
        [str(one.get("name") or one.get("template")) for one in weapons] if isinstance(weapons, list) else []
    )
    about = ", ".join(dict.fromkeys(arms)) or kind.capitalize()
    return {"add": {"name": sheet.get("name", "Unnamed"), key: choice}, "about": about, "source": source}
