"""The form that builds an encounter, made from a game's JSON Schema and catalogue."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from firefight.app.games import AnyGame
from firefight.core.character_forms import Answers, Question
from firefight.core.errors import BadInput
from firefight.core.quantities import read_flag
from firefight.loading.catalogue import Entry
from firefight.loading.documents import Document
from firefight.loading.field_types import pairs_of, parts_of
from firefight.loading.nodes import Fields, Node, Text, entries, plain
from firefight.loading.schema import Schema, encounter_schema
from firefight.loading.sheets import NamedSheet, Sheet

_NOT_ASKED = ("system", "sides", "rulings", "content", "roster", "combatants", "modes", "map")
_LABELS = {"at": "At x, y", "distance": "Metres apart", "file": "Character file"}
_PLAIN = r"true|false|0|-?[1-9][0-9]{0,11}|-?(0|[1-9][0-9]{0,5})\.(?!0000)[0-9]{0,5}[1-9]"
_SWITCHES = ("player", "hidden")  # any other flag can be left to a template, so it has three answers


def encounter_form(game: AnyGame) -> dict[str, object]:
    form = _Form(game)
    return {
        "encounter": form.encounter,
        "rulings": form.rulings,
        "combatant": form.combatant,
        "catalogue": [
            {"name": entry.name, "kind": entry.kind, "source": entry.source, "arms": _arms(entry)}
            for entry in form.entries_of(form.format.combatant)
        ],
    }


def ruling_questions(game: AnyGame) -> list[Question]:
    return _Form(game).rulings


def encounter_answers(game: AnyGame, document: Document) -> Answers:
    """A file as answers to the form. What the form does not ask about is kept as it was written."""
    form = _Form(game)
    combatants = Question("combatants", "", "rows", columns=form.combatant)
    answers = answers_in(
        document.root,
        form.format.encounter,
        [*form.encounter, combatants, Question("map", "", "text")],
        form.sheets,
    )
    if isinstance(rulings := document.root.get("rulings"), Fields):
        answers["rulings"] = answers_in(rulings, form.format.rulings, form.rulings, {})
    return answers


def character_answers(game: AnyGame, document: Document, questions: Sequence[Question]) -> Answers:
    format = game.sheets.FORMAT
    return answers_in(
        document.root, format.character or format.combatant, questions, {"weapons": format.weapon}
    )


def answers_in(
    written: Fields, sheet: type[Sheet], questions: Sequence[Question], inner: dict[str, type[Sheet]]
) -> Answers:
    asked = {sheet.field_called(question.key): question for question in questions}
    answers = {}
    for key, node in written.pairs:
        field = sheet.field_for(key, node)
        question = asked.get(field) if field else None
        name = question.key if question and question.key not in answers else key.text
        answers[name] = _typed(plain(node))
        if question and name == question.key:
            with suppress(BadInput):  # the check will say what is wrong with it
                answers[name] = _answer(node, question, inner)
    return answers


def _answer(node: Node, question: Question, inner: dict[str, type[Sheet]]) -> Any:
    if question.kind == "rows":
        rows = parts_of(node) if isinstance(node, Text) else entries(node)
        return [
            answers_in(row, inner[question.key], question.columns, inner)
            if isinstance(row, Fields)
            else {"name": plain(row)}
            for row in rows
        ]
    if question.kind == "ranks":
        return {name.text: _typed(plain(rank) or "1") for name, rank in pairs_of(node)}
    if question.kind == "list":
        return [_typed(plain(part)) for part in parts_of(node)]
    if isinstance(node, Text) and (question.kind == "flag" or question.choices == ("yes", "no")):
        return read_flag(node.text) if question.kind == "flag" else "yes" if read_flag(node.text) else "no"
    return _typed(plain(node))


def _typed(value: Any) -> Any:
    """Numbers and flags as such, so that they are saved without quotes. A name such as 007 is left alone."""
    if isinstance(value, list):
        return list(map(_typed, value))
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    is_plain = isinstance(value, str) and re.fullmatch(_PLAIN, value)
    return json.loads(value) if is_plain else value


def _arms(entry: Entry) -> list[str]:
    weapons = entries(entry.body.get("weapons"))
    return [weapon.text("name") if isinstance(weapon, Fields) else str(plain(weapon)) for weapon in weapons]


class _Form:
    def __init__(self, game: AnyGame) -> None:
        self.format = format = game.sheets.FORMAT
        self.sheets = {"combatants": format.combatant, "weapons": format.weapon}
        self._catalogue: list[Entry] = game.sheets.catalogue()
        self._schemas = encounter_schema(format)["$defs"]
        self.encounter = self._questions(format.encounter)
        self.combatant = self._questions(format.combatant)
        self.rulings = [one for one in self._questions(format.rulings) if one.kind in ("choice", "number")]

    def entries_of(self, sheet: type[NamedSheet]) -> list[Entry]:
        return [entry for entry in self._catalogue if entry.kind in self.format.kinds_of(sheet)]

    def _questions(self, sheet: Any) -> list[Question]:
        schemas = self._schemas[sheet.__name__]["properties"]
        return [
            self._question(sheet, key, schemas[key]) for key in sheet.model_fields if key not in _NOT_ASKED
        ]

    def _usual(self, sheet: Any, key: str) -> str | None:
        """Not for a combatant or a weapon, whose template has the first word."""
        default = sheet.model_fields[key].default
        if sheet in self.sheets.values() or not isinstance(default, int | float | str):
            return None
        return ("yes" if default else "no") if isinstance(default, bool) else str(default).removesuffix(".0")

    def _question(self, sheet: Any, key: str, schema: Schema) -> Question:
        label = _LABELS.get(key, key.replace("_", " ").capitalize())
        question = Question(key, label, "text", default=self._usual(sheet, key), open=True)
        schema = self._schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
        first = schema.get("anyOf", [schema])[0]
        if key in self.sheets:
            return replace(question, kind="rows", columns=self._questions(self.sheets[key]))
        if key == "skills":
            return replace(question, kind="ranks", choices=sorted(sheet.skill_names, key=str.casefold))
        if key == "template" or (key == "name" and sheet is self.format.weapon):
            return replace(question, choices=[entry.name for entry in self.entries_of(sheet)])
        if "yes" in first.get("enum", ()):
            return replace(question, kind="flag") if key in _SWITCHES else _among(question, ("yes", "no"))
        if "enum" in schema:
            return _among(question, _plainest(schema["enum"]))
        if first.get("type") == "integer":
            return replace(question, kind="number", least=first.get("minimum"), most=first.get("maximum"))
        item = first.get("items", {})
        if listed := item.get("anyOf", [item])[0].get("enum"):
            return replace(question, kind="list", choices=_plainest(listed))
        named = [entry.name for entry in self._catalogue if entry.kind in (key, f"{key}s")]
        return replace(question, choices=named or _plainest(first.get("enum", ())))


def _among(question: Question, choices: Sequence[str]) -> Question:
    return replace(question, kind="choice", choices=choices, open=False)


def _plainest(spellings: Iterable[object]) -> list[str]:
    """A schema lists every usual spelling of a value. A form wants one."""
    found: dict[str, str] = {}
    for text in (spelling for spelling in spellings if isinstance(spelling, str)):
        found.setdefault(text.lower().replace("_", " "), text)
    return [text for text in found.values() if text not in ("no", "false")]
