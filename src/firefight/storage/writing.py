"""Writing a file for a user: a report, a sheet, an export."""

import os
import re
import secrets
from itertools import count
from pathlib import Path

from firefight.core.errors import BadInput, StorageError
from firefight.storage.database import looks_like_a_database


def stem_for(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.lower()))[:60] or "untitled"


def unused_path(folder: Path, title: str, suffix: str = "") -> Path:
    names = (f"{stem_for(title)}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(folder / name for name in names if not os.path.lexists(folder / name))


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
