"""What a fight file holds, and how each thing becomes a row with a checksum."""

import sqlite3
import zlib
from dataclasses import dataclass
from typing import Any

import msgspec

from firefight.core.dice import Rolled
from firefight.core.lines import Line
from firefight.storage.migrations import FORMAT_VERSION, upgraded_lines

Row = tuple[Any, ...]  # some columns, then their checksum, then the format that they were saved in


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


def step_row(step: Step) -> Row:
    dice, lines = msgspec.json.encode(step.dice), msgspec.json.encode(step.lines)
    return sealed((step.id, step.parent, int(step.undone), step.round, step.command, dice, lines))


def step_from(row: Row | None) -> Step:
    (number, parent, undone, round_, command, dice, lines), version = unsealed(row, "a step")
    rolled = msgspec.json.decode(dice, type=list[Rolled])
    said = msgspec.json.decode(upgraded_lines(lines, version), type=list[Line])
    return Step(command, round_, rolled, said, number, parent, bool(undone))


def sealed(columns: tuple[Any, ...], version: int = FORMAT_VERSION) -> Row:
    """SQLite keeps no checksums, so a changed byte would otherwise be read as a changed fight.

    The sum depends on the format, which stops an older Firefight that had the file open before its upgrade.
    """
    return (*columns, zlib.crc32(msgspec.msgpack.encode(columns), version - 1), version)


def unsealed(row: Row | None, what: str) -> tuple[tuple[Any, ...], int]:
    if row is None or not _is_a_format(row[-1]) or row != sealed(row[:-2], row[-1]):
        raise sqlite3.DatabaseError(f"{what} is not as it was saved")
    return row[:-2], row[-1]


def unpacked(row: Row | None, what: str) -> tuple[bytes, int]:
    """From a compressed column and its format. zlib has a checksum of its own."""
    if row is None or not isinstance(row[0], bytes) or not _is_a_format(row[1]):
        raise sqlite3.DatabaseError(f"{what} is missing")
    return zlib.decompress(row[0]), row[1]


def _is_a_format(version: object) -> bool:
    return isinstance(version, int) and 1 <= version <= FORMAT_VERSION
