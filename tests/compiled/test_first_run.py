"""A forecast from the shell when nothing is compiled yet, or nothing can be."""

import json
import os
import signal
import subprocess
import sys

import pytest

FIREFIGHT = "from firefight.cli.main import main; main()"
MISSING = "import sys; sys.modules['llvmlite'] = None"
FORBIDDEN = """
from llvmlite import binding
def refuse(): raise PermissionError("cannot allocate executable memory.")
binding.check_jit_execution = refuse"""


def simulate(*arguments, first=""):
    command = [sys.executable, "-c", f"{first}\n{FIREFIGHT}", "simulate", "checkpoint", "--json", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.mark.parametrize(
    ("breakage", "reason"), [(MISSING, "not installed"), (FORBIDDEN, "executable memory")]
)
def test_with_no_compiler_a_forecast_runs_in_python_and_says_why(breakage, reason):
    out, said = simulate("--fights", "3", first=breakage).communicate()
    assert json.loads(out)["engine"] == "python"
    assert reason in said and "runs in Python" in said


def test_asking_for_a_compiler_that_is_not_there_is_refused():
    run = simulate("--engine", "compiled", first=MISSING)
    out, said = run.communicate()
    assert (run.returncode, out) == (2, "")
    assert said.startswith("There is no compiler here (llvmlite is not installed).")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process.")
def test_ctrl_c_ends_a_compile_and_the_rough_forecast_stays_off_standard_output(cache):
    as_llvm_starts = "import sys; sys.addaudithook(lambda event, given: event == 'subprocess.Popen'"
    as_llvm_starts += " and 'machine.py' in str(given[1]) and print('LLVM', file=sys.stderr))"
    run = simulate("--fights", "3", "--engine", "compiled", first=as_llvm_starts)
    compiling, rough, llvm = (run.stderr.readline() for _ in range(3))
    assert compiling.startswith("Compiling") and rough.startswith("A rough forecast") and llvm == "LLVM\n"
    run.send_signal(signal.SIGINT)
    out, said = run.communicate()
    assert (run.returncode, out, said.strip()) == (130, "", "")
    assert not cache.exists()
