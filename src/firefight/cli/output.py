"""Writing to the terminal. Nothing here reads users' text as markup."""

import codecs
import json
import sys
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from firefight.core.quantities import printable

if TYPE_CHECKING:
    from rich.console import Console

_STAND_INS = {
    "\N{FULL BLOCK}": "#",
    "\N{LEFT ONE EIGHTH BLOCK}": "|",
    "\N{BLACK RIGHT-POINTING POINTER}": ">",
}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_STAND_INS.get(letter, "?") for letter in error.object[error.start : error.end]), error.end


def tolerate_any_console() -> None:
    """A console that is not UTF-8 gets stand-ins, not a crash."""
    codecs.register_error("firefight", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="firefight")


@cache
def console() -> "Console":
    from rich.console import Console

    # A pipe has no width, and a table squeezed to 80 columns is no use to whatever reads it.
    return Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 160)


def say(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))


def warn(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line), file=sys.stderr)


def put_json(document: Any) -> None:
    print(json.dumps(document, indent=2))
