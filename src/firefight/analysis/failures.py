"""The one way in which a side failed, from how its fight stands at the last shot. Both engines run this."""

from enum import IntEnum
from typing import NamedTuple

from firefight.core.mission import DRAW, UNDECIDED, Goal
from firefight.core.state import NOBODY, Combatant, Fight, Health
from firefight.core.triggers.criteria import is_among
from firefight.core.triggers.goals import is_possible
from firefight.core.when_if_do import ABOUT_BEING_SOMEWHERE, Criterion

NONE = -1


class Cause(IntEnum):
    # The subject of these is a part of the side's goal.
    BROKEN = 0  # what must not happen did
    NEEDED_DIED = 1  # someone who had to be captured or brought
    NEEDED_LEFT = 2
    # The subject of these is the side that won.
    RIVAL_GOAL = 3
    DECLARED = 4
    # These have none.
    FELL = 5
    FLED = 6
    SURRENDERED = 7
    TAKEN_OUT = 8  # by an event or the GM, with nobody down
    DECLARED_A_DRAW = 9
    NO_WINNER = 10


class Failure(NamedTuple):
    cause: Cause
    subject: int = 0
    short_of: int = NONE  # the part of the goal that was to be done next


def has_escaped(fight: Fight, who: Combatant) -> bool:
    """Those lost with their ship have left too, but they went down. The carried go with their carrier."""
    walker = who if who.carried_by == NOBODY else fight.combatants[who.carried_by]
    return who.fled and who.health != Health.DEAD and not (walker.ever_down or walker.removed)


def has_surrendered(who: Combatant) -> bool:
    return who.surrendered and not who.removed


def failure_of(fight: Fight, side: int, winner: int) -> Failure:
    """A lost goal comes first, since nothing that followed could have mended it."""
    for goal in fight.mission.goals:
        if goal.side == side:
            for number, criterion in enumerate(goal.criteria):
                if goal.lost and criterion.lost_the_goal:
                    return Failure(_loss(fight, criterion), number, _next_part(goal, criterion.option))
            return _ending(fight, side, winner)._replace(short_of=_next_part(goal, _nearest_option(goal)))
    return _ending(fight, side, winner)


def _loss(fight: Fight, criterion: Criterion) -> Cause:
    if criterion.negated:
        return Cause.BROKEN
    died = any(who.health == Health.DEAD for who in fight.combatants if is_among(fight, who, criterion.group))
    return Cause.NEEDED_DIED if died else Cause.NEEDED_LEFT


def _ending(fight: Fight, side: int, winner: int) -> Failure:
    """An enemy's goal to take the side down is no news, so it is named only if the side had anyone left."""
    standing = any(who.side == side and who.acts for who in fight.combatants)
    coming = any(who.side == side and who.awaited for who in fight.combatants)
    if (standing or coming) and any(goal.met and goal.side == winner for goal in fight.mission.goals):
        return Failure(Cause.RIVAL_GOAL, winner)
    if not standing:
        return Failure(_way_out(fight, side))
    if fight.mission.victor == UNDECIDED:
        return Failure(Cause.NO_WINNER)
    return Failure(Cause.DECLARED_A_DRAW) if winner == DRAW else Failure(Cause.DECLARED, winner)


def _way_out(fight: Fight, side: int) -> Cause:
    if any(who.side == side and has_escaped(fight, who) for who in fight.combatants):
        return Cause.FLED
    if any(who.side == side and has_surrendered(who) for who in fight.combatants):
        return Cause.SURRENDERED
    fell = any(who.side == side and who.ever_down for who in fight.combatants)
    return Cause.FELL if fell else Cause.TAKEN_OUT


def _is_left(criterion: Criterion, option: int) -> bool:
    return criterion.option == option and not (criterion.negated or criterion.achieved)


def _nearest_option(goal: Goal) -> int:
    nearest, fewest = NONE, len(goal.criteria) + 1
    for criterion in goal.criteria:
        option = criterion.option
        left = sum(1 for one in goal.criteria if _is_left(one, option))
        if left < fewest and is_possible(goal, option):
            nearest, fewest = option, left
    return nearest


def _next_part(goal: Goal, option: int) -> int:
    """In the order written, except that getting somewhere is done last."""
    place = NONE
    for number, criterion in enumerate(goal.criteria):
        if _is_left(criterion, option) and not criterion.failed:
            if criterion.fact not in ABOUT_BEING_SOMEWHERE:
                return number
            place = number if place == NONE else place
    return place
