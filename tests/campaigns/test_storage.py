"""A campaign's file against kills and racing writers, and a campaign as one file."""

import io
import itertools
import json
import shlex
import sqlite3
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import pytest
from typer.testing import CliRunner

from firefight.app.campaigning.campaign import Campaign
from firefight.app.campaigning.write_back import Choices
from firefight.app.commands.dry_run import call_on
from firefight.app.fights import OpenFight
from firefight.cli.main import app
from firefight.core.copying import freeze
from firefight.core.errors import BadInput, Refused, StorageError
from firefight.core.state import NOBODY
from firefight.storage import archives
from tests.campaigns.kit import FOES, Played
from tests.laws.playing import any_form
from tests.saving.processes import in_a_child, kill_before_statement, limit_files_to


def test_a_kill_at_any_point_of_a_write_back_leaves_all_of_it_or_none(sins):
    sins.fight("set kira injuries 2", "set foe dead")
    before, version = sins.shown(), sins.finish(Choices()).version

    def write_back(number):
        with Campaign(sins.folder) as campaign:
            kill_before_statement(campaign, number)
            return bool(campaign.finish(Choices(), version))

    for number in itertools.count(step=2):
        if in_a_child(lambda number=number: write_back(number)):
            break
        assert sins.shown() == before
    assert (number > 10, sins.state("Kira").injuries, sins.shown()["fights"][0]["outcome"]) == (
        True,
        2,
        "won",
    )


@pytest.mark.parametrize("fatal", [True, False], ids=["killed", "disk full"])
def test_a_start_that_stops_in_any_write_leaves_the_party_between_fights(sins, fatal):
    sins.do_all(*["roll 900d1000"] * 6)  # so that the fight's own file is finished long before the campaign's
    before, files, fight_was_saved = sins.shown(), set(sins.folder.iterdir()), False

    def start(size):
        with Played(sins.folder) as campaign:
            limit_files_to(size, fatal)
            return bool(campaign.fight())

    for size in range(0, 10**6, 20_000):
        if (said := in_a_child(lambda size=size: start(size))) is True:
            break
        assert sins.shown() == before
        assert fatal or ("the disk is full" in said and set(sins.folder.iterdir()) == files)
        fight_was_saved |= bool(said and "campaign.db" in said) or any(sins.folder.glob("*.fight"))
    assert fight_was_saved and sins.write_back()


def test_writers_take_turns_and_only_one_starts_a_fight(sins):
    def race(work):
        def alone(_):
            with Played(sins.folder) as campaign, suppress(Refused):
                work(campaign)

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(alone, range(6)))

    race(lambda campaign: campaign.do("give kira 1 credit"))
    race(Played.fight)
    assert (sins.state("Kira").credits, len(list(sins.folder.glob("*.fight")))) == (6, 1)


def test_a_changed_record_is_noticed_and_the_file_is_not_taken_for_a_fight(sins):
    with pytest.raises(StorageError, match="campaign show"):
        OpenFight.open(sins.file.path)
    sins.file._db.execute("UPDATE records SET record = substr(record, 1, 20)")
    with pytest.raises(StorageError, match="damaged"):
        sins.party()


def test_a_changed_byte_of_the_file_or_of_the_pack_is_noticed_or_changes_nothing(sins, tmp_path):
    def read(folder):
        with Played(folder) as campaign:
            return campaign.party().record, campaign.party().fight.combatants[0].armor, campaign.told()

    def as_it_is(content, folder):
        folder.mkdir()
        (folder / "campaign.db").write_bytes(content)

    def unpacked(content, folder):
        folder.with_suffix(".zip").write_bytes(content)
        with folder.with_suffix(".zip").open("rb") as packed:
            archives.unpack(packed, "it", folder)

    truth, random, noticed = read(sins.folder), Random(0), 0
    for whole, put in ((sins.file.contents(), as_it_is), (archives.pack(sins.folder), unpacked)):
        in_use = [place for place, byte in enumerate(whole) if byte]
        for place in {*random.sample(in_use, 50), *range(len(whole) - 22, len(whole))}:
            spoilt, folder = bytearray(whole), tmp_path / f"{put.__name__}{place}"
            spoilt[place] ^= 1 << random.randrange(8)
            try:
                put(spoilt, folder)
                assert read(folder) == truth
            except (BadInput, StorageError) as error:
                assert "damaged" in str(error) or "not a" in str(error)
                noticed += 1
    assert noticed > 60


def test_between_fights_any_command_is_refused_or_can_be_undone(campaign):
    def state():
        party = campaign.party()
        return freeze(party.fight), party.record

    random, saved = Random(1), 0
    campaign.do("rename kira to Ash")
    for _ in range(60):
        before, command = state(), any_form(call_on(campaign.party().snapshot), random)
        try:
            is_saved = campaign.do(command).saved
        except (BadInput, Refused):
            is_saved = False
        if is_saved:
            saved += 1
            assert campaign.shown()
            campaign.do("undo")
        assert state() == before, command
        if is_saved:
            campaign.do("redo")
    assert saved > 5


def test_a_member_who_is_carried_between_fights_is_put_down_when_a_sheet_is_replaced(sins):
    sins.do_all("place doc at 0,0", "force kira: carry doc")
    assert sins.state("Kira").carrying == sins.state("Doc").index
    sins.take_in([sins.write("doc", {"name": "Doc", "credits": 5})])
    assert (sins.state("Kira").carrying, sins.state("Doc").carried_by) == (NOBODY, NOBODY)


def test_undo_gets_out_of_a_step_that_cannot_be_read(sins):
    before = sins.shown()
    sins.do("give kira 1 credit")
    sins.file._db.execute("UPDATE steps SET state = x'00' WHERE id = (SELECT max(id) FROM steps)")
    sins.do("undo")
    assert sins.shown() == before


def test_a_packed_campaign_goes_on_elsewhere_in_the_middle_of_a_fight(campaign, tmp_path):
    campaign.fight("give kira 9 credits")
    (campaign.folder / ".table-key").write_text("secret")
    (campaign.folder / "tiles").mkdir()
    (campaign.folder / "tiles" / "floor.png").write_bytes(b"\x89PNG")
    archives.unpack(io.BytesIO(archives.pack(campaign.folder)), "it", there := tmp_path / "there")
    assert ((there / "tiles" / "floor.png").read_bytes(), (there / ".table-key").exists()) == (
        b"\x89PNG",
        False,
    )
    with Played(there) as moved:
        assert (moved.shown(), moved.told()) == (campaign.shown(), campaign.told())
        moved.write_back()
        assert moved.state("Kira").credits == 9


def test_what_is_not_a_whole_packed_campaign_leaves_nothing_behind(sins, tmp_path):
    other = io.BytesIO()
    with zipfile.ZipFile(other, "w") as archive:
        archive.writestr("campaign.db", "not one")
    for packed in (archives.pack(sins.folder)[:-200], other.getvalue()):
        with pytest.raises(BadInput, match=r"rim\.campaign is damaged"):
            archives.unpack(io.BytesIO(packed), "rim.campaign", tmp_path / "there")
    assert [path.name for path in tmp_path.iterdir()] == ["rim"]


def test_a_campaign_from_a_newer_firefight_says_to_upgrade(sins, tmp_path):
    newer, packed = bytearray(sins.file.contents()), io.BytesIO()
    newer[63] = 99  # SQLite's `user_version`
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("campaign.db", newer)
    with pytest.raises(StorageError, match=r"^rim\.campaign was saved by a newer Firefight"):
        archives.unpack(packed, "rim.campaign", tmp_path / "there")


def test_another_programs_database_in_the_folder_is_packed_as_it_is(sins):
    with closing(sqlite3.connect(notes := sins.folder / "notes.db")) as connection:
        connection.execute("CREATE TABLE notes (text)")
    assert zipfile.ZipFile(io.BytesIO(archives.pack(sins.folder))).read("notes.db") == notes.read_bytes()


def test_an_unpacking_that_fills_the_disk_leaves_nothing_behind(sins, tmp_path):
    packed = io.BytesIO(archives.pack(sins.folder))
    said = in_a_child(
        lambda: limit_files_to(9000, False) or archives.unpack(packed, "it", tmp_path / "there")
    )
    assert "Nothing was changed" in said and list(tmp_path.iterdir()) == [sins.folder]


def test_every_command_reads_a_file_in_the_folder_with_the_campaigns_content(sins, monkeypatch):
    sins.take_in([sins.write("house", {"weapons": [{"name": "Zapper", "damage": 9}]})])
    sins.write("tik", {"name": "Tik", "weapons": ["Zapper"]})
    sins.write("gate", {"combatants": [{"name": "Foe", "side": "gang", "weapons": ["Zapper"]}]})
    sins.write("other", {"system": "sla", "combatants": [{"name": "Vex"}]})
    monkeypatch.chdir(sins.folder)
    for words in (
        *(f"check {name}.yaml" for name in ("gate", "tik", "other")),
        "character tik.yaml",
        "screen gate.yaml",
        "new gate.yaml one.fight",
        "continue one.fight gate.yaml two.fight",
    ):
        done = CliRunner().invoke(app, words.split())
        assert done.exit_code == 0, done.output
    with OpenFight.open(sins.folder / "one.fight") as fight:
        assert fight.snapshot().find("Kira").armor == 3


def test_a_campaign_at_the_terminal_from_a_fight_that_was_started_without_one(tmp_path, monkeypatch):
    def shell(line):
        result = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    monkeypatch.chdir(tmp_path)
    (tmp_path / "yard.yaml").write_text(json.dumps({"system": "sins", "combatants": [FOES["sins"]]}))
    shell("new checkpoint old.fight --seed 1")
    shell("do old.fight set patrol dead")
    shell("do old.fight set kira injuries 3")
    shell("campaign new rim --system sins")
    shell("campaign add rim old.fight yard.yaml")
    assert "add --yes" in shell("campaign finish rim")
    assert "Kira: joins the party." in shell("campaign finish rim --leave nix --yes")
    assert "Kira: injuries 3; fit after 12 hours" in shell("campaign show rim")
    few = "--fights 2 --engine python"
    played = json.loads(shell(f"simulate rim/yard.yaml {few} --json"))
    assert [one["name"] for one in played["combatants"]] == ["Foe", "Kira", "Doc", "Tarrok"]
    assert json.loads(shell(f"balance rim/yard.yaml --most 2 {few} --json"))["enemy"] == "Foe"
    assert "Through 2 fights with no rest" in shell(f"campaign forecast rim yard yard {few}")
    shell("campaign do rim rest 4 hours")
    assert "Day 1, 12:00\n  Rest: 4 hours." in shell("campaign journal rim")
    shell("campaign pack rim rim.campaign")
    shell("campaign unpack rim.campaign moved")
    started = json.loads(shell("campaign start moved yard --json"))
    assert [card["injuries"] for card in started["combatants"] if card["name"] == "Kira"] == [2]
