"""Where compiled rules are kept: one file for each version of each game."""

import hashlib
import os
import uuid
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

MOST_FILES = 12
_CHECK_BYTES = hashlib.sha256().digest_size


def cache_folder() -> Path:
    return Path(os.environ.get("FIREFIGHT_CACHE") or user_cache_path("firefight", appauthor=False))


def fetch(digest: str) -> bytes | None:
    """None for a file that is missing or damaged, since damaged machine code would crash the process."""
    try:
        held = _path(digest).read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        os.utime(_path(digest))  # so that pruning spares what is in use
    check, code = held[:_CHECK_BYTES], held[_CHECK_BYTES:]
    return code if check == _check(digest, code) else None


def keep(digest: str, code: bytes) -> None:
    """The file appears whole or not at all. With nowhere to write, each run compiles for itself."""
    draft = _path(f"{digest}-{uuid.uuid4().hex}")
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(_check(digest, code) + code)
            draft.replace(_path(digest))
        finally:
            draft.unlink(missing_ok=True)
        _prune()


def _path(name: str) -> Path:
    return cache_folder() / f"rules-{name}.compiled"


def _check(digest: str, code: bytes) -> bytes:
    return hashlib.sha256(digest.encode() + code).digest()


def _prune() -> None:
    files = sorted(cache_folder().glob(_path("*").name), key=lambda file: file.stat().st_mtime)
    for file in files[:-MOST_FILES]:
        file.unlink(missing_ok=True)
