#!/usr/bin/env python3
"""Runs Firefight from a checkout, in a virtual environment that it makes and keeps up to date.

python3 run.py ARGUMENTS    the same as: firefight ARGUMENTS
python3 run.py test         the tests; anything after it goes to pytest
"""

from __future__ import annotations  # so that an older Python gets as far as being told that it is too old

import hashlib
import os
import re
import signal
import subprocess
import sys
import time
import venv
from pathlib import Path
from subprocess import PIPE, STDOUT

CHECKOUT = Path(__file__).resolve().parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
WARM_UP = "import compileall; compileall.compile_dir('src'); import firefight.cli.main, firefight.web.server"


def install(extras: str) -> None:
    """Does nothing when this checkout and its list of dependencies are as they were last time."""
    wanted = hashlib.sha256(os.fsencode(CHECKOUT) + (CHECKOUT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    started = time.monotonic()
    say("Setting Firefight up in .venv. This is done only once.\n")
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))  # which stops pip too
    say("1/4 Making a virtual environment\n")
    pip = make_environment()
    say("2/4 Fetching libraries:")
    run_pip(pip, extras)
    say("\n4/4 Compiling what it uses\n")
    subprocess.run([PYTHON, "-c", WARM_UP], cwd=CHECKOUT, capture_output=True)  # a failure costs only time
    stamp.write_text(wanted)
    say(f"Ready, after {time.monotonic() - started:.0f} s.\n")


def make_environment() -> list[str]:
    """Gives the command for pip. It gets one of its own only if need be, to save time and room."""
    borrowed = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    own = [str(PYTHON), "-m", "pip"]
    try:
        if not works([str(PYTHON)]):
            venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
        if works(own):
            return own
        if works(borrowed):
            return borrowed
        venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{error}\nCould not make .venv. On Debian or Ubuntu, it needs the package python3-venv.")
    return own


def works(program: list[str]) -> bool:
    return Path(program[0]).exists() and not subprocess.run([*program, "-V"], capture_output=True).returncode


def run_pip(program: list[str], extras: str) -> None:
    """Names each library as pip comes to it. The rest of what pip says is shown only if it fails."""
    # Compiling every module of every library costs time and room, and most are never imported.
    command = [*program, "install", "--no-compile", "--no-input", "-e", f".{extras}"]
    said = []
    with subprocess.Popen(command, cwd=CHECKOUT, stdout=PIPE, stderr=STDOUT, errors="replace") as pip:
        try:
            for line in pip.stdout or ():
                said.append(line)
                library = re.match(r"Collecting ([\w.-]+)", line)
                if library:
                    say(f" {library[1]}")
                elif line.startswith("Installing collected packages"):
                    say("\n3/4 Installing them")
        except BaseException:
            pip.kill()
            raise
    if pip.returncode:
        sys.exit(f"\n{''.join(said[-20:])}Setting up failed, as pip says above. It needs the internet once.")


def say(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)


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
    # Containers often set this, and then every command would compile all that it imports, every time.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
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
