"""What each side knows of its enemies, and where it looks for them. Tactics act on this alone."""

from firefight.core.space import distance
from firefight.core.space.geometry import Placed, Point, is_near, spot_of
from firefight.core.space.moves import way_length
from firefight.core.space.paths import NO_WAY, is_surely_joined
from firefight.core.space.sight import Figure, figure_of, has_line_of_sight, shelter_from
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.terrain import MOST_BITS, NOTHING, Cover

_QUIET_ROUNDS = 3  # after which searchers who have looked everywhere hear where an enemy is
_FOUND_WITHIN = 2.0
_SEARCHED_WITHIN = 8.0
_EVERY_SIDE = 2**MOST_BITS - 1


def is_spotted(fight: Fight, who: Combatant, side: int) -> bool:
    """Whether the side knows where it is now."""
    if who.hidden and not who.noticed:
        return who.side == side
    return fight.map.is_open_ground or who.side == side or who.spotted_by & _bit(side) != 0


def is_tracked(who: Combatant, side: int) -> bool:
    """Whether the side knows where it last was."""
    return who.tracked_by & _bit(side) != 0


def is_known_enemy(fight: Fight, who: Combatant, other: Combatant) -> bool:
    return other.side != who.side and other.acts and is_spotted(fight, other, who.side)


def nearest_enemy(fight: Fight, who: Combatant) -> int:
    """Of those that its side knows of, or `NOBODY`."""
    found, nearest = NOBODY, 0.0
    for other in fight.combatants:
        if is_known_enemy(fight, who, other) and (found == NOBODY or distance(who, other) < nearest):
            found, nearest = other.index, distance(who, other)
    return found


def look_around(fight: Fight) -> None:
    """Brings what every side knows up to date."""
    terrain = fight.map
    if terrain.is_open_ground:
        return
    look = terrain.stamp * 1e-9
    for who in fight.combatants:
        look = look * 1.0001 + who.x * 1.37 + who.y * 0.61 + who.fighting + 3 * who.side + 7 * who.hidden
    if look == terrain.last_look:
        return
    terrain.last_look = look
    for who in fight.combatants:
        who.spotted_by = 0
        for watcher in fight.combatants:
            is_news = watcher.side != who.side and who.spotted_by & _bit(watcher.side) == 0
            if is_news and watcher.fighting and who.present and has_line_of_sight(fight, watcher, who):
                who.spotted_by |= _bit(watcher.side)
        if who.spotted_by != 0 and (who.noticed or not who.hidden):
            who.tracked_by, who.last_x, who.last_y = who.tracked_by | who.spotted_by, who.x, who.y


def give_away(fight: Fight, who: Combatant) -> None:
    """An attack tells everyone where it came from."""
    fight.map.last_heard, who.just_attacked = fight.round, fight.mission.has_goals
    if who.hidden or who.noticed or not fight.map.is_open_ground:
        who.noticed, who.tracked_by, who.last_x, who.last_y = who.hidden, _EVERY_SIDE, who.x, who.y


def where_to_look(fight: Fight, who: Combatant) -> Point | None:
    """For someone with no enemy in sight: the last place that one was seen, or else somewhere new."""
    if not any(other.acts and other.side != who.side for other in fight.combatants):
        return None  # or it would walk off in the turn that it wins
    for other in fight.combatants:
        if other.side != who.side and other.hidden and is_near(who, other, _FOUND_WITHIN):
            other.noticed = other.noticed or has_line_of_sight(fight, who, other)
    trail = _freshest_trail(fight, who) or _next_lookout(fight, who)
    if trail or fight.round - fight.map.last_heard < _QUIET_ROUNDS:
        return trail
    return nearest_lost_enemy(fight, who)


def nearest_lost_enemy(fight: Fight, who: Combatant) -> Point | None:
    """Where one really is that its side has not spotted, and that it could get to."""
    best: Point | None = None
    for other in fight.combatants:
        lost = other.acts and not is_spotted(fight, other, who.side)
        if (
            lost
            and (best is None or distance(who, other) < distance(who, best))
            and can_get_to(fight, who, other)
        ):
            best = spot_of(other)
    return best


def _freshest_trail(fight: Fight, who: Combatant) -> Point | None:
    best: Point | None = None
    for other in fight.combatants:
        if other.acts and is_tracked(other, who.side) and not is_spotted(fight, other, who.side):
            last = Point(other.last_x, other.last_y)
            if _has_searched(fight, who, last, _FOUND_WITHIN) or not can_get_to(fight, who, last):
                other.tracked_by &= ~_bit(who.side)
            elif best is None or distance(who, last) < distance(who, best):
                best = last
    return best


def _next_lookout(fight: Fight, who: Combatant) -> Point | None:
    lookouts = fight.map.layout.lookouts
    for friend in fight.combatants:
        who.searched |= friend.searched if friend.side == who.side else 0
    while True:
        nearest = NOTHING
        for number, spot in enumerate(lookouts):
            is_new = who.searched >> number & 1 == 0
            if is_new and (nearest == NOTHING or distance(who, spot) < distance(who, lookouts[nearest])):
                nearest = number
        if nearest == NOTHING:
            return None
        found = spot_of(lookouts[nearest])
        if not _has_searched(fight, who, found, _SEARCHED_WITHIN) and can_get_to(fight, who, found):
            return found
        who.searched |= 1 << nearest


def _has_searched(fight: Fight, who: Combatant, spot: Point, metres: float) -> bool:
    if not is_near(who, spot, metres):
        return False
    return shelter_from(fight.map, figure_of(who, who), Figure(spot.x, spot.y)).cover != Cover.TOTAL


def can_get_to(fight: Fight, who: Combatant, goal: Placed) -> bool:
    if fight.map.is_open_ground or is_surely_joined(fight.map, spot_of(who), spot_of(goal)):
        return True
    return way_length(fight, who, goal, opens_doors=True) < NO_WAY


def _bit(side: int) -> int:
    return 1 << side % MOST_BITS
