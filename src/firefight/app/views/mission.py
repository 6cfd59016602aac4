"""Goals, tasks and what is coming, as JSON. The players get nothing of events, the awaited or secrets."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Literal

from firefight.app.games import AnyGame
from firefight.app.views.json_types import (
    ShownArrival,
    ShownEvent,
    ShownGoal,
    ShownMission,
    ShownPart,
    ShownTask,
)
from firefight.core.mission import NO_EVENT, Event, Goal, Task
from firefight.core.names import listed, split_number
from firefight.core.quantities import counted
from firefight.core.state import Combatant, Fight
from firefight.core.triggers.criteria import holds, is_among, is_in_zone, is_so_of
from firefight.core.triggers.still_to_come import arrival_round, firers_of_events, timetable
from firefight.core.triggers.words import criteria_words, demand_words, options_of
from firefight.core.viewer import Viewer
from firefight.core.when_if_do import ABOUT_TIME, Criterion, Fact


def show_mission(game: AnyGame, viewer: Viewer) -> ShownMission:
    fight, briefed = viewer.fight, replace(viewer, through_fog=True)
    shown: ShownMission = {
        "goals": [_goal(briefed, goal) for goal in map(viewer.goal, fight.mission.goals) if goal],
        "tasks": [_task(viewer, task) for task in fight.mission.tasks if viewer.gm or not task.secret],
    }
    if viewer.gm:
        events = zip(fight.mission.events, timetable(fight).rounds, firers_of_events(fight), strict=True)
        shown["events"] = [_event(viewer, event, due or None, firers) for event, due, firers in events]
        shown["arrivals"] = [_arrival(fight, *arrival) for arrival in arrivals(game, fight)]
    return shown


def _goal(viewer: Viewer, goal: Goal) -> ShownGoal:
    return {
        "side": viewer.fight.sides[goal.side],
        "name": goal.name,
        "state": _state(goal.met, goal.lost),
        "secret": goal.secret,
        "options": [[_part(viewer, goal, one) for one in option] for option in options_of(goal.criteria)],
    }


def _part(viewer: Viewer, goal: Goal, criterion: Criterion) -> ShownPart:
    """What must not happen, and being in a zone, stay open until the whole goal is met."""
    fight = viewer.fight
    is_met = holds(fight, criterion) and (
        goal.met or not (criterion.negated or criterion.fact == Fact.REACHED)
    )
    return {
        "text": viewer.words(demand_words(fight, goal, criterion)),
        "state": _state(is_met, criterion.failed),
        "progress": "" if is_met or criterion.failed or not goal.is_open else _progress(viewer, criterion),
    }


def _state(met: bool, lost: bool) -> Literal["open", "met", "lost"]:
    return "met" if met else "lost" if lost else "open"


def _progress(viewer: Viewer, criterion: Criterion) -> str:
    fight, fact, number = viewer.fight, criterion.fact, criterion.number
    if fact == Fact.SURVIVED or (fact == Fact.ROUND and criterion.negated):
        left = number - fight.round + (fact == Fact.SURVIVED)
        return "last round" if left == 1 else f"{left} rounds left" if left > 0 else ""
    if criterion.negated:
        return ""
    if fact == Fact.DONE:
        return _so_many(fight.mission.tasks[number].progress, fight.mission.tasks[number].successes)
    if fact == Fact.HELD:
        return _so_many(criterion.rounds_held, criterion.rounds)
    group = [who for who in fight.combatants if is_among(fight, who, criterion.group)]
    if not all(viewer.knows(who.index) or not fight.map.fog for who in group if viewer.sees(who.index)):
        return ""  # it would tell what goes on in the fog
    group = [who for who in group if viewer.knows_of(who)]
    if fact == Fact.REACHED:
        going = [who for who in group if who.acts]
        return f"{sum(is_in_zone(fight, who, number) for who in going)} of {len(going)} there"
    if fact in (Fact.DOWN, Fact.CAPTURED, Fact.BROUGHT):
        return _so_many(sum(is_so_of(fight, criterion, who) for who in group), len(group))
    return ""


def _so_many(count: int, needed: int) -> str:
    return f"{count} of {needed}" if needed > 1 else ""


def _task(viewer: Viewer, task: Task) -> ShownTask:
    return {
        "name": task.name,
        "at": None if task.anywhere else [task.x, task.y],
        "skill": task.skill,
        "dc": task.dc if viewer.gm and task.is_rolled else None,
        "progress": task.progress,
        "successes": task.successes,
        "done": task.done,
        "secret": task.secret,
    }


def _event(viewer: Viewer, event: Event, due: int | None, firers: list[int]) -> ShownEvent:
    return {
        "name": event.name,
        "state": "coming" if event.is_pending else "cancelled" if event.cancelled else "happened",
        "round": due if event.is_pending else event.fired_in or None,
        "when": _when(viewer, event, due, [viewer.fight.mission.events[one] for one in firers]),
        "does": [one.command for one in event.instructions if one.command],
    }


def _when(viewer: Viewer, event: Event, due: int | None, firers: list[Event]) -> str:
    fight = viewer.fight
    if not event.is_pending:
        return "cancelled" if event.cancelled else f"happened in round {event.fired_in}"
    unknown = [
        one
        for option in options_of(event.criteria)
        for one in option
        if not (
            event.due_in or (due and all(part.fact in ABOUT_TIME and not part.negated for part in option))
        )
    ]
    after = f"{counted(event.delay, 'round')} after" if event.delay else "when"
    ways = [
        *([f"in round {due}"] if due else []),
        *([f"{after} {viewer.words(criteria_words(fight, unknown))}"] if unknown else []),
        *(f"with {other.name}" for other in firers if other.is_pending and not due),
    ]
    is_put_off = event.not_before > fight.round and event.not_before != due
    return "".join(
        [
            ", or ".join(ways) or "when you fire it",
            f", but not before round {event.not_before}" * is_put_off,
            f", and every {counted(event.every, 'round').removeprefix('1 ')}" * bool(event.every),
        ]
    )


def arrivals(game: AnyGame, fight: Fight) -> Iterator[tuple[str, list[Combatant]]]:
    """The awaited, with copies that come together under one name. A crew goes without saying."""
    awaited = [who for who in fight.combatants if who.awaited]
    crews = [member for who in awaited for member in game.carried(fight, who)]
    for _, alike in groupby(
        (who for who in awaited if who not in crews),
        lambda who: (split_number(who.name)[0], who.side, who.arrives_in, who.arrives_with),
    ):
        first, *others = copies = list(alike)
        numbers = [first.name, *(str(split_number(who.name)[1]) for who in others)]
        yield listed(numbers, "and") if len(copies) < 4 else f"{first.name} to {numbers[-1]}", copies


def _arrival(fight: Fight, name: str, copies: list[Combatant]) -> ShownArrival:
    first, due = copies[0], arrival_round(fight, copies[0]) or None
    event = None if first.arrives_with == NO_EVENT else fight.mission.events[first.arrives_with].name
    return {
        "name": name,
        "side": fight.sides[first.side],
        "round": due,
        "event": event,
        "when": (f"with {event}" * bool(event) + f" in round {due}" * bool(due)).strip(),
        "combatants": [{"name": who.name, "at": [round(who.x, 2), round(who.y, 2)]} for who in copies],
    }
