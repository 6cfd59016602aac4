"""Where faces come from: a seeded stream, or real dice."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

from firefight.core.errors import BadInput, DieNeeded
from firefight.core.limits import LARGEST_SEED
from firefight.core.names import listed
from firefight.core.quantities import plain_signs

# SplitMix64: it is a few instructions when compiled, and any seed is as good as any other.
STRIDE = 0x9E3779B97F4A7C15
MIXERS = (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
_BITS = 2**64 - 1


def mix(bits: int) -> int:
    bits = (bits ^ bits >> 30) * MIXERS[0] & _BITS
    bits = (bits ^ bits >> 27) * MIXERS[1] & _BITS
    return bits ^ bits >> 31


def fresh_seed() -> int:
    """Too many to guess from the rolls, and few enough digits to survive JavaScript."""
    return secrets.randbits(52)


def checked_seed(seed: int | None) -> int:
    """A fresh one if none is given."""
    if seed is not None and not 0 <= seed <= LARGEST_SEED:
        raise BadInput(f"A seed is a whole number from 0 to {LARGEST_SEED:,}.")
    return fresh_seed() if seed is None else seed


class Stream:
    """The faces of one seed. Play, the Python engine and the compiled one all draw the same."""

    __slots__ = ("_origin", "drawn")

    def __init__(self, seed: int, drawn: int = 0) -> None:
        self._origin = mix(seed + STRIDE & _BITS)
        self.drawn = drawn

    def face(self, sides: int) -> int:
        self.drawn += 1
        return ((mix(self._origin + self.drawn * STRIDE & _BITS) >> 32) * sides >> 32) + 1


@dataclass(frozen=True, slots=True)
class Rolled:
    sides: int
    face: int
    entered: bool


@dataclass(slots=True)
class Dice:
    """Uses up the faces rolled by hand, then the stream. A None among them is left to the stream."""

    stream: Stream
    entered: Sequence[int | None] = ()
    all_by_hand: bool = False
    rolled: list[Rolled] = field(default_factory=list)
    earlier: Sequence[
        Rolled
    ] = ()  # by a command that is being run again. They come first, and are not `rolled`
    repeated: int = 0

    def roll(self, sides: int, purpose: str) -> Rolled:
        if self.repeated < len(self.earlier):
            self.repeated += 1
            return self.earlier[self.repeated - 1]
        given = len(self.rolled) < len(self.entered)
        if not given and self.all_by_hand:
            raise DieNeeded(sides, purpose)
        face = self.entered[len(self.rolled)] if given else None
        if face is not None and not 1 <= face <= sides:
            raise BadInput(f"{purpose} is rolled on a d{sides}, which has no face {face}.")
        self.rolled.append(Rolled(sides, face or self.stream.face(sides), entered=face is not None))
        return self.rolled[-1]

    @property
    def left_over(self) -> list[int]:
        return [face for face in self.entered[len(self.rolled) :] if face is not None]


def not_needed(faces: Sequence[int | None]) -> list[str]:
    """A note about faces that were left over, if any were."""
    unused = [str(face) for face in faces if face is not None]
    return [f"Faces not needed: {listed(unused, 'and')}."] if unused else []


def read_faces(text: str | None) -> list[int | None]:
    """Faces as in `17,4`. A question mark is a die for Firefight to roll."""
    if not text:
        return []
    words = re.split(r"[\s,;]+", plain_signs(text).strip(" ,;"))
    if not all(re.fullmatch(r"\?|[0-9]{1,6}", word) for word in words):
        raise BadInput(
            f"'{text}' is not a list of faces. Write them like 17,4, with ? for one not rolled by hand."
        )
    return [None if word == "?" else int(word) for word in words]
