"""Keeping with someone: whoever is on an errand for the side, or must be protected."""

from firefight.core.mission import Goal
from firefight.core.pursuit.estimates import is_at_hand
from firefight.core.pursuit.objectives import JUST_FIGHT, Duty, Objective
from firefight.core.space.geometry import Placed, Point, along, distance, spot_of
from firefight.core.space.moves import way_length
from firefight.core.space.paths import NO_WAY
from firefight.core.space.sight import has_line_of_sight
from firefight.core.space.sightings import is_known_enemy
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.triggers.criteria import is_among
from firefight.core.when_if_do import Fact

# Metres.
LEASH = 20.0  # how far from the leader an escort goes to fight
SHORT_LEASH = 10.0  # for those who have only to keep someone alive
_STRUNG_OUT = 8.0
_BEHIND_THE_GUARDS = 5.0


def escort(fight: Fight, who: Combatant, leader: Combatant, spot: Point, hurries: bool) -> Objective:
    """It goes the leader's way, and neither falls far behind nor gets far ahead."""
    own_way, leaders_way = way_length(fight, who, spot, True), way_length(fight, leader, spot, True)
    if own_way == NO_WAY:
        return JUST_FIGHT
    lag, is_under_way = own_way - leaders_way, leaders_way > _STRUNG_OUT / 2
    duty = Duty.ADVANCE if is_under_way and lag > (0.0 if hurries else _STRUNG_OUT) else Duty.COVER
    bound_for = spot_of(who) if lag < -_STRUNG_OUT else spot
    if duty == Duty.ADVANCE:
        has_only_to_keep_up = hurries and nearest_threat(fight, who, False) == NOBODY
        return Objective(Duty.RUSH if has_only_to_keep_up else duty, NOBODY, spot, elbow_room(who))
    # Its bounds reach ahead, or it would fall back to cover and then have to catch up again.
    ahead = min(LEASH - _STRUNG_OUT, distance(leader, spot)) if is_under_way else 0.0
    anchor = along(leader, spot, ahead) if ahead > 0 else spot_of(leader)
    return Objective(
        duty, NOBODY, bound_for, elbow_room(who), anchor, _STRUNG_OUT + ahead if ahead > 0 else LEASH
    )


def elbow_room(who: Combatant) -> float:
    """It differs, so that those who make for one spot do not all stop on another."""
    return 2.5 + who.index % 3


def stay_near(who: Combatant, place: Placed, duty: Duty, threat: int) -> Objective:
    return Objective(duty, threat, spot_of(place), elbow_room(who), spot_of(place), SHORT_LEASH)


def nearest_threat(fight: Fight, who: Combatant, own_sight: bool = True) -> int:
    """The nearest enemy that it can see for itself, or else that its side knows of. Or `NOBODY`."""
    found = NOBODY
    for other in fight.combatants:
        is_nearer = found == NOBODY or distance(who, other) < distance(who, fight.combatants[found])
        if (
            is_nearer
            and is_known_enemy(fight, who, other)
            and (not own_sight or has_line_of_sight(fight, who, other))
        ):
            found = other.index
    return found


def is_ward(fight: Fight, goal: Goal, option: int, who: Combatant) -> bool:
    return who.fighting and any(
        one.option == option and one.fact == Fact.FALLEN and one.negated and is_among(fight, who, one.group)
        for one in goal.criteria
    )


def nearest_of_the_side(fight: Fight, goal: Goal, option: int, to: Combatant, wards: bool, but: int) -> int:
    """Among its wards, or else among its guards."""
    found = NOBODY
    for who in fight.combatants:
        is_nearer = found == NOBODY or distance(to, who) < distance(to, fight.combatants[found])
        if is_nearer and who.index != but and is_ward(fight, goal, option, who) == wards:
            found = who.index if wards or is_at_hand(who, goal.side) else found
    return found


def keep_back(fight: Fight, goal: Goal, option: int, ward: Combatant, otherwise: Objective) -> Objective:
    """Behind its guards, if it has any."""
    threat = nearest_threat(fight, ward)
    enemy = ward if threat == NOBODY else fight.combatants[threat]
    found = nearest_of_the_side(fight, goal, option, enemy, False, NOBODY)
    if found == NOBODY:
        return otherwise
    guard = fight.combatants[found]
    if threat == NOBODY:
        is_clear = nearest_threat(fight, ward, False) == NOBODY
        return Objective(Duty.COVER, NOBODY, spot_of(guard if is_clear else ward), _BEHIND_THE_GUARDS)
    return Objective(
        Duty.AVOID, threat, spot_of(enemy), max(SHORT_LEASH, distance(guard, enemy) + _BEHIND_THE_GUARDS)
    )


def is_bodyguard(fight: Fight, goal: Goal, option: int, who: Combatant, ward: Combatant) -> bool:
    """The nearest guard stays by the ward, if that leaves another to go after the enemy."""
    is_nearest = nearest_of_the_side(fight, goal, option, ward, False, NOBODY) == who.index
    return is_nearest and nearest_of_the_side(fight, goal, option, ward, False, who.index) != NOBODY
