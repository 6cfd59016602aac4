"""What compiled rules work out once for a whole batch of fights, and the room that they work in.

These are `scratch`: never saved, and made afresh whenever Python asks. So they cannot go stale at the table.
"""

from dataclasses import dataclass, field

from firefight.core.state import NOBODY
from firefight.games.sla.state.turn import Course, Order


@dataclass(kw_only=True, eq=False)
class Outset:
    """Of the whole fight, as the batch finds it."""

    has_grenades: bool
    has_ebb: bool  # or anything else that goes off in the next phase
    opens_alike: bool  # no die can be rolled before the first orders have been given


@dataclass(kw_only=True, eq=False)
class Schedule:
    phases: int = 0  # a bit for each in which a combatant acts with no effect on it; 0 until that is known


@dataclass(kw_only=True, eq=False)
class Queues:
    """Room to list, for each combatant, those who wait for it to move."""

    first: list[int]
    behind: list[int]  # the next who waits for the same one


@dataclass(kw_only=True, eq=False)
class Agenda:
    """Room to list who has something to do in a phase, and in which of its steps."""

    actors: list[int]
    stages: list[int]


@dataclass(kw_only=True, eq=False)
class Counts:
    """Room for a number for each combatant."""

    of: list[int]


@dataclass(kw_only=True, eq=False)
class Opening:
    """All that a combatant's tactic decided in the first phase, if that was to attack."""

    order: Order = field(default_factory=Order)
    course: Course = field(default_factory=Course)
    parry: int = 0
    opponent: int = NOBODY
    routine: int = 0
