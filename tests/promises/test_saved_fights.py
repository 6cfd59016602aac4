"""Fights saved by each released format. These files are never made again: a new format adds new ones."""

import json
import shutil
from pathlib import Path

import pytest

from firefight.analysis import batches
from firefight.app.fights import OpenFight
from firefight.app.games import SYSTEMS
from firefight.app.json_export import export_json
from firefight.app.json_import import import_json
from firefight.app.snapshots import read_encounter
from firefight.storage.migrations import FORMAT_VERSION

RELEASED_FORMATS = [1]
FOLDER = Path(__file__).with_name("fights")
# Format 2 holds these as abilities and effects. `test_talents_of_format_1.py` follows them there.
MOVED = {"rage", "rages", "rage_turns", "fearless", "force_boost", "boost_turns"}
MOVED |= {"deflects", "pushes_saves"}  # which were true or false, and can now ask
each_fixture = pytest.mark.parametrize("saved", sorted(FOLDER.glob("*.fight")), ids=lambda path: path.stem)


def holds(now, then):
    """Whether all that was there still is. A later version may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items() if key not in MOVED)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def facts(export):
    steps = json.loads(export)["steps"]
    return [
        {key: step[key] for key in ("command", "undone", "dice", "text", "lines", "state")} for step in steps
    ]


def exported(fight):
    return facts("\n".join(export_json(fight)))


def as_saved(saved):
    return facts(saved.with_suffix(".json").read_text(encoding="utf-8"))


def test_there_is_a_fixture_of_each_game_in_each_released_format():
    assert FORMAT_VERSION - max(RELEASED_FORMATS) in (0, 1), "A release brings at most one new format."
    assert all((FOLDER / f"{system}-{n}.fight").exists() for system in SYSTEMS for n in RELEASED_FORMATS)


@each_fixture
def test_it_opens_whole(saved, tmp_path):
    with OpenFight.open(Path(shutil.copy(saved, tmp_path))) as fight:
        assert holds(exported(fight), as_saved(saved))
        assert "Sniper" not in json.dumps([fight.show(players=True), repr(fight.log(players=True))])


@each_fixture
def test_its_export_imports_whole(saved):
    with import_json(saved.with_suffix(".json")) as fight:
        assert holds(exported(fight), as_saved(saved))


@each_fixture
def test_it_can_be_played_on(saved, tmp_path):
    with OpenFight.open(Path(shutil.copy(saved, tmp_path))) as fight:
        assert fight.redo().lines == ["Redone: note undone for now"]
        assert "Sniper 2 joins" in fight.do("add sniper").lines[0]
        now = fight.snapshot()
        assert batches.interpreted(now.game.engine, now.fight, range(2)).fights == 2
        fight.do("auto all")
        assert fight.undo(steps=100).lines
        assert fight.show()["round"] == 1


@pytest.mark.parametrize("encounter", sorted(FOLDER.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_encounter_that_it_came_from_still_gives_the_same_combatants(encounter):
    def sheets(state):
        keys = ("name", "side", "x", "y", "weapons")
        return [{key: who[key] for key in keys} for who in state["combatants"]]

    with OpenFight.start(read_encounter(encounter), seed=1) as fight:
        assert holds(sheets(exported(fight)[0]["state"]), sheets(as_saved(encounter)[0]["state"]))
