"""What in a mission that reads correctly can never happen, or is settled before anyone acts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from firefight.analysis.task_odds import task_odds
from firefight.app.games import AnyGame
from firefight.core.copying import copy
from firefight.core.mission import NO_EVENT, Goal, Task
from firefight.core.names import listed
from firefight.core.space import Placed, Point
from firefight.core.space.regions import are_apart, region_of
from firefight.core.space.sightings import look_around
from firefight.core.space.zones import is_inside
from firefight.core.state import LAST_ROUND, Combatant, Fight
from firefight.core.terrain import Feature
from firefight.core.triggers.criteria import all_hold, is_among, is_so
from firefight.core.triggers.preparing import criteria_in, instructions_in
from firefight.core.triggers.still_to_come import arrival_round, firers_of_events, timetable
from firefight.core.triggers.words import criterion_words, options_of
from firefight.core.viewer import Viewer
from firefight.core.when_if_do import ABOUT_TIME, Among, Criterion, Fact, Verb

_IN_A_ZONE = (Fact.REACHED, Fact.BROUGHT, Fact.ENTERED, Fact.HELD)
_SAMPLES = 8  # across a zone, each way


def mission_warnings(game: AnyGame, fight: Fight) -> Iterator[tuple[object, str]]:
    """Each with the task, goal, event or combatant that it is about. None is given on a mere doubt."""
    if not (fight.mission.is_set or fight.mission.tasks):
        return
    survey, mission = _Survey(game, fight), fight.mission
    for task in mission.tasks:
        if why := survey.why_not_done(task, fight.combatants):
            yield task, f"This task cannot be done: {why}."
    for goal, at_start in zip(mission.goals, survey.start.mission.goals, strict=True):
        yield from ((goal, warning) for warning in survey.of_goal(at_start))
    for number, event in enumerate(mission.events):
        yield from ((event, warning) for warning in survey.of_event(number))
    for who in fight.combatants:
        if (
            who.awaited
            and who.arrives_with == NO_EVENT
            and (why := survey.why_too_late(arrival_round(fight, who)))
        ):
            yield who, f"This is too late: {why}."


class _Survey:
    def __init__(self, game: AnyGame, fight: Fight) -> None:
        self._game, self.start = game, copy(fight)
        self.start.round = 1
        look_around(self.start)
        self._due, self._firers = timetable(self.start).rounds, firers_of_events(self.start)
        self._awaited = {one.number for one in criteria_in(self.start) if one.fact == Fact.FIRED}
        self._possible: set[int] = set()  # the events that could happen
        known = -1
        while known < (known := len(self._possible)):
            for number in range(len(fight.mission.events)):
                if number not in self._possible and self._can_happen(number):
                    self._possible.add(number)

    def of_goal(self, goal: Goal) -> Iterator[str]:
        options = options_of(goal.criteria)
        side = [who for who in self.start.combatants if who.side == goal.side]
        if all_hold(self.start, goal.criteria):
            yield "This goal is met before anyone acts, so the fight would be over at once."
        reasons = [self._why_failed(option) or self._why_never(option, side) for option in options]
        start = "This goal" if all(reasons) else "One of the ways to this goal"
        yield from (f"{start} cannot be met: {why}." for why in reasons if why)

    def of_event(self, number: int) -> Iterator[str]:
        fight, event = self.start, self.start.mission.events[number]
        awaited = [who.name for who in fight.combatants if who.awaited and who.arrives_with == number]
        is_timed = all(one.fact in ABOUT_TIME for one in event.criteria)
        stranded = f" So {listed(awaited, 'and')} would not arrive." if awaited else ""
        if not event.criteria and not self._firers[number]:
            yield f"This event has no `when`. You can fire it, but a forecast never does.{stranded}"
        elif number not in self._possible:
            reasons = (self._why_never(option, fight.combatants) for option in options_of(event.criteria))
            yield f"This event can never happen: {next(reasons, 'nor can any that fires it')}.{stranded}"
        elif is_timed and (why := self.why_too_late(self._due[number])):
            yield f"This event can never happen: {why}.{stranded}"
        elif event.criteria and not is_timed and all_hold(fight, event.criteria):
            yield "This event is set off before anyone acts, since its `when` holds at the start."
        if not (event.instructions or awaited or number in self._awaited):
            yield "This event does nothing. Give it a `do`, or someone who `arrives` with it."

    def why_too_late(self, round: int | None) -> str:
        """A fight of two sides ends when one of them has only to survive, whether it does or not."""
        fight = self.start
        options = (option for goal in fight.mission.goals for option in options_of(goal.criteria))
        ends = [
            one.number
            for one, *others in options
            if one.fact == Fact.SURVIVED and not (one.negated or others) and one.group.among == Among.SIDE
        ]
        last = min(ends, default=LAST_ROUND) if len(fight.sides) == 2 else LAST_ROUND
        return f"the fight is over by the end of round {last}" if round and round > last else ""

    def why_not_done(self, task: Task, workers: Sequence[Combatant]) -> str:
        fight = self.start
        task = next(one for one in fight.mission.tasks if one.name == task.name)
        near = [who for who in workers if task.anywhere or self._has_a_way(who, [task])]
        if not near:
            return f"walls leave no way to {task.name}"
        is_helped = any(one.verb == Verb.EFFECT and one.amount > 0 for one in instructions_in(fight))
        if is_helped or any(task_odds(self._game, fight, who, task).success for who in near):
            return ""
        return f"nobody who could try {task.name} can roll {task.dc} with {task.skill}"

    def _can_happen(self, number: int) -> bool:
        options = options_of(self.start.mission.events[number].criteria)
        is_fired = not self._possible.isdisjoint(self._firers[number])
        return is_fired or not all(self._why_never(option, self.start.combatants) for option in options)

    def _why_failed(self, option: Sequence[Criterion]) -> str:
        """In a goal, what must not happen fails it for good."""
        for one in option:
            if one.negated and is_so(self.start, one):
                return f"{self._words(replace(one, negated=False))} at the start"
            due = self._due[one.number] if one.negated and one.fact == Fact.FIRED else None
            if due and due <= _soonest(option):
                return f"{one.name} happens in round {due}, before the rest of it can be so"
        return ""

    def _why_never(self, option: Sequence[Criterion], workers: Sequence[Combatant]) -> str:
        fight = self.start
        for one in option:
            if one.negated and one.fact == Fact.ROUND and one.number <= _soonest(option):
                return (
                    f"it cannot be so before round {_soonest(option)}, and must be by round {one.number - 1}"
                )
            if one.negated:
                continue
            if self._words(replace(one, negated=True)) in map(self._words, option):
                return f"it asks both that {self._words(one)}, and the opposite"
            if one.fact == Fact.FIRED and one.number not in self._possible:
                return f"it waits for {one.name}, which nothing sets off"
            if one.fact == Fact.DONE and (why := self.why_not_done(fight.mission.tasks[one.number], workers)):
                return why
            if one.fact in _IN_A_ZONE:
                spots = _spots_in(fight.map.layout.features[one.number])
                group = (who for who in fight.combatants if is_among(fight, who, one.group))
                if not any(self._has_a_way(who, spots) for who in group):
                    return f"walls leave no way to {one.name}"
        return ""

    def _has_a_way(self, who: Combatant, spots: Sequence[Placed]) -> bool:
        """Any door may be opened, and anything with a toughness broken."""
        fight, regions = self.start, self.start.map.layout.regions
        is_moved = any(
            one.verb == Verb.PLACE and is_among(fight, who, one.group) for one in instructions_in(fight)
        )
        here = region_of(regions, who)
        return who.flying or is_moved or not all(are_apart(here, region_of(regions, spot)) for spot in spots)

    def _words(self, criterion: Criterion) -> str:
        return Viewer(self.start).words(criterion_words(self.start, criterion))


def _soonest(option: Sequence[Criterion]) -> int:
    """The first round in which all of it could hold."""
    asked = [one for one in option if not one.negated]
    rounds = (one.number for one in asked if one.fact in (Fact.ROUND, Fact.SURVIVED))
    return max([0, *rounds, *(one.rounds for one in asked if one.fact == Fact.HELD)])


def _spots_in(zone: Feature) -> list[Placed]:
    def across(values: list[float]) -> list[float]:
        least, most = min(values) - zone.radius, max(values) + zone.radius
        return [least + (most - least) * (step + 0.5) / _SAMPLES for step in range(_SAMPLES)]

    grid = product(across([spot.x for spot in zone.points]), across([spot.y for spot in zone.points]))
    return [*zone.points, *(spot for x, y in grid if is_inside(zone, spot := Point(x, y)))]
