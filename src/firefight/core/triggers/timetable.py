"""When events and arrivals are due, for the GM to read. This is not compiled."""

from collections.abc import Iterator, Sequence

from firefight.core.mission import NO_EVENT
from firefight.core.state import Combatant, Fight
from firefight.core.triggers.criteria import holds
from firefight.core.triggers.words import options_of
from firefight.core.when_if_do import Criterion, Fact, Verb

_LONGEST_CHAIN = 4  # of events that each wait for the one before


def event_round(fight: Fight, number: int, asked_by: tuple[int, ...] = ()) -> int | None:
    """The round in which it will next happen if everyone only waits. None if time will not bring it."""
    event = fight.mission.events[number]
    if not event.is_pending or number in asked_by or len(asked_by) > _LONGEST_CHAIN:
        return None
    asked_by += (number,)
    rested = event.fired_in + event.every if event.fired_in else 0
    set_off = (_all_hold_in(fight, option, asked_by) for option in options_of(event.criteria))
    rounds = [
        event.due_in,
        *(max(first, rested) + event.delay for first in set_off if first and not event.due_in),
        *(event_round(fight, other, asked_by) for other in events_that_fire(fight, number)),
    ]
    soonest = min(filter(None, rounds), default=None)
    return soonest and max(soonest, event.not_before)


def arrival_round(fight: Fight, who: Combatant) -> int | None:
    return who.arrives_in if who.arrives_with == NO_EVENT else event_round(fight, who.arrives_with)


def events_that_fire(fight: Fight, number: int) -> Iterator[int]:
    for place, event in enumerate(fight.mission.events):
        if any(one.verb == Verb.FIRE and one.number == number for one in event.instructions):
            yield place


def _all_hold_in(fight: Fight, option: Sequence[Criterion], asked_by: tuple[int, ...]) -> int | None:
    rounds = [max(1, fight.round)]
    for one in option:
        if holds(fight, one):
            continue
        timed = one.number if one.fact in (Fact.ROUND, Fact.SURVIVED) else None
        due = event_round(fight, one.number, asked_by) if one.fact == Fact.FIRED else timed
        if one.negated or due is None:
            return None
        rounds.append(due)
    deadlines = (one.number for one in option if one.fact == Fact.ROUND and one.negated)
    return max(rounds) if all(max(rounds) < deadline for deadline in deadlines) else None
