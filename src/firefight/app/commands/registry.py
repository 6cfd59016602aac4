"""Every command that a game's table understands: its own, then those that all games share."""

from functools import cache

from firefight.app.commands import (
    argument_slots,
    autoplay,
    combatants,
    effects,
    fog,
    gear,
    modifiers,
    overrides,
    queries,
    rolling,
    terrain,
    terrain_slots,
)
from firefight.app.games import AnyGame, GameCall
from firefight.core.commands import Form, Slot
from firefight.core.errors import BadInput
from firefight.core.grammar import plain_usage
from firefight.core.names import fold, suggestion

_SHARED = [
    rolling.FORMS,
    autoplay.FORMS,
    effects.FORMS,
    overrides.FORMS,
    overrides.NOTES,
    combatants.FORMS,
    gear.FORMS,
    terrain.FORMS,
    fog.FORMS,
    queries.FORMS,
]

_AROUND_ANY_COMMAND = {
    "NAME: COMMAND": "Someone else acts, out of turn: doc: attack trooper 1",
    "force COMMAND": "Go past a refusal",
    "COMMAND dice 17,4": "Use faces from real dice; ? is one for Firefight to roll",
    "undo": "Take back the last command",
    "redo": "Put it back",
    "help [WORD]": "How to say a command",
}


@cache
def forms_of(game: AnyGame) -> list[Form]:
    return [*game.forms, *(form for forms in _SHARED for form in forms)]


@cache
def slots_of(game: AnyGame) -> dict[str, Slot[GameCall]]:
    return {
        **argument_slots.SLOTS,
        **terrain_slots.SLOTS,
        **modifiers.SLOTS,
        **overrides.SLOTS,
        **combatants.SLOTS,
        **gear.SLOTS,
        **rolling.SLOTS,
        **game.slots,
    }


def verbs_of(game: AnyGame, gm: bool = True) -> list[str]:
    return list({verb: 0 for form in forms_of(game) if gm or not form.gm_only for verb in form.verbs})


def help_lines(game: AnyGame, word: str = "", gm: bool = True) -> list[str]:
    """The verbs by topic, or every way to say one verb, or all of one topic."""
    forms = [form for form in forms_of(game) if gm or not form.gm_only]
    if not word:
        topics: dict[str, dict[str, None]] = {}
        for form in forms:
            topics.setdefault(form.topic, {})[form.verbs[0]] = None
        lines = [f"{topic}: {', '.join(verbs)}" for topic, verbs in topics.items()]
        return [*lines, "", *(f"{usage:<19}{text}" for usage, text in _AROUND_ANY_COMMAND.items() if gm)]
    found = [form for form in forms if word.lower() in form.verbs]
    found = found or [form for form in forms if word.lower() == "all" or fold(word) in fold(form.topic)]
    reworded = {form.same_as for form in found}
    found = [form for form in forms if form in found or form.usage in reworded]
    lines = [line for form in found for line in (plain_usage(form.usage), f"    {_help_for(form)}")]
    lines += [
        f"{usage}\n    {text}" for usage, text in _AROUND_ANY_COMMAND.items() if word.lower() in usage.split()
    ]
    if not lines:
        raise BadInput(f"There is no help on '{word}'. {suggestion(word, verbs_of(game, gm))}")
    return lines


def _help_for(form: Form) -> str:
    if not form.same_as:
        return form.help
    return f"The same: {form.help}" if form.help else "The same"
