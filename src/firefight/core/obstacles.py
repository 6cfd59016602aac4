"""What the map can have against an action, and what handling a door does. Both games share these."""

from firefight.core.lines import Phrase, phrase
from firefight.core.refusals import Refusal
from firefight.core.space.doors import (
    DOOR_REACH,
    door_in_the_way,
    feature_of,
    is_exposed_to,
    is_in_doorway,
    spot_before,
    state_of,
    swing,
)
from firefight.core.space.geometry import Placed, Point, spot_of
from firefight.core.space.moves import has_room, stops_a_throw, way_length
from firefight.core.space.paths import NO_WAY
from firefight.core.space.sight import known_as
from firefight.core.space.walls import first_wall
from firefight.core.state import Combatant, Fight
from firefight.core.table import Table
from firefight.core.terrain import NOTHING, Feature, Kind

OUT_OF_SIGHT = Refusal(
    "{target} is out of sight, behind {wall}.", "move toward {target}", name="out of sight"
)
WALL_IN_THE_WAY = Refusal("The way there is blocked by {wall}.", name="wall in the way")
NO_WAY_THERE = Refusal("There is no way to {x},{y}.", name="no way there")
SHUT_OUT = Refusal("There is no way to {x},{y} while {door} is closed.", name="door closed")
IN_A_WALL = Refusal("There is no room to stand at {x},{y}.", name="no room")

BROKEN = Refusal("{Feature} is broken.", senseless=True, name="broken")
ALREADY_OPEN = Refusal("{Feature} is open.", senseless=True, name="already open")
ALREADY_CLOSED = Refusal("{Feature} is already closed.", senseless=True, name="already closed")
NOT_LOCKED = Refusal("{Feature} is not locked.", senseless=True, name="not locked")
LOCKED = Refusal("{Feature} is locked.", "unlock {feature}; or smash {feature}", name="locked")
DOOR_TOO_FAR = Refusal(
    "{Feature} is out of reach.", "move toward {x},{y}", unlisted=True, name="out of reach"
)
NO_SHOT = Refusal(
    "{weapon} cannot reach {feature} from here.", "move toward {x},{y}", unlisted=True, name="out of reach"
)
IN_THE_DOORWAY = Refusal("Someone is standing in the way of {feature}.", name="doorway blocked")


def why_no_way(fight: Fight, mover: Combatant, goal: Placed) -> Refusal | None:
    if fight.map.is_open_ground or way_length(fight, mover, goal) < NO_WAY:
        return None
    return NO_WAY_THERE if door_in_the_way(fight, mover, goal) == NOTHING else SHUT_OUT


def why_not_stand_at(fight: Fight, mover: Combatant, spot: Point) -> Refusal | None:
    return None if fight.map.is_open_ground or has_room(fight, mover, spot) else IN_A_WALL


def why_not_land(fight: Fight, thrower: Combatant, mark: Point, lobbed: bool) -> Refusal | None:
    return None if stops_a_throw(fight, thrower, mark, lobbed) == NOTHING else WALL_IN_THE_WAY


def _unless_at_hand(fight: Fight, who: Combatant, door: int) -> Refusal | None:
    return None if is_exposed_to(fight, door, who, DOOR_REACH) else DOOR_TOO_FAR


def _unless_standing(fight: Fight, number: int) -> Refusal | None:
    state = state_of(fight, number)
    return BROKEN if state.broken else ALREADY_OPEN if state.open else None


def why_not_open(fight: Fight, who: Combatant, door: int) -> Refusal | None:
    locked = LOCKED if state_of(fight, door).locked else None
    return _unless_standing(fight, door) or _unless_at_hand(fight, who, door) or locked


def why_not_close(fight: Fight, who: Combatant, door: int) -> Refusal | None:
    state = state_of(fight, door)
    if state.broken or not state.open:
        return BROKEN if state.broken else ALREADY_CLOSED
    blocked = any(is_in_doorway(fight, door, other) for other in fight.combatants if other.present)
    return _unless_at_hand(fight, who, door) or (IN_THE_DOORWAY if blocked else None)


def why_not_unlock(fight: Fight, who: Combatant, door: int) -> Refusal | None:
    return _unless_at_hand(fight, who, door) or (None if state_of(fight, door).locked else NOT_LOCKED)


def why_not_smash(fight: Fight, who: Combatant, number: int, farthest: float) -> Refusal | None:
    return _unless_standing(fight, number) or (
        None if is_exposed_to(fight, number, who, farthest) else NO_SHOT
    )


def open_or_close(fight: Fight, who: Combatant, door: int, to_open: bool, table: Table) -> None:
    table.line("{} opens {}." if to_open else "{} closes {}.", who, feature_of(fight, door))
    swing(fight, door, to_open)


def try_lock(fight: Fight, door: int, picked: bool, table: Table) -> None:
    if picked:
        swing(fight, door, False)
    table.say("unlocked." if picked else "still locked.")


def why_cut_off(fight: Fight, who: Combatant, enemy: Combatant) -> Phrase | None:
    """For a stalemate."""
    if why_no_way(fight, who, enemy) is None:
        return None
    door = door_in_the_way(fight, who, enemy)
    if door == NOTHING:
        return phrase("{} has no way to get to {}.", who, enemy)
    return phrase("{} cannot get past {} to {}.", who, known_as(fight.map, door), enemy)


def _is_solid(feature: Feature) -> bool:
    return feature.kind != Kind.LOW


def obstacle_gaps(fight: Fight, mover: Combatant, at: Placed, feature: int) -> dict[str, object]:
    """What these refusals name, for an action at a spot or on a feature. The costly ones are put off."""
    terrain, spot = fight.map, at if feature == NOTHING else spot_before(fight, feature, mover)

    def wall() -> str:
        found = first_wall(terrain, spot_of(mover), spot_of(at), mover.flying, _is_solid).feature
        return "total cover" if found == NOTHING else known_as(terrain, found)

    name = "" if feature == NOTHING else terrain.layout.names[feature]
    return {
        "feature": name,
        "Feature": name if name and feature_of(fight, feature).name else name.capitalize(),
        "thing": "" if feature == NOTHING else feature_of(fight, feature),  # without the GM's number for it
        "wall": wall,
        "way": lambda: way_length(fight, mover, at),
        "door": lambda: known_as(terrain, door_in_the_way(fight, mover, at)),
        "x": spot.x,
        "y": spot.y,
    }
