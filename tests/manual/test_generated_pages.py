"""The generated pages are current, and the code describes all that they should hold."""

import pytest

from firefight.app.games import all_games
from firefight.app.preparing.forms import questions_for
from firefight.loading import field_help
from firefight.loading.base_sheets import Sheet
from firefight.loading.schema import encounter_schema
from firefight.loading.traits import TraitList
from firefight.loading.triggers.ability_sheets import AbilitySheet
from firefight.loading.triggers.choices import words_for
from tests.manual import generate

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)


def sheets_under(sheet):
    return [one for child in sheet.__subclasses__() for one in (child, *sheets_under(child))]


def test_the_pages_are_current():
    for name, text in generate.pages().items():
        assert (generate.FOLDER / name).read_text(encoding="utf-8") == text, (
            "Run: python -m tests.manual.generate"
        )


def test_every_field_and_trait_is_described():
    """The rows of SLA's tables are made from dataclasses, and are described by their comments."""
    assert all(game.sheets.FORMAT for game in all_games())
    for sheet in sheets_under(Sheet):
        if sheet.__module__.startswith("firefight.") and not sheet.__module__.endswith(".tables"):
            assert set(sheet.offered_names().values()) - set(sheet.descriptions()) == set(), sheet
            for mark in (mark for field in sheet.model_fields.values() for mark in field.metadata):
                if isinstance(mark, TraitList) and mark.described:
                    assert set(mark.known) <= set(field_help.by_word(mark.described))


@each_game
def test_every_moment_is_described(game):
    assert set(words_for(AbilitySheet, game.sheets.FORMAT.vocabulary)["when"]) <= set(
        field_help.by_word(field_help.MOMENTS)
    )


@each_game
def test_the_schema_and_the_forms_say_what_a_field_means(game):
    format, meaning = game.sheets.FORMAT, field_help.COMBATANT["hidden"]
    assert meaning in [one.get("description") for one in encounter_schema(format)["$defs"].values()]
    assert {one.key: one.meaning for one in questions_for(format.combatant)}["hidden"] == meaning
