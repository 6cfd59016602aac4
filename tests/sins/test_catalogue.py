"""The catalogue's numbers, where they come from, and the built-in examples."""

import pytest

from firefight.app.games import examples
from firefight.app.snapshots import read_encounter
from firefight.games.sins import sheets
from firefight.games.sins.sheets.typical import TYPICAL
from firefight.games.sins.state import Scale, Size
from firefight.games.sins.tactics.targets import can_hurt_anyone
from firefight.loading.base_sheets import NamedSheet
from firefight.loading.sheet_reader import Reader
from tests.files.reading import from_file

ENTRIES = sheets.catalogue()
EXAMPLES = sheets.FORMAT.data.parent / "examples"


def weapon(name):
    return sheets.weapon(name, {})


def built(name):
    return sheets.recruit(name, {}).combatant


def of_kind(*kinds):
    return [entry.name for entry in ENTRIES if entry.kind in kinds]


def test_every_entry_reads_and_marks_only_fields_that_it_has():
    reader = Reader(sheets.FORMAT)
    for entry in ENTRIES:
        reader.catalogue.sheet(entry, NamedSheet)
        assert entry.exceptions.keys() <= entry.fields.keys(), entry.name
    reader.problems.check()


def test_no_two_entries_of_a_kind_answer_to_one_name():
    names = [(sheets.FORMAT.kinds[entry.kind], name) for entry in ENTRIES for name in entry.spellings]
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    ("name", "damage", "reach"),
    [
        ("Blaster Pistol", 4, (40, 80, 160)),
        ("Heavy Pistol", 5, (50, 100, 200)),
        ("Blaster Carbine", 5, (20, 40, 80)),
        ("Blaster Rifle", 6, (40, 80, 160)),
        ("Heavy Repeating Blaster", 7, (40, 80, 160)),
        ("Mounted Heavy Repeater", 8, (40, 80, 160)),
        ("Proton Cannon", 9, (90, 180, 360)),
        ("Rocket Launcher", 10, (40, 80, 160)),
        ("Grenade", 6, (20, 20, 20)),
        ("Thermal Detonator", 10, (20, 20, 20)),
        ("Lightsaber", 8, (2, 2, 2)),
        ("Chin Heavy Blaster", 10, (40, 80, 160)),
        ("Laser Cannon", 8, (80, 160, 320)),
    ],
)
def test_a_weapon_has_its_damage_and_range(name, damage, reach):
    gun = weapon(name)
    assert (gun.firing.damage, (gun.short, gun.medium, gun.long)) == (damage, reach)


def test_just_the_listed_weapons_are_heavy():
    assert {name for name in of_kind("weapons") if weapon(name).firing.heavy} == {
        *("Rocket Launcher", "Thermal Detonator", "Missile Tube", "Disruptor"),
        *("Heavy Repeating Blaster", "Mounted Heavy Repeating Blaster"),
        *("Concussion Missile", "Heavy Concussion Missile", "Proton Torpedo", "Seismic Charge"),
        "Heavy Turbolaser",
    }


def test_weapons_have_their_printed_traits():
    assert [weapon(name).firing.burst for name in ("Grenade", "Thermal Detonator", "Rocket Launcher")] == [
        2,
        4,
        0,
    ]
    assert (weapon("Lightsaber").firing.penetrating, weapon("Lightsaber").close) == (6, True)
    assert weapon("Heavy Repeating Blaster").firing.multiattack
    assert weapon("Proton Cannon").needs_brace
    assert (weapon("Turbolaser").firing.accurate, weapon("Point-Defense Turret").firing.accurate) == (-1, 2)
    assert weapon("Superlaser").firing.weaken == 25


def test_a_laser_cannon_can_strafe():
    assert [(mode.name, mode.burst) for mode in weapon("Laser Cannon").modes] == [
        ("Normal", 0),
        ("Strafe", 5),
    ]


@pytest.mark.parametrize(
    ("name", "block"),
    [
        ("AT-ST", (Scale.WALKER, Size.HUGE, 8, 11, 6, -2)),
        ("AT-AT", (Scale.WALKER, Size.GARGANTUAN, 12, 15, 2, -6)),
        ("Speeder Bike", (Scale.VEHICLE, Size.MEDIUM, 1, 8, 10, 0)),
    ],
)
def test_a_printed_stat_block_is_kept_as_printed(name, block):
    it = built(name)
    assert (it.scale, it.size, it.strength, it.toughness, it.printed_defense, it.handling) == block


def test_ships_keep_what_is_printed_about_them():
    assert (built("Victory").toughness, built("Victory").shields) == (15, 12)
    assert (built("ISD").handling, built("YT-1300").handling, built("TIE").weapons[0].attack) == (-16, -4, 6)


def test_the_quirks_are_on_the_right_vehicles():
    def having(trait):
        return [name for name in of_kind("vehicles") if getattr(built(name).traits, trait)]

    assert having("tall") == having("weak_neck") == ["AT-ST"]
    assert having("cable_vulnerability") == ["AT-AT"]
    assert having("exposed_rider") == ["Speeder Bike", "Swoop"]


@pytest.mark.parametrize("name", of_kind("opponents", "vehicles"))
def test_a_ready_combatant_is_typical_of_its_scale(name):
    it = built(name)
    typical = TYPICAL[it.scale]
    assert typical.toughness[0] <= it.stamina + it.armor + it.toughness <= typical.toughness[1]
    assert it.shields == 0 or typical.shields[0] <= it.shields <= typical.shields[1]
    assert it.scale != Scale.CAPITAL or all(gun.turret for gun in it.weapons)


def test_house_values_are_marked():
    by_name = {entry.name: entry for entry in ENTRIES if entry.kind != "species"}
    assert (by_name["Blaster Rifle"].source, by_name["Blaster Rifle"].exceptions) == ("rulebook", {})
    assert by_name["Grenade"].exceptions == {"range": "house"}
    assert (by_name["X-wing"].source, by_name["X-wing"].exceptions["handling"]) == ("house", "rulebook")
    assert {entry.source for entry in ENTRIES if entry.kind in ("armor", "opponents")} == {"house"}


@pytest.mark.parametrize(
    "path",
    [*sorted(EXAMPLES.glob("*.yaml")), EXAMPLES / "cantina" / "cantina.yaml"],
    ids=lambda path: path.stem,
)
def test_every_example_loads_without_a_warning(path):
    loaded = from_file(path)
    assert (len(loaded.fight.sides), loaded.warnings) == (2, [])


def test_of_the_cannons_only_the_proton_cannon_has_a_printed_range():
    cannons = [entry for entry in ENTRIES if entry.fields.get("range") == "cannon"]
    printed = [entry.name for entry in cannons if entry.exceptions.get("range", entry.source) != "house"]
    assert printed == ["Proton Cannon"]


def test_the_fighters_of_the_blockade_run_are_a_threat():
    fight = read_encounter(examples()["blockade-run"]).fight
    assert all(can_hurt_anyone(fight, who) for who in fight.combatants if who.name.startswith("TIE"))
