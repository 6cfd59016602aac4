"""Child processes to kill, to limit, or to run as another user."""

import itertools
import multiprocessing
import os
import signal
from contextlib import suppress

import pytest

from firefight.app.fights import OpenFight
from firefight.app.json_export import export_json
from firefight.core.errors import StorageError

resource = pytest.importorskip("resource", reason="these tests fork, and set limits on the child")

FORK = multiprocessing.get_context("fork")
NOBODY_USER = 65534
_LONGEST_WAIT = 120  # seconds


def run_to_their_end(*children):
    for child in children:
        child.start()
    for child in children:
        child.join(_LONGEST_WAIT)
        if child.is_alive():
            for one in children:
                one.kill()
            pytest.fail("A child process did not end.")


def in_a_child(work):
    """What it returned or the storage error that it raised, or None if it was killed."""
    receiver, sender = FORK.Pipe(duplex=False)

    def run():
        try:
            sender.send(work())
        except StorageError as error:
            sender.send(str(error))

    child = FORK.Process(target=run)
    run_to_their_end(child)
    assert child.exitcode in (0, -signal.SIGKILL, -signal.SIGXFSZ)
    return receiver.recv() if child.exitcode == 0 else None


def everything(path):
    with OpenFight.open(path) as fight:
        return list(export_json(fight))


def do(path, command):
    with OpenFight.open(path) as fight:
        fight.do(command)
    return "done"


def limit_files_to(size, fatal):
    """A write past this offset fails, or kills the process in the middle of whatever it is writing."""
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL if fatal else signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def leave_root():
    with suppress(OSError):  # a container may have no other user
        if os.geteuid() == 0:
            os.setuid(NOBODY_USER)
    return os.geteuid() != 0


def kill_before_statement(fight, number):
    statements = itertools.count()
    fight.file._db.set_trace_callback(
        lambda sql: next(statements) == number and os.kill(os.getpid(), signal.SIGKILL)
    )
