"""A fight's goals, tasks and events, as data. `core.triggers` has their rules, all of which are House."""

from dataclasses import field

from firefight.core.lifetimes import Lifetime, part
from firefight.core.scratch import scratch
from firefight.core.seldom import Rare
from firefight.core.when_if_do import Criterion, Instruction

UNDECIDED = -2  # in place of the winning side
DRAW = -1
NO_EVENT = -1
BY_RANK = -1  # for a task whose skill is only a name and a rank on a sheet


@part(Lifetime.TURN)
class Task:
    """Something to be done by checks, such as slicing a terminal."""

    name: str
    anywhere: bool = False  # so it has no place
    x: float = 0.0
    y: float = 0.0
    is_rolled: bool = True  # or else each try is a success
    skill: str = ""
    skill_code: int = BY_RANK  # the game's number for a skill or an ability that its rules know
    ranks: list[int] = field(default_factory=list)  # of each combatant. See `triggers.preparing`
    dc: int = 0
    successes: int = 1
    phases: int = 0  # that a check takes, in a game that has them; 0 is the usual
    secret: bool = False
    progress: int = 0

    @property
    def done(self) -> bool:
        return self.progress >= self.successes


@part(Lifetime.TURN)
class Goal:
    side: int
    name: str = ""  # the GM's words for it
    secret: bool = False
    criteria: list[Criterion] = field(default_factory=list)
    met: bool = False
    lost: bool = False  # so its side cannot win, even by being the last one standing

    @property
    def is_open(self) -> bool:
        return not (self.met or self.lost)


@part(Lifetime.TURN)
class Event:
    name: str
    criteria: list[Criterion] = field(default_factory=list)  # with none, only a `fire` sets it off
    instructions: list[Instruction] = field(default_factory=list)
    delay: int = 0  # rounds, from when its criteria first hold
    every: int = 0  # rounds after which it can happen again; 0 is never
    due_in: int = 0  # the round, once it has been set off
    not_before: int = 0
    fired_in: int = 0  # the latest round
    cancelled: bool = False

    @property
    def is_pending(self) -> bool:
        return not self.cancelled and (self.fired_in == 0 or self.every > 0)


@part(Lifetime.TURN)
class Timetable:
    """See `triggers.still_to_come`."""

    rounds: list[int]  # one for each event


@part(Lifetime.TURN)
class Mission:
    goals: Rare[list[Goal]] = field(default_factory=list)  # at most one for a side, and the first wins a tie
    tasks: Rare[list[Task]] = field(default_factory=list)
    events: Rare[list[Event]] = field(default_factory=list)
    victor: Rare[int] = UNDECIDED  # by a goal, or by the GM's word
    rounds_over: int = 0
    won_at_end_of: int = 0  # the round, if its ending gave the victor

    @scratch
    def timetable(self) -> Timetable:
        return Timetable(rounds=[0] * len(self.events))

    @property
    def has_goals(self) -> bool:
        return len(self.goals) > 0

    @property
    def is_set(self) -> bool:
        return len(self.goals) + len(self.events) > 0
