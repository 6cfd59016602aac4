"""A saved fight: one SQLite file of steps, each holding the state that it left. See docs/fight-files.md."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import RLock
from typing import Any

import msgspec

from firefight.core.dice import Rolled
from firefight.core.errors import BadInput, StorageError
from firefight.core.lines import Line
from firefight.storage import database

FORMAT_VERSION = 1
APPLICATION_ID = 0x46495245  # "FIRE"
_SCHEMA = f"""
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {FORMAT_VERSION};
    CREATE TABLE fight (
        system TEXT NOT NULL, seed INTEGER NOT NULL, library BLOB NOT NULL,
        drawn INTEGER NOT NULL, cursor INTEGER NOT NULL, revision INTEGER NOT NULL, checksum INTEGER
    );
    CREATE TABLE steps (
        id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, undone INTEGER NOT NULL, round INTEGER NOT NULL,
        command TEXT NOT NULL, dice BLOB NOT NULL, lines BLOB NOT NULL, checksum INTEGER, state BLOB NOT NULL
    );
    CREATE INDEX steps_by_parent ON steps (parent);
    CREATE TABLE kept (key TEXT PRIMARY KEY, value TEXT NOT NULL);
"""
_STEP = "SELECT id, parent, undone, round, command, dice, lines, checksum FROM steps"
_HEAD = "SELECT system, seed, drawn, cursor, revision, checksum FROM fight"


class Head(msgspec.Struct):
    system: str
    seed: int
    drawn: int  # faces taken from the seed's stream; undo never winds this back
    cursor: int  # the step whose state is the present one
    revision: int  # goes up with every command, undo and redo


@dataclass(slots=True)
class Step:
    command: str
    round: int  # when the command was given
    dice: list[Rolled]
    lines: list[Line]
    id: int = 0
    parent: int = 0
    undone: bool = False

    @property
    def overridden(self) -> bool:
        return any(line.overridden for line in self.lines)


class Bookmark(msgspec.Struct, frozen=True):
    """The steps that the last post in a format came after, and ran up to."""

    format: str
    after: int = 0
    through: int = 0


class FightFile:
    """Every read and write happens inside `reading` or `writing`, so other processes can share the file."""

    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self.path = path
        self._db = connection
        self._lock = database.lock_for(path) if path else RLock()

    @classmethod
    def in_memory(cls, system: str, seed: int, library: dict[str, Any]) -> "FightFile":
        """A fight with no steps yet, until `save_as` gives it a file."""
        made = cls(database.connect(None), None)
        made._db.executescript(_SCHEMA)
        packed = zlib.compress(msgspec.json.encode(library))
        made._db.execute("INSERT INTO fight VALUES ('', 0, ?, 0, 0, 0, 0)", (packed,))
        made._write_head(Head(system, seed, 0, 0, 0))
        return made

    @classmethod
    def open(cls, path: Path) -> "FightFile":
        _check_it_is_ours(path)
        with database.explained(path):
            opened = cls(database.connect(path), path)
        try:
            with opened.reading():
                database.check_whole(opened._db, path)
                opened.head()
        except StorageError:
            opened.close()
            raise
        return opened

    def save_as(self, path: Path, overwrite: bool = False) -> "FightFile":
        """A copy in a new file, which appears whole or not at all."""
        with self._lock:
            database.publish(self._db, path, overwrite)
        return FightFile.open(path)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def reading(self) -> Iterator[None]:
        with self._transaction("BEGIN"):
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Takes the write lock first, so what is read inside is still true when it commits."""
        with self._transaction("BEGIN IMMEDIATE"):
            yield

    def head(self) -> Head:
        return Head(*_checked(self._db.execute(_HEAD).fetchone(), "its place in the fight"))

    def library(self) -> dict[str, Any]:
        packed = _unpacked(self._db.execute("SELECT library FROM fight").fetchone(), "its library")
        return msgspec.json.decode(packed, type=dict[str, Any])

    def state(self, step: int) -> bytes:
        row = self._db.execute("SELECT state FROM steps WHERE id = ?", (step,)).fetchone()
        return _unpacked(row, f"step {step}")

    def step(self, number: int) -> Step | None:
        row = self._db.execute(f"{_STEP} WHERE id = ?", (number,)).fetchone()
        return _step(row) if row else None

    def steps(self, after: int = 0, last: int | None = None) -> list[Step]:
        """In the order given, the undone among them."""
        newest = max(self._newest(), self.head().cursor)
        after = max(after, 0, newest - last if last else 0)
        rows = self._db.execute(f"{_STEP} WHERE id > ? ORDER BY id", (after,)).fetchall()
        if len(rows) != max(0, newest - after):
            raise sqlite3.DatabaseError("a step is missing")
        return [_step(row) for row in rows]

    def steps_backwards(self) -> Iterator[Step]:
        for number in range(self._newest(), 0, -1):
            if (step := self.step(number)) is None:
                raise sqlite3.DatabaseError("a step is missing")
            yield step

    def append(self, step: Step, state: bytes, drawn: int) -> None:
        step.id, step.parent = self._newest() + 1, self.head().cursor
        self.restore(step, state)
        self.move_to(step.id, drawn)

    def restore(self, step: Step, state: bytes) -> None:
        """Puts in a step that already has its place in the history."""
        self._db.execute(
            "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (*_row(step), zlib.compress(state))
        )

    def move_to(self, step: int, drawn: int | None = None) -> None:
        head = self.head()
        head.cursor, head.revision = step, head.revision + 1
        head.drawn = head.drawn if drawn is None else drawn
        self._write_head(head)

    def undo(self) -> Step | None:
        step = self.step(self.head().cursor)
        return self._mark(step, undone=True) if step and step.parent else None

    def redo(self) -> Step | None:
        """The latest step taken from here. A new command leaves nothing to redo, as it has no children."""
        row = self._db.execute(f"{_STEP} WHERE parent = ? ORDER BY id DESC", (self.head().cursor,)).fetchone()
        return self._mark(_step(row), undone=False) if row else None

    def kept(self, key: str) -> str | None:
        """Something small that is outside the fight's history, such as the web links' secret."""
        row = self._db.execute("SELECT value FROM kept WHERE key = ?", (key,)).fetchone()
        return str(row[0]) if row else None

    def keep(self, key: str, value: str) -> None:
        self._db.execute("INSERT OR REPLACE INTO kept VALUES (?, ?)", (key, value))

    def bookmarks(self) -> list[Bookmark]:
        try:
            marks = msgspec.json.decode(self.kept("posted") or "[]", type=list[Bookmark])
        except msgspec.MsgspecError:
            return []  # the worst that can come of it is a post that repeats itself
        newest = self._newest()
        return [mark for mark in marks if 0 <= mark.after <= newest and 0 <= mark.through <= newest]

    def keep_bookmark(self, mark: Bookmark) -> None:
        marks = {one.format: one for one in (*self.bookmarks(), mark)}
        self.keep("posted", msgspec.json.encode(list(marks.values())).decode())

    def _newest(self) -> int:
        return int(self._db.execute("SELECT max(id) FROM steps").fetchone()[0] or 0)

    def _mark(self, step: Step, undone: bool) -> Step:
        step.undone = undone
        self.state(step.parent if undone else step.id)  # never move onto one that cannot be read
        changes = (undone, _row(step)[-1], step.id)
        self._db.execute("UPDATE steps SET undone = ?, checksum = ? WHERE id = ?", changes)
        self.move_to(step.parent if undone else step.id)
        return step

    def _write_head(self, head: Head) -> None:
        self._db.execute(
            "UPDATE fight SET system = ?, seed = ?, drawn = ?, cursor = ?, revision = ?, checksum = ?",
            _with_checksum(*msgspec.structs.astuple(head)),
        )

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with self._lock, database.explained(self.path):
            if self._db.in_transaction:  # part of a larger one, which this thread began
                yield
                return
            self._db.execute(begin)
            try:
                yield
                self._db.execute("COMMIT")
            finally:
                if self._db.in_transaction:
                    self._db.execute("ROLLBACK")


def _row(step: Step) -> tuple[Any, ...]:
    dice, lines = msgspec.json.encode(step.dice), msgspec.json.encode(step.lines)
    return _with_checksum(step.id, step.parent, int(step.undone), step.round, step.command, dice, lines)


def _step(row: Any) -> Step:
    number, parent, undone, round_, command, dice, lines = _checked(row, "a step")
    rolled, said = msgspec.json.decode(dice, type=list[Rolled]), msgspec.json.decode(lines, type=list[Line])
    return Step(command, round_, rolled, said, number, parent, bool(undone))


def _with_checksum(*values: object) -> tuple[Any, ...]:
    """SQLite keeps none of its own, so a changed byte would otherwise be read as a changed fight."""
    return (*values, zlib.crc32(msgspec.msgpack.encode(values)))


def _checked(row: Any, what: str) -> Any:
    if row is None or row != _with_checksum(*row[:-1]):
        raise sqlite3.DatabaseError(f"{what} is not as it was saved")
    return row[:-1]


def _unpacked(row: Any, what: str) -> bytes:
    if row is None or not isinstance(row[0], bytes):
        raise sqlite3.DatabaseError(f"{what} is missing")
    return zlib.decompress(row[0])  # which has a checksum


def _check_it_is_ours(path: Path) -> None:
    """By its header, since SQLite may repair, and so alter, a database that it opens."""
    try:
        header = database.header(path)
    except FileNotFoundError:
        raise BadInput(
            f"There is no fight at {path}. Start one with: firefight new ENCOUNTER FIGHT"
        ) from None
    except OSError as error:
        raise StorageError(f"Cannot read {path}: {error.strerror}.") from None
    if len(header) < database.HEADER_BYTES and database.MAGIC.startswith(header[: len(database.MAGIC)]):
        raise database.damaged(path, "it has been cut short" if header else "it is empty")
    if not header.startswith(database.MAGIC):
        way = "import JSON FIGHT" if header.startswith(b"{") else "new ENCOUNTER FIGHT"
        raise StorageError(f"{path} is not a saved fight. To make one from it, try: firefight {way}")
    if int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise StorageError(f"{path} is not a saved fight: it is a database from some other program.")
    check_version(path, int.from_bytes(header[60:64]))


def check_version(path: Path, version: int) -> None:
    if version > FORMAT_VERSION:
        raise StorageError(f"{path} was saved by a newer Firefight, in format {version}. Upgrade to open it.")
    if version < 1:
        raise database.damaged(path, "it has no format version")
