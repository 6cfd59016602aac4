"""Who is carried along, and by whom."""

from firefight.core.mission import Goal
from firefight.core.pursuit.estimates import bit_of, first_to, pace_of
from firefight.core.pursuit.objectives import JUST_FIGHT, Duty, Means, Objective
from firefight.core.space.geometry import spot_of
from firefight.core.space.sight import in_reach
from firefight.core.state import NOBODY, Combatant, Fight, Health, Tactic
from firefight.core.triggers.criteria import is_among, is_in_zone
from firefight.core.when_if_do import Fact

ARMS_LENGTH = 1.5
_DETOUR_FOR_A_FRIEND = 0.75  # rounds


def is_needed(fight: Fight, goal: Goal, option: int, load: Combatant, zone: int) -> bool:
    """The goal cannot be met while it is where it is, with nobody by it."""
    for one in goal.criteria:
        if one.option == option and not one.negated and is_among(fight, load, one.group):
            must_go = one.fact == Fact.BROUGHT or (one.fact == Fact.REACHED and load.acts)
            if one.fact == Fact.CAPTURED and not load.surrendered:
                return True
            if must_go and one.number == zone and not is_in_zone(fight, load, zone):
                return True
    return False


def _is_helpless(fight: Fight, means: Means, side: int, load: Combatant) -> bool:
    is_loose = load.present and load.health != Health.DEAD and load.carried_by == NOBODY
    is_stuck = load.side == side and pace_of(fight, means, load) == 0
    return is_loose and means.body(fight, load) == load.index and (load.has_fallen or is_stuck)


def anyone_to_fetch(fight: Fight, means: Means, goal: Goal, option: int, zone: int) -> bool:
    return any(
        _is_helpless(fight, means, goal.side, load) and is_needed(fight, goal, option, load, zone)
        for load in fight.combatants
    )


def fetch(
    fight: Fight, means: Means, goal: Goal, option: int, who: Combatant, zone: int, friends_too: bool
) -> Objective:
    """Those whom the goal needs come first, and then fallen friends who are near. Each has one bearer."""
    busy, rescues = 0, friends_too and who.tactic != Tactic.AGGRESSIVE
    for needed in (True, False):
        for load in fight.combatants:
            is_a_friend = (
                load.side == who.side and load.health != Health.UP and not is_in_zone(fight, load, zone)
            )
            is_wanted = needed == is_needed(fight, goal, option, load, zone) and (
                needed or (rescues and is_a_friend)
            )
            if is_wanted and _is_helpless(fight, means, who.side, load):
                bearer, rounds = first_to(fight, means, who.side, spot_of(load), load.index, busy)
                if bearer == who.index and (needed or rounds <= _DETOUR_FOR_A_FRIEND):
                    is_there = in_reach(fight, who, load, ARMS_LENGTH)
                    return Objective(Duty.LIFT if is_there else Duty.RUSH, load.index, spot_of(load), 1.0)
                busy |= bit_of(bearer) if bearer != NOBODY and needed else 0
    return JUST_FIGHT
