"""docs/reference/abilities.md, held to the code."""

import re
from pathlib import Path

import pytest

from firefight.app.games import all_games
from firefight.loading.triggers import command_forms
from firefight.loading.triggers.ability_sheets import AbilitySheet, ConditionSheet, IfSheet
from firefight.loading.triggers.choices import words_for
from tests.abilities.kit import abilities_in

DOCS = Path(__file__).parents[2] / "docs" / "reference"
PAGE = (DOCS / "abilities.md").read_text(encoding="utf-8")
QUOTED = set(re.findall(r"`([^`\n]+)`", PAGE))
EXAMPLES = re.findall(r"^```yaml\n# (sins|sla)\n(.*?)^```\n\n((?:> .*?\n)*)", PAGE, re.M | re.S)
OF_MISSIONS = {
    "open",
    "close",
    "lock",
    "fire",
    "cancel",
    "declare",
    "map",
    "side",
}  # an ability knows of none


@pytest.mark.parametrize(("system", "written", "shown"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_reads_back_as_it_is_shown(system, written, shown):
    assert shown.splitlines() == [
        f"> - **{one['name']}.** {one['text']}" for one in abilities_in(system, written)
    ]


@pytest.mark.parametrize("sheet", [AbilitySheet, IfSheet, ConditionSheet])
def test_every_field_is_described(sheet):
    described = {sheet.field_called(word) for word in QUOTED}
    assert set(sheet.offered_names().values()) - described == set()


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_every_word_and_command_is_described(game):
    vocabulary = game.sheets.FORMAT.vocabulary
    fields = words_for(AbilitySheet, vocabulary) | words_for(IfSheet, vocabulary) | {"cost": []}
    assert {word.lower() for words in fields.values() for word in words} - QUOTED == set()
    verbs = {
        form.verbs[0] for form in (*command_forms.FORMS, *command_forms.ABILITY_FORMS, *vocabulary.forms)
    }
    assert verbs - OF_MISSIONS - {text.split()[0] for text in QUOTED} == set()
