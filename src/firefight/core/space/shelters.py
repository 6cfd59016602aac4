"""Finding cover: how exposed a spot is, and the best one in reach."""

from collections.abc import Callable
from typing import Any

from firefight.core.space import distance
from firefight.core.space.geometry import Placed, Point, distance_to_segment, is_near, spot_of
from firefight.core.space.moves import can_walk_to, has_room
from firefight.core.space.sight import NO_SHELTER, Shelter, figure_of, shelter_from
from firefight.core.space.sightings import is_known_enemy, nearest_enemy
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.terrain import Cover

_PROTECTION = (0.0, 0.4, 0.8, 1.0)  # by `Cover`: roughly the share of hits that it saves
_PER_METRE = 0.01
_WORTH_MOVING = 0.15
_ELBOW_ROOM, _ARMS_LENGTH = 0.8, 1.5  # metres


def exposure(fight: Fight, who: Combatant, spot: Placed) -> float:
    """From 0 to 1: how open it would be there to the enemies that its side knows of, on average."""
    figure, total, enemies = figure_of(who, spot), 0.0, 0
    for other in fight.combatants:
        if is_known_enemy(fight, who, other):
            total += 1 - _PROTECTION[shelter_from(fight.map, figure_of(other, other), figure).cover]
            enemies += 1
    return total / max(1, enemies)


def shelter_at(fight: Fight, who: Combatant, spot: Placed) -> Shelter:
    """What it would have there against the nearest enemy that its side knows of."""
    if (nearest := nearest_enemy(fight, who)) == NOBODY:
        return NO_SHELTER
    enemy = fight.combatants[nearest]
    return shelter_from(fight.map, figure_of(enemy, enemy), figure_of(who, spot))


def best_shelter(
    fight: Fight, who: Combatant, reach: float, target: Combatant | None, bound_for: Callable[[Any], Point]
) -> Point | None:
    """A spot that is clearly better than where it stands. With a target, one from which that can be shot.

    Cover that it takes from the target counts as much as cover that it gains. `bound_for` gives the spot that
    a friend has taken, or is on the way to.
    """
    best: Point | None = None
    if fight.map.is_open_ground:
        return best
    to_beat = _WORTH_MOVING - exposure(fight, who, who) - _left_to_target(fight, who, spot_of(who), target)
    for shelter in fight.map.layout.shelters:
        if abs(shelter.x - who.x) <= reach and is_near(who, shelter, reach):
            spot = spot_of(shelter)
            worth = -_PER_METRE * distance(who, spot)
            worth -= _left_to_target(fight, who, spot, target) if worth > to_beat else 0.0
            worth -= exposure(fight, who, spot) if worth > to_beat else 0.0
            is_better = worth > to_beat and (target is None or not _passes_an_enemy(fight, who, spot))
            if is_better and _is_free(fight, who, spot, bound_for) and can_walk_to(fight, who, spot, reach):
                best, to_beat = spot, worth
    return best


def _left_to_target(fight: Fight, who: Combatant, spot: Point, target: Combatant | None) -> float:
    """The protection that it would have against shots from there. Losing sight of it outweighs anything."""
    if target is None:
        return 0.0
    theirs = shelter_from(fight.map, figure_of(who, spot), figure_of(target, target)).cover
    return 3.0 if theirs == Cover.TOTAL else _PROTECTION[theirs]


def _passes_an_enemy(fight: Fight, who: Combatant, spot: Point) -> bool:
    for other in fight.combatants:
        is_threat = is_known_enemy(fight, who, other)
        if is_threat and distance_to_segment(other, who, spot) < min(_ARMS_LENGTH, distance(other, who)):
            return True
    return False


def _is_free(fight: Fight, who: Combatant, spot: Point, bound_for: Callable[[Any], Point]) -> bool:
    for other in fight.combatants:
        place = bound_for(other) if other.side == who.side else spot_of(other)
        if other is not who and other.fighting and is_near(place, spot, _ELBOW_ROOM):
            return False
    return has_room(fight, who, spot)
