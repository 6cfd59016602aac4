"""Whether a `when`, an `if` or a goal holds."""

from firefight.core.effects import is_under
from firefight.core.seldom import seldom
from firefight.core.space.doors import feature_of, state_of
from firefight.core.space.geometry import is_near
from firefight.core.space.sightings import is_spotted, nearest_enemy
from firefight.core.space.zones import is_inside
from firefight.core.state import NOBODY, Combatant, Fight, Health
from firefight.core.terrain import NOTHING
from firefight.core.when_if_do import (
    ABOUT_A_FEATURE,
    ANYONE,
    NO_SITUATION,
    Among,
    Criterion,
    Fact,
    Group,
    Situation,
)

CAPTORS_REACH = 2.0


def is_among(fight: Fight, who: Combatant, group: Group, situation: Situation = NO_SITUATION) -> bool:
    among = group.among
    if group.goes_by_situation:
        return who.index == the_one(fight, group, situation)
    if among == Among.NAMED:
        return group.first <= who.index <= group.last
    if among == Among.PLAYERS_SIDE:
        return any(other.player and other.side == who.side for other in fight.combatants)
    return among == Among.EVERYONE or who.side == group.first


def the_one(fight: Fight, group: Group, situation: Situation) -> int:
    """Of a group that depends on the situation. It may be `NOBODY`."""
    if group.among == Among.TARGET or group.among == Among.FRIEND:
        return situation.target if group.among == Among.TARGET else situation.friend
    if group.among == Among.SELF or situation.owner == NOBODY:
        return situation.owner
    return nearest_enemy(fight, fight.combatants[situation.owner])


def all_hold(fight: Fight, criteria: list[Criterion], situation: Situation = NO_SITUATION) -> bool:
    """In any one option. With no criteria, they do."""
    option, so_far = criteria[0].option if len(criteria) > 0 else 0, True
    for criterion in criteria:
        if criterion.option != option:
            if so_far:
                return True
            option, so_far = criterion.option, True
        so_far = so_far and holds(fight, criterion, situation)
    return so_far


def holds(fight: Fight, criterion: Criterion, situation: Situation = NO_SITUATION) -> bool:
    if situation.target == ANYONE and (
        criterion.group.among == Among.TARGET or criterion.fact == Fact.WITHIN
    ):
        return True
    return not criterion.failed and is_so(fight, criterion, situation) != criterion.negated


def is_so(fight: Fight, criterion: Criterion, situation: Situation = NO_SITUATION) -> bool:
    """Its fact, whether or not it is negated."""
    fact, number = criterion.fact, criterion.number
    if fact in ABOUT_A_FEATURE and (number == NOTHING or fight.map.is_open_ground):
        return False
    if fact == Fact.ROUND:
        return fight.round >= number
    if fact == Fact.HELD:
        return criterion.rounds_held >= criterion.rounds
    if fact == Fact.DONE:
        return fight.mission.tasks[number].done
    if fact == Fact.FIRED:
        return fight.mission.events[number].fired_in > 0
    if fact == Fact.OPENED:
        return state_of(fight, number).open or state_of(fight, number).broken
    if fact == Fact.WITHIN:
        owner, target = situation.owner, situation.target
        return min(owner, target) != NOBODY and is_near(
            fight.combatants[owner], fight.combatants[target], criterion.metres
        )
    if fact == Fact.UNOPPOSED:
        return all(
            is_among(fight, who, criterion.group) for who in fight.combatants if who.acts or who.awaited
        )
    if fact == Fact.CLOSE:
        return situation.close
    if fact == Fact.WEAPON or fact == Fact.CALLED:
        return names(criterion, situation.weapon if fact == Fact.WEAPON else situation.called)
    if fact == Fact.AT_LEAST:
        return situation.amount >= number
    return _is_so_of_the_group(fight, criterion, situation)


def names(criterion: Criterion, number: int) -> bool:
    return any(one == number for one in criterion.matches)


def _is_so_of_the_group(fight: Fight, criterion: Criterion, situation: Situation) -> bool:
    if criterion.group.goes_by_situation:
        index = the_one(fight, criterion.group, situation)
        return index != NOBODY and is_so_of(fight, criterion, fight.combatants[index], situation.owner)
    of_all, found = criterion.fact in (Fact.BROUGHT, Fact.DOWN, Fact.CAPTURED), False
    for who in fight.combatants:
        if is_among(fight, who, criterion.group, situation):
            found = is_so_of(fight, criterion, who)
            if found != of_all:
                return found
    return found


def is_so_of(fight: Fight, criterion: Criterion, who: Combatant, owner: int = NOBODY) -> bool:
    """For a fact about a group."""
    fact, number = criterion.fact, criterion.number
    if fact == Fact.HAS:
        return who.has(number)
    if fact == Fact.UNDER:
        return is_under(who, number)
    if fact == Fact.MARKED:
        return any(one.key == number and one.left > 0 and one.giver == owner for one in who.effects)
    if fact == Fact.KIND:
        return names(criterion, who.index)
    if fact == Fact.SURVIVED:
        return fight.mission.rounds_over >= number and who.acts
    if fact == Fact.DOWN:
        return who.has_fallen or not who.takes_part
    if fact == Fact.FALLEN:
        return who.has_fallen
    if fact == Fact.CAPTURED:
        return _is_captured(fight, who)
    if fact == Fact.SEEN:
        return who.present and any(
            other.side != who.side and other.acts and is_spotted(fight, who, other.side)
            for other in fight.combatants
        )
    if fact == Fact.BROUGHT:
        return who.present and who.health != Health.DEAD and is_in_zone(fight, who, number)
    inside = who.fighting and is_in_zone(fight, who, number)
    return inside and (fact == Fact.ENTERED or _nobody_lags(fight, criterion, who.side))


def is_in_zone(fight: Fight, who: Combatant, zone: int) -> bool:
    return zone != NOTHING and not fight.map.is_open_ground and is_inside(feature_of(fight, zone), who)


def _nobody_lags(fight: Fight, criterion: Criterion, side: int) -> bool:
    return all(
        is_in_zone(fight, who, criterion.number)
        for who in fight.combatants
        if who.side == side and who.acts and is_among(fight, who, criterion.group)
    )


def _is_captured(fight: Fight, who: Combatant) -> bool:
    """It has given itself up, or lies alive with an enemy standing over it."""
    if not who.present or who.health == Health.DEAD or not who.has_fallen:
        return False
    return who.surrendered or any(
        other.side != who.side and other.acts and is_near(other, who, CAPTORS_REACH)
        for other in fight.combatants
    )


@seldom
def count_rounds_held(fight: Fight, criteria: list[Criterion]) -> None:
    """At the end of a round. A zone is held by someone of the group, if no enemy is in it too."""
    for criterion in criteria:
        if criterion.fact == Fact.HELD:
            holder, contested = NOBODY, False
            for who in fight.combatants:
                if who.acts and is_in_zone(fight, who, criterion.number):
                    holder = who.side if is_among(fight, who, criterion.group) else holder
            for who in fight.combatants:
                contested |= who.acts and who.side != holder and is_in_zone(fight, who, criterion.number)
            criterion.rounds_held = 0 if holder == NOBODY or contested else criterion.rounds_held + 1
