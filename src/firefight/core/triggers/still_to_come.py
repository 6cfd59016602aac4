"""What will still happen if everyone only waits."""

from firefight.core.mission import NO_EVENT, Timetable
from firefight.core.seldom import seldom
from firefight.core.state import Combatant, Fight
from firefight.core.triggers.criteria import holds
from firefight.core.triggers.goals import has_an_open_goal
from firefight.core.when_if_do import Criterion, Fact, Verb


def is_still_to_come(fight: Fight, who: Combatant, last_side: int) -> bool:
    """One who waits for an event counts if time will bring that, or the last side's goal might."""
    if not who.awaited or who.arrives_with == NO_EVENT:
        return who.awaited
    event = fight.mission.events[who.arrives_with]
    might = event.is_pending and len(event.criteria) > 0 and has_an_open_goal(fight, last_side)
    return might or arrival_round(fight, who) > 0


@seldom
def timetable(fight: Fight) -> Timetable:
    """The round in which each event will next happen, or 0 if time will not bring it.

    Events wait for each other and fire each other in any order, so it goes round until none comes sooner.
    """
    events, due, is_sooner = fight.mission.events, fight.mission.timetable, True
    for number in range(len(events)):
        due.rounds[number] = 0
    while is_sooner:
        is_sooner = False
        for number, event in enumerate(events):
            if event.is_pending:
                is_sooner = _bring_forward(fight, due, number, _by_itself(fight, due, number)) or is_sooner
                for one in event.instructions:
                    if one.verb == Verb.FIRE:
                        is_sooner = _bring_forward(fight, due, one.number, due.rounds[number]) or is_sooner
    return due


def _by_itself(fight: Fight, due: Timetable, number: int) -> int:
    event = fight.mission.events[number]
    if event.due_in == 0 and (first := _round_of_holding(fight, event.criteria, due)) > 0:
        return max(first, event.fired_in + event.every if event.fired_in > 0 else 0) + event.delay
    return event.due_in


def _bring_forward(fight: Fight, due: Timetable, number: int, round: int) -> bool:
    event, before = fight.mission.events[number], due.rounds[number]
    if round > 0 and event.is_pending:
        due.rounds[number] = _sooner(before, max(round, event.not_before))
    return due.rounds[number] != before


def event_round(fight: Fight, number: int) -> int:
    return timetable(fight).rounds[number]


def arrival_round(fight: Fight, who: Combatant) -> int:
    return who.arrives_in if who.arrives_with == NO_EVENT else event_round(fight, who.arrives_with)


def _round_of_holding(fight: Fight, criteria: list[Criterion], due: Timetable) -> int:
    """The first in which all of some option will hold, or 0."""
    soonest, option = 0, -1
    for one in criteria:
        if one.option != option:
            option = one.option
            soonest = _sooner(soonest, _round_of_option(fight, criteria, option, due))
    return soonest


def _round_of_option(fight: Fight, criteria: list[Criterion], option: int, due: Timetable) -> int:
    latest = max(1, fight.round)
    for one in criteria:
        if one.option == option and not holds(fight, one):
            round = 0
            if one.fact == Fact.FIRED:
                round = due.rounds[one.number]
            elif one.fact in (Fact.ROUND, Fact.SURVIVED) and fight.round <= one.number:
                round = one.number
            elif one.fact == Fact.HELD and one.rounds_held > 0:
                round = fight.round + one.rounds - one.rounds_held - 1
            if one.negated or round <= 0:
                return 0
            latest = max(latest, round)
    is_too_late = any(
        one.option == option and one.fact == Fact.ROUND and one.negated and latest >= one.number
        for one in criteria
    )
    return 0 if is_too_late else latest


def _sooner(one: int, other: int) -> int:
    return max(one, other) if min(one, other) == 0 else min(one, other)


def firers_of_events(fight: Fight) -> list[list[int]]:
    """For each event, those that fire it. This is not compiled."""
    firers = [list[int]() for _ in fight.mission.events]
    for place, event in enumerate(fight.mission.events):
        for number in {one.number for one in event.instructions if one.verb == Verb.FIRE}:
            firers[number].append(place)
    return firers


@seldom
def time_will_tell(fight: Fight) -> bool:
    """So a fight in which nobody can be hurt is no stalemate yet."""
    mission, due = fight.mission, timetable(fight)
    for number, event in enumerate(mission.events):
        if event.fired_in == 0 and due.rounds[number] > 0:
            return True
    if any(goal.is_open and _round_of_holding(fight, goal.criteria, due) > 0 for goal in mission.goals):
        return True
    return any(who.awaited and who.arrives_with == NO_EVENT for who in fight.combatants)
