"""Killed processes, rival writers, full disks and read-only folders."""

import itertools
import os
import shutil
import signal
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from firefight.app.fights import OpenFight
from firefight.app.json_export import export_json
from firefight.core.errors import Refused, StorageError
from firefight.posts.post import write_post
from firefight.storage import database
from firefight.storage.database import looks_like_a_database
from tests.map_files.kit import png
from tests.promises.fixtures import FOLDER
from tests.saving.processes import (
    FORK,
    do,
    everything,
    in_a_child,
    kill_before_statement,
    leave_root,
    limit_files_to,
    run_to_their_end,
)

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")

LONG_COMMAND = "roll 900d1000"  # so that the file has to grow
NEW_WALL = "map wall 1,1 1,2"  # which is saved beside the step


def outcomes(path, command):
    """The fight as it is and as the command would leave it."""
    do(copy := shutil.copy(path, path.with_name("copy.fight")), command)
    return everything(path), everything(copy)


def with_everything(path, command):
    """A map, a mission and abilities. Its question waits, unless the command could not be given then."""
    shutil.copy(FOLDER / "sla-2.fight", path)
    if command != "yes":
        do(path, "no")


@pytest.mark.parametrize("command", ["next", "undo", "redo", "yes", NEW_WALL])
def test_a_kill_before_any_statement_leaves_the_step_whole_or_absent(path, command):
    if command in ("yes", NEW_WALL):
        with_everything(path, command)
    before, after = outcomes(path, command)

    def die_at(moment):
        fight = OpenFight.open(path)
        kill_before_statement(fight, moment)
        fight.do(command)
        os.kill(os.getpid(), signal.SIGKILL)  # acknowledged, and never closed

    whole = path.read_bytes()
    for moment in range(100):
        in_a_child(lambda: die_at(moment))  # noqa: B023
        if path.read_bytes() != whole:
            break
    assert moment > 5
    assert everything(path) == after != before


@pytest.mark.parametrize("fatal", [True, False], ids=["killed", "disk full"])
def test_a_write_that_stops_at_any_point_leaves_the_step_absent(path, fatal):
    before, after = outcomes(path, LONG_COMMAND)
    whole, half_written = path.read_bytes(), 0
    for size in itertools.count(0, 2000):
        said = in_a_child(lambda: limit_files_to(size, fatal) or do(path, LONG_COMMAND))  # noqa: B023
        if said == "done":
            break
        assert said is None if fatal else "the disk is full" in said
        half_written += path.read_bytes() != whole
        assert everything(path) == before
    assert everything(path) == after
    assert size > len(whole)
    assert half_written or not fatal


@pytest.mark.parametrize("fatal", [True, False], ids=["killed", "disk full"])
def test_a_new_file_that_cannot_be_finished_replaces_nothing(path, fatal):
    whole = path.read_bytes()

    def replace():
        with OpenFight.open(path) as fight:
            limit_files_to(len(whole) // 2, fatal)
            fight.save_as(path, overwrite=True)

    said = in_a_child(replace)
    assert path.read_bytes() == whole
    if not fatal:
        assert "the disk is full" in said
        assert list(path.parent.iterdir()) == [path]


def test_a_map_that_does_not_fit_on_the_disk_is_not_taken_for_saved_at_the_next_try(path):
    with_everything(path, command := "map load noise.png")
    path.with_name("noise.png").write_bytes(png() + Random(0).randbytes(30_000))
    before, after = outcomes(path, command)
    with OpenFight.open(path) as fight:
        fight.file._db.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StorageError, match="the disk is full"):
            fight.do(command)
        assert everything(path) == before
        fight.file._db.execute("PRAGMA max_page_count = 1000")
        fight.do(command)
    assert everything(path) == after


def test_of_several_answers_to_one_question_only_one_counts(path):
    with_everything(path, "yes")
    _, after = outcomes(path, "yes")

    def answer(_):
        with suppress(Refused):
            return do(path, "yes")

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answer, range(4), timeout=120)).count("done") == 1
    assert everything(path) == after


def test_an_open_fight_goes_on_once_the_disk_has_room_again(path):
    before, after = outcomes(path, LONG_COMMAND)
    with OpenFight.open(path) as fight:
        fight.file._db.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StorageError, match=r"the disk is full\. Nothing was changed"):
            fight.do(LONG_COMMAND)
        assert list(export_json(fight)) == before
        fight.file._db.execute("PRAGMA max_page_count = 1000")
        fight.do(LONG_COMMAND)
    assert everything(path) == after


@pytest.mark.parametrize(
    ("folder_mode", "file_mode"), [(0o555, 0o666), (0o777, 0o444)], ids=["folder", "file"]
)
def test_what_is_read_only_refuses_commands_and_can_still_be_read(path, folder_mode, file_mode):
    before = everything(path)

    def as_a_user(work):
        work(Path(shutil.copy(path, path.with_name("copy.fight"))))  # another user may not be able to import
        if not in_a_child(lambda: leave_root() and os.access(copy, os.R_OK)):
            pytest.skip("root may write anywhere, and here no other user can reach the file")
        return in_a_child(lambda: leave_root() and work(copy))

    with tempfile.TemporaryDirectory() as folder:  # unlike tmp_path, another user can be let into this
        (copy := Path(shutil.copy(path, folder))).chmod(file_mode)
        Path(folder).chmod(folder_mode)
        assert "read-only. Nothing was changed" in as_a_user(lambda copy: do(copy, "next"))
        assert as_a_user(lambda copy: OpenFight.open(copy).show())["turn"] == "Target"
        assert as_a_user(lambda copy: OpenFight.open(copy).log())[-1].command == "note taken back"
        assert as_a_user(lambda copy: write_post(OpenFight.open(copy))).news
        assert everything(copy) == before


def test_processes_and_threads_writing_at_once_lose_nothing(path, monkeypatch):
    # On a slow disk, one writer may have to wait for all the others to finish.
    monkeypatch.setattr(database, "_WAIT_SECONDS", 24 * 3600)
    processes, threads, notes = range(3), range(2), range(15)
    ready = FORK.Barrier(len(processes))

    def write(name):
        for note in notes:
            assert looks_like_a_database(path)
            do(path, f"roll d6 # {name} {note}")

    def writers(process):
        ready.wait()
        with ThreadPoolExecutor() as pool:
            list(pool.map(write, [f"{process}.{thread}" for thread in threads]))

    with OpenFight.open(path) as fight:
        before, drawn = len(fight.log()), fight.head().drawn
    children = [FORK.Process(target=writers, args=[process]) for process in processes]
    run_to_their_end(*children)
    assert [child.exitcode for child in children] == [0, 0, 0]
    wanted = [f"roll d6 # {p}.{t} {note}" for p, t, note in itertools.product(processes, threads, notes)]
    with OpenFight.open(path) as fight:
        assert sorted(entry.command for entry in fight.log(after=before) if not entry.undone) == sorted(
            wanted
        )
        assert fight.head().drawn == drawn + len(wanted)


def test_a_file_that_stays_locked_is_explained(path, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_SECONDS", 0)
    with OpenFight.open(path) as one, OpenFight.open(path) as other, one.file.writing():
        with pytest.raises(StorageError, match="kept it locked"):
            other.do("next")
        one.do("note first")


def test_a_command_is_not_acknowledged_into_a_file_that_has_been_replaced(path):
    with OpenFight.open(path) as stale, OpenFight.open(path) as other:
        other.save_as(path, overwrite=True)
        with pytest.raises(StorageError, match="replaced"):
            stale.do("next")
