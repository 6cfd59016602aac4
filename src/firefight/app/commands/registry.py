"""Every command that a game's table understands: its own, then those that all games share."""

from dataclasses import replace
from functools import cache
from typing import Any

from firefight.app.commands import (
    abilities,
    argument_slots,
    autoplay,
    briefings,
    combatants,
    cues,
    effects,
    fog,
    gear,
    missions,
    modifiers,
    odds,
    overrides,
    questions,
    reinforcements,
    rolling,
    terrain,
    terrain_slots,
)
from firefight.app.commands.players_map import explored_spots
from firefight.app.games import AnyGame, GameCall
from firefight.core.commands import Form, Slot
from firefight.core.commands.grammar import plain_usage
from firefight.core.commands.matching import understand
from firefight.core.errors import BadInput
from firefight.core.names import fold, suggestion
from firefight.core.triggers.cues import Cue

_SHARED = [
    questions.FORMS,
    rolling.FORMS,
    autoplay.FORMS,
    briefings.FORMS,
    effects.FORMS,
    overrides.FORMS,
    abilities.FORMS,
    overrides.NOTES,
    reinforcements.FORMS,
    combatants.FORMS,
    gear.FORMS,
    abilities.GIVING,
    missions.ASKING,
    missions.FORMS,
    terrain.FORMS,
    fog.FORMS,
    odds.FORMS,
]

_AROUND_ANY_COMMAND = {
    "NAME: COMMAND": "Someone else acts, out of turn: doc: attack trooper 1",
    "force COMMAND": "Go past a refusal",
    "COMMAND dice 17,4": "Use faces from real dice; ? is one for Firefight to roll",
    "COMMAND; COMMAND": "A whole turn, which one undo takes back: move to 4,2; attack trooper 1; next",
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
        **reinforcements.SLOTS,
        **combatants.SLOTS,
        **gear.SLOTS,
        **abilities.SLOTS,
        **questions.SLOTS,
        **missions.SLOTS,
        **rolling.SLOTS,
        **cues.SLOTS,
        **briefings.SLOTS,
        "COMMAND": Slot(_inner_command, lambda call: ["attack"], slow=True),
        "TRIGGER": Slot(_trigger, lambda call: cues.USUAL),
        **game.slots,
    }


def _inner_command(call: GameCall, text: str) -> tuple[Form, dict[str, Any]]:
    """One of the game's own, understood and not run."""
    forms, verb = [form for form in call.game.forms if call.viewer.gm or not form.gm_only], text.split()[0]
    if understood := understand(replace(call), forms, slots_of(call.game), text.split()):
        form, arguments = understood
        return form, arguments | explored_spots(call, form, arguments)
    usages = [plain_usage(form.usage) for form in forms if verb.lower() in form.verbs]
    raise BadInput(f"'{text}' is not an action. Try: {'; or '.join(usages) or 'help'}")


def _trigger(call: GameCall, text: str) -> Cue:
    """Words that have the shape of a trigger must make sense as one, or a slip would never be set off."""
    words = ["when", *text.split()]
    try:
        found = None if text[0] == '"' else understand(replace(call), cues.FORMS, slots_of(call.game), words)
    except BadInput as error:
        raise BadInput(f"{error} For a trigger in your own words, put it in double quotes.") from None
    cue: Cue = found[0].run(call, **found[1]) if found else cues.in_own_words(text)
    return cue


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
