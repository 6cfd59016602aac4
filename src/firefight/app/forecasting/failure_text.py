"""A way to fail in plain words, such as "Alarm comes before Slice the terminal is done"."""

from dataclasses import replace

from firefight.analysis.failures import NONE, Cause, Failure
from firefight.analysis.tally import party_of, party_side_of
from firefight.core.mission import DRAW, UNDECIDED
from firefight.core.state import Fight
from firefight.core.triggers.words import criterion_words, group_words
from firefight.core.viewer import Viewer
from firefight.core.when_if_do import ABOUT_BEING_SOMEWHERE, Criterion, Fact, Verb

_OF_THE_PARTY = {
    Cause.FELL: "{} falls",
    Cause.FLED: "{} flees",
    Cause.SURRENDERED: "{} surrenders",
    Cause.TAKEN_OUT: "{} is taken out of the fight",
}
_OF_SOMEONE_NEEDED = {Cause.NEEDED_DIED: "{} dies", Cause.NEEDED_LEFT: "{} leaves the field"}


def failure_words(fight: Fight, failure: Failure) -> str:
    """`fight` is the one that the forecast began from."""
    side = party_side_of(fight)
    parts = [criterion for goal in fight.mission.goals if goal.side == side for criterion in goal.criteria]
    what = _what_happens(fight, failure, parts)
    if failure.short_of != NONE:
        return f"{what} {_when(fight, failure.cause, parts[failure.short_of])}"
    return f"{what} first" if failure.cause == Cause.RIVAL_GOAL else what


def _what_happens(fight: Fight, failure: Failure, parts: list[Criterion]) -> str:
    cause, subject, _ = failure
    if cause == Cause.BROKEN:
        return _forbidden(fight, parts[subject])
    if cause in _OF_SOMEONE_NEEDED:
        return _OF_SOMEONE_NEEDED[cause].format(_someone(fight, parts[subject]))
    if cause in _OF_THE_PARTY:
        has_players = any(who.player for who in party_of(fight))
        return _OF_THE_PARTY[cause].format("the party" if has_players else _side(fight, party_side_of(fight)))
    if cause == Cause.RIVAL_GOAL:
        return f"{_side(fight, subject)} meets its goal"
    if cause == Cause.DECLARED:
        return f"{_declarer(fight, subject)} gives the fight to {fight.sides[subject]}"
    if cause == Cause.DECLARED_A_DRAW:
        return f"{_declarer(fight, DRAW)} ends the fight"
    return "the fight comes to a standstill"


def _forbidden(fight: Fight, criterion: Criterion) -> str:
    if criterion.fact == Fact.ROUND:
        return "time runs out"
    if criterion.fact == Fact.FIRED:
        return f"{criterion.name} comes"
    if criterion.fact == Fact.FALLEN:
        return f"{_someone(fight, criterion)} falls"
    return Viewer(fight).words(criterion_words(fight, replace(criterion, negated=False)))


def _when(fight: Fight, cause: Cause, left: Criterion) -> str:
    if left.fact in ABOUT_BEING_SOMEWHERE:
        return f"on the way to {left.name}" if cause in _OF_THE_PARTY else f"with {left.name} still to reach"
    if left.fact == Fact.SURVIVED:
        return f"before round {left.number} is over"
    if left.fact == Fact.UNOPPOSED:
        return "before every enemy is beaten"
    return f"before {Viewer(fight).words(criterion_words(fight, left))}"


def _someone(fight: Fight, criterion: Criterion) -> str:
    return Viewer(fight).words(group_words(fight, criterion.group, "someone"))


def _side(fight: Fight, side: int) -> str:
    """It takes a singular verb, whether the side is called "empire" or "guards"."""
    return f"the {fight.sides[side].removeprefix('the ').removeprefix('The ')} side"


def _declarer(fight: Fight, victor: int) -> str:
    names = [
        event.name
        for event in fight.mission.events
        if any(one.verb == Verb.DECLARE and one.number == victor for one in event.instructions)
    ]
    if fight.mission.victor != UNDECIDED and not names:
        return "the GM"
    return names[0] if len(names) == 1 else "an event"
