"""What the choice needs to know of a game, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from firefight.core.mission import Task
from firefight.core.space.doors import feature_of
from firefight.core.space.geometry import ORIGIN, Placed, Point, is_near
from firefight.core.space.zones import is_inside
from firefight.core.state import NOBODY, Fight
from firefight.core.terrain import NOTHING


@dataclass(frozen=True, slots=True, eq=False)
class Means:
    """Each function takes the game's fight first, and then the combatant that it is about."""

    body: Callable[[Any, Any], int]  # the index of what it is aboard, or else its own
    pace: Callable[[Any, Any], float]  # metres a round when it only moves; 0 if it does not steer
    task_chance: Callable[[Any, Any, Task], float]  # of one check
    task_rate: Callable[[Any, Any, Task], float]  # successes a round
    can_force: Callable[[Any, Any, int], bool]  # a locked door, in the end
    can_hurt: Callable[[Any, Any, Any], bool]
    harm: Callable[[Any, Any, Any], float]  # to expect of its best weapon, in any one unit
    can_lift: Callable[[Any, Any, Any], bool]  # once it is within reach
    rounds_to_fell: float  # for a side to bring down one enemy, as a rule


class Duty(IntEnum):
    FIGHT = 0  # as with no mission
    COVER = 1  # fight within its bounds, and with nobody to fight there, go to the spot
    OUTLAST = 2  # the same, but a vehicle runs from the threat
    AVOID = 3  # get out of the threat's sight, or else `gap` from it
    ADVANCE = 4  # go to the spot, firing on the way
    RUSH = 5  # only go
    WORK = 6  # on the task
    OPEN = 7  # the door
    LIFT = 8  # the combatant
    PUT_DOWN = 9
    WAIT = 10  # at its post
    LEAVE = 11  # or surrender, if it cannot


FIGHTING = (Duty.FIGHT, Duty.COVER, Duty.OUTLAST)
UNHURRIED = (*FIGHTING, Duty.AVOID)  # so there is time to lie low
ON_THE_MOVE = (Duty.ADVANCE, Duty.RUSH)


class Objective(NamedTuple):
    duty: Duty = Duty.FIGHT
    number: int = NOBODY  # the threat, task, door or combatant
    spot: Point = ORIGIN
    gap: float = 0.0  # how far short of the spot to stop
    # Its bounds, for the moves that it makes to fight: a circle, or else a zone.
    anchor: Point = ORIGIN
    leash: float = 0.0
    zone: int = NOTHING
    wanted: int = NOBODY  # the enemy who matters most

    @property
    def leaves_time_for_aid(self) -> bool:
        return (self.duty in UNHURRIED or self.duty == Duty.ADVANCE) and self.zone == NOTHING


JUST_FIGHT = Objective()
FOCUS = 4.0  # how much more a shot at whoever is wanted is worth


def is_in_bounds(fight: Fight, objective: Objective, place: Placed) -> bool:
    if objective.zone != NOTHING and not fight.map.is_open_ground:
        return is_inside(feature_of(fight, objective.zone), place)
    if objective.duty == Duty.FIGHT:
        return True
    return objective.leash > 0 and is_near(objective.anchor, place, objective.leash)
