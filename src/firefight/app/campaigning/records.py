"""What a campaign knows besides its party's state. It is saved with every step, so undo takes it back too."""

from typing import Any

import msgspec

from firefight.core.library import Library


class Member(msgspec.Struct):
    names: list[str] = []  # every one that it has had, by which an encounter may place it
    away: bool = False  # it rests with the others, and goes to no fight
    stock: dict[str, int] = {}  # the most that it has had of each supply
    file: str = ""  # the character file that it came from
    entry: dict[str, Any] = {}  # that file as it was then, as a library keeps it


class Fought(msgspec.Struct):
    file: str
    title: str
    began: int  # by the campaign's clock
    outcome: str = ""  # empty until it has been written back


class Record(msgspec.Struct):
    clock: int = 0  # seconds since the campaign began
    members: dict[str, Member] = {}  # by identity
    fights: list[Fought] = []
    content: dict[str, Any] = {}  # by the name of the file that it was taken from
    rulings: dict[str, str] = {}  # the switches that the GM has set, over any in the content
    library: Library = {}  # read from those two
    digests: dict[str, str] = {}  # of each file that has been taken in, as it was then

    @property
    def current(self) -> Fought | None:
        """The fight that the party is in."""
        return self.fights[-1] if self.fights and not self.fights[-1].outcome else None
