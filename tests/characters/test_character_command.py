"""`firefight character`, and the report and form behind it."""

import msgspec
import pytest

from firefight.app.games import all_games
from firefight.app.preparing.characters import character_form, character_report
from firefight.app.preparing.yaml_writing import answers_as_yaml
from firefight.loading.documents import document_from, parse_document

VEX = """\
system: sla
name: Vex
str: 7
dex: 9
skills: {Pistol: 4, Auto/Support: 3, Paramedic: 1}
package: Strike Squad
close_combat_skill: Blade 1-H
"""


def test_a_good_sheet_is_printed_with_its_phases_and_hits(run, write):
    done = run("character", write("vex.yaml", VEX))
    words = " ".join(done.out.split())
    assert (done.status, done.err) == (0, "")
    assert "Phases 1, 3, 5 Hits 15" in words and "Pistol 5" in words and "fan and house figures" in words


def test_the_json_has_skills_phases_and_points_left(run, write):
    sheet = run("character", write("vex.yaml", VEX), "--json").json
    assert (sheet["skills"]["Blade 1-H"], sheet["phases"], sheet["points_left"]) == (2, [1, 3, 5], 253)


def test_every_broken_rule_is_listed_at_once_with_status_1(run, write):
    text = VEX.replace("str: 7", "str: 11").replace("Pistol: 4", "Pistol: 8").replace("Blade 1-H", "Hide")
    done = run("character", write("vex.yaml", text), "--rule", "points=50")
    assert (done.status, done.out) == (1, "")
    assert [line.partition(":")[0] for line in done.err.splitlines()] == [
        "vex.yaml, Vex",
        "vex.yaml, line 3, Vex, str",
        "vex.yaml, line 5, Vex, skills",
        "vex.yaml, line 7, Vex, close_combat_skill",
    ]


def test_a_malformed_sheet_has_status_2_and_still_lists_its_broken_rules(run, write):
    done = run("character", write("vex.yaml", VEX.replace("str: 7", "str: 11") + "dexx: 2\n"), "--json")
    assert done.status == 2 and "over the Human maximum" in done.err and "no field 'dexx'" in done.err
    assert [problem["kind"] for problem in done.json["problems"]] == ["rule", "malformed"]


@pytest.mark.parametrize("system", ["sins", "sla"])
def test_an_encounter_is_not_a_character(run, write, system):
    done = run("character", write("a.yaml", f"{{system: {system}, combatants: [{{name: A}}]}}"))
    assert done.status == 2 and "is an encounter" in done.err


def test_a_sins_character_has_its_species_and_size_applied(run, write):
    file = write("t.yaml", "{system: sins, name: T, species: Wookiee, str: 3, sta: 3, agi: 1, armor: 1}")
    sheet = run("character", file, "--json").json
    assert (sheet["abilities"]["STR"], sheet["size"], sheet["points"]) == (4, "large", None)
    assert (sheet["numbers"]["Dodge"], sheet["numbers"]["Toughness"]) == ("10", "+5")


def test_content_from_the_command_line_is_used(run, write):
    house = write("house.yaml", "{races: [{name: Neophron, maxima: {dex: 16}}]}")
    file = write("x.yaml", "{system: sla, name: X, race: Neophron, dex: 16, str: 30}")
    assert [run("character", file).status, run("character", file, "--content", house).status] == [2, 0]


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_every_answer_that_a_form_offers_can_be_read(game):
    form = msgspec.json.decode(msgspec.json.encode(character_form(game)))
    base = {"system": game.key} | {field["key"]: field["default"] for field in form} | {"name": "A"}
    assert character_report(document_from(base))["valid"]
    for field in form:
        answers = {
            "choice": field["choices"],
            "list": [field["choices"]],
            "ranks": [dict.fromkeys(field["choices"], 1)],
            "rows": [[{first["key"]: name} for name in first["choices"]] for first in field["columns"][:1]],
        }
        for answer in answers.get(field["kind"], ()):
            report = character_report(document_from(base | {field["key"]: answer}))
            assert [problem for problem in report["problems"] if problem["kind"] == "malformed"] == []


def test_a_half_filled_form_still_gets_its_sheet_and_limits():
    report = character_report(document_from({"system": "sla", "race": "Ebon", "package": "Kick Murder"}))
    assert report["sections"] and report["limits"]["conc"] == {"most": 13}
    assert "Martial Arts" not in report["limits"]["close_combat_skill"]["choices"]
    assert {problem["kind"] for problem in report["problems"]} == {"malformed", "rule"}


@pytest.mark.parametrize("name", ["No", "007", "null", "~", "a: b # c", "[red]", "Zoë"])
def test_any_name_survives_being_saved(name):
    text = answers_as_yaml({"system": "sla", "name": name, "armor": None})
    assert character_report(parse_document(text))["name"] == name
