"""What will still happen if everyone only waits."""

from firefight.core.mission import NO_EVENT, Event
from firefight.core.seldom import seldom
from firefight.core.state import Combatant, Fight
from firefight.core.triggers.criteria import holds
from firefight.core.triggers.goals import has_an_open_goal
from firefight.core.when_if_do import Criterion, Fact, Verb

_LONGEST_CHAIN = 4  # of events that each wait for the one before


def is_still_to_come(fight: Fight, who: Combatant, last_side: int) -> bool:
    """One who waits for an event counts if time will bring that, or the last side's goal might."""
    if not who.awaited or who.arrives_with == NO_EVENT:
        return who.awaited
    event = fight.mission.events[who.arrives_with]
    might = event.is_pending and len(event.criteria) > 0 and has_an_open_goal(fight, last_side)
    return might or arrival_round(fight, who) > 0


@seldom
def event_round(fight: Fight, number: int, depth: int = 0) -> int:
    """The round in which it will next happen, or 0 if time will not bring it."""
    event = fight.mission.events[number]
    if not event.is_pending or depth > _LONGEST_CHAIN:
        return 0
    soonest = event.due_in
    if soonest == 0 and (first := round_of_holding(fight, event.criteria, depth)) > 0:
        soonest = max(first, event.fired_in + event.every if event.fired_in > 0 else 0) + event.delay
    for place, other in enumerate(fight.mission.events):
        if place != number and _fires(other, number):
            soonest = _sooner(soonest, event_round(fight, place, depth + 1))
    return max(soonest, event.not_before) if soonest > 0 else 0


def arrival_round(fight: Fight, who: Combatant) -> int:
    return who.arrives_in if who.arrives_with == NO_EVENT else event_round(fight, who.arrives_with)


def round_of_holding(fight: Fight, criteria: list[Criterion], depth: int) -> int:
    """The first in which all of some option will hold, or 0."""
    soonest, option = 0, -1
    for one in criteria:
        if one.option != option:
            option = one.option
            soonest = _sooner(soonest, _round_of_option(fight, criteria, option, depth))
    return soonest


def _round_of_option(fight: Fight, criteria: list[Criterion], option: int, depth: int) -> int:
    latest = max(1, fight.round)
    for one in criteria:
        if one.option == option and not holds(fight, one):
            due = 0
            if one.fact == Fact.FIRED:
                due = event_round(fight, one.number, depth + 1)
            elif one.fact in (Fact.ROUND, Fact.SURVIVED) and fight.round <= one.number:
                due = one.number
            elif one.fact == Fact.HELD and one.rounds_held > 0:
                due = fight.round + one.rounds - one.rounds_held - 1
            if one.negated or due <= 0:
                return 0
            latest = max(latest, due)
    is_too_late = any(
        one.option == option and one.fact == Fact.ROUND and one.negated and latest >= one.number
        for one in criteria
    )
    return 0 if is_too_late else latest


def _sooner(one: int, other: int) -> int:
    return max(one, other) if min(one, other) == 0 else min(one, other)


def events_that_fire(fight: Fight, number: int) -> list[int]:
    """This is not compiled."""
    return [place for place, event in enumerate(fight.mission.events) if _fires(event, number)]


def _fires(event: Event, number: int) -> bool:
    return any(one.verb == Verb.FIRE and one.number == number for one in event.instructions)


@seldom
def time_will_tell(fight: Fight) -> bool:
    """So a fight in which nobody can be hurt is no stalemate yet."""
    mission = fight.mission
    for number, event in enumerate(mission.events):
        if event.fired_in == 0 and event_round(fight, number) > 0:
            return True
    if any(goal.is_open and round_of_holding(fight, goal.criteria, 0) > 0 for goal in mission.goals):
        return True
    return any(who.awaited and who.arrives_with == NO_EVENT for who in fight.combatants)
