"""A saved fight: one SQLite file of steps, each holding the state that it left."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from threading import RLock
from typing import Any, Self

import msgspec

from firefight.core.errors import BadInput, StorageError
from firefight.storage import database, migrations
from firefight.storage.migrations import FORMAT_VERSION, check_version
from firefight.storage.records import (
    Bookmark,
    Head,
    Row,
    Step,
    sealed,
    step_from,
    step_row,
    unpacked,
    unsealed,
)

FIGHT_ID, CAMPAIGN_ID = 0x46495245, 0x46495243  # SQLite's application IDs: "FIRE" and "FIRC"
_STEP_COLUMNS = "id, parent, undone, round, command, dice, lines, checksum"


class FightFile:
    """Every read and write happens inside `reading` or `writing`, so other processes can share the file."""

    application_id = FIGHT_ID
    may_have_nobody = False

    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self.path = path
        self._db = connection
        self._lock = database.lock_for(path) if path else RLock()
        self._version = FORMAT_VERSION  # as of this transaction: another process may upgrade the file

    @classmethod
    def unsaved(cls, system: str, seed: int, library: dict[str, Any]) -> Self:
        """A fight with no steps yet, until `save_as` gives it a file."""
        made = cls(database.connect(None), None)
        made._db.execute(f"PRAGMA application_id = {cls.application_id}")
        for statement in (*migrations.FIRST_TABLES, *migrations.table_changes(1)):
            made._db.execute(statement)
        packed = zlib.compress(msgspec.json.encode(library))
        made._write("INSERT INTO fight VALUES ('', 0, ?, 0, 0, 0, 0)", packed)
        made._write_head(Head(system, seed, 0, 0, 0))
        return made

    @classmethod
    def open(cls, path: Path) -> Self:
        _check_it_is_ours(path, cls.application_id)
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

    def save_as(self, path: Path, overwrite: bool = False) -> Self:
        """A copy in a new file, which appears whole or not at all."""
        with self._lock:
            database.publish(self._db, path, overwrite)
        return self.open(path)

    def unsaved_copy(self) -> "FightFile":
        """It goes by this file's name in errors."""
        copy = FightFile(database.connect(None), None)
        with self.reading():
            self._db.backup(copy._db)
            database.check_pages(copy._db, self.path)
        copy.path = self.path
        return copy

    def contents(self) -> bytes:
        """The whole file as of one moment, whoever is writing to it."""
        with self.reading():
            database.check_pages(self._db, self.path)
            return self._db.serialize()

    def close(self) -> None:
        self._db.close()

    def reading(self) -> AbstractContextManager[None]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[None]:
        """Takes the write lock first, so what is read inside is still true when it commits."""
        return self._transaction("BEGIN IMMEDIATE")

    def head(self) -> Head:
        row = self._row("SELECT system, seed, drawn, cursor, revision, checksum, ? FROM fight", self._version)
        return Head(*unsealed(row, "its place in the fight")[0])

    def library(self) -> dict[str, Any]:
        written, _ = unpacked(self._row("SELECT library, ? FROM fight", self._version), "its library")
        return msgspec.json.decode(written, type=dict[str, Any])

    def state(self, step: int) -> bytes:
        """In the present format, whichever it was saved in."""
        saved, version = unpacked(self._steps("state", "id = ?", step).fetchone(), f"step {step}")
        head = self.head()
        return migrations.upgraded_state(saved, version, head.system, head.seed)

    def step(self, number: int) -> Step | None:
        row = self._steps(_STEP_COLUMNS, "id = ?", number).fetchone()
        return step_from(row) if row else None

    def steps(self, after: int = 0, last: int | None = None) -> list[Step]:
        """In the order given, the undone among them."""
        newest = self.newest()
        after = max(after, 0, newest - last if last else 0)
        rows = self._steps(_STEP_COLUMNS, "id > ? ORDER BY id", after).fetchall()
        if len(rows) != max(0, newest - after):
            raise sqlite3.DatabaseError("a step is missing")
        return [step_from(row) for row in rows]

    def each_step(self, numbers: range) -> Iterator[Step]:
        """Reads no more than is taken."""
        return (step_from(self._steps(_STEP_COLUMNS, "id = ?", number).fetchone()) for number in numbers)

    def steps_backwards(self) -> Iterator[Step]:
        return self.each_step(range(self.newest(), 0, -1))

    def newest(self) -> int:
        """The cursor counts, so that a last step that has been lost is looked for."""
        return max(self._db.execute("SELECT max(id) FROM steps").fetchone()[0] or 0, self.head().cursor)

    def append(self, step: Step, state: bytes, drawn: int) -> None:
        step.id, step.parent = self.newest() + 1, self.head().cursor
        self.restore(step, state)
        self.move_to(step.id, drawn)

    def restore(self, step: Step, state: bytes) -> None:
        """Puts in a step that already has its place in the history."""
        insert = f"INSERT INTO steps ({_STEP_COLUMNS}, format, state) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        self._write(insert, *step_row(step), zlib.compress(state))

    def move_to(self, step: int, drawn: int | None = None) -> None:
        head = self.head()
        head.cursor, head.revision = step, head.revision + 1
        head.drawn = head.drawn if drawn is None else drawn
        self._write_head(head)

    def undo(self) -> Step | None:
        row = self._steps(_STEP_COLUMNS, "id = ? AND parent", self.head().cursor).fetchone()
        return self._mark(row, undone=True) if row else None

    def redo(self) -> Step | None:
        """The latest step taken from here. A new command leaves nothing to redo, as it has no children."""
        row = self._steps(_STEP_COLUMNS, "parent = ? ORDER BY id DESC", self.head().cursor).fetchone()
        return self._mark(row, undone=False) if row else None

    def attach(self, content: bytes) -> str:
        """Keeps something large, such as a map, once. A state refers to it by the digest that this gives."""
        digest = hashlib.sha256(content).hexdigest()
        self._write("INSERT OR IGNORE INTO attachments VALUES (?, ?)", digest, content)
        return digest

    def attachments(self) -> list[str]:
        rows = self._db.execute("SELECT digest FROM attachments ORDER BY digest") if self._version > 1 else ()
        return [digest for (digest,) in rows]

    def attachment(self, digest: str) -> bytes:
        row = self._row("SELECT content FROM attachments WHERE digest = ?", digest)
        if not row or not isinstance(row[0], bytes) or hashlib.sha256(row[0]).hexdigest() != digest:
            raise sqlite3.DatabaseError("an attachment is not as it was saved")
        return row[0]

    def kept(self, key: str) -> str | None:
        """Something small that is outside the fight's history, such as the web links' secret."""
        row = self._row("SELECT value FROM kept WHERE key = ?", key)
        return str(row[0]) if row else None

    def keep(self, key: str, value: str) -> None:
        self._write("INSERT OR REPLACE INTO kept VALUES (?, ?)", key, value)

    def bookmarks(self) -> list[Bookmark]:
        try:
            marks = msgspec.json.decode(self.kept("posted") or "[]", type=list[Bookmark])
        except msgspec.MsgspecError:
            return []  # the worst that can come of it is a post that repeats itself
        newest = self.newest()
        return [mark for mark in marks if 0 <= mark.after <= newest and 0 <= mark.through <= newest]

    def keep_bookmark(self, mark: Bookmark) -> None:
        marks = {one.format: one for one in (*self.bookmarks(), mark)}
        self.keep("posted", msgspec.json.encode(list(marks.values())).decode())

    def _row(self, query: str, *values: object) -> Row | None:
        row: Row | None = self._db.execute(query, values).fetchone()
        return row

    def _steps(self, columns: str, where: str, value: int) -> sqlite3.Cursor:
        version = "format" if self._version > 1 else "1"
        return self._db.execute(f"SELECT {columns}, {version} FROM steps WHERE {where}", (value,))

    def _mark(self, row: Row, undone: bool) -> Step:
        (number, parent, _, *rest), version = unsealed(row, "a step")
        self.state(parent if undone else number)  # never move onto one that cannot be read
        marked = sealed((number, parent, int(undone), *rest), version)
        self._write("UPDATE steps SET undone = ?, checksum = ? WHERE id = ?", undone, marked[-2], number)
        self.move_to(parent if undone else number)
        return step_from(marked)

    def _write_head(self, head: Head) -> None:
        update = "UPDATE fight SET system = ?, seed = ?, drawn = ?, cursor = ?, revision = ?, checksum = ?"
        self._write(update, *sealed(msgspec.structs.astuple(head))[:-1])

    def _write(self, statement: str, *values: object) -> None:
        """The first write upgrades an older file, in the same transaction: both happen, or neither."""
        if self._version < FORMAT_VERSION:
            head = self.head()
            for change in migrations.table_changes(self._version):
                self._db.execute(change)
            self._version = FORMAT_VERSION
            self._write_head(head)
        self._db.execute(statement, values)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with self._lock, database.explained(self.path):
            if self._db.in_transaction:  # part of a larger one, which this thread began
                yield
                return
            self._db.execute(begin)
            try:
                (self._version,) = self._db.execute("PRAGMA user_version").fetchone()
                check_version(self.path, self._version)
                yield
                self._db.execute("COMMIT")
            finally:
                if self._db.in_transaction:
                    self._db.execute("ROLLBACK")


def _check_it_is_ours(path: Path, application_id: int) -> None:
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
    if (found := database.application_id(header)) == CAMPAIGN_ID != application_id:
        raise StorageError(f"{path} is a campaign's own file. Try: firefight campaign show {path.parent}")
    if found != application_id:
        raise StorageError(f"{path} is not a saved fight: it is a database from some other program.")
    check_version(path, int.from_bytes(header[60:64]))
