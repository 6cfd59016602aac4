"""Writing a file for a user: a report, a sheet, an export."""

import secrets
from pathlib import Path

from firefight.core.errors import BadInput, StorageError
from firefight.storage.database import looks_like_a_database


def write_file(path: Path, data: bytes, overwrite: bool) -> None:
    """The file appears whole or not at all, and a saved fight is never what it replaces."""
    if looks_like_a_database(path):
        raise BadInput(f"{path} is a saved fight. Choose another name.")
    if path.exists() and not overwrite:
        raise BadInput(f"{path} already exists. Choose another name, or replace it with --force.")
    draft = path.parent / f".{secrets.token_hex(6)}.draft"
    try:
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from None
