"""Answers that were piped to the first release's character builder, each with the file that it saved."""

import json
from pathlib import Path

import pytest

from tests.kit import firefight

SCRIPTS = json.loads(Path(__file__).with_name("piped-characters.json").read_text(encoding="utf-8"))


def build(folder, typed):
    done = firefight("character", cwd=folder, stdin="\n".join([*typed, ""]))
    assert (done.returncode, done.stderr) == (0, "")
    (saved,) = folder.iterdir()
    return firefight("character", saved, "--json").json


@pytest.mark.parametrize("name", SCRIPTS)
def test_the_same_answers_give_the_same_character(name, tmp_path):
    built = build(tmp_path, SCRIPTS[name]["typed"])
    (file,) = tmp_path.iterdir()
    file.write_text(SCRIPTS[name]["saved"], encoding="utf-8")
    assert built == firefight("character", file, "--json").json


def test_a_newer_question_is_answered_by_naming_it_at_the_last_prompt(tmp_path):
    assert build(tmp_path, ["sins", "Kira", *[""] * 17, "dex", "3", "", ""])["abilities"]["DEX"] == 3
