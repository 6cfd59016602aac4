"""The table commands and the GM's overrides as data, from which a page can make forms."""

from enum import Enum
from typing import TypedDict

from firefight.app.commands.dry_run import call_on
from firefight.app.commands.overrides import settings_of
from firefight.app.commands.registry import forms_of
from firefight.app.snapshots import Snapshot
from firefight.core.commands import Form
from firefight.core.grammar import Clauses, Item, Keyword
from firefight.core.lines import typed_metres
from firefight.core.state import Combatant


class Part(TypedDict, total=False):
    """One of these."""

    word: str
    slot: str
    optional: list["Part"]


class Sentence(TypedDict):
    help: str
    parts: list[Part]


def sentences(snapshot: Snapshot, gm: bool) -> dict[str, list[Sentence]]:
    """Each way to say a command, by topic, as its words, its blanks and its optional clauses."""
    topics: dict[str, list[Sentence]] = {}
    for form in forms_of(snapshot.game):
        if (gm or not form.gm_only) and not form.same_as:
            parts = [part for item in form.items for part in _parts(form, item, gm)]
            topics.setdefault(form.topic, []).append({"help": form.help, "parts": parts})
    return topics


def further_clauses(snapshot: Snapshot, command: str) -> list[tuple[Keyword | str, ...]]:
    """The optional clauses that could go on the end of an attack that names its target and weapon."""
    last = _form_of(snapshot, command).items[-1]
    return [clause for clause in last.options if "WEAPON" not in clause] if isinstance(last, Clauses) else []


def further_parts(snapshot: Snapshot, command: str, gm: bool) -> list[Part]:
    return _parts(_form_of(snapshot, command), Clauses(tuple(further_clauses(snapshot, command))), gm)


def settings(snapshot: Snapshot, who: Combatant) -> list[dict[str, object]]:
    """What `set` can change, with its present value."""
    return [
        {"name": name, "value": _written(setting.get(who)), "choices": setting.choices}
        for name, setting in settings_of(call_on(snapshot)).items()
    ]


def catalogue_names(snapshot: Snapshot) -> dict[str, list[str]]:
    """What `add` and `give` can take, by slot. Completion leaves these out, as they are slow to read."""
    format, entries = snapshot.game.sheets.FORMAT, snapshot.game.sheets.catalogue(snapshot.library)
    names = {
        slot: [entry.name for entry in entries if entry.kind in format.kinds_of(sheet)]
        for slot, sheet in (("ENTRY", format.combatant), ("GEAR", format.weapon))
    }
    return names | {"ENTRY": list(dict.fromkeys([*snapshot.library.get("combatants", {}), *names["ENTRY"]]))}


def _form_of(snapshot: Snapshot, command: str) -> Form:
    return next(form for form in forms_of(snapshot.game) if command.split()[0].lower() in form.verbs)


def _parts(form: Form, item: Item, gm: bool) -> list[Part]:
    if isinstance(item, Keyword):
        return [{"word": item.spellings[0]}]
    if isinstance(item, Clauses):
        options = (one for one in item.options if form.heeds(one) and (gm or "MODIFIER" not in one))
        return [{"optional": [part for inner in one for part in _parts(form, inner, gm)]} for one in options]
    return [{"slot": item}]


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, Enum):
        return value.name.lower().replace("_", " ")
    return typed_metres(value) if isinstance(value, float) else str(value)
