"""What each format saved. Once it is released these files are never made again. See `fixtures.py`."""

import json
import shutil
import zlib
from pathlib import Path

import msgspec
import pytest

from firefight.analysis import batches
from firefight.app.campaigning.campaign import Campaign
from firefight.app.campaigning.write_back import Choices
from firefight.app.fights import OpenFight
from firefight.app.games import SYSTEMS
from firefight.app.json_export import export_json
from firefight.app.json_import import import_json
from firefight.app.maps.view import map_view
from firefight.app.snapshots import read_encounter
from firefight.core.viewer import PARTY, Viewer
from firefight.storage import archives
from firefight.storage.migrations import FORMAT_VERSION
from tests.files.spoiling import places
from tests.promises.fixtures import FOLDER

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


@pytest.mark.parametrize("system", SYSTEMS)
def test_there_is_a_fixture_of_each_game_in_each_format(system):
    assert all((FOLDER / f"{system}-{n}.fight").exists() for n in range(1, FORMAT_VERSION + 1))
    assert (FOLDER / f"{system}-{FORMAT_VERSION}.campaign").exists()


@pytest.mark.parametrize("system", SYSTEMS)
def test_nothing_is_saved_that_the_present_formats_fixture_lacks(system):
    """The release before would drop it without a word."""

    def keys(state):
        return {key for holder, key, _ in places(state) if isinstance(holder, dict)}

    encounter = FOLDER / f"{system}-{FORMAT_VERSION}.yaml"
    with OpenFight.start(read_encounter(encounter), seed=1) as fight:
        new = keys(exported(fight)[0]["state"]) - keys([step["state"] for step in as_saved(encounter)])
    assert not new, "Start a new format. Or if this one is not released: python -m tests.promises.fixtures"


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
        if fight.show()["question"]:
            fight.do("no")
        assert "Sniper 2 joins" in fight.do("add sniper hidden").lines[0]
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


@pytest.mark.parametrize("system", SYSTEMS)
def test_format_2_keeps_its_question_its_map_and_its_mission(system, tmp_path):
    with OpenFight.open(Path(shutil.copy(FOLDER / f"{system}-2.fight", tmp_path))) as fight:
        assert fight.show()["question"]["text"].endswith("Use Grit?")
        assert "uses Grit" in fight.do("yes").lines[0]
        now = fight.snapshot()
        assert (now.find("Kira").briefing.targets, now.fight.map.layout.picture.width) == ([1], 30)
        assert now.fight.map.explored and "Hatch" not in repr(map_view(Viewer(now.fight, PARTY)))
        assert "Terminal (1 of 2)" in fight.do("mission").lines[0]
        later = []
        while fight.show()["round"] < 3:
            later += fight.do("next").lines
        assert "A siren starts." in later and not fight.snapshot().find("Sniper").awaited


@pytest.mark.parametrize("packed", sorted(FOLDER.glob("*.campaign")), ids=lambda path: path.stem)
def test_a_campaign_opens_whole_and_goes_on(packed, tmp_path):
    with packed.open("rb") as file:
        archives.unpack(file, packed.name, tmp_path / "rim")
    with Campaign(tmp_path / "rim") as campaign:
        party = campaign.party()
        latest = "SELECT state, record FROM steps JOIN records ON step = id ORDER BY id DESC"
        as_written = [
            json.loads(zlib.decompress(one)) for one in campaign.file._db.execute(latest).fetchone()
        ]
        assert holds(json.loads(msgspec.json.encode([party.fight, party.record])), as_written)
        assert "A debt" in repr(campaign.journal()) and "A debt" not in repr(campaign.journal(PARTY))
        with OpenFight.open(campaign.fight_path(party.record.current)) as fight:
            fight.do("give kira 3 credits")
        campaign.finish(Choices(), campaign.finish(Choices()).version)
        assert campaign.party().snapshot.find("Kira").credits == 60
        assert len(campaign.do("undo 100").lines) == 8
