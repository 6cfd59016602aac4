"""The fields of users' files, from the descriptions that the forms and the schemas show."""

from enum import Enum

from firefight.app.games import AnyGame
from firefight.app.glossary.topics import Term, Topic, quoted
from firefight.app.preparing.forms import questions_for
from firefight.core.limits import LARGEST_NUMBER, MOST_CREDITS
from firefight.core.names import member_words
from firefight.loading import maps, missions, sheets
from firefight.loading.base_sheets import Sheet
from firefight.loading.catalogue import Label
from firefight.loading.traits import TraitList
from firefight.loading.triggers.ability_sheets import AbilitySheet, ConditionSheet, IfSheet

_SHARED: dict[str, type[Sheet]] = {
    "An encounter": sheets.EncounterSheet,
    "A combatant": sheets.CombatantSheet,
    "A catalogue entry": Label,
    "A map": maps.MapSheet,
    "A wall, a door or a zone": maps.DrawnSheet,
    "A wall": maps.WallSheet,
    "A door": maps.DoorSheet,
    "A zone": maps.ZoneSheet,
    "A goal, or an event's when": missions.GoalSheet,
    "A task": missions.TaskSheet,
    "An event": missions.EventSheet,
    "An ability": AbilitySheet,
    "An ability's if": IfSheet,
    "A condition": ConditionSheet,
}


def shared() -> list[Topic]:
    """A field that a sheet inherits is given only for the first that has it."""
    topics, told = [], set[type]()
    for name, sheet in _SHARED.items():
        topics.append(Topic("Fields", name, terms_for(sheet, but=told)))
        told.update(sheet.__mro__)
    return topics


def of_game(game: AnyGame) -> list[Topic]:
    """Only what the game adds to the shared sheets."""
    format = game.sheets.FORMAT
    told = {parent for sheet in _SHARED.values() for parent in sheet.__mro__}
    found = {
        "An encounter": terms_for(format.encounter, but=told),
        "A combatant": terms_for(format.combatant, but=told),
        "A character file": terms_for(format.character or format.combatant, but={*format.combatant.__mro__}),
        "A weapon": terms_for(format.weapon, but=told),
    }
    for sheet in dict.fromkeys(format.kinds.values()):
        if sheet not in (format.combatant, format.weapon):
            found[f"Your own {', '.join(format.kinds_of(sheet))}"] = terms_for(sheet, but=told)
    return [Topic("Fields", name, terms) for name, terms in found.items() if terms]


def terms_for(sheet: type[Sheet], but: set[type]) -> list[Term]:
    """Those that the sheet and its parents describe, leaving some classes out."""
    return [
        Term(words.split(", "), _with_values(sheet, words.split(", "), text))
        for parent in reversed(sheet.__mro__)
        if parent not in but
        for words, text in vars(parent).get("described", {}).items()
    ]


def traits_of(sheet: type[Sheet]) -> TraitList | None:
    marks = sheet.model_fields["traits"].metadata if "traits" in sheet.model_fields else []
    return next((mark for mark in marks if isinstance(mark, TraitList)), None)


def _with_values(sheet: type[Sheet], words: list[str], text: str) -> str:
    """A description, with what the field's type adds: its choices, default and maximum."""
    field = sheet.field_called(words[0])
    assert field
    if field == "traits" and (traits := traits_of(sheet)) and not traits.described:
        return f"{quoted(traits.known)}. {text}"
    question = next((one for one in questions_for(sheet) if sheet.field_called(one.key) == field), None)
    choices = list(question.choices) if question and question.kind == "choice" else []
    has_none = "default" in text or sheet is IfSheet
    default = "" if has_none else _in_words(sheet.model_fields[field].default, choices)
    if choices not in ([], ["yes", "no"]):
        return ", ".join(f"`{one}`" + " (default)" * (one == default) for one in choices) + f". {text}"
    if default not in ("", "0", "no"):
        text += f". Default: {default}"
    if question and len(words) == 1 and question.most not in (None, LARGEST_NUMBER, MOST_CREDITS):
        text += f". Up to {question.most:,}"
    return text


def _in_words(default: object, choices: list[str]) -> str:
    if isinstance(default, bool):
        return "yes" if default else "no"
    if isinstance(default, Enum):
        return member_words(default) if member_words(default) in choices else choices[0]
    return f"{default:g}" if isinstance(default, int | float) else default if isinstance(default, str) else ""
