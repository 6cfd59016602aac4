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
    return might or is_coming(fight, who.arrives_with, 0)


@seldom
def is_coming(fight: Fight, number: int, depth: int) -> bool:
    event = fight.mission.events[number]
    if not event.is_pending or depth > _LONGEST_CHAIN:
        return False
    if event.due_in > 0:
        return True
    for place, other in enumerate(fight.mission.events):
        if place != number and _fires(other, number) and is_coming(fight, place, depth + 1):
            return True
    return is_a_matter_of_time(fight, event.criteria, depth)


def is_a_matter_of_time(fight: Fight, criteria: list[Criterion], depth: int) -> bool:
    option, so_far = 0, len(criteria) > 0
    for one in criteria:
        if one.option != option:
            if so_far:
                return True
            option, so_far = one.option, True
        if so_far and not holds(fight, one):
            timed = one.fact in (Fact.ROUND, Fact.SURVIVED) and fight.round <= one.number
            follows = one.fact == Fact.FIRED and is_coming(fight, one.number, depth + 1)
            holding = one.fact == Fact.HELD and one.rounds_held > 0
            so_far = not one.negated and (timed or follows or holding)
    return so_far


def _fires(event: Event, number: int) -> bool:
    return any(one.verb == Verb.FIRE and one.number == number for one in event.instructions)


@seldom
def time_will_tell(fight: Fight) -> bool:
    """So a fight in which nobody can be hurt is no stalemate yet."""
    mission = fight.mission
    for number, event in enumerate(mission.events):
        if event.fired_in == 0 and is_coming(fight, number, 0):
            return True
    if any(goal.is_open and is_a_matter_of_time(fight, goal.criteria, 0) for goal in mission.goals):
        return True
    return any(who.awaited and who.arrives_with == NO_EVENT for who in fight.combatants)
