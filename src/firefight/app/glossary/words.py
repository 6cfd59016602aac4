"""The words that abilities and events are written in."""

from firefight.app.games import AnyGame
from firefight.app.glossary.commands import terms_for
from firefight.app.glossary.topics import Term, Topic, quoted
from firefight.loading import field_help
from firefight.loading.triggers import command_forms
from firefight.loading.triggers.ability_sheets import AbilitySheet
from firefight.loading.triggers.choices import words_for


def shared() -> list[Topic]:
    moments = [Term(words.split(", "), text) for words, text in field_help.MOMENTS.items()]
    return [
        Topic("Words", "Moments", moments),
        Topic("Words", "What an event or an ability can do", terms_for(command_forms.FORMS)),
        Topic("Words", "What only an ability can do", terms_for(command_forms.ABILITY_FORMS)),
    ]


def of_game(game: AnyGame) -> list[Topic]:
    vocabulary = game.sheets.FORMAT.vocabulary
    words = words_for(AbilitySheet, vocabulary)
    values = [
        Term(["add", "impose", "effect"], quoted(words["add"])),
        Term(["self", "target", "friend"], quoted([*vocabulary.conditions, *vocabulary.qualities])),
        Term(["at_most", "result"], quoted(words["at_most"])),
        Term(["save"], quoted(words["save"])),
        Term(["called_shot"], quoted(vocabulary.parts)),
        Term(["ignore"], quoted(words["ignore"])),
    ]
    return [
        Topic("Words", "What an ability's fields take", values),
        Topic("Words", "What an event or an ability can do", terms_for(vocabulary.forms)),
    ]
