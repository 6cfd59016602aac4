"""Every figure in the catalogue, where it comes from, and replacing it from a file."""

from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

from firefight.core.state import UNLIMITED
from firefight.games.sla import sheets
from firefight.games.sla.sheets.rulings import CreationNumbers
from firefight.games.sla.state import Kind
from firefight.games.sla.state.tables import Tables
from firefight.loading.sheet_reader import Reader
from tests.sla.reading import fault, gun, load, one

ENTRIES = {(entry.kind, entry.name): entry for entry in sheets.catalogue()}
SPECIALIST = (
    "Ball bearing",
    "Vibro disc",
    "Chopper pack",
)  # the only rounds that the generator has figures for
ROWS = [
    (table.name, row.name)
    for table in fields(Tables)
    if is_dataclass(table.type)
    for row in fields(table.type)
    if row.name != "rof"
]


@pytest.mark.parametrize(
    ("name", "skill", "numbers", "clip", "rofs", "optimum"),
    [
        ("FEN 603", "Pistol", (8, 4, 2), 20, [3, 1], 12),
        ("FEN 204", "Pistol", (8, 4, 2), 40, [5, 3, 1], 15),
        ("BLA 046M", "Pistol", (14, 8, 4), 6, [1], 20),
        ("FEN AR", "Rifle", (8, 4, 2), 25, [5, 1], 20),
        ("FEN 93 GAG", "Rifle", (10, 6, 3), 10, [2, 1], 75),
        ("KPS", "Rifle", (9, 0, 3), 10, [3, 1], 10),
        ("FEN 706", "Auto/Support", (8, 4, 2), 100, [10, 5], 26),
        ("KK 30", "Pistol", (10, 6, 3), 20, [5], 15),
        ("AGB Chopper", "Rifle", (15, 8, 6), 24, [1], 20),
        ("FEN 808", "Auto/Support", (10, 6, 3), 80, [10, 5], 30),
    ],
)
def test_a_gun_has_its_figures(name, skill, numbers, clip, rofs, optimum):
    it = gun(name)
    assert (it.kind, it.skill, (it.damage, it.pen, it.ad)) == (Kind.GUN, skill, numbers)
    assert (it.clip, it.rounds, it.rofs, it.range, it.shotgun) == (clip, clip, rofs, optimum, name == "KPS")


@pytest.mark.parametrize(
    ("name", "skill", "numbers"),
    [
        ("Power Claymore", "Blade 2-H", (6, 4, 3)),
        ("Chain Axe", "Chainaxe", (5, 4, 3)),
        ("Vibro Sabre", "Blade 1-H", (4, 4, 2)),
        ("MAC Knife", "Blade 1-H", (4, 1, 1)),
        ("Knife", "Blade 1-H", (1, 0, 0)),
        ("Pacifier Baton", "Club 1-H", (5, 0, 5)),
        ("Club", "Club 1-H", (2, -1, 0)),
        ("Gash Fist", "Unarmed Combat", (4, 4, 2)),
        ("Flick Scythe", "Pole-arm", (5, 5, 2)),
        ("Unarmed", "Unarmed Combat", (0, 0, 0)),
    ],
)
def test_a_melee_weapon_has_its_figures(name, skill, numbers):
    it = gun(name)
    assert (it.kind, it.skill, (it.damage, it.pen, it.ad)) == (Kind.MELEE, skill, numbers)


def test_a_fragmentation_grenade_is_thrown_and_does_10_6_4():
    it = gun("Fragmentation grenade")
    assert (it.kind, it.skill, it.damage, it.pen, it.ad, it.rounds) == (Kind.GRENADE, "Throw", 10, 6, 4, 1)


def test_special_rounds_trade_damage_for_penetration():
    kinds = gun(ammo=["standard", "AP", "HP"]).ammo
    assert [(kind.damage, kind.pen, kind.ad) for kind in kinds] == [(0, 0, 0), (-2, 4, 0), (2, -3, 0)]


@pytest.mark.parametrize(
    ("name", "pv", "head", "torso", "arm", "leg", "stats"),
    [
        ("Padquil Flak", 3, 0, 8, 0, 0, (0, 0)),
        ("Body Armour", 5, 8, 14, 10, 12, (0, 0)),
        ("Light Deathsuit", 6, 10, 15, 12, 14, (0, 0)),
        ("Exo Heavy", 8, 15, 35, 25, 28, (0, 0)),
        ("HARD", 10, 20, 50, 40, 45, (0, -1)),
        ("Powercell", 12, 20, 70, 50, 60, (2, 0)),
        ("Crackshot", 15, 20, 80, 60, 70, (0, 0)),
        ("Exo Base", 7, 10, 20, 15, 17, (0, -2)),
        ("Dogeybone", 16, 60, 150, 80, 120, (5, 0)),
    ],
)
def test_armor_has_its_figures(name, pv, head, torso, arm, leg, stats):
    who = one(armor=name)
    expected = [(pv if full else 0, full, full) for full in (torso, head, arm, arm, leg, leg)]
    assert [(part.pv, part.id, part.full_id) for part in who.body] == expected
    assert (who.armor_str, who.armor_dex) == stats


def test_the_drugs_have_their_figures():
    kick, rush, violence = one(drugs=["Kick Start", "Rush", "Ultra Violence"]).drugs
    hour = 6000
    assert (kick.delay, kick.hits, kick.wounds, kick.lasts) == (3, 2, 2, 0)
    assert (rush.lasts, rush.extra_phases, rush.damage_cut, rush.no_phys_rolls) == (6 * hour, 1, 25, True)
    assert (violence.lasts, violence.extra_phases, violence.damage_cut) == (12 * hour, 2, 50)
    assert violence.no_phys_rolls


@pytest.mark.parametrize(
    ("race", "moves", "flux"),
    [
        ("Human", (1, 2, 3), 0),
        ("Ebon", (1, 2, 3), 10),
        ("Brain Waster", (1, 2, 3), 10),
        ("Frother", (1, 2, 4), 0),
        ("Stormer", (1, 2.5, 4), 0),
        ("Shaktar", (1, 3, 5), 0),
        ("Wraith Raider", (2, 4, 6), 0),
        ("Chagrin", (1, 2, 3.5), 0),
        ("Xeno", (2, 4, 6), 0),
        ("Vevaphon", (1, 2, 4), 0),
    ],
)
def test_a_race_gives_its_speeds_and_flux(race, moves, flux):
    who = one(race=race)
    assert ((who.walk, who.run, who.sprint), who.flux, who.full_flux) == (moves, flux, flux)


def test_the_five_blasts_have_their_figures():
    levels = [(level.flux, level.damage, level.pen, level.ad) for level in load().fight.tables.blast]
    assert levels == [(1, 2, 4, 2), (3, 5, 5, 2), (4, 7, 7, 2), (7, 10, 8, 3), (9, 12, 10, 3)]


@pytest.mark.parametrize("name", [name for kind, name in ENTRIES if kind == "opponents"])
def test_a_ready_opponent_is_skilled_with_its_weapons(name):
    loaded = load({"template": name}, {})
    assert loaded.warnings == []
    assert all(weapon.rank > 0 for weapon in loaded.fight.combatants[0].weapons)


def test_every_entry_can_be_read():
    reader = Reader(sheets.FORMAT)
    for entry in reader.catalogue.entries():
        reader.catalogue.sheet(entry, sheets.FORMAT.kinds[entry.kind])
    assert reader.problems.errors + reader.problems.warnings == []


def test_a_users_own_weapon_or_armor_takes_nothing_from_a_later_entry_of_its_name():
    sword = gun("Sword", damage=3, range="close")
    pistol = gun("KK 20", skill="Pistol", damage=5, range=10)
    assert (sword.skill, sword.ad, pistol.pen, pistol.clip) == ("", 0, 0, UNLIMITED)
    assert [part.id for part in one(armor={"name": "Striker", "pv": 2, "torso": 6}).body] == [
        6,
        0,
        0,
        0,
        0,
        0,
    ]
    changed = gun("KK 20", damage=5)
    assert (changed.damage, changed.pen, changed.clip) == (5, 6, 20)


def test_only_races_and_packages_claim_to_be_the_rulebooks():
    assert {kind for (kind, _), entry in ENTRIES.items() if entry.source == "rulebook"} == {
        "races",
        "packages",
    }
    for (kind, _), entry in ENTRIES.items():
        if kind == "races" and entry.source == "rulebook":
            assert entry.exceptions == dict.fromkeys(entry.fields.keys() - {"skills", "maxima"}, "fan")
        elif kind in ("ammo", "opponents") or (kind == "calibres" and entry.name not in SPECIALIST):
            assert entry.source == "house"
    assert ENTRIES["weapons", "Fragmentation Grenade"].exceptions["ad"] == "house"


def test_replacing_a_calibre_changes_every_gun_that_fires_it():
    content = {"calibres": [{"name": "10mm", "template": "10mm", "damage": 6}]}
    assert [(it.damage, it.pen) for it in (gun("FEN 603", content), gun("FEN AR", content))] == [(6, 4)] * 2


def test_bare_hands_races_rounds_armor_and_drugs_can_be_replaced():
    content = {
        "weapons": [{"name": "Unarmed", "template": "Unarmed", "damage": 1}],
        "races": [{"name": "Human", "template": "Human", "run": 2.5}],
        "ammo": [{"name": "AP", "pen": 7}],
        "armor": [{"name": "HARD", "template": "HARD", "pv": 11}],
        "drugs": [{"name": "Rush", "template": "Rush", "lasts": "2 rounds"}],
    }
    who = one(content, armor="HARD", drugs="Rush", weapons=[{"name": "KPS", "ammo": "AP"}])
    assert (who.hands.damage, who.run, who.sprint, who.weapons[0].ammo[0].pen) == (1, 2.5, 3, 7)
    assert (who.body[0].pv, who.armor_dex, who.drugs[0].lasts) == (11, -1, 10)


@pytest.mark.parametrize(("table", "row"), ROWS)
def test_each_row_of_each_table_can_be_replaced_alone(table, row):
    number = getattr(getattr(Tables(), table), row) + 1
    changed = load(content={"rulings": {table: {row: number}}}).fight.tables
    expected = Tables()
    setattr(getattr(expected, table), row, number)
    assert repr(changed) == repr(expected)


def test_tables_that_are_lists_can_be_replaced():
    rulings = {
        "shooting": {"rof": {10: 5, 2: 1}},
        "phases": {8: [1, 3, 5], 1: "2, 4"},
        "blast": {2: {"damage": 6}, 6: {"flux": 12, "damage": 15}},
    }
    tables = load(rulings=rulings).fight.tables
    assert [(tier.rounds, tier.bonus) for tier in tables.shooting.rof] == [(2, 1), (10, 5)]
    assert [(band.from_dex, band.phases) for band in tables.phases] == [(1, [2, 4]), (8, [1, 3, 5])]
    assert [(level.flux, level.damage) for level in tables.blast[1::4]] == [(3, 6), (12, 15)]


def test_rows_from_content_the_encounter_and_the_command_add_up():
    content = {"rulings": {"shooting": {"head": -9, "arm": -9, "leg": -9}, "blast": {1: {"pen": 9}}}}
    rulings = {"shooting": {"arm": -8, "leg": -8}, "blast": {1: {"ad": 8}}}
    tables = load(content=content, rulings=rulings, rules={"shooting.leg": "-7"}).fight.tables
    assert (tables.shooting.head, tables.shooting.arm, tables.shooting.leg) == (-9, -8, -7)
    assert (tables.blast[0].pen, tables.blast[0].ad) == (9, 8)


@pytest.mark.parametrize(
    ("rulings", "said"),
    [
        ({"shooting": {"haed": -5}}, "Did you mean head?"),
        ({"costs": {"aim": 0}}, "out of range"),
        ({"fan": {"burst_points_per_round": 0}}, "out of range"),
        ({"house": {"faint_divisor": 0}}, "out of range"),
        ({"bleed_every": 0}, "out of range"),
        ({"ranges": {"long": 2}}, "must rise"),
        ({"phases": {1: [6]}}, "out of range"),
        ({"phases": {7: [1, 3]}}, "starting from DEX 1"),
        ({"ranges": {"medium": "far"}}, "not a distance"),
        ({"phases": [1, 3]}, "Write the whole table"),
        ({"blast": {9: {"flux": 1}}}, "Use 1 to 6"),
    ],
)
def test_a_figure_that_the_rules_cannot_use_is_refused(rulings, said):
    assert said in fault(load, rulings=rulings)


def test_the_manual_names_every_row():
    manual = (Path(__file__).parents[2] / "docs/reference/sla-switches.md").read_text(encoding="utf-8")
    rows = [row for _, row in ROWS] + [row.name for row in fields(CreationNumbers)]
    assert [row for row in rows if f"`{row}`" not in manual and f"`{row}:" not in manual] == []
