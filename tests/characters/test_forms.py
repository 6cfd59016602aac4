"""A form follows from a sheet's types, however they nest."""
# ruff: noqa: RUF012  # pydantic copies these defaults

from typing import Annotated

import pytest

from firefight.app.games import all_games
from firefight.app.preparing.answers import answers_in
from firefight.app.preparing.characters import game_reader
from firefight.app.preparing.encounter_forms import encounter_form
from firefight.app.preparing.forms import form_for
from firefight.app.snapshots import snapshot_from
from firefight.core.character_forms import Asked
from firefight.core.copying import freeze
from firefight.loading.base_sheets import Sheet
from firefight.loading.documents import document_from, parse_document
from firefight.loading.field_types import Flag, Listed, Name, Table, Unread, Whole, choice


class Test(Sheet):
    __test__ = False
    synonyms = {"turn": "round"}

    round: Whole = 0
    mood: Annotated[int, choice({"calm": 0, "quiet": 0, "angry": 1})] = 0


class Step(Sheet):
    name: Name = ""
    secret: Flag = False
    when: Test = Test()
    do: Annotated[Unread, Asked(Listed[Name], label="Commands")] = None


class Plan(Sheet):
    steps: Listed[Step] = []
    goals: Table[Listed[Test]] = {}
    later: Unread = None


class Branch(Sheet):
    either: Listed["Branch"] = []
    round: Whole = 0


def outline(question):
    return (question.label, question.kind, *question.choices, *map(outline, question.columns))


def test_nested_sheets_are_asked_and_answered():
    form = form_for(Plan, game_reader(all_games()[0]))
    test = ("Round", "number"), ("Mood", "choice", "calm", "angry")
    step = (
        ("Name", "text"),
        ("Secret", "choice", "yes", "no"),
        ("When", "record", *test),
        ("Commands", "list"),
    )
    assert list(map(outline, form)) == [
        ("Steps", "rows", *step),
        ("Goals", "table", ("Goals", "rows", *test)),
    ]
    written = "{steps: [Wait, {name: Go, secret: x, when: {Turn: 2}}], goals: {us: {turn: 3}}, later: [1]}"
    assert answers_in(parse_document(written).root, Plan, form) == {
        "steps": [{"name": "Wait"}, {"name": "Go", "secret": "yes", "when": {"round": 2}}],
        "goals": {"us": [{"round": 3}]},
        "later": [1],
    }


def test_a_sheet_that_holds_itself_is_asked_two_deep_and_loses_nothing_deeper():
    form = form_for(Branch, game_reader(all_games()[0]))
    assert outline(form[0]) == ("Either", "rows", ("Round", "number"))
    deep = {"either": [{"either": [{"round": 1}]}]}
    assert answers_in(document_from(deep).root, Branch, form) == deep


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_what_the_form_shows_of_a_template_is_the_whole_of_it(game):
    (template,) = (question for question in encounter_form(game)["combatant"] if question.key == "template")

    def everyone(fields):
        people = [fields(name) | {"name": f"Number {n}"} for n, name in enumerate(template.choices)]
        return snapshot_from(document_from({"system": game.key, "combatants": people})).fight

    written_out = everyone(lambda name: template.bases[name] | {"template": name})
    assert freeze(written_out) == freeze(everyone(lambda name: {"template": name}))
    armed = [bool(template.bases[name].get("weapons")) for name in template.choices]
    assert armed == [bool(who.weapons) for who in written_out.combatants]
