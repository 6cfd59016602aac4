"""Signals, and output that is not going to a terminal."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.kit import firefight

CHECKOUT = Path(__file__).parents[2]
with_signals = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")


@with_signals
def test_sigterm_to_the_launcher_ends_the_command(tmp_path):
    launch = "import run, sys; run.PYTHON = sys.executable; run.run(['firefight', 'play'])"
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", launch], cwd=CHECKOUT, **pipes) as launcher:
        assert b"demo" in launcher.stdout.readline()
        launcher.terminate()
        assert launcher.wait() == -signal.SIGTERM
        with pytest.raises(BrokenPipeError):  # nothing is left at the other end
            os.write(launcher.stdin.fileno(), b"quit\n")


@with_signals
@pytest.mark.parametrize("module", ["msgspec", "typer", "firefight.app.fights", "lark"])
def test_ctrl_c_while_a_module_loads_prints_nothing(module):
    script = f"""
import os, runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(event, details):
    if event == "import" and details[0] == {module!r}:
        os.kill(os.getpid(), signal.SIGINT)
sys.addaudithook(interrupt)
sys.argv = ["firefight", "roll", "d6"]
runpy.run_module("firefight", run_name="__main__")
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (ended.stdout, ended.stderr.strip()) == (b"", b"")
    assert ended.returncode in (130, -signal.SIGINT)


def test_a_pipe_carries_any_name_whatever_the_systems_code_page(tmp_path):
    legacy = {"PYTHONIOENCODING": "", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "LC_ALL": "C"}
    name = "\N{LATIN CAPITAL LETTER L WITH STROKE}ukasz"
    typed = f"\ufeffrename Kira to {name}\nshow\n"
    played = firefight("play", "checkpoint", cwd=tmp_path, env=legacy, stdin=typed)
    assert played.stderr == ""
    assert name in firefight("show", "checkpoint.fight", cwd=tmp_path, env=legacy).stdout
