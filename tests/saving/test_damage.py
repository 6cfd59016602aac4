"""A file that is damaged, foreign or newer is named as such, and is left as it was."""

import os
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath
from random import Random

import pytest

from firefight.app.fights import OpenFight
from firefight.app.json_export import export_json
from firefight.core.errors import BadInput, StorageError
from firefight.storage import database
from tests.kit import firefight


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def complaint(path):
    before, neighbours = path.read_bytes(), set(path.parent.iterdir())
    with pytest.raises(StorageError) as refusal, OpenFight.open(path) as fight:
        fight.do("next")
    assert (path.read_bytes(), set(path.parent.iterdir())) == (before, neighbours)
    assert str(path) in str(refusal.value)
    return str(refusal.value)


def everything(path):
    with OpenFight.open(path) as fight:
        return list(export_json(fight))


@pytest.mark.parametrize("length", [0, 10, 60, 100, 4096, 5000, -4096, -1])
def test_a_file_cut_short_is_damaged(path, length):
    path.write_bytes(path.read_bytes()[:length])
    assert "is damaged" in complaint(path)


@pytest.mark.parametrize("checked_in_full", [10**6, 0], ids=["short fight", "long fight"])
def test_a_changed_byte_is_noticed_or_changes_nothing(path, monkeypatch, checked_in_full):
    monkeypatch.setattr(database, "_LARGEST_CHECKED_IN_FULL", checked_in_full)
    whole, truth, random, noticed = path.read_bytes(), everything(path), Random(0), 0
    in_use = [place for place, byte in enumerate(whole) if byte and place >= 100]
    page_heads = [page + place for page in range(4096, len(whole), 4096) for place in range(12)]
    for place in [*range(108), *page_heads, *random.sample(in_use, 200)]:
        spoilt = bytearray(whole)
        spoilt[place] ^= 1 << random.randrange(8)
        path.write_bytes(spoilt)
        try:
            assert everything(path) == truth, place
        except StorageError as error:
            assert any(word in str(error) for word in ("damaged", "not a saved fight", "newer")), place
            noticed += 1
        assert path.read_bytes() == spoilt
    assert noticed > 200


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE fight SET cursor = 2",
        "UPDATE fight SET system = 'chess'",
        "UPDATE fight SET library = 7",
        "DELETE FROM fight",
        "DELETE FROM steps WHERE id = 4",
        "UPDATE steps SET state = 'text'",
        "UPDATE steps SET state = substr(state, 1, 50)",
        "DROP TABLE steps",
        "UPDATE steps SET format = 0",
        "PRAGMA user_version = 0",
        "PRAGMA user_version = 1",
    ],
)
def test_a_file_edited_behind_our_back_is_damaged(path, edit):
    run_sql(path, edit)
    assert "is damaged" in complaint(path)


def test_a_step_missing_from_the_middle_is_not_passed_over(path):
    run_sql(path, "DELETE FROM steps WHERE id = 3")
    with OpenFight.open(path) as fight:
        for attempt in (fight.log, fight.undo):
            with pytest.raises(StorageError, match="is damaged"):
                attempt()
        assert fight.show()["turn"] == "Target"


def test_a_changed_attachment_is_damaged(path):
    with OpenFight.open(path) as fight, fight.file.writing():
        fight.file.attach(b"a map")
    run_sql(path, "UPDATE attachments SET content = x'00'")
    with pytest.raises(StorageError, match="an attachment is not as it was saved"):
        everything(path)


def test_a_newer_file_says_to_upgrade(path):
    run_sql(path, "DROP TABLE fight; PRAGMA user_version = 99")
    assert "newer Firefight, in format 99" in complaint(path)


def test_another_programs_database_is_foreign(tmp_path):
    run_sql(path := tmp_path / "other.db", "CREATE TABLE fight (system)")
    assert "some other program" in complaint(path)


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (b"system: sins", "firefight new"),
        (b'{"format": "firefight"}', "firefight import"),
        (b"\x89PNG", "not a"),
    ],
)
def test_any_other_file_is_not_a_saved_fight(path, content, advice):
    path.write_bytes(content)
    assert advice in complaint(path)


def test_a_path_that_cannot_be_a_fight_is_explained(path):
    with pytest.raises(BadInput, match="no fight at"):
        OpenFight.open(path.with_name("missing"))
    with pytest.raises(StorageError, match="Cannot read"):
        OpenFight.open(path.parent)
    with OpenFight.open(path) as fight, pytest.raises(StorageError, match="Cannot write"):
        fight.save_as(path.with_name("x" * 300))


def test_the_command_reports_damage_with_status_2(path):
    path.write_bytes(path.read_bytes()[:5000])
    result = firefight("show", path, "--json")
    assert (result.returncode, result.stdout, "is damaged" in result.stderr) == (2, "", True)


@pytest.mark.parametrize("name", [r"\\nas\games\a b#1?.fight", r"Z:\100%\a.fight", r"\\?\C:\a.fight"])
def test_sqlite_is_given_a_windows_path_as_it_stands(tmp_path, monkeypatch, name):
    """Elsewhere such a path is the name of one file, which shows just what SQLite made of it."""
    if os.name == "nt":
        pytest.skip("here these would be real shares and drives")
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).touch()
    with closing(sqlite3.connect(database.uri_of(PureWindowsPath(name)), uri=True)) as connection:
        assert connection.execute("PRAGMA database_list").fetchone()[2].endswith(name)
