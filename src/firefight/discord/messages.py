"""What the bot says, as plain data that fits Discord's limits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import msgspec

from firefight.core.copying import fingerprint
from firefight.posts.layout import Block, messages
from firefight.posts.markup import MARKUPS, Markup

BUTTONS_IN_A_ROW = 5
MOST_CHOICES = 25  # in a menu, or to complete with
LONGEST_LABEL = 80
LONGEST_CHOICE = 100

_MARKDOWN = MARKUPS["discord"]
_FIXED_WIDTH = Markup(lambda text: text.replace("`", "`\N{ZERO WIDTH SPACE}"), str)
_LONGEST_TEXT = 1_950  # of Discord's 2,000 characters, which leaves room for a mention or a code fence


class Button(msgspec.Struct, frozen=True):
    label: str
    action: str  # all that is needed to act on it, so that it outlasts a restart
    primary: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    title: str
    options: Sequence[Button]


@dataclass(slots=True)
class Reply:
    """To whoever asked, and to nobody else."""

    texts: list[str] = field(default_factory=list)  # a message each
    buttons: Sequence[Button] = ()
    menus: Sequence[Menu] = ()
    picture: bytes | None = None
    to_everyone: "Reply | None" = None
    settles: str = ""  # replaces the public message whose button was pressed


def action(verb: str, channel: int, *details: object) -> str:
    """It names the channel, as it may be pressed in a direct message."""
    return " ".join(map(str, (verb, channel, *details)))


def digest(value: object) -> str:
    """Stands in an action for what would not fit there."""
    return fingerprint(value)[:12]


def mention(user: int) -> str:
    """It shows as a name. Only a message that also lists the user pings anyone."""
    return f"<@{user}>"


def escaped(text: str) -> str:
    return _MARKDOWN.escape(text)


def items(lines: Iterable[str]) -> list[Block]:
    return [Block("item", line) for line in lines]


def set_out(blocks: Iterable[Block]) -> list[str]:
    return [text for text in messages(blocks, _MARKDOWN, _LONGEST_TEXT) if text.strip()]


def plain(*lines: str) -> Reply:
    return Reply(set_out(items(lines)))


def in_columns(lines: Iterable[str]) -> Reply:
    return Reply([f"```\n{text}\n```" for text in messages(items(lines), _FIXED_WIDTH, _LONGEST_TEXT)])
