"""A finished character as lines of text."""

import textwrap
from collections.abc import Iterator
from shutil import get_terminal_size
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from firefight.app.preparing.characters import CharacterReport

_GAP = 4


def sheet_lines(report: "CharacterReport") -> Iterator[str]:
    width = max(40, min(get_terminal_size().columns, 100)) - 2
    yield report["name"]
    for section in report["sections"]:
        yield from ("", section["title"])
        values = section["values"]
        labels = max(len(value["label"]) for value in values)
        cells = [f"{value['label']:<{labels}}  {value['value']}" for value in values]
        cell = max(map(len, cells)) + _GAP
        # Only bare numbers go side by side: anything longer is easier to read down the page.
        across = max(1, (width + _GAP) // cell) if all(len(value["value"]) < 4 for value in values) else 1
        rows = -(-len(cells) // across)
        for row in range(rows):
            line = f"  {''.join(text.ljust(cell) for text in cells[row::rows])}".rstrip()
            yield from textwrap.wrap(line, width + 2, subsequent_indent=" " * min(labels + 4, width // 2))
    if report["footnote"]:
        yield from ("", *textwrap.wrap(report["footnote"], width))
