"""`check`, `schema`, `catalog` and `examples`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from firefight.app.games import SYSTEMS
from firefight.app.preparing.examples import example_list

SCHEMAS = Path(__file__).parents[2] / "docs" / "schemas"


def test_check_lists_every_problem_and_creates_nothing(run, write, tmp_path):
    text = "system: sla\ncombatants:\n- {name: A, dexx: 1}\n- {name: B, weapons: [FEN 630]}\n"
    done = run("check", write("a.yaml", text), "--json")
    assert (done.status, len(done.err.splitlines()), done.json["valid"]) == (2, 2, False)
    assert [(p["line"], p["subject"]) for p in done.json["problems"]] == [(3, "A"), (4, "B")]
    assert [path.name for path in tmp_path.iterdir()] == ["a.yaml"]


def test_a_warning_does_not_fail_the_check(run, write):
    done = run("check", write("a.yaml", "{system: sla, combatants: [{name: A, side: a, rest: yes}]}"))
    assert done.status == 0 and "A rest counts only" in done.err and "no errors" in done.out


@pytest.mark.parametrize(
    ("text", "kind", "system", "status"),
    [
        ("{system: sla, name: A, package: Media}", "character", "sla", 0),
        ("{system: sla, name: A, str: 11}", "character", "sla", 1),
        ("{system: sins, name: A, str: x}", "character", "sins", 2),
        ("{armor: [{name: Beskar, protection: 7}]}", "content", "sins", 0),
        ("{armor: [{name: Coat, pv: 2, torso: 4}]}", "content", "sla", 0),
        ("{rulings: {bleed_every: 2}}", "content", "sla", 0),
        ("{system: sla, rulings: {blast: {9: {flux: 1}}}}", "content", "sla", 2),
        ("{system: sla, title: Nobody}", "encounter", "sla", 2),
        ("system: [", None, None, 2),
    ],
)
def test_check_tells_what_a_file_is(run, write, text, kind, system, status):
    done = run("check", write("a.yaml", text), "--json")
    assert (done.json["kind"], done.json["system"], done.status) == (kind, system, status)


def test_check_finds_the_faults_that_show_only_when_content_is_used(run, write):
    text = "system: sla\nopponents:\n- {name: A, armor: Tin}\nweapons:\n- {name: B, calibre: 3mm}\n"
    problems = run("check", write("house.yaml", text), "--json").json["problems"]
    assert [(p["file"], p["line"]) for p in problems] == [("house.yaml", 3), ("house.yaml", 5)]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_published_schema_is_current(run, system):
    published = json.loads((SCHEMAS / f"{system}.json").read_text(encoding="utf-8"))
    assert run("schema", system, "--json").json == published, (
        f"Run: firefight schema {system} > docs/schemas/{system}.json"
    )


def test_the_catalogue_marks_whose_each_figure_is(run):
    assert "calibre 10mm (damage 8, pen 4, ad 2) [house]" in run("catalog", "sla", "fen 603").out
    grenade = run("catalog", "sla", "frag").out
    assert "Grenade [fan]" in grenade and "ad 4 [house]" in grenade and "not the published game's" in grenade
    assert "damage 3 [house]" in run("catalog", "sins", "hold-out").out


def test_the_catalogue_is_searched_by_game_kind_name_and_then_anything(run):
    def names(*arguments):
        return [entry["name"] for entry in run("catalog", *arguments, "--json").json["entries"]]

    assert names("heavy", "gunner") == ["Heavy Gunner"] * 2
    assert names("SLA", "heavy", "--kind", "armour") == ["Exo Heavy", "Heavy Deathsuit"]
    assert names("sla", "pistol", "--kind", "weapon")[:4] == ["FEN 603", "FEN 204", "BLA 046M", "BLA 464M"]
    assert "Did you mean Crackshot?" in run("catalog", "crakshot").err
    assert run("catalog", "sins", "--kind", "drugs").status == 2


def test_the_catalogue_shows_a_groups_own_entries(run, write):
    house = write("house.yaml", "{drugs: [{name: Rush, source: rulebook, extra_phases: 2}]}")
    assert "Rush [rulebook] (yours)" in run("catalog", "rush", "--content", house).out


@pytest.mark.parametrize("name", [example.name for example in example_list()])
def test_a_copied_example_passes_the_check_and_is_never_overwritten(run, name):
    first = run("examples", name, "--copy", "here", "--json").json["files"][0]
    assert run("examples", name).out == Path(first).read_text(encoding="utf-8")
    assert run("check", first, "--json").json["warnings"] == []
    assert run("examples", name, "--copy", "here").status == 2


@pytest.mark.parametrize(("name", "someone"), [("cantina", "Kira"), ("warehouse", "Vex")])
def test_an_example_in_several_files_is_played_by_its_name(run, name, someone):
    assert run("new", name, "tonight.fight").status == 0
    assert someone in [who["name"] for who in run("show", "tonight.fight", "--json").json["combatants"]]


def test_the_examples_are_listed_by_game(run):
    listing = " ".join(run("examples").out.split())
    assert "SLA Industries data-snatch Data snatch downtown Downtown, level 9" in listing
    assert "Did you mean downtown?" in run("examples", "dwntown").err


def test_these_commands_slow_no_other_down():
    code = "import sys, firefight.cli.characters; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"pydantic", "ruamel.yaml", "prompt_toolkit", "numpy"} & set(loaded.split())
