"""Writing to the terminal. Nothing here reads users' text as markup."""

import codecs
import io
import json
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, TextIO

import msgspec

from firefight.core.names import printable

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

_STAND_INS = {
    "\N{FULL BLOCK}": "#",
    "\N{LEFT ONE EIGHTH BLOCK}": "|",
    "\N{BLACK RIGHT-POINTING POINTER}": ">",
    "\N{BOX DRAWINGS LIGHT HORIZONTAL}": "-",
    "\N{BOX DRAWINGS LIGHT VERTICAL}": "|",
    **dict.fromkeys("┐┌┬┘└┴┤├┼", "*"),
}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_STAND_INS.get(letter, "?") for letter in error.object[error.start : error.end]), error.end


def tolerate_any_console() -> None:
    """A console that is not UTF-8 gets stand-ins, not a crash.

    A file or a pipe is UTF-8 unless the user says otherwise: Windows would choose a code page.
    """
    codecs.register_error("firefight", _stand_in)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            reads, left_alone = stream is sys.stdin, stream.isatty() or os.environ.get("PYTHONIOENCODING")
            encoding = None if left_alone else "utf-8-sig" if reads else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace" if reads else "firefight")


@cache
def console() -> "Console":
    from rich.console import Console

    # A pipe has no width, and a table squeezed to 80 columns is no use to whatever reads it.
    return Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 160)


def draw(picture: "RenderableType") -> None:
    """Without the spaces that Rich pads lines with, or the blank lines that it puts round a table."""
    from rich.text import Text

    last = ""
    for segments in console().render_lines(picture, pad=False):
        line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
        line.rstrip()
        if line.plain or last:
            console().print(line)
        last = line.plain
    if last:
        print()


def say(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))


def narrate(lines: Iterable[str]) -> None:
    """For prose, which may be wrapped. What is to be copied goes through `say`."""
    for line in lines:
        print(_fitted(line, sys.stdout))


def warn(lines: Iterable[str]) -> None:
    for line in lines:
        print(_fitted(line, sys.stderr), file=sys.stderr)


def room() -> int:
    """How long a line of standard output may be. A pipe or a file takes any length."""
    return _columns() if sys.stdout.isatty() else sys.maxsize


def quoted(word: object) -> str:
    """For a command that is to be copied. Double quotes, which every shell takes."""
    return str(word) if re.fullmatch(r"[\w./\\:=-]+", str(word)) else f'"{word}"'


def _columns() -> int:
    return max(40, shutil.get_terminal_size().columns - 1)


def _fitted(text: str, stream: TextIO) -> str:
    """A terminal gets long lines broken between words. A pipe or a file gets them whole."""
    if not stream.isatty():
        return printable(text)
    wrapper = textwrap.TextWrapper(
        _columns(), subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(wrapper.fill(line) for line in printable(text).split("\n"))


def put_json(document: object) -> None:
    print(json.dumps(document, indent=2, default=msgspec.to_builtins))
