"""Each forum's markup, and how to keep any text from being read as it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import quote

from firefight.core.names import pick_name

_UNSEEN = "\N{ZERO WIDTH SPACE}"
_LOOK_ALIKES = {
    "[": "\N{FULLWIDTH LEFT SQUARE BRACKET}",
    "]": "\N{FULLWIDTH RIGHT SQUARE BRACKET}",
    "<": "\N{FULLWIDTH LESS-THAN SIGN}",
    ">": "\N{FULLWIDTH GREATER-THAN SIGN}",
}
# The faces in `d20 [14]`. No forum has a tag that starts with a digit, and Markdown needs more for a link.
_FACES = r"(?<=[\d%!] )\[\d[\d, !a-z]*\](?![(\[:])"
_ADDRESS = re.compile(r"""\b(?:https?|ftp)://[^\s<>"`\\\u201c\u201d\u00ab\u00bb]+""", re.IGNORECASE)
_ENDS_A_SENTENCE = ".,:;!?'*\u2019\u2026"
_OPENERS = {")": "(", "]": "[", "}": "{"}
_MARKDOWN = re.compile(rf"(?P<faces>{_FACES})|[\\`*_~|$<>\[\]]|^[#+=-]|#$|^\d+[.)](?= |$)")


def _inert(text: str) -> str:
    """Breaks up `@everyone`, `&lt;` and `:skull:`. Plain text needs it too: it may be pasted anywhere.

    An email address pings nobody, and is left whole.
    """
    ping = r"(?<![A-Za-z0-9])@|@(?![\w-]+\.\w)|@(?=everyone|here)"
    return re.sub(rf"{ping}|&(?=#?\w+;)|:(?=[\w+-]+:)", rf"\g<0>{_UNSEEN}", text)


def _backslashed(text: str) -> str:
    return _MARKDOWN.sub(lambda found: found["faces"] or f"{found[0][:-1]}\\{found[0][-1]}", _inert(text))


def _look_alike(text: str) -> str:
    """Forums differ in how they escape, and RPoL reads both kinds of bracket, so neither is left."""
    return re.sub(rf"{_FACES}|[\[\]<>]", lambda found: _LOOK_ALIKES.get(found[0], found[0]), _inert(text))


def _without_brackets(address: str) -> str:
    """Those around an IPv6 host stay: it needs them, and no tag looks like it."""
    kept_or_encoded = r"(?<=//)\[[0-9a-fA-F]*:[0-9a-fA-F:.]*\]|[\[\]]"
    return re.sub(kept_or_encoded, lambda found: quote(found[0]) if len(found[0]) == 1 else found[0], address)


def _trimmed(address: str) -> str:
    """Without the punctuation of the sentence around it. A bracket that it opened is its own."""
    while address[-1] in _ENDS_A_SENTENCE or (
        address[-1] in _OPENERS and address.count(address[-1]) > address.count(_OPENERS[address[-1]])
    ):
        address = address[:-1]
    return address


def _without_pings(address: str) -> str:
    """Discord pings even from inside an address. `%65` is an `e` to the site, and not to Discord."""
    return re.sub("@(?=everyone|here)(.)", lambda found: f"@%{ord(found[1]):02X}", address)


@dataclass(frozen=True, slots=True)
class Markup:
    """Each template has `{}` for text that has been through `escape`."""

    words: Callable[[str], str]
    address: Callable[[str], str]
    title: str = "{}"
    heading: str = "{}"
    item: str = "{}"
    bold: str = "{}"
    limit: int | None = None  # characters in one message

    def escape(self, text: str) -> str:
        """A web address is kept whole, since any mark that was put in it would become part of the link."""
        done, start = "", 0
        for found in _ADDRESS.finditer(text):
            address = _trimmed(found[0])
            done += self.words(text[start : found.start()]) + self.address(_without_pings(address))
            start = found.start() + len(address)
        return done + self.words(text[start:])


MARKUPS = {
    "text": Markup(_inert, str),
    "markdown": Markup(_backslashed, "<{}>".format, "## {}", "### {}", "- {}", "**{}**"),
    "discord": Markup(_backslashed, "<{}>".format, "## {}", "### {}", "{}", "**{}**", limit=2_000),
    "bbcode": Markup(_look_alike, _without_brackets, "[b][u]{}[/u][/b]", "[u]{}[/u]", "{}", "[b]{}[/b]"),
    "rpol": Markup(
        _look_alike,
        _without_brackets,
        "<b><u>{}</u></b>",
        "<orange>{}</orange>",
        "{}",
        "<b>{}</b>",
        limit=51_200,
    ),
}


def format_named(text: str) -> str:
    return pick_name(text, MARKUPS, "post format")
