"""The manual's Markdown as HTML, with the same addresses and anchors that it has in the repository."""

import posixpath
import re
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

CONTENTS = "README.md"
MEDIA_TYPES = {".png": "image/png", ".json": "application/json"}

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_COMMENT = re.compile(r"^<!--.*?-->", re.MULTILINE | re.DOTALL)


@dataclass(slots=True)
class Section:
    heading: str
    level: int
    anchor: str
    text: str = ""
    links: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Page:
    name: str  # its path in the manual, such as guides/maps.md
    html: Markup
    sections: list[Section]

    @property
    def title(self) -> str:
        return self.sections[0].heading


class Manual:
    """A request only ever picks from what is listed here, so no address can lead to another file."""

    def __init__(self, folder: Path) -> None:
        files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
        self.attachments = {name: path for name, path in files.items() if path.suffix in MEDIA_TYPES}
        written = {name: path for name, path in files.items() if path.suffix == ".md"}
        served = {*written, *self.attachments}
        self.pages = {name: _page(name, path.read_text("utf-8"), served) for name, path in written.items()}

    def parts(self) -> dict[str, list[Page]]:
        """Each heading of the contents, with the pages that are first linked under it."""
        left = dict(self.pages)
        return {
            section.heading: [left.pop(link) for link in section.links if link in left]
            for section in self.pages[CONTENTS].sections[1:]
        }


def inline_html(markdown: str) -> Markup:
    return Markup(_MARKDOWN.renderInline(markdown))


def _page(name: str, markdown: str, served: Container[str]) -> Page:
    tokens = _MARKDOWN.parse(_COMMENT.sub("", markdown))
    for token in tokens:
        token.attrs.pop("style", None)  # a column's alignment, which the pages' policy on styles forbids
        for link in _links(token):
            address = urlsplit(str(link.attrs["href"]))
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), address.path))
            if address.path and not address.scheme and target not in served:
                del link.attrs["href"]  # it leads into the source code
    sections = _sections(tokens)
    return Page(name, Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})), sections)


def _sections(tokens: list[Token]) -> list[Section]:
    """Gives each heading its anchor too."""
    sections: list[Section] = []
    used: Counter[str] = Counter()
    for before, token in pairwise(tokens):
        if before.type == "heading_open":
            anchor = re.sub(r"[^\w -]", "", _words(token).lower()).replace(" ", "-")
            before.attrs["id"] = unique = f"{anchor}-{used[anchor]}" if used[anchor] else anchor
            used[anchor] += 1
            sections.append(Section(_words(token), int(before.tag[1]), unique))
        elif token.content:
            sections[-1].text += f"{_words(token)} "
            sections[-1].links += (str(link.attrs.get("href")) for link in _links(token))
    return sections


def _links(token: Token) -> Iterator[Token]:
    return (child for child in token.children or () if child.type == "link_open")


def _words(token: Token) -> str:
    return "".join(" " if part.type == "softbreak" else part.content for part in token.children or [token])
