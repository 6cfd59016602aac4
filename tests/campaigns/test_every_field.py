"""A new field of a combatant or its gear fails here until it has been given a lifetime."""

from dataclasses import fields, is_dataclass
from typing import get_args, get_type_hints

import pytest

from firefight.app.games import all_games
from firefight.core.lifetimes import Lifetime, WrittenAs, lifetime_of, marked
from firefight.core.state import Effect, PointsAtCombatant

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)


def combatant_of(game):
    return get_args(get_type_hints(game.fight_type)["combatants"])[0]


def without_a_lifetime(kind):
    """What a field of the turn holds ends with it, and an effect has a timer of its own."""
    hints = get_type_hints(kind)
    for field in fields(kind):
        lifetime = lifetime_of(kind, field.name)
        if lifetime is None:
            yield f"{kind.__name__}.{field.name}"
        for held in (hints[field.name], *get_args(hints[field.name])):
            if is_dataclass(held) and held is not Effect and lifetime != Lifetime.TURN:
                yield from without_a_lifetime(held)


@each_game
def test_each_field_has_a_lifetime(game):
    assert list(without_a_lifetime(combatant_of(game))) == []


@each_game
def test_the_sheet_is_written_as_fields_that_an_encounter_has(game):
    written = {key for mark in marked(combatant_of(game), WrittenAs).values() for key in mark.keys}
    assert written <= game.sheets.FORMAT.combatant.model_fields.keys()


@each_game
def test_no_index_outlasts_its_fight(game):
    kind = combatant_of(game)
    assert {lifetime_of(kind, name) for name in marked(kind, PointsAtCombatant)} == {Lifetime.TURN}
