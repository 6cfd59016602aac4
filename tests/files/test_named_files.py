"""A group's content, character files, and where an encounter may look for them."""

from dataclasses import replace

import pytest

from firefight.games.sins import sheets
from firefight.loading.documents import document_from, read_document
from firefight.loading.encounters import read_encounter
from firefight.loading.sheet_reader import Reader
from tests.files.reading import FOE, encounter, fault, from_file, write

KIRA = "{system: sins, name: Kira, agi: 3, armor: 2, traits: [quick draw]}"


def armed_with(name, content):
    return encounter({"name": "Kira", "weapons": [name]}, content=content).fight.combatants[0].weapons[0]


def test_content_adds_entries_and_rulings(tmp_path):
    path = write(
        tmp_path,
        fight_yaml="""
            system: sins
            content: house.yaml
            rulings: {crit_injury: true}
            combatants: [{template: Guard}]
        """,
        house_yaml="""
            rulings: {natural_twenty_as: 20, crit_injury: false}
            armour:
              Beskar: {protection: 7}
            opponents:
              - {name: Guard, template: Stormtrooper, armor: Beskar}
        """,
    )
    fight = from_file(path).fight
    (guard,) = fight.combatants
    assert (guard.name, guard.armor, guard.minion) == ("Guard", 7, True)
    assert (fight.rulings.natural_twenty_as, fight.rulings.crit_injury) == (20, True)


def test_an_entry_of_the_same_name_replaces_the_catalogues_whole():
    saber = armed_with("Lightsaber", {"weapons": [{"name": "Lightsaber", "damage": 9, "range": "close"}]})
    assert (saber.firing.damage, saber.firing.penetrating) == (9, 0)


def test_an_entry_that_is_its_own_template_adjusts_the_catalogues():
    saber = armed_with(
        "Lightsaber", {"weapons": [{"name": "Lightsaber", "template": "Lightsaber", "damage": 9}]}
    )
    assert (saber.firing.damage, saber.firing.penetrating) == (9, 6)


def test_a_replaced_weapon_reaches_the_catalogues_opponents():
    content = {"weapons": [{"name": "Blaster Rifle", "damage": 5}]}
    (trooper,) = encounter({"template": "Stormtrooper"}, content=content).fight.combatants
    assert trooper.weapons[0].firing.damage == 5


def test_the_groups_entries_are_listed_as_house_values():
    library = encounter(FOE, content={"weapons": [{"name": "Blaster Rifle", "damage": 5}]}).library
    (rifle,) = [entry for entry in sheets.catalogue(library) if entry.name == "Blaster Rifle"]
    assert (rifle.source, rifle.own, rifle.fields) == ("house", True, {"damage": "5"})


def test_a_fault_in_content_is_reported_even_if_the_entry_is_not_used(tmp_path):
    path = write(
        tmp_path,
        fight_yaml="{system: sins, content: house.yaml, combatants: [{name: Kira}]}",
        house_yaml="weapons:\n  - {name: Bow, damage: heaps}",
    )
    assert "house.yaml, line 2, Bow, damage: " in fault(from_file, path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"wepons": []}, "Did you mean weapons"),
        ({"weapons": [{"name": "Bow"}]}, "needs `damage`"),
        ({"armor": [{"name": "Hide"}, {"name": "hide"}]}, "given twice"),
        ({"opponents": [{"name": "A", "template": "B"}, {"name": "B", "template": "A"}]}, "in a circle"),
    ],
)
def test_bad_content_says_what_is_wrong(content, message):
    assert message in fault(encounter, FOE, content=content)


def test_an_encounters_fields_lie_over_the_character_file(tmp_path):
    fight = "{system: sins, combatants: [{file: kira.yaml, armor: 5, traits: [fearless]}]}"
    (kira,) = from_file(write(tmp_path, fight_yaml=fight, kira_yaml=KIRA)).fight.combatants
    assert (kira.name, kira.agility, kira.armor) == ("Kira", 3, 5)
    assert kira.traits.quick_draw and [one.name for one in kira.abilities] == ["Fearless"]


def test_a_character_can_be_recruited_after_its_file_is_gone(tmp_path):
    path = write(tmp_path, fight_yaml="{system: sins, combatants: [{file: kira.yaml}]}", kira_yaml=KIRA)
    library = from_file(path).library
    (tmp_path / "kira.yaml").unlink()
    assert sheets.recruit("Kira", library).combatant.agility == 3


@pytest.mark.parametrize(
    ("character", "message"),
    [
        ("{system: sla, name: Vex}", "'sla' is not a game that fits here"),
        ("{system: sins, name: Kira, file: kira.yaml}", "cannot include another"),
        ("{system: sins, combatants: []}", "is an encounter"),
    ],
)
def test_a_file_that_is_no_character_for_this_game_is_refused(tmp_path, character, message):
    path = write(tmp_path, fight_yaml="{system: sins, combatants: [{file: kira.yaml}]}", kira_yaml=character)
    assert message in fault(from_file, path)


def test_a_characters_own_content_serves_to_check_it_but_not_in_a_fight(tmp_path):
    path = write(
        tmp_path,
        fight_yaml="{system: sins, combatants: [{file: kira.yaml}]}",
        kira_yaml="{system: sins, name: Kira, content: house.yaml, weapons: Grenade}",
        house_yaml="weapons: [{name: Grenade, damage: 3}]",
    )
    assert Reader(sheets.FORMAT).character(read_document(tmp_path / "kira.yaml")).weapons[0].damage == 3
    loaded = from_file(path)
    assert loaded.fight.combatants[0].weapons[0].firing.damage == 6
    assert any("Kira, content: This was not read" in warning for warning in loaded.warnings)


def test_a_game_finishes_a_character_file_but_not_an_encounters_own_lines(tmp_path):
    trained = replace(sheets.FORMAT, finish=lambda sheet, *_: sheet.changed(agility=sheet.agility + 1))
    fight = "{system: sins, combatants: [{file: kira.yaml}, {name: Doc, agi: 3}]}"
    read = read_encounter(read_document(write(tmp_path, fight_yaml=fight, kira_yaml=KIRA)), trained, {})
    assert [member.sheet.agility for member in read.members] == [4, 3]
    assert Reader(trained, read.reader.library).recruit("Kira").agility == 4


def test_a_game_may_import_another_programs_characters(tmp_path):
    def importer(document, catalogue, problems):
        problems.warn(document.root.place, "Credits were not carried over.")
        return {"name": document.plain()["hero"]}

    path = write(tmp_path, fight_yaml="{system: sins, combatants: [{file: a.gen}]}", a_gen='{"hero": "Rook"}')
    read = read_encounter(read_document(path), replace(sheets.FORMAT, importers={".gen": importer}), {})
    assert read.members[0].name == "Rook"
    assert any("Credits" in warning.message for warning in read.problems.warnings)


def test_plain_data_may_name_no_files():
    assert "cannot be opened" in fault(encounter, {"file": "kira.yaml"})


@pytest.mark.parametrize("field", ["content", "roster"])
def test_a_confined_encounter_cannot_reach_outside_its_folder(tmp_path, field):
    (tmp_path / "table").mkdir()
    outside = write(tmp_path, kira_yaml=KIRA)
    for name in ("../kira.yaml", "..\\kira.yaml", str(outside)):
        document = document_from(
            {"system": "sins", "combatants": [FOE], field: name}, folder=tmp_path / "table"
        )
        assert "outside the folder" in fault(sheets.load, document)


def test_a_link_does_not_lead_out_of_a_confined_folder(tmp_path):
    table = tmp_path / "table"
    table.mkdir()
    (table / "link.yaml").symlink_to(write(tmp_path, kira_yaml=KIRA))
    path = write(table, fight_yaml="{system: sins, combatants: [{file: link.yaml}]}")
    assert from_file(path).fight.combatants[0].name == "Kira"
    assert "outside the folder" in fault(from_file, path, confine=table)
