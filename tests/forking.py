"""Runs the command in a fork of a process that has imported it already, which saves most of a start."""

import multiprocessing
import os
import sys
import tempfile
from pathlib import Path
from subprocess import CompletedProcess

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
_LONGEST_WAIT = 600  # seconds, since it may have to compile on a busy machine
_STREAMS = {"stdin": "r", "stdout": "w", "stderr": "w"}
_IMPORTED_ONCE = [
    "firefight.cli.main",
    "firefight.games.sins.game",
    "firefight.games.sins.sheets",
    "firefight.games.sla.game",
    "firefight.games.sla.sheets",
    "firefight.app.campaigning.campaign",
    "firefight.app.forecasting.summaries",
]


def run_forked(arguments, cwd, stdin):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_IMPORTED_ONCE)
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in _STREAMS]
        files[0].write_text(stdin, encoding="utf-8")
        process = context.Process(target=_run, args=(arguments, cwd or Path.cwd(), dict(os.environ), files))
        process.start()
        process.join(_LONGEST_WAIT)
        if process.is_alive():
            process.kill()
            raise TimeoutError(arguments)
        printed = (file.read_text(encoding="utf-8", errors="replace") for file in files[1:])
        return CompletedProcess(arguments, process.exitcode, *printed)


def _run(arguments, cwd, environment, files):
    from firefight.__main__ import main

    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["firefight", *arguments]
    for (name, mode), file in zip(_STREAMS.items(), files, strict=True):
        setattr(sys, name, file.open(mode, encoding="utf-8"))  # `multiprocessing` flushes them at the end
    main()
