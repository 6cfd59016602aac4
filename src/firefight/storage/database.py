"""Using an SQLite file safely, and saying plainly what went wrong with one."""

import os
import secrets
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path, PurePath
from threading import RLock
from urllib.parse import quote

import msgspec

from firefight.core.errors import BadInput, StorageError

MAGIC = b"SQLite format 3\0"
HEADER_BYTES = 100
_WAIT_SECONDS = 20
_LARGEST_CHECKED_IN_FULL = 1_000_000  # bytes; any more would slow down each command of a long fight
_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    "SQLITE_IOERR": "the disk is full or failing",
    "SQLITE_READONLY_DBMOVED": "it has been moved or replaced since it was opened",
    "SQLITE_READONLY": "it, or its folder, is read-only",
    "SQLITE_CANTOPEN": "its folder is read-only",
    "SQLITE_BUSY": "another program has kept it locked",
}
_locks: dict[str, AbstractContextManager[bool]] = {}


def lock_for(path: Path) -> AbstractContextManager[bool]:
    """Threads take turns at a file. On POSIX, closing it in one would drop SQLite's locks in another."""
    return _locks.setdefault(os.path.realpath(path), RLock())


def header(path: Path) -> bytes:
    with lock_for(path), path.open("rb") as file:
        return file.read(HEADER_BYTES)


def application_id(header: bytes) -> int:
    """Which program's database it is, or 0."""
    return int.from_bytes(header[68:72]) if header.startswith(MAGIC) else 0


def looks_like_a_database(path: Path) -> bool:
    try:
        return header(path).startswith(MAGIC)
    except OSError:
        return False


def connect(path: Path | None) -> sqlite3.Connection:
    """With no path, it is in memory while it is small, and then in a temporary file of SQLite's own."""
    uri = uri_of(path.resolve()) if path else ""
    return sqlite3.connect(
        uri, uri=True, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
    )


def uri_of(path: PurePath) -> str:
    """The path as it stands. `as_uri` would make a host of a Windows share's server, which SQLite refuses."""
    return f"file:{quote(os.fsencode(path), safe='')}?mode=rw"


def check_whole(connection: sqlite3.Connection, path: Path) -> None:
    """Inside a transaction, so that no writer is halfway through."""
    pages, size = (connection.execute(f"PRAGMA page_{what}").fetchone()[0] for what in ("count", "size"))
    if path.stat().st_size < pages * size:
        raise damaged(path, "it has been cut short")
    if pages * size <= _LARGEST_CHECKED_IN_FULL:
        check_pages(connection, path)


def check_pages(connection: sqlite3.Connection, path: Path | None) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise damaged(path, "its pages do not fit together")


def publish(source: sqlite3.Connection, path: Path, overwrite: bool) -> None:
    """Copies a database to a draft beside the path, and only then gives it that name."""
    with explained(path):
        if path.is_dir():
            raise BadInput(f"{path} is a folder. Name a file for the fight.")
        if not path.parent.is_dir():
            raise StorageError(f"Cannot write {path}: there is no folder {path.parent}.")
        draft = path.with_name(f".{secrets.token_hex(6)}.fight-draft")
        try:
            with closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
            _rename(draft, path, overwrite)
        finally:
            for litter in (draft, _journal(draft)):
                if litter.exists():
                    litter.unlink()


def damaged(path: Path | None, how: str) -> StorageError:
    return StorageError(f"{path or 'The fight'} is damaged ({how}). It has been left as it is.")


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    name = path or "the fight"
    try:
        yield
    except OSError as error:
        raise StorageError(f"Cannot write {name}: {error.strerror}. Nothing was changed.") from None
    except (sqlite3.Error, zlib.error, msgspec.MsgspecError, UnicodeDecodeError) as error:
        kind = getattr(error, "sqlite_errorname", "")
        cause = next((cause for start, cause in _CAUSES.items() if kind.startswith(start)), None)
        if cause:
            raise StorageError(f"Cannot write {name}: {cause}. Nothing was changed.") from None
        raise damaged(path, str(error)[:100]) from None


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _rename(draft: Path, path: Path, overwrite: bool) -> None:
    taken = BadInput(f"{path} already exists. Choose another name, or replace it with --force.")
    if not overwrite and path.exists():
        raise taken
    _journal(path).unlink(missing_ok=True)  # the old file's would be played back into the new one
    if not overwrite:
        try:
            return os.link(draft, path)  # unlike a rename, this cannot replace a file made meanwhile
        except FileExistsError:
            raise taken from None
        except OSError:
            pass  # a file system without hard links
    draft.replace(path)
    return None
