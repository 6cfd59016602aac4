"""Abilities and conditions as they are written, read back as sentences."""

from collections.abc import Sequence

from firefight.app.games import AnyGame
from firefight.core.ability import Ability
from firefight.core.ability_sentences import condition_sentence, sentence
from firefight.core.triggers.held_abilities import OwnCondition
from firefight.core.triggers.preparing import instructions_of
from firefight.core.when_if_do import Shown
from firefight.loading.catalogue import Entry
from firefight.loading.triggers.abilities import AbilityReader

_CONDITIONS = (Shown.CONDITION, Shown.HARMLESS_CONDITION)


def entry_text(game: AnyGame, reader: AbilityReader, entry: Entry) -> str | None:
    if entry.kind == "conditions":
        return _condition_text(game, reader.condition(entry.name))
    return ability_text(game, reader, reader.named(entry.name)) if entry.kind == "abilities" else None


def ability_text(game: AnyGame, reader: AbilityReader, read: Sequence[Ability]) -> str:
    """Of the first that was read, and then of each condition that it gives."""
    if not read:
        return ""
    given = (
        one.text for one in instructions_of(read[:1]) if one.gives_an_effect and one.shown in _CONDITIONS
    )
    conditions = (f"{name}: {_condition_text(game, reader.condition(name))}" for name in dict.fromkeys(given))
    return " ".join([sentence(read[0], game.ability_words), *conditions])


def _condition_text(game: AnyGame, condition: OwnCondition) -> str:
    own = [one for one in condition.abilities if one.condition == condition.parts[0].key]
    return condition_sentence(condition.parts, own, game.ability_words)
