"""The pages of fields and of abilities' words, from the descriptions that the forms and the schemas show."""

import inspect
import re
from dataclasses import fields, is_dataclass
from enum import Enum

from firefight.app.games import all_games
from firefight.app.preparing.forms import questions_for
from firefight.core.limits import LARGEST_NUMBER, MOST_CREDITS
from firefight.core.names import member_words
from firefight.games.sla.sheets import rulings as sla
from firefight.games.sla.state.tables import Tables
from firefight.loading import field_help, maps, missions, sheets
from firefight.loading.catalogue import Label
from firefight.loading.traits import Takes, TraitList
from firefight.loading.triggers import command_forms
from firefight.loading.triggers.ability_sheets import AbilitySheet, ConditionSheet, IfSheet
from firefight.loading.triggers.choices import words_for
from tests.manual.command_pages import rows_of
from tests.manual.markdown import bullets, quoted, table

SHARED = {
    "An encounter": sheets.EncounterSheet,
    "A combatant": sheets.CombatantSheet,
    "A catalogue entry": Label,
    "A map": maps.MapSheet,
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
ROWS = {table.name: getattr(Tables(), table.name) for table in fields(Tables)} | {
    "creation": sla.CreationNumbers()
}


def shared_page():
    yield "Fields"
    yield (
        "These are the same in both games' [files](encounter-files.md). [Sins](sins-fields.md) and "
        "[SLA](sla-fields.md) add their own. Unless a default is given, a field is 0, empty or no. "
        "Doors and zones have a wall's `name`, `points` and `tall`."
    )
    told = set()
    for heading, sheet in SHARED.items():
        yield f"## {heading}"
        yield table(["Field", "Meaning"], _rows(sheet, told))


def game_page(game):
    format = game.sheets.FORMAT
    yield f"{game.title}: fields"
    yield (
        f"These add to [the shared fields](fields.md). `firefight catalog {game.key}` lists the ready "
        "entries, with the source of each figure. [Your own content](encounter-files.md#your-own-content) "
        f"can have {quoted(format.kinds)}."
    )
    told = {parent for sheet in SHARED.values() for parent in sheet.__mro__}
    sections = {
        "An encounter": format.encounter,
        "A combatant": format.combatant,
        "A character file": format.character or format.combatant,
        "A weapon": format.weapon,
    }
    for heading, sheet in sections.items():
        if rows := _rows(sheet, told):
            yield f"## {heading}"
            yield table(["Field", "Meaning"], rows)
            if (traits := _traits(sheet)) and traits.described:
                yield table(["Trait", "Does"], _trait_rows(traits))
    yield "## Other catalogue entries"
    yield "\n".join(_kinds(format, told))
    yield "## Rulings"
    yield "Set one under `rulings:`, with `--rule KEY=VALUE`, or with `rule KEY VALUE` at the table."
    yield table(["Switch", "Meaning"], _rows(format.rulings, told))


def _kinds(format, told):
    """Each sheet of the catalogue's that has no section of its own, under the kinds that use it."""
    own_sections = {format.combatant, format.weapon, AbilitySheet, ConditionSheet}
    for sheet in dict.fromkeys(one for one in format.kinds.values() if one not in own_sections):
        words = [word for parent in sheet.__mro__ if parent not in told for word in _own(parent)]
        new = {sheet.field_called(word) for some in words for word in some.split(", ")}
        old = [field for field in sheet.model_fields if field not in {*new, *field_help.NAMED}]
        parts = [f"{names}: {text}." for names, text in _rows(sheet, told)]
        parts += [f"As above: {quoted(old)}."] * bool(old)
        yield f"- **{quoted(format.kinds_of(sheet))}** {' '.join(parts) or 'Only a name.'}"


def _own(sheet):
    return vars(sheet).get("described", {})


def _rows(sheet, told):
    """Those of each class that is not `told` already, which it then is."""
    classes = [parent for parent in reversed(sheet.__mro__) if parent not in told]
    told.update(classes)
    return [
        (quoted(words.split(", ")), _with_values(sheet, words.split(", "), text))
        for parent in classes
        for words, text in _own(parent).items()
    ]


def _with_values(sheet, words, text):
    """A description, with what the field's type adds: its choices, default and maximum, or a table's rows."""
    field = sheet.field_called(words[0])
    if field == "traits" and (traits := _traits(sheet)) and not traits.described:
        return f"{quoted(traits.known)}. {text}"
    if issubclass(sheet, sla.RulingsSheet) and is_dataclass(rows := ROWS.get(field)):
        return f"{text}: {_table_rows(rows)}"
    question = next((one for one in questions_for(sheet) if sheet.field_called(one.key) == field), None)
    choices = list(question.choices) if question and question.kind == "choice" else []
    default = (
        "" if "default" in text or sheet is IfSheet else _in_words(sheet.model_fields[field].default, choices)
    )
    if choices not in ([], ["yes", "no"]):
        return ", ".join(f"`{one}`" + " (default)" * (one == default) for one in choices) + f". {text}"
    if default not in ("", "0", "no"):
        text += f". Default: {default}"
    if question and len(words) == 1 and question.most not in (None, LARGEST_NUMBER, MOST_CREDITS):
        text += f". Up to {question.most:,}"
    return text


def _in_words(default, choices):
    if isinstance(default, bool):
        return "yes" if default else "no"
    if isinstance(default, Enum):
        return member_words(default) if member_words(default) in choices else choices[0]
    return f"{default:g}" if isinstance(default, int | float) else default if isinstance(default, str) else ""


def _table_rows(rows):
    """Each with its value and any comment. A table that extends another lists only what it adds."""
    found = []
    for name, comment in re.findall(r"^    (\w+): [^#\n]*(?:# (.*))?", inspect.getsource(type(rows)), re.M):
        if isinstance(value := getattr(rows, name), list):
            found.append(f"`{name}: { {tier.rounds: tier.bonus for tier in value} }`")
        else:
            found.append(f"`{name}` {value:g}" + f" ({comment})" * bool(comment))
    return ", ".join(found)


def _traits(sheet):
    marks = sheet.model_fields["traits"].metadata if "traits" in sheet.model_fields else []
    return next((mark for mark in marks if isinstance(mark, TraitList)), None)


def _trait_rows(traits):
    def written(name):
        return name if traits.known[name] is Takes.NOTHING else f"{name} N"

    return [(quoted(map(written, names.split(", "))), text) for names, text in traits.described.items()]


def words_page():
    games = {game.title: game.sheets.FORMAT.vocabulary for game in all_games()}
    yield "The words of abilities and events"
    yield "[Fields](fields.md#an-ability) says where each of these goes."
    yield "## Moments"
    yield table(
        ["`when`", "Is"], [(quoted(words.split(", ")), text) for words, text in field_help.MOMENTS.items()]
    )
    yield "## Commands"
    yield (
        "A `do` takes only these, because a forecast can run them. In an ability, GROUP is `self`, `target` "
        "(or `attacker`), `friend` or `nearest enemy`, and no door, event, task or side can be named. "
        "An event can also `add` combatants `at` a point. Put quotes round a command that has a comma."
    )
    yield bullets(rows_of(command_forms.FORMS))
    yield "Only in an ability:"
    yield bullets(rows_of(command_forms.ABILITY_FORMS))
    for title, vocabulary in games.items():
        words = words_for(AbilitySheet, vocabulary)
        lists = {
            "Numbers, for `add`, `impose` and `effect`": words["add"],
            "Conditions": vocabulary.conditions,
            "An `if` can also ask for": vocabulary.qualities,
            "Results, mildest first": words["at_most"],
            "Saves": words["save"],
            "Called shots": vocabulary.parts,
            "Cover to `ignore`": words["ignore"],
        }
        yield f"## {title}"
        yield bullets([*((label, quoted(some)) for label, some in lists.items()), *rows_of(vocabulary.forms)])
