"""Asking a question at the terminal, and asking for real dice one at a time."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from firefight.app.fights import Faces
from firefight.cli.output import say
from firefight.core.dice import read_faces
from firefight.core.errors import BadInput, DieNeeded

T = TypeVar("T")


def asking_for_dice(attempt: Callable[[Faces], T]) -> T:
    """Tries again with one more face each time. Until the last try, nothing has changed."""
    faces: list[int | None] = []
    while True:
        try:
            return attempt(faces)
        except DieNeeded as needed:
            faces.append(_ask_for(needed))


def ask(question: str) -> str:
    try:
        return input(question)
    except (EOFError, KeyboardInterrupt):
        print()  # or what comes next would start on the question's line
        raise


def _ask_for(needed: DieNeeded) -> int | None:
    while True:
        typed = ask(f"  d{needed.sides} for {needed.purpose} (Enter rolls it): ").strip()
        with suppress(BadInput):
            faces = read_faces(typed or "?")
            if len(faces) == 1 and (faces[0] is None or 1 <= faces[0] <= needed.sides):
                return faces[0]
        say([f"  Type one face from 1 to {needed.sides}."])
