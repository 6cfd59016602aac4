"""Counts how a mission went for the party's side. Both engines run `count_mission`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import add

from firefight.analysis.failures import NONE, Cause, Failure, failure_of
from firefight.core.state import Fight


@dataclass(slots=True)
class Happened:
    """How often an event fired, or a task was done."""

    fights: int = 0
    successes: int = 0  # among those


@dataclass(slots=True)
class MissionTally:
    """With no goal there are no ways to fail."""

    subjects: int = 0
    stages: int = 0
    by_goal: int = 0  # successes, of which the rest beat every enemy or were declared
    failures: list[int] = field(default_factory=list)  # by cause, then subject, then what was left to do
    firsts: list[int] = field(default_factory=list)  # the number of the first fight that failed each way
    events: list[Happened] = field(default_factory=list)
    tasks: list[Happened] = field(default_factory=list)

    @classmethod
    def empty(cls, fight: Fight, side: int) -> "MissionTally":
        mission = fight.mission
        parts = sum(len(goal.criteria) for goal in mission.goals if goal.side == side)
        subjects, stages = max(parts, len(fight.sides)), parts + 1
        ways = len(Cause) * subjects * stages if mission.has_goals else 0
        return cls(
            subjects=subjects,
            stages=stages,
            failures=[0] * ways,
            firsts=[NONE] * ways,
            events=[Happened() for _ in mission.events],
            tasks=[Happened() for _ in mission.tasks],
        )

    def absorb(self, later: "MissionTally", fights_before: int) -> None:
        for way, first in enumerate(later.firsts):
            if first != NONE and self.firsts[way] == NONE:
                self.firsts[way] = fights_before + first
        self.failures = list(map(add, self.failures, later.failures))
        self.by_goal += later.by_goal
        for mine, theirs in zip((*self.events, *self.tasks), (*later.events, *later.tasks), strict=True):
            mine.fights += theirs.fights
            mine.successes += theirs.successes

    def ways(self) -> Iterator[tuple[Failure, int, int]]:
        """Each way that was seen, in how many fights, and the number of the first."""
        for way, count in enumerate(self.failures):
            if count:
                rest, stage = divmod(way, self.stages)
                cause, subject = divmod(rest, self.subjects)
                yield Failure(Cause(cause), subject, stage - 1), count, self.firsts[way]


def count_mission(tally: MissionTally, fight: Fight, side: int, winner: int, number: int) -> None:
    """At the last shot of the fight with that number."""
    mission, won = fight.mission, winner == side
    for place, event in enumerate(mission.events):
        _count(tally.events[place], event.fired_in > 0, won)
    for place, task in enumerate(mission.tasks):
        _count(tally.tasks[place], task.done, won)
    if won:
        tally.by_goal += 1 if any(goal.met and goal.side == side for goal in mission.goals) else 0
    elif mission.has_goals:
        failure = failure_of(fight, side, winner)
        way = (failure.cause * tally.subjects + failure.subject) * tally.stages + failure.short_of + 1
        tally.firsts[way] = tally.firsts[way] if tally.failures[way] > 0 else number
        tally.failures[way] += 1


def _count(happened: Happened, did: bool, won: bool) -> None:
    happened.fights += 1 if did else 0
    happened.successes += 1 if did and won else 0
