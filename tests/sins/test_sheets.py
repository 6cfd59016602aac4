"""What the fields of a Sins sheet give."""

from dataclasses import fields

import pytest

from firefight.core.errors import BadInput
from firefight.core.state import NOBODY, UNLIMITED, Health
from firefight.games.sins import sheets
from firefight.games.sins.state import Rulings, Size, Station, Traits
from tests.files.reading import FOE, beside_a_foe, encounter, fault, one, weapon


def reach(gun):
    return gun.short, gun.medium, gun.long


def modes(gun):
    return [(mode.name, mode.damage, mode.heavy, mode.multiattack) for mode in gun.modes]


def test_a_bare_sheet_has_nothing():
    who = one()
    assert (who.stamina, who.armor, who.fort, who.weapons, who.in_hand) == (0, 0, 0, [], NOBODY)
    assert (who.has_initiative, who.has_printed_defense, who.vehicle, who.speed) == (False, False, False, 7)


def test_an_initiative_or_defense_of_zero_is_kept():
    who = one(initiative=0, defense=0)
    assert who.has_initiative and who.has_printed_defense


def test_fort_will_and_attack_are_whole_totals():
    who = one(sta=3, agi=3, fort=4, will=2, weapons=[{"name": "Blaster Rifle", "attack": 6}])
    assert (who.fort, who.will, who.weapons[0].attack) == (4, 2, 6)


@pytest.mark.parametrize("trait", fields(Traits), ids=lambda trait: trait.name)
def test_every_trait_in_the_rules_can_be_written(trait):
    written, value = (trait.name, True) if isinstance(trait.default, bool) else (f"{trait.name} 3", 3)
    assert getattr(one(talents=[written]).traits, trait.name) == value


def test_capital_jock_is_a_pilot_talent():
    assert one(traits=["Capital Jock"]).traits.ace_pilot


def test_skills_that_the_rules_do_not_use_are_kept_for_the_gm():
    skills = one(skills={"Pilot (Capital)": 6, "Perception": 4}).skills
    assert (skills.pilot, skills.others) == (6, {"perception": 4})


def test_a_wookiee_is_large_with_one_more_str_and_sta():
    who = one(species="wookiee", str=3, sta=2)
    assert (who.species, who.size, who.strength, who.stamina) == ("Wookiee", Size.LARGE, 4, 3)
    assert (who.size_defense, who.size_stealth, who.size_intimidation) == (-1, -2, 1)


def test_powerful_build_drops_the_penalties():
    who = one(species="Wookiee", traits=["powerful build"])
    assert (who.size_defense, who.size_stealth, who.size_intimidation) == (0, 0, 1)


def test_a_size_alone_changes_no_ability():
    who = one(size="small")
    assert (who.strength, who.size_defense, who.speed) == (0, 2, 5)


def test_growth_8_gives_the_printed_example():
    who = one(growth=8)
    assert (who.strength, who.stamina, who.size) == (8, 8, Size.HUGE)
    assert (who.size_defense, who.size_stealth, who.size_intimidation) == (-4, -8, 4)


def test_shrinking_4_gives_the_printed_example():
    who = one(shrinking=4)
    assert (who.strength, who.size_defense, who.size_stealth, who.size) == (-4, 2, 4, Size.SMALL)


@pytest.mark.parametrize(
    ("length", "size"), [(1, Size.SMALL), (9, Size.HUGE), (20, Size.GARGANTUAN), ("19km", Size.AWESOME)]
)
def test_length_gives_a_size(length, size):
    assert one(length=length).size == size


def test_a_declared_size_wins_over_length():
    assert one(size="large", length=2.1).size == Size.LARGE


def test_a_stat_blocks_handling_and_speed_win_over_the_chart():
    assert one(scale="W", size="gargantuan").handling == -4
    assert one(scale="W", size="gargantuan", handling=0).handling == 0
    assert one(size="small", speed=9).speed == 9


def test_growth_toughens_a_vehicle_unless_its_stat_block_already_has():
    assert one(scale="W", toughness=3, growth=8).toughness == 11
    content = {"vehicles": [{"name": "Strider", "scale": "W", "toughness": 11, "growth": 8}]}
    assert encounter({"template": "Strider"}, content=content).fight.combatants[0].toughness == 11


def test_anything_above_personal_scale_is_a_vehicle_unless_it_says_not():
    assert (one(scale="V").vehicle, one(scale="V", vehicle=False).vehicle) == (True, False)


def test_a_parked_vehicle_takes_no_turns():
    assert not one(template="Landspeeder", empty=True).acts


def test_starting_conditions_are_set():
    who = one(conditions=["dazed", "staggered", "prone", "evasive", "exhausted"], injuries=2)
    assert (who.dazed_turns, who.fatigue, who.injuries) == (1, 2, 2)
    assert who.staggered and who.prone and who.evasive


def test_a_dying_character_saves_at_dc_15_and_a_dying_vehicle_is_a_wreck():
    who = one(conditions=["dying"])
    assert (who.health, who.death_dc) == (Health.DYING, 15)
    assert one(scale="V", conditions=["dying"]).wrecked


def test_a_weapon_of_ones_own_has_only_its_lines_and_the_pistols_range():
    gun = weapon(name="Gun", damage=3)
    assert (reach(gun), gun.attack, gun.crit_from, gun.uses) == ((30, 60, 120), 0, 20, UNLIMITED)


def test_a_pistols_range_follows_its_damage_and_a_rifles_does_not():
    assert reach(weapon(name="Blaster Pistol", damage=6)) == (60, 120, 240)
    assert reach(weapon(name="Blaster Rifle", damage=8)) == (40, 80, 160)


def test_traits_imply_a_range_when_none_is_given():
    assert weapon(name="Axe", damage=3, traits=["strength-based"]).close
    assert reach(weapon(name="Rock", damage=2, traits=["thrown"])) == (20, 20, 20)


def test_range_bands_must_rise():
    assert "rising order" in fault(weapon, name="Gun", damage=3, range=[80, 40, 160])


def test_a_weapons_traits_add_to_the_catalogues_and_a_new_rank_replaces_the_old():
    mode = weapon(name="Thermal Detonator", traits=["burst 6", "accurate 1", "inaccurate 3"]).firing
    assert (mode.heavy, mode.burst, mode.accurate) == (True, 6, -2)


def test_a_weapon_may_have_its_own_name_and_a_template():
    gun = weapon(name="Old Betsy", template="Blaster Rifle")
    assert (gun.name, gun.firing.damage) == ("Old Betsy", 6)


def test_modes_follow_the_weapons_own_and_inherit_from_it():
    auto = {"name": "Auto", "damage": 5, "traits": ["multiattack"]}
    gun = weapon(name="Gun", damage=6, traits=["heavy"], modes=[auto])
    assert modes(gun) == [("Normal", 6, True, False), ("Auto", 5, True, True)]


def test_a_list_of_modes_may_be_all_there_is():
    listed = [{"name": "Single", "damage": 6}, {"name": "Low", "damage": 3}]
    expected = [("Single", 6, False, False), ("Low", 3, False, False)]
    assert (
        modes(weapon(name="Gun", modes=listed))
        == modes(weapon(name="Gun", damage=6, modes=listed))
        == expected
    )


SHIP = {"name": "Ship", "template": "YT-1300", "side": "crew"}


def crew(name, **fields):
    return {"name": name, "side": "crew", "aboard": "ship", **fields}


def test_a_named_pilot_takes_over_from_the_nameless_crew():
    oro, ship = encounter(crew("Oro", station="pilot"), SHIP | {"at": [5, 6]}).fight.combatants
    assert (oro.aboard, oro.station, oro.x, oro.y) == (1, Station.PILOT, 5, 6)
    assert (ship.pilot, ship.own_crew) == (0, False)


def test_a_passenger_leaves_the_crew_in_charge_and_takes_no_place_in_the_line():
    rider, ship, _ = encounter(crew("Rider"), SHIP, FOE).fight.combatants
    assert (rider.station, ship.own_crew, ship.y) == (Station.PASSENGER, True, 0)


def test_numbered_riders_take_numbered_vehicles():
    fight = encounter(SHIP | {"count": 2}, crew("Pilot", count=2, station="pilot")).fight
    assert [who.pilot for who in fight.combatants[:2]] == [2, 3]


@pytest.mark.parametrize(
    ("others", "message"),
    [
        ([crew("A", station="pilot"), crew("B", station="pilot")], "A already pilots Ship"),
        ([crew("A", aboard="Shop")], "Did you mean Ship?"),
        ([crew("A", aboard="A")], "not a vehicle"),
        ([crew("A", scale="V")], "Only a character"),
        ([crew("A", station="pilot", side="pirates")], "its pilot's side"),
        ([{"name": "A", "station": "gunner"}], "Name one with `aboard`"),
    ],
)
def test_an_impossible_crew_is_an_error(others, message):
    assert message in fault(encounter, SHIP, *others)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({"scale": "W", "toughness": 21}, "Toughness 21 is unusual at Walker scale, where 11 to 15"),
        ({"template": "X-wing", "shields": 3}, "Shields 3 is unusual"),
        ({"weapons": [{"name": "Gun", "damage": 40}]}, "Damage 40 is unusual"),
        ({"handling": -2, "vehicle": False}, "no effect"),
    ],
)
def test_an_unusual_number_is_a_warning(written, message):
    (warning,) = beside_a_foe(**written).warnings
    assert message in warning


def test_the_catalogues_own_numbers_are_never_unusual():
    assert not beside_a_foe(weapons=["Rocket Launcher", {"name": "Thermal Detonator", "damage": 10}]).warnings


def test_switches_change_on_a_running_fight_and_the_rest_stay():
    before = Rulings(natural_twenty_as=20)
    after = sheets.with_rulings(before, {"Damage Model": "MM3E", "shields": "first-hit"})
    assert sheets.rulings_in_force(after) == {
        "natural_twenty_as": "20",
        "crit_injury": "true",
        "scale_table": "formula",
        "shields": "first_hit",
        "damage_model": "mm3e",
        "walls_stop_blasts": "true",
        "questions": "true",
    }
    assert not before.mm3e
    with pytest.raises(BadInput, match="Choose from 30 or 20"):
        sheets.with_rulings(before, {"natural_twenty_as": "25"})


def test_those_aboard_a_hidden_vehicle_are_hidden():
    walker = {"template": "AT-ST", "side": "foes", "hidden": True}
    driver = {"name": "Driver", "side": "foes", "aboard": "AT-ST", "station": "pilot"}
    who = encounter(walker, driver).fight.combatants[1]
    assert (who.hidden, who.seen) == (True, False)


def test_handling_makes_a_vehicle_even_at_personal_scale():
    assert [one(handling=handling).vehicle for handling in (-2, 0)] == [True, False]
