"""What reading a user's files gives. Kept apart from the reader, which is slow to import."""

from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from firefight.core.state import Combatant, Fight

F = TypeVar("F", bound=Fight, covariant=True)
C = TypeVar("C", bound=Combatant, covariant=True)

# The group's own content and the encounter's own entries, as plain JSON. It is saved with the fight, so
# that reinforcements need none of the source files.
Library = dict[str, Any]


@dataclass(frozen=True)
class Loaded(Generic[F]):
    fight: F  # at round 0, with no dice rolled
    warnings: list[str]
    library: Library
    distance: float  # between sides that are not placed


class Recruit(NamedTuple, Generic[C]):
    combatant: C
    side: str  # empty when its entry names none
