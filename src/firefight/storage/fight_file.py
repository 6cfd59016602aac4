"""A saved fight: one SQLite file of steps, each holding the state that it left. See docs/fight-files.md."""

import os
import secrets
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from firefight.core.dice import Rolled
from firefight.core.errors import BadInput, StorageError
from firefight.core.lines import Line

FORMAT_VERSION = 1
APPLICATION_ID = 0x46495245  # "FIRE"
POSTED = "posted"  # the key that keeps how far the fight has been posted
_SQLITE_MAGIC = b"SQLite format 3\0"
_WAIT_SECONDS = 20
_SCHEMA = f"""
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {FORMAT_VERSION};
    CREATE TABLE fight (
        system TEXT NOT NULL, seed INTEGER NOT NULL, library BLOB NOT NULL,
        drawn INTEGER NOT NULL, cursor INTEGER NOT NULL, revision INTEGER NOT NULL
    );
    CREATE TABLE steps (
        id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, undone INTEGER NOT NULL, round INTEGER NOT NULL,
        command TEXT NOT NULL, dice BLOB NOT NULL, lines BLOB NOT NULL, state BLOB NOT NULL
    );
    CREATE INDEX steps_by_parent ON steps (parent);
    CREATE TABLE kept (key TEXT PRIMARY KEY, value TEXT NOT NULL);
"""
_STEP = "SELECT id, parent, undone, round, command, dice, lines FROM steps"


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


def looks_like_a_database(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(_SQLITE_MAGIC)) == _SQLITE_MAGIC
    except OSError:
        return False


class FightFile:
    """Every read and write happens inside `reading` or `writing`, so other processes can share the file."""

    def __init__(self, database: sqlite3.Connection, path: Path | None) -> None:
        self.path = path
        self._db = database
        self._lock = threading.RLock()

    @classmethod
    def in_memory(cls, system: str, seed: int, library: dict[str, Any]) -> "FightFile":
        """A fight with no steps yet, until `save_as` gives it a file."""
        database = _connect(":memory:")
        database.executescript(_SCHEMA)
        database.execute(
            "INSERT INTO fight VALUES (?, ?, ?, 0, 0, 0)", (system, seed, msgspec.json.encode(library))
        )
        return cls(database, None)

    @classmethod
    def open(cls, path: Path) -> "FightFile":
        _check_it_is_ours(path)
        with _explained(path):
            opened = cls(_connect(f"{path.resolve().as_uri()}?mode=rw"), path)
        try:
            with opened.reading():
                version = opened._db.execute("PRAGMA user_version").fetchone()[0]
                if version > FORMAT_VERSION:
                    raise StorageError(
                        f"{path} was saved by a newer Firefight, in format {version}. Upgrade to open it."
                    )
                opened.head()
        except StorageError:
            opened.close()
            raise
        return opened

    def save_as(self, path: Path, overwrite: bool = False) -> "FightFile":
        """A copy in a new file, which appears whole or not at all."""
        if path.is_dir():
            raise BadInput(f"{path} is a folder. Name a file for the fight.")
        if not path.parent.is_dir():
            raise StorageError(f"Cannot write {path}: there is no folder {path.parent}.")
        draft = path.with_name(f".{secrets.token_hex(6)}.fight-draft")
        with _explained(path):
            try:
                with closing(sqlite3.connect(draft)) as copy:
                    self._db.backup(copy)
                _publish(draft, path, overwrite)
            finally:
                draft.unlink(missing_ok=True)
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
        row = self._db.execute("SELECT system, seed, drawn, cursor, revision FROM fight").fetchone()
        return msgspec.convert(dict(zip(Head.__struct_fields__, row or (), strict=False)), Head)

    def library(self) -> dict[str, Any]:
        stored = self._db.execute("SELECT library FROM fight").fetchone()[0]
        return msgspec.json.decode(stored, type=dict[str, Any])

    def state(self, step: int) -> bytes:
        row = self._db.execute("SELECT state FROM steps WHERE id = ?", (step,)).fetchone()
        if row is None or not isinstance(row[0], bytes):
            raise sqlite3.DatabaseError(f"step {step} is missing")
        return zlib.decompress(row[0])

    def steps(self, after: int = 0, last: int | None = None) -> list[Step]:
        """In the order given, the undone among them."""
        rows = self._db.execute(f"{_STEP} WHERE id > ? ORDER BY id DESC LIMIT ?", (after, last or -1))
        return [_step(row) for row in rows][::-1]

    def step(self, number: int) -> Step | None:
        row = self._db.execute(f"{_STEP} WHERE id = ?", (number,)).fetchone()
        return _step(row) if row else None

    def append(self, step: Step, state: bytes, drawn: int) -> None:
        step.parent = self.head().cursor
        dice, lines = msgspec.json.encode(step.dice), msgspec.json.encode(step.lines)
        row = (step.parent, step.round, step.command, dice, lines, zlib.compress(state))
        step.id = self._db.execute("INSERT INTO steps VALUES (NULL, ?, 0, ?, ?, ?, ?, ?)", row).lastrowid or 0
        self._db.execute("UPDATE fight SET drawn = ?", (drawn,))
        self._move_to(step.id)

    def undo(self) -> Step | None:
        row = self._db.execute(f"{_STEP} WHERE id = ? AND parent > 0", (self.head().cursor,)).fetchone()
        return self._mark(_step(row), undone=True) if row else None

    def redo(self) -> Step | None:
        """The latest step taken from here. A new command leaves nothing to redo, as it has no children."""
        row = self._db.execute(f"{_STEP} WHERE parent = ? ORDER BY id DESC", (self.head().cursor,)).fetchone()
        return self._mark(_step(row), undone=False) if row else None

    def kept(self, key: str) -> str | None:
        """Something small that is outside the fight's history, such as how far it has been posted."""
        row = self._db.execute("SELECT value FROM kept WHERE key = ?", (key,)).fetchone()
        return str(row[0]) if row else None

    def keep(self, key: str, value: str) -> None:
        self._db.execute("INSERT OR REPLACE INTO kept VALUES (?, ?)", (key, value))

    def _mark(self, step: Step, undone: bool) -> Step:
        self._db.execute("UPDATE steps SET undone = ? WHERE id = ?", (undone, step.id))
        self._move_to(step.parent if undone else step.id)
        return step

    def _move_to(self, step: int) -> None:
        self._db.execute("UPDATE fight SET cursor = ?, revision = revision + 1", (step,))

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with self._lock, _explained(self.path):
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


def _connect(uri: str) -> sqlite3.Connection:
    return sqlite3.connect(
        uri, uri=True, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
    )


def _step(row: Any) -> Step:
    number, parent, undone, round_, command, dice, lines = row
    rolled, said = msgspec.json.decode(dice, type=list[Rolled]), msgspec.json.decode(lines, type=list[Line])
    return Step(command, round_, rolled, said, number, parent, bool(undone))


def _check_it_is_ours(path: Path) -> None:
    """By its header, since SQLite may repair, and so alter, a database that it opens."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        raise BadInput(
            f"There is no fight at {path}. Start one with: firefight new ENCOUNTER FIGHT"
        ) from None
    except OSError as error:
        raise StorageError(f"Cannot read {path}: {error.strerror}.") from None
    if not header.startswith(_SQLITE_MAGIC):
        raise StorageError(
            f"{path} is not a saved fight. If it is an encounter, start a fight from it with: firefight new"
        )
    if header[68:72] != APPLICATION_ID.to_bytes(4, "big"):
        raise StorageError(f"{path} is not a saved fight: it is a database from some other program.")


def _publish(draft: Path, path: Path, overwrite: bool) -> None:
    taken = BadInput(f"{path} already exists. Choose another name, or replace it with --force.")
    if not overwrite and path.exists():
        raise taken
    # A journal left by the old file would be played back into the new one.
    path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
    if not overwrite:
        try:
            return os.link(draft, path)  # unlike a rename, this cannot replace a file made meanwhile
        except FileExistsError:
            raise taken from None
        except OSError:
            pass  # a file system without hard links
    draft.replace(path)
    return None


@contextmanager
def _explained(path: Path | None) -> Iterator[None]:
    name = path or "The fight"
    try:
        yield
    except OSError as error:
        raise StorageError(f"Cannot write {name}: {error.strerror}. Nothing was changed.") from None
    except (sqlite3.Error, zlib.error, msgspec.MsgspecError) as error:
        kind = getattr(error, "sqlite_errorname", "").split("_")[1:2]
        causes = {
            "FULL": "the disk is full",
            "IOERR": "the disk is full or failing",
            "READONLY": "it, or its folder, is read-only",
            "CANTOPEN": "its folder is read-only",
            "BUSY": "another program has kept it locked",
        }
        if kind and kind[0] in causes:
            raise StorageError(f"Cannot write {name}: {causes[kind[0]]}. Nothing was changed.") from None
        raise StorageError(f"{name} is damaged ({error}). It has been left as it is.") from None
