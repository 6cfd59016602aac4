"""Setting lines in a forum's markup, and cutting them into messages that it will take."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from firefight.posts.markup import Markup

SHORTEST_LIMIT = 200
_ROOM_FOR_TAGS = 40


class Block(NamedTuple):
    style: Literal["title", "heading", "item", "bold"]
    text: str


def messages(blocks: Iterable[Block], markup: Markup, limit: int | None = None) -> list[str]:
    """Cuts between lines, and never between a heading and its first line while both fit in a message."""
    done: list[list[str]] = [[]]
    used = headings = 0  # `headings` counts those that end the message so far
    for block in blocks:
        for line in set_block(block, markup, limit):
            if limit and used + _size(line) > limit:
                kept = len(done[-1]) - headings
                moved = done[-1][kept:]
                if not kept or sum(map(_size, [*moved, line])) > limit:
                    kept, moved = len(done[-1]), []
                done[-1:] = [done[-1][:kept], moved]
                used, headings = sum(map(_size, moved)), len(moved)
            done[-1].append(line)
            used += _size(line)
            headings = headings + 1 if block.style in ("title", "heading") else 0
    return ["\n".join(lines).strip("\n") for lines in done]


def set_block(block: Block, markup: Markup, limit: int | None = None) -> Iterator[str]:
    template = ("" if block.style == "item" else "\n") + getattr(markup, block.style)
    whole = template.format(markup.escape(block.text))
    if not limit or _size(whole) <= limit:
        yield whole
        return

    # Cut before escaping, so that no escape or tag is cut in two, and between words, so that no address is.
    def fits(text: str) -> bool:
        return _size(template.format(markup.escape(text))) <= limit

    piece = ""
    for word in block.text.split(" "):
        if piece and fits(f"{piece} {word}"):
            piece = f"{piece} {word}"
            continue
        # Escaping at most trebles the length.
        *whole_pieces, last = [word] if fits(word) else textwrap.wrap(word, (limit - _ROOM_FOR_TAGS) // 3)
        yield from (template.format(markup.escape(one)) for one in filter(None, [piece, *whole_pieces]))
        piece = last
    yield template.format(markup.escape(piece))


def _size(line: str) -> int:
    """As the strictest forum counts: in UTF-16, and with two for each line end, as a web form sends it."""
    return len(line.encode("utf-16-le", "replace")) // 2 + line.count("\n") + 2
