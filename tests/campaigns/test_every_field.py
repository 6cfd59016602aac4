"""A new field of a combatant or its gear fails here until someone has said whether it carries over."""

from dataclasses import fields

import pytest

from firefight.app.campaigning import survivors
from firefight.app.games import all_games
from firefight.games.sins.rules import state as sins
from firefight.games.sla.rules import state as sla

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)

# First the fields that `carry_wear` carries over or resets, and then those that come with the sheet.
GEAR = {
    sins.Weapon: (
        "uses turret_injuries knocked_out dropped fired_in_round",
        "name attack close short medium long crit_from modes mode thrown lightsaber telescopic needs_brace "
        "battery turret",
    ),
    sla.Weapon: (
        "rounds ammo loaded dropped rank rifle two_handed",
        "name kind skill damage pen ad range rofs rof clip laser_sight scope bipod no_stock shotgun ir_sight "
        "ir_off uv_sight natural x y",
    ),
    sla.Ammo: ("clips", "name damage pen ad"),
    sla.Drug: (
        "doses active_for",
        "name delay hits wounds lasts extra_phases damage_cut no_phys_rolls due_in",
    ),
    sla.Location: ("hits full_hits pv id full_id", ""),
}


def combatant_fields(game):
    (combatant,) = game.fight_type.__annotations__["combatants"].__args__
    return fields(combatant)


@each_game
def test_each_field_of_a_combatant_is_in_exactly_one_list(game):
    kinds = ("SHEET", "WORN", "LASTING", "PASSING")
    listed = [name for lists in (survivors, game.campaign) for kind in kinds for name in getattr(lists, kind)]
    assert sorted(listed) == sorted(field.name for field in combatant_fields(game))


@each_game
def test_the_sheet_is_given_by_fields_that_an_encounter_has(game):
    written = {name for names in (survivors.SHEET | game.campaign.SHEET).values() for name in names}
    assert written <= game.sheets.FORMAT.combatant.model_fields.keys()


@each_game
def test_no_index_outlasts_its_fight(game):
    assert {field.name for field in combatant_fields(game) if field.default == -1} <= set(
        game.campaign.PASSING
    )


@pytest.mark.parametrize("gear", GEAR, ids=lambda gear: f"{gear.__module__.split('.')[2]} {gear.__name__}")
def test_each_field_of_gear_is_known_to_wear_or_not(gear):
    assert sorted(" ".join(GEAR[gear]).split()) == sorted(field.name for field in fields(gear))
