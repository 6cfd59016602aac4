#!/usr/bin/env python3
"""Runs Firefight from a checkout, in a virtual environment that it makes and keeps up to date.

python3 run.py ARGUMENTS    the same as: firefight ARGUMENTS
python3 run.py test         the tests; anything after it goes to pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Does nothing when this checkout and its list of dependencies are as they were last time."""
    wanted = hashlib.sha256(os.fsencode(CHECKOUT) + (CHECKOUT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting Firefight up in .venv. This takes a minute, the first time only.", file=sys.stderr)
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))  # which stops pip too
    try:
        if not PYTHON.exists() or subprocess.run([PYTHON, "-m", "pip", "-V"], capture_output=True).returncode:
            venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--editable", f".{extras}"], cwd=CHECKOUT, check=True, stdout=sys.stderr)
    except (OSError, subprocess.CalledProcessError):
        sys.exit("Setting up failed. It needs the internet once and, on Debian or Ubuntu, python3-venv.")
    stamp.write_text(wanted)


def run(arguments: list[str], folder: Path | None = None) -> int:
    command = [str(PYTHON), "-m", *arguments]
    if folder:
        os.chdir(folder)
    if os.name != "nt":
        os.execv(PYTHON, command)  # with no process in between, a signal reaches the one that it is meant for
    child = subprocess.Popen(command)
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:
            continue  # the child got the same Ctrl-C, and it decides what that means


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python would run
        sys.exit("Firefight needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[dev]")
        return run(["pytest", *(arguments[1:] or ["-n", "auto"])], CHECKOUT)
    install("[discord]" if arguments[:1] == ["discord"] else "")
    return run(["firefight", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
