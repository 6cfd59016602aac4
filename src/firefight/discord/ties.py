"""Which channel is tied to what, who plays whom, and how far each channel has been told.

They are kept in one hidden file in the folder. No fight holds anything of Discord's.
"""

import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from firefight.app.campaigning.write_back import Choices
from firefight.core.errors import Refused, StorageError
from firefight.discord.messages import Button
from firefight.storage.writing import write_file

FILE_NAME = ".discord-channels"


class Outgoing(msgspec.Struct):
    """A message that is saved before it is sent, so that it is neither lost nor sent twice."""

    text: str
    pings: int | None = None
    to: int | None = None  # the user, if it is a direct message
    buttons: list[Button] = []
    is_board: bool = False
    tried: bool = False  # so it may have arrived, though Discord never said so
    nonce: str = msgspec.field(default_factory=lambda: secrets.token_hex(12))


class Bookmarks(msgspec.Struct):
    """How much has been put in the outbox."""

    of: str = ""  # the `Tie.name` that these are for
    steps: dict[str, int] = {}  # the last, by fight
    journal: int = 0  # a campaign's last step
    fights_done: int = 0  # how many of a campaign's
    heading: str = ""  # the last
    waiting_for: str = ""  # a digest of whom the channel was last told to wait for
    waiting_in_secret: str = ""  # the same, for a direct message


class Posting(msgspec.Struct):
    after: int  # an ID of Discord's, which orders them by time. Nothing in the outbox was sent before it
    bookmarks: Bookmarks = msgspec.field(default_factory=Bookmarks)
    outbox: list[Outgoing] = []
    latest: int | None = None  # the post that is to have the buttons
    buttons: dict[int, list[Button]] = {}  # that each post has now
    board: int | None = None  # the message with the order of play
    drawn: str = ""  # a digest of what that shows
    pinned: bool = False


class Tie(msgspec.Struct):
    name: str  # of a fight or a campaign in the folder; empty while the channel is being untied
    gm: int  # who gets the direct messages
    posting: Posting
    claims: dict[str, int] = {}  # each character's player, by its identity
    offered: Choices = Choices()  # those of a campaign's last summary, which no button has room for


class Ties:
    def __init__(self, folder: Path) -> None:
        self.folder, self._path, self._saving = folder, folder / FILE_NAME, threading.Lock()
        try:
            self.by_channel = msgspec.json.decode(self._path.read_bytes(), type=dict[int, Tie])
        except FileNotFoundError:
            self.by_channel = {}
        except msgspec.MsgspecError:
            raise StorageError(
                f"{self._path} is damaged. Delete it, and tie your channels again. No fight will be lost."
            ) from None

    def save(self) -> None:
        with self._saving:
            write_file(self._path, msgspec.json.encode(self.by_channel), overwrite=True)


@contextmanager
def only_bot_in(folder: Path) -> Iterator[Ties]:
    """Two would post everything twice. SQLite's lock works on every system, and ends with its process."""
    lock = folder / f"{FILE_NAME}.lock"
    lock.touch()
    with closing(sqlite3.connect(lock, timeout=0)) as connection:
        try:
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise Refused(f"A bot is running on {folder} already. Stop that one first.") from None
        yield Ties(folder)
