"""Reading a JSON object a part at a time, however it is laid out, so that its length costs no memory."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from firefight.core.limits import LARGEST_EXPORT_PART

_CHUNK = 1 << 20
_LONGEST_TOKEN = 32  # a number or an escape that is cut short fails within this of the cut
_SPACE = re.compile(r"[ \t\r\n]*")


def members(path: Path, long_list: str) -> Iterator[tuple[str, bytes]]:
    """Each key with its value as JSON. The key `long_list` comes once for each item of its list."""
    with path.open("rb") as start:
        encoding = json.detect_encoding(start.read(4))  # PowerShell's `>` writes UTF-16
    with path.open(encoding=encoding) as file:
        text = _Text(file)
        for _ in text.items("{", "}"):
            key = str(json.loads(text.value()))
            text.expect(":")
            for _ in text.items("[", "]") if key == long_list and text.peek() == "[" else [None]:
                yield key, text.value().encode()
        if text.peek():
            raise ValueError("something follows its end")


class _Text:
    def __init__(self, file: TextIO) -> None:
        self._file, self._held, self._at = file, "", 0

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while True:
            spaces = _SPACE.match(self._held, self._at)
            self._at = spaces.end() if spaces else self._at
            if self._at < len(self._held) or not self._read_more():
                return self._held[self._at : self._at + 1]

    def expect(self, mark: str) -> None:
        if (found := self.peek()) != mark:
            raise ValueError(f"it has {found!r} in place of {mark!r}" if found else "it has been cut short")
        self._at += 1

    def items(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each item, which the caller then reads."""
        self.expect(opening)
        first = True
        while self.peek() != closing:
            if not first:
                self.expect(",")
            first = False
            yield
        self.expect(closing)

    def value(self) -> str:
        self.peek()
        while True:
            try:
                _, end = json.JSONDecoder().raw_decode(self._held, self._at)
            except json.JSONDecodeError as error:
                if not (self._is_near_the_cut(error.pos) or error.msg.startswith("Unterminated")):
                    raise ValueError(
                        f"it is not JSON at {self._held[error.pos : error.pos + 30]!r}"
                    ) from None
                if not self._read_more():
                    raise ValueError("it has been cut short") from None
            else:
                if not (self._is_near_the_cut(end) and self._read_more()):
                    start, self._at = self._at, end
                    return self._held[start:end]

    def _is_near_the_cut(self, position: int) -> bool:
        return position > len(self._held) - _LONGEST_TOKEN

    def _read_more(self) -> bool:
        unread = len(self._held) - self._at
        if unread > LARGEST_EXPORT_PART:
            raise ValueError(f"one part of it has more than {LARGEST_EXPORT_PART:,} characters")
        if more := self._file.read(max(_CHUNK, 3 * unread)):  # ever more, so that few tries are needed
            self._held, self._at = self._held[self._at :] + more, 0
        return bool(more)
