"""`run.py`, in a checkout of its own, with a stand-in for pip."""

import ast
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "run.py"
PIP = """
import os, sys
if os.environ.get("NO_OWN_PIP") and "--python" not in sys.argv:
    sys.exit("No module named pip")
if "install" in sys.argv:
    print("Collecting rich>=15 (from firefight)\\nUsing cached rich.whl\\nCollecting ruamel.yaml")
    sys.exit(os.environ.get("PIP_FAILS") or print("Installing collected packages: rich, ruamel.yaml"))
"""


@pytest.fixture
def run(tmp_path):
    shutil.copy(SCRIPT, tmp_path)
    (tmp_path / "pyproject.toml").write_text("one list of dependencies")
    (tmp_path / "pip.py").write_text(PIP)
    (tmp_path / "firefight.py").write_text("import sys; print(*sys.argv[1:])")
    venv.create(tmp_path / ".venv", symlinks=os.name != "nt")

    def in_checkout(**environment):
        command, environment = [sys.executable, "run.py", "roll", "d6"], os.environ | environment
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=120
        )

    return in_checkout


def test_it_shows_its_progress_and_sets_up_again_only_for_other_dependencies(run, tmp_path):
    first = run()
    assert first.stdout == "roll d6\n"
    assert "2/4 Fetching libraries: rich ruamel.yaml\n3/4 Installing them\n" in first.stderr
    assert run().stderr == ""
    (tmp_path / "pyproject.toml").write_text("another")
    assert "Ready" in run().stderr


def test_a_failure_shows_what_pip_said_and_the_next_run_tries_again(run):
    failed = run(PIP_FAILS="ERROR: No space left on device")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "ERROR: No space left on device\nSetting up failed" in failed.stderr
    assert "Ready" in run().stderr


def test_a_new_environment_borrows_the_pip_of_the_python_that_made_it(run, tmp_path):
    shutil.rmtree(tmp_path / ".venv")
    assert run(NO_OWN_PIP="1").stdout == "roll d6\n"
    assert list(tmp_path.glob(".venv/**/pip*")) == []


def test_what_is_compiled_is_kept_whatever_a_container_says(run, tmp_path):
    run(PYTHONDONTWRITEBYTECODE="1")
    assert list(tmp_path.glob("__pycache__/firefight.*"))


def test_an_old_python_can_read_it_as_far_as_the_check_of_its_version():
    module = ast.parse(SCRIPT.read_bytes(), feature_version=(3, 7))
    assert ast.unparse(module.body[1]) == "from __future__ import annotations"
