"""A format 1 file is read as it is, and is upgraded whole by its first write."""

import itertools
import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from firefight.app.fights import OpenFight
from firefight.app.games import SYSTEMS
from firefight.app.json_import import import_json
from firefight.core.errors import BadInput, FirefightError, StorageError
from firefight.posts.post import write_post
from firefight.storage.migrations import FORMAT_VERSION
from firefight.web.links import GM, Links
from tests.promises.fixtures import FOLDER
from tests.saving.processes import (
    FORK,
    do,
    everything,
    in_a_child,
    kill_before_statement,
    limit_files_to,
    run_to_their_end,
)

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
in_each_game = pytest.mark.parametrize("system", SYSTEMS)


@pytest.fixture
def system():
    return "sla"


@pytest.fixture
def old(tmp_path, system):
    return Path(shutil.copy(FOLDER / f"{system}-1.fight", tmp_path))


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def version(path):
    return sql(path, "PRAGMA user_version")[0][0]


def steps(path):
    return json.loads("\n".join(everything(path)))["steps"]


def identities(fight, step=None):
    return [who.identity for who in fight.snapshot(step).fight.combatants]


def test_reading_and_refused_commands_change_no_byte(old):
    whole = old.read_bytes()
    with OpenFight.open(old) as fight:
        assert fight.show() and fight.log() and everything(old) and write_post(fight).news
        assert not fight.do("help").saved
        with pytest.raises(BadInput):
            fight.do("remove nobody at all")
    assert old.read_bytes() == whole


def test_a_read_only_file_opens_and_refuses_its_upgrade(old):
    before = everything(old)
    with OpenFight.open(old) as fight:
        fight.file._db.execute("PRAGMA query_only = 1")  # unlike a file's mode, this stops root too
        with pytest.raises(StorageError, match="read-only"):
            fight.undo()
        assert fight.log()
    assert (version(old), everything(old)) == (1, before)


@in_each_game
def test_the_history_reads_the_same_after_the_upgrade(old):
    before = steps(old)
    do(old, "note new")
    assert version(old) == FORMAT_VERSION
    assert steps(old)[:-1] == before
    with OpenFight.open(old) as fight:
        standing = sum(not step["undone"] for step in before)
        assert len(fight.undo(steps=100).lines) == len(fight.redo(steps=100).lines) == standing
    assert steps(old)[:-1] == before


@in_each_game
def test_an_export_is_upgraded_as_its_file_is(old, tmp_path):
    with import_json(FOLDER / f"{old.stem}.json") as imported:
        imported.save_as(tmp_path / "imported.fight")
    assert everything(tmp_path / "imported.fight") == everything(old)


@in_each_game
def test_an_identity_is_the_same_in_every_step_and_after_a_rename(old):
    with OpenFight.open(old) as fight:
        now, first = identities(fight), fight.snapshot().fight.combatants[0].name
        assert all(set(identities(fight, entry.step)) <= set(now) for entry in fight.log())
        assert identities(fight, 1) == now[: len(identities(fight, 1))]
        fight.do(f"rename {first} to Somebody")
        fight.do("add sniper")
        assert identities(fight)[:-1] == now
        assert len(set(identities(fight))) == len(now) + 1


def test_posts_and_web_links_go_on_from_where_they_were(old):
    sql(old, "INSERT INTO kept VALUES ('table secret', 'fixture')")
    with OpenFight.open(old) as fight:
        for command in ("redo", "undo"):
            text = write_post(fight, "discord").messages[0]
            assert "Vex will throw" in text and "Round 1, phase 2" not in text
            assert Links.kept_in(fight.file).link(GM) == "f5cxro76k4kimg3g73g4h5kmrx2csptr"
            fight.do(command)


@pytest.mark.parametrize("command", ["note new", "undo"])
def test_a_kill_before_any_statement_leaves_the_old_file_or_the_new(old, command):
    do(done := shutil.copy(old, old.with_name("done.fight")), command)
    whole, after = old.read_bytes(), everything(done)

    def die_at(moment):
        with OpenFight.open(old) as fight:
            kill_before_statement(fight, moment)
            return fight.do(command).saved

    for moment in itertools.count():
        if in_a_child(lambda: die_at(moment)):  # noqa: B023
            break
        assert (version(old), old.read_bytes()) == (1, whole)
    assert moment > 10
    assert everything(old) == after


@pytest.mark.parametrize("fatal", [True, False], ids=["killed", "disk full"])
def test_an_upgrade_that_stops_in_the_middle_of_a_write_loses_nothing(old, fatal):
    whole, half_written = old.read_bytes(), 0
    for size in itertools.count(0, 6000):
        said = in_a_child(lambda: limit_files_to(size, fatal) or do(old, "note new"))  # noqa: B023
        if said == "done":
            break
        assert said is None if fatal else "the disk is full" in said
        half_written += old.read_bytes() != whole
        OpenFight.open(old).close()  # which plays the journal back
        assert old.read_bytes() == whole
    assert half_written or not fatal
    assert steps(old)[-1]["command"] == "note new"


def test_processes_that_all_opened_the_old_file_upgrade_it_once(old):
    before, ready = steps(old), FORK.Barrier(3)

    def write(name):
        with OpenFight.open(old) as fight:
            fight.show()
            ready.wait()
            fight.do(f"secret {name}")

    children = [FORK.Process(target=write, args=[name]) for name in "abc"]
    run_to_their_end(*children)
    after = steps(old)
    assert after[:-3] == before
    assert sorted(step["command"] for step in after[-3:]) == ["secret a", "secret b", "secret c"]


def test_a_reader_follows_an_upgrade_that_another_makes(old):
    with OpenFight.open(old) as reader, OpenFight.open(old) as writer:
        public = reader.log(players=True)
        writer.do("add sniper hidden")
        writer.do("secret plan")
        assert identities(reader) == identities(writer)
        assert reader.log(players=True) == public


def test_an_older_firefight_that_has_the_file_open_stops_trusting_it(old):
    """It looks at the version only on opening, and would take a new secret line for a public one."""

    def passes_the_check_of_format_1():
        *head, checksum = sql(old, "SELECT system, seed, drawn, cursor, revision, checksum FROM fight")[0]
        return zlib.crc32(msgspec.msgpack.encode(head)) == checksum

    assert passes_the_check_of_format_1()
    with OpenFight.open(old) as fight:
        Links.fresh().keep_in(fight.file)
    assert not passes_the_check_of_format_1()


def test_an_upgrade_by_a_newer_firefight_is_noticed_at_once(old):
    with OpenFight.open(old) as fight:
        sql(old, "PRAGMA user_version = 99")
        with pytest.raises(StorageError, match="newer Firefight"):
            fight.do("note new")


def test_a_damaged_old_step_does_not_stop_play(old):
    sql(old, "UPDATE steps SET state = x'00', lines = x'00' WHERE id = 2")
    assert do(old, "note new") == "done"


@pytest.mark.parametrize(
    "spoil", [{"state": []}, {"state": {"combatants": [3]}}, {"lines": 3}, {"lines": [3]}], ids=str
)
def test_an_old_export_of_the_wrong_shape_is_refused(tmp_path, spoil):
    export = json.loads((FOLDER / "sla-1.json").read_text())
    export["steps"][0] |= spoil
    (path := tmp_path / "old.json").write_text(json.dumps(export))
    with pytest.raises(FirefightError, match="in step 1"):
        import_json(path)
