import json
import subprocess
import sys
from fractions import Fraction

import pytest
from rich.console import Console

from firefight import load
from firefight.cli import board
from tests.kit import firefight

DUEL = """
system: sins
combatants:
  - {name: "[red]Kira[/]", side: a, initiative: 20, weapons: [{name: Blaster Pistol, attack: 0}]}
  - {name: "Zoë :smile:", side: b, initiative: 10}
"""


@pytest.fixture
def fight(tmp_path):
    folder = tmp_path / "my café #1 100%"
    folder.mkdir()
    (folder / "duel.yaml").write_text(DUEL, encoding="utf-8")
    assert firefight("new", folder / "duel.yaml", folder / "a b.fight", "--seed", 1).returncode == 0
    return folder / "a b.fight"


def test_a_fight_can_be_run_one_command_at_a_time(fight):
    assert "fails by 11" in firefight("do", fight, "attack zoe", "--dice", "15,8", cold=True).stdout
    shown = firefight("show", fight, "--json").json
    assert (shown["round"], shown["turn"]) == (1, "[red]Kira[/]")
    assert (shown["combatants"][1]["injuries"], shown["combatants"][1]["conditions"]) == (
        1,
        ["staggered", "dazed"],
    )
    assert firefight("undo", fight, "--json").json["combatants"][1]["injuries"] == 0
    assert "[undone] [red]Kira[/] shoots" in firefight("log", fight).stdout
    assert firefight("redo", fight, "--json").json["combatants"][1]["injuries"] == 1
    assert [path.name for path in sorted(fight.parent.iterdir())] == ["a b.fight", "duel.yaml"]


def test_a_refusal_exits_with_one_and_bad_input_with_two_and_neither_prints_json(fight):
    before = fight.read_bytes()
    refused, bad = (
        firefight("do", fight, "stand", "--json"),
        firefight("do", fight, "attack nobody", "--json"),
    )
    assert (refused.returncode, refused.stdout, bad.returncode, bad.stdout) == (1, "", 2, "")
    assert "not prone" in refused.stderr
    assert fight.read_bytes() == before


def test_a_fight_is_never_started_over_an_existing_file_without_force(fight):
    encounter, before = fight.with_name("duel.yaml"), fight.read_bytes()
    assert "already exists" in firefight("new", encounter, fight).stderr
    assert fight.read_bytes() == before
    assert "is made from" in firefight("new", fight, fight, "--force").stderr
    assert "named like an encounter" in firefight("new", fight, encounter, "--force").stderr
    assert encounter.read_text(encoding="utf-8") == DUEL
    assert "firefight play" in firefight("play", encounter, "--save", fight).stderr
    assert firefight("new", encounter, fight, "--force").returncode == 0


def test_a_flag_with_one_value_cannot_be_given_twice(fight):
    before = fight.read_bytes()
    result = firefight("do", fight, "attack zoe", "--dice", "15", "--dice=8")
    assert (result.returncode, result.stderr) == (2, "--dice is given twice. Give it once.\n")
    assert fight.read_bytes() == before
    repeatable = ("--rule", "damage_model=mm3e", "--rule", "crit_injury=false")
    assert firefight("odds", fight, "kira", "zoe", *repeatable).returncode == 0


def test_a_command_and_a_name_need_no_quotes_but_a_mistyped_flag_is_not_part_of_either(fight):
    assert "-2 smoke" in firefight("do", fight, "attack", "zoe", "-2", "smoke", "--dice", "3").stdout
    assert "has no --jsno" in firefight("do", fight, "note", "hello", "--jsno").stderr
    assert firefight("show", fight, "zoe", "smile").stdout.startswith("Zoë :smile: (b)")


def test_a_name_that_the_system_refuses_is_an_ordinary_error():
    assert firefight("simulate", "x" * 5000).returncode == 2


@pytest.mark.parametrize("width", [80, 66])
def test_a_narrow_board_puts_long_states_below_and_breaks_no_word(width, monkeypatch, capsys):
    monkeypatch.setattr(board, "console", lambda: Console(width=width))
    with load("downtown", seed=2) as downtown:
        downtown.do("effect vex Watching the armoured car")
        board.draw_board(downtown.show())
    lines = capsys.readouterr().out.splitlines()
    assert "Vex: cover 1, Watching the armoured car" in lines
    assert sum(" operatives " in line for line in lines) == 3


def test_names_are_not_markup_and_any_console_will_do(fight):
    assert "[red]Kira[/]" in firefight("show", fight).stdout
    plain = firefight("show", fight, env={"PYTHONIOENCODING": "ascii"})
    assert (plain.returncode, "Zo? :smile:" in plain.stdout) == (0, True)
    assert "####" in firefight("odds", fight, "kira", "zoe", env={"PYTHONIOENCODING": "cp1252"}).stdout


def test_no_color_leaves_out_colours(fight):
    assert "\x1b[3" not in firefight("show", fight, env={"FORCE_COLOR": "1", "NO_COLOR": "1"}).stdout


def test_odds_are_fractions_that_sum_to_one_and_obey_a_rule(fight):
    outcomes = firefight("odds", fight, "kira", "zoe", "--json", "--rule", "damage_model=mm3e").json[
        "outcomes"
    ]
    assert outcomes["miss"] == "9/20"
    assert "dying" not in outcomes
    assert sum(map(Fraction, outcomes.values())) == 1


def test_play_commands_import_nothing_heavy(fight):
    script = """
import json, sys
from firefight.cli.main import app
for command, *rest in (["do", "auto"], ["undo"], ["redo"], ["show"], ["log"]):
    app([command, sys.argv[1], *rest], standalone_mode=False)
print(json.dumps(sorted({"llvmlite", "numpy", "pydantic", "ruamel", "lark", "fastapi"} & set(sys.modules))))
"""
    result = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script, fight], capture_output=True, encoding="utf-8", check=True
    )
    assert json.loads(result.stdout.splitlines()[-1]) == []


def test_play_offers_the_demo_and_saves_it_under_a_free_name(tmp_path):
    (tmp_path / "docking-bay.fight").write_text("mine")
    played = firefight(
        "play", "--seed", 3, cwd=tmp_path, stdin="\nhelp\nbogus\noptions oshka\nauto all\nquit\n"
    )
    assert "Play a built-in demo?" in played.stdout
    assert "no command 'bogus'" in played.stderr
    assert (tmp_path / "docking-bay.fight").read_text() == "mine"
    assert firefight("show", tmp_path / "docking-bay-2.fight", "--json").json["over"]


def test_the_prompt_explains_its_own_commands_and_how_to_come_back(fight):
    typed = "help show\nshow me\nlog lots\ndice 17\ntable\nnext\n"
    played = firefight("play", fight.name, cwd=fight.parent, stdin=typed)
    assert "one sheet" in played.stdout and "[red]Kira[/] (a)" in played.stdout
    assert played.stdout.endswith('is up (Standard, Move).\nTo go on later: firefight play "a b.fight"\n')
    log, dice, table = played.stderr.splitlines()
    assert "lots" in log and "dice real" in dice and table.endswith('firefight table "a b.fight"')


def test_the_prompt_advises_simulates_and_posts_and_outlives_their_mistakes(fight):
    typed = ["advise --fights 4 --engine python", "simulate 3 --engine python --json", "simulate --bogus"]
    typed += ["note Rain.", "post discord", "post nowhere", "post discord", "next"]
    played = firefight("play", fight, stdin="\n".join(typed))
    assert "attack" in played.stdout and '"fights": 3' in played.stdout
    assert played.stdout.count("\nRain.\n") == 2  # as it is noted, and in the first post
    assert all(said in played.stderr for said in ("--bogus", "nowhere", "Nothing is new"))
    assert "is up" in played.stdout.splitlines()[-2]


def test_after_a_win_nobody_is_said_to_be_up(fight):
    played = firefight("play", fight, stdin="remove zoe\nshow\nnext\n")
    after = played.stdout.partition("is removed")[2]
    assert "won by a: the fight is over." in after
    assert "is up" not in after and "\N{BLACK RIGHT-POINTING POINTER}" not in after


def test_play_asks_for_real_dice_one_at_a_time(fight):
    played = firefight("play", fight, "--real-dice", stdin="attack zoe\n21\n15\n8\n")
    assert "Type one face from 1 to 20." in played.stdout
    assert "d20 [15 entered] vs Dodge 10, hit. Toughness d20 [8 entered]" in played.stdout


def test_character_says_so_when_it_is_given_a_saved_fight(tmp_path):
    firefight("new", "checkpoint", "t.fight", cwd=tmp_path)
    result = firefight("character", "t.fight", cwd=tmp_path)
    assert (result.returncode, "firefight show t.fight NAME" in result.stderr) == (2, True)
    assert firefight("show", "t.fight", "Kira", cwd=tmp_path).returncode == 0
