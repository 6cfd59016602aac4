"""Each forum's markup, and how to keep any text from being read as it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from firefight.core.names import pick

_UNSEEN = "\N{ZERO WIDTH SPACE}"
_LOOK_ALIKES = {
    "[": "\N{FULLWIDTH LEFT SQUARE BRACKET}",
    "]": "\N{FULLWIDTH RIGHT SQUARE BRACKET}",
    "<": "\N{FULLWIDTH LESS-THAN SIGN}",
    ">": "\N{FULLWIDTH GREATER-THAN SIGN}",
}
# The faces in `d20 [14]`. No forum has a tag that starts with a digit, and Markdown needs more for a link.
_FACES = r"(?<=[\d%!] )\[\d[\d, !a-z]*\](?![(\[:])"
_ADDRESS = r"https?://[A-Za-z0-9./?=&%#~+_-]*[A-Za-z0-9/]"
_MARKDOWN = re.compile(
    rf"(?P<faces>{_FACES})|(?P<address>{_ADDRESS})|[\\`*_~|$<>\[\]]|^[#+=-]|#$|^(?P<number>\d+)[.)](?= |$)"
)


def _inert(text: str) -> str:
    """Breaks up `@everyone`, `&lt;` and `:skull:`. Plain text needs it too: it may be pasted anywhere."""
    return re.sub(r"@|&(?=#?\w+;)|:(?=[\w+-]+:)", rf"\g<0>{_UNSEEN}", text)


def _backslashed(text: str) -> str:
    def escape(found: re.Match[str]) -> str:
        if found["faces"]:
            return found[0]
        if found["address"]:
            return f"<{found[0]}>"  # a backslash would become part of the link
        return f"{found[0][:-1]}\\{found[0][-1]}"

    return _MARKDOWN.sub(escape, _inert(text))


def _look_alike(text: str) -> str:
    """Forums differ in how they escape, and RPoL reads both kinds of bracket, so neither is left."""
    return re.sub(rf"{_FACES}|[\[\]<>]", lambda found: _LOOK_ALIKES.get(found[0], found[0]), _inert(text))


@dataclass(frozen=True, slots=True)
class Markup:
    """Each template has `{}` for text that has been through `escape`."""

    escape: Callable[[str], str]
    title: str = "{}"
    heading: str = "{}"
    item: str = "{}"
    bold: str = "{}"
    limit: int | None = None  # characters in one message


MARKUPS = {
    "text": Markup(_inert),
    "markdown": Markup(_backslashed, "## {}", "### {}", "- {}", "**{}**"),
    "discord": Markup(_backslashed, "## {}", "### {}", "{}", "**{}**", limit=2_000),
    "bbcode": Markup(_look_alike, "[b][u]{}[/u][/b]", "[u]{}[/u]", "{}", "[b]{}[/b]"),
    "rpol": Markup(_look_alike, "<b><u>{}</u></b>", "<orange>{}</orange>", "{}", "<b>{}</b>", limit=51_200),
}


def format_named(text: str) -> str:
    return pick(text, [(name, name) for name in MARKUPS], "post format")
