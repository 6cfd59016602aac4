"""Beating every enemy wins too, so a side that is likely to do so does not run through their fire."""

from firefight.core.pursuit.errands import PATIENCE, Approach
from firefight.core.pursuit.escorts import is_ward, nearest_of_the_side, nearest_threat
from firefight.core.pursuit.estimates import NEVER
from firefight.core.pursuit.objectives import Duty, Means, Objective
from firefight.core.space.sightings import is_spotted, is_tracked
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.when_if_do import ABOUT_TIME, Fact

_ODDS_WITH_A_LOAD = 0.1  # a bearer is too slow to get away, so it fights at worse odds


def fights_first(
    fight: Fight, means: Means, way: Approach, who: Combatant, objective: Objective, rounds: float
) -> bool:
    """`rounds` is what the goal still takes. A fight that is longer than that needs better odds."""
    is_protected = is_ward(fight, way.goal, way.option, who)
    is_exposed = objective.duty in (Duty.RUSH, Duty.LIFT) or (is_protected and objective.duty == Duty.ADVANCE)
    if not is_exposed or fight.round > PATIENCE:
        return False
    threat = nearest_threat(fight, who, False)
    if threat == NOBODY or _is_a_race(fight, who.side):
        return False
    enemy, guard = fight.combatants[threat], NOBODY
    if is_protected:
        guard = nearest_of_the_side(fight, way.goal, way.option, enemy, False, NOBODY)
    has_a_load = who.laden or objective.number != NOBODY
    fighter = who if guard == NOBODY else fight.combatants[guard]
    odds = max(1.0, _rounds_to_win(fight, means, who.side) / rounds) * (
        _ODDS_WITH_A_LOAD if has_a_load else 1.0
    )
    theirs = _strength(fight, means, who.side, False, fighter)
    return 0 < odds * theirs < _strength(fight, means, who.side, True, enemy)


def has_time_to_fight(fight: Fight, means: Means, side: int, left: float) -> bool:
    """Against a limit it must be able to finish, since a fight that is broken off only uses up the margin."""
    are_all_here = not any(who.side != side and who.awaited for who in fight.combatants)
    return left > NEVER / 2 or (are_all_here and _rounds_to_win(fight, means, side) + 1 < left)


def _rounds_to_win(fight: Fight, means: Means, side: int) -> float:
    return means.rounds_to_fell * sum(1 for who in fight.combatants if _is_known_of(fight, side, who))


def _is_known_of(fight: Fight, side: int, who: Combatant) -> bool:
    """In sight now, or seen before."""
    return who.side != side and who.acts and (is_spotted(fight, who, side) or is_tracked(who, side))


def _is_a_race(fight: Fight, side: int) -> bool:
    """An enemy can win by doing something, and is known to."""
    for goal in fight.mission.goals:
        for one in goal.criteria:
            is_an_errand = not (one.negated or one.fact in ABOUT_TIME or one.fact == Fact.UNOPPOSED)
            if is_an_errand and goal.side != side and goal.is_open and not goal.secret:
                return True
    return False


def _strength(fight: Fight, means: Means, side: int, friends: bool, target: Combatant) -> float:
    """Numbers count twice: more do more harm, and take longer to bring down."""
    total, armed = 0.0, 0
    for who in fight.combatants:
        if (who.side == side and who.acts) if friends else _is_known_of(fight, side, who):
            harm = means.harm(fight, who, fight.combatants[means.body(fight, target)])
            total, armed = total + harm, armed + (1 if harm > 0 else 0)
    return total * armed
