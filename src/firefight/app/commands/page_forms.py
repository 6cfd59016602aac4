"""The table commands and the GM's overrides as data, from which a page can make forms."""

from dataclasses import replace
from enum import Enum
from typing import NamedTuple, TypedDict

from firefight.app.commands.dry_run import call_on
from firefight.app.commands.overrides import settings_of
from firefight.app.commands.registry import forms_of, slots_of
from firefight.app.games import AnyGame
from firefight.app.snapshots import Snapshot
from firefight.core.character_forms import Question
from firefight.core.commands import Form
from firefight.core.commands.grammar import Clauses, Field, Item, Keyword
from firefight.core.errors import BadInput
from firefight.core.lines import typed_metres
from firefight.core.names import member_words
from firefight.core.state import Combatant


class Box(NamedTuple):
    """The box for a kind of slot."""

    hint: str
    implied: str = ""  # what its label already says, and so need not be typed


BOXES = {
    "POINT": Box("x,y"),
    "LENGTH": Box("3m", "{}m"),
    "MODIFIER": Box("+2 reason", "+{}"),
    "AMOUNT": Box("+2", "+{}"),
    "DURATION": Box("for 2 rounds", "for {}"),
    "TIME": Box("8 hours"),
    "GROUP": Box("who"),
    "ENTRY": Box("catalogue entry"),
    "LABEL": Box("name"),
    "THING": Box("3 glow rods"),
    "MONEY": Box("500"),
    "TALENT": Box("ability"),
    "HELD": Box("ability"),
    "COMMAND": Box("open hatch"),
    "TRIGGER": Box("anyone is seen"),
}


class Part(TypedDict, total=False):
    """One of these."""

    word: str
    slot: str
    optional: list["Part"]


class Sentence(TypedDict):
    help: str
    parts: list[Part]


def field(game: AnyGame, slot: str, text: str) -> Field:
    """What was put in a box, as its slot takes it."""
    if slot in BOXES and BOXES[slot].implied:
        wordings = (text.strip(), BOXES[slot].implied.format(text.strip()))
        if not (fitting := list(filter(slots_of(game)[slot].takes, wordings))):
            raise BadInput(f"'{text}' is no {slot.lower()}. Write it like {BOXES[slot].hint}.")
        text = fitting[0]
    return Field.of(slot, text)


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
    return _parts(
        _form_of(snapshot, command),
        Clauses(tuple(further_clauses(snapshot, command))),
        gm,
    )


def settings(snapshot: Snapshot, who: Combatant) -> list[dict[str, object]]:
    """What `set` can change, with its present value."""
    return [
        {"name": name, "value": _written(setting.get(who)), "choices": setting.choices}
        for name, setting in settings_of(call_on(snapshot)).items()
        if setting.shown_for(who)
    ]


def rulings(snapshot: Snapshot) -> list[Question]:
    """Each switch, with its present value as the default."""
    from firefight.app.preparing.encounter_forms import ruling_questions  # slow to import

    in_force = snapshot.game.sheets.rulings_in_force(snapshot.fight.rulings)
    now = {key: {"true": "yes", "false": "no"}.get(str(value), str(value)) for key, value in in_force.items()}
    return [replace(one, default=now[one.key]) for one in ruling_questions(snapshot.game) if one.key in now]


def catalogue_names(snapshot: Snapshot) -> dict[str, list[str]]:
    """What `add` and `give` can take, by slot. Completion leaves these out, as they are slow to read."""
    format, entries = snapshot.game.sheets.FORMAT, snapshot.game.sheets.catalogue(snapshot.library)
    names = {
        slot: [entry.name for entry in entries if entry.kind in format.kinds_of(sheet)]
        for slot, sheet in (("ENTRY", format.combatant), ("GEAR", format.weapon))
    }
    for slot, kind in (
        ("SUIT", "armor"),
        ("THING", "gear"),
        ("TALENT", "abilities"),
        ("OWN_CONDITION", "conditions"),
    ):
        names[slot] = [entry.name for entry in entries if entry.kind == kind]
    return names | {"ENTRY": list(dict.fromkeys([*snapshot.library.get("combatants", {}), *names["ENTRY"]]))}


def _form_of(snapshot: Snapshot, command: str) -> Form:
    return next(form for form in forms_of(snapshot.game) if command.split()[0].lower() in form.verbs)


def _parts(form: Form, item: Item, gm: bool) -> list[Part]:
    if isinstance(item, Keyword):
        return [{"word": item.spellings[0]}]
    if isinstance(item, Clauses):
        gms_own = {"MODIFIER", *(Keyword((flag,)) for flag in form.gm_flags)}
        options = (one for one in item.options if form.heeds(one) and (gm or one[0] not in gms_own))
        return [{"optional": [part for inner in one for part in _parts(form, inner, gm)]} for one in options]
    return [{"slot": item}]


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, Enum):
        return member_words(value)
    return typed_metres(value) if isinstance(value, float) else str(value)
