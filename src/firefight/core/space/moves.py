"""Where a move, a throw or a scatter ends."""

from typing import NamedTuple

from firefight.core.memoizing import memoized
from firefight.core.space import distance
from firefight.core.space.geometry import (
    Placed,
    Point,
    along,
    by_compass,
    is_near,
    spot_of,
    within,
)
from firefight.core.space.paths import CLEARANCE, NO_WAY, Going, leg_length, way
from firefight.core.space.sight import blast_reaches
from firefight.core.space.walls import (
    first_wall,
    stops_movement,
    stops_sight,
    wall_within,
)
from firefight.core.state import Combatant, Fight
from firefight.core.terrain import NOTHING, Map

_FROM_A_WALL = 0.05  # metres: nobody stops nearer, since from inside a wall both its sides could be reached
_FROM_A_DOOR = 0.6
_MOST_LEGS = 200


def way_length(fight: Fight, mover: Combatant, goal: Placed, opens_doors: bool = False) -> float:
    """The metres of movement that it takes to get there, or `NO_WAY`."""
    return way(fight.map, spot_of(mover), spot_of(goal), Going(mover.flying, opens_doors)).length


def can_walk_to(fight: Fight, mover: Combatant, goal: Placed, metres: float) -> bool:
    found = way(fight.map, spot_of(mover), spot_of(goal), Going(mover.flying), metres + 1e-3)
    return within(found.length, metres)


def has_room(fight: Fight, mover: Combatant, spot: Point) -> bool:
    return wall_within(fight.map, spot, _FROM_A_WALL, mover.flying) == NOTHING


class Walk(NamedTuple):
    x: float
    y: float
    door: int = NOTHING  # the closed one that it has stopped at


def step_toward(
    fight: Fight, mover: Combatant, goal: Placed, metres: float, stop_short: float = 0.0
) -> Point:
    """Where a move of at most so many metres ends, no nearer to the goal than `stop_short`.

    It takes the shortest way that is open. If none is, it goes as far as the first closed door.
    """
    if fight.map.is_open_ground:
        gap = distance(mover, goal)
        covered = min(metres, max(0.0, gap - stop_short))
        return spot_of(goal) if covered >= gap else along(mover, goal, covered)
    opens_doors = way_length(fight, mover, goal) == NO_WAY
    return spot_of(
        walk(fight.map, spot_of(mover), spot_of(goal), Going(mover.flying, opens_doors), metres, stop_short)
    )


@memoized
def walk(terrain: Map, start: Point, goal: Point, going: Going, metres: float, stop_short: float) -> Walk:
    """Follows the way for so many metres. With no way, it stays where it is."""
    here = start
    for _ in range(_MOST_LEGS):
        ahead = way(terrain, here, goal, going)
        bend, gap = spot_of(ahead), distance(here, ahead)
        if ahead.length == NO_WAY or gap == 0:
            break
        door = first_wall(terrain, here, bend, going.flying, stops_movement)
        is_last = distance(bend, goal) == 0
        wanted = (
            gap * door.share - _FROM_A_DOOR
            if door.feature != NOTHING
            else gap - (_short_of(terrain, goal, here, going, stop_short) if is_last else 0.0)
        )
        covered = _affordable(terrain, here, bend, going, min(wanted, metres), metres)
        if covered < gap:
            end = along(here, bend, covered)
            return Walk(end.x, end.y, door.feature if covered >= wanted else NOTHING)
        here, metres = bend, metres - leg_length(terrain, here, bend, going)
    return Walk(here.x, here.y)


def _short_of(terrain: Map, goal: Point, start: Point, going: Going, metres: float) -> float:
    """How far from the goal to stop: so many metres, or else past a curtain that would hide it from there."""
    curtain = first_wall(terrain, goal, start, going.flying, stops_sight)
    behind = curtain.share * distance(goal, start)
    return behind / 2 if curtain.feature != NOTHING and within(behind, metres) else metres


def _affordable(terrain: Map, start: Point, end: Point, going: Going, wanted: float, metres: float) -> float:
    """How much of a leg so many metres of movement pay for."""
    step = max(0.25, wanted / 50)
    while wanted > 0 and not within(leg_length(terrain, start, along(start, end, wanted), going), metres):
        wanted -= step
    return max(0.0, wanted)


def waypoints(fight: Fight, mover: Combatant, goal: Point) -> list[Point]:
    """The whole way, for drawing. It is empty if there is none."""
    points, going = [spot_of(mover)], Going(mover.flying)
    while points[-1] != goal and len(points) < _MOST_LEGS:
        ahead = way(fight.map, points[-1], goal, going)
        if ahead.length == NO_WAY:
            return []
        points.append(spot_of(ahead))
    return points


def step_away(fight: Fight, mover: Combatant, threat: Placed, metres: float) -> Point:
    """Straight away, or east from the very same spot. Where that is barred, wherever gets farthest."""
    start, going = spot_of(mover), Going(mover.flying)
    best = Point(start.x + metres, start.y) if distance(start, threat) == 0 else along(start, threat, -metres)
    if fight.map.is_open_ground or metres <= 0:
        return best
    aim, best = best, start
    for face in range(9):
        end = aim if face == 0 else by_compass(start, face, metres)
        end = stopped_by_walls(fight, start, end, mover.flying)
        if distance(start, end) > 0:
            end = along(start, end, _affordable(fight.map, start, end, going, distance(start, end), metres))
        if distance(end, threat) > distance(best, threat) + 1e-6 and has_room(fight, mover, end):
            best = end
    return best


def step_clear(fight: Fight, mover: Combatant, danger: Placed, sender: Placed, metres: float) -> Point:
    """As `step_away`, but from the very spot the way out is west if the danger was sent from the east."""
    from_the_east = distance(mover, danger) == 0 and sender.x > mover.x
    return step_away(fight, mover, Point(mover.x + 1, mover.y) if from_the_east else spot_of(danger), metres)


def stopped_by_walls(fight: Fight, start: Point, end: Point, flying: bool = False) -> Point:
    """Where something that goes straight comes to rest."""
    if fight.map.is_open_ground:
        return end
    wall = first_wall(fight.map, start, end, flying, stops_movement)
    if wall.feature == NOTHING:
        return end
    return along(start, end, max(0.0, distance(start, end) * wall.share - CLEARANCE))


def scatter(fight: Fight, aimed_at: Placed, face: int, metres: float) -> Point:
    """Where a miss lands, by the face of a d8."""
    return stopped_by_walls(fight, spot_of(aimed_at), by_compass(aimed_at, face, metres))


def could_scatter_onto(fight: Fight, mark: Point, metres: float, radius: float, who: Combatant) -> bool:
    """Whether a miss by so much could take a blast round the wall that shields someone from the mark."""
    for face in range(1, 9):
        landing = scatter(fight, mark, face, metres)
        if is_near(landing, who, radius) and blast_reaches(fight, landing, who):
            return True
    return False


def stops_a_throw(fight: Fight, thrower: Combatant, mark: Point, lobbed: bool) -> int:
    """The wall that keeps a Burst from the mark, or `NOTHING`. A grenade can be got round a corner."""
    if fight.map.is_open_ground:
        return NOTHING
    wall = first_wall(fight.map, spot_of(thrower), mark, thrower.flying, stops_movement).feature
    gets_round = (
        wall != NOTHING and lobbed and way_length(fight, thrower, mark) <= 1.25 * distance(thrower, mark) + 2
    )
    return NOTHING if gets_round else wall
