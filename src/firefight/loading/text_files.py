"""A file's bytes, and its text in whichever encoding an editor saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from firefight.core.errors import BadInput
from firefight.core.names import suggestion
from firefight.loading.problems import Place, bad_file

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_END_OF_FILE = "\x1a"


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        if path.is_dir():
            raise BadInput(f"{path} is a folder. Name a file in it.")
        if path.exists() and not path.is_file():
            raise BadInput(f"{path} is not an ordinary file.")
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except FileNotFoundError:
        raise BadInput(f"There is no file {path}. {_near(path)}".strip()) from None
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    except ValueError:
        raise BadInput(f"{str(path)!r} cannot be the name of a file.") from None
    if len(data) > largest:
        raise BadInput(f"{path} is too large. The limit is {largest:,} bytes.")
    return data


def decode(data: bytes, origin: str) -> str:
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\x00" not in text:
            return _tidy(text)
    raise bad_file(Place(origin), "This is not a text file, or its encoding is unknown. Save it as UTF-8.")


def _tidy(text: str) -> str:
    """The text with one kind of line end, one way to write an accent, and no code fence from a forum."""
    text = re.sub(r"\r{1,2}\n|\r", "\n", text).lstrip("\ufeff").rstrip(_END_OF_FILE)
    return unicodedata.normalize("NFC", re.sub(r"(?m)^```\w* *$", "", text))


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # UTF-16 without a mark: in Latin script, every other byte is zero.
    if data[1::2].count(0) > len(data) // 4:
        return ("utf-16-le",)
    if data[::2].count(0) > len(data) // 4:
        return ("utf-16-be",)
    return ("utf-8", "cp1252")


def _near(path: Path) -> str:
    try:
        offer = suggestion(path.name, (neighbor.name for neighbor in path.parent.iterdir()))
    except OSError:
        return ""
    return offer if offer.startswith("Did you mean") else ""
