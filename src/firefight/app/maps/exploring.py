"""Adding what the party sees to what it remembers, and the GM's hand in that."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby, pairwise

import shapely

from firefight.app.maps.memory import LastSeen, Memory, key_of, read_memory, with_slack
from firefight.app.maps.shapes import GRID, Area, area_in, holds, joined, shape_of, things_at
from firefight.app.maps.sight_areas import around, seen_by, seen_from
from firefight.core.party_sight import Glimpse, glimpse_of
from firefight.core.space import Point, distance, spot_of
from firefight.core.space.doors import DOOR_REACH
from firefight.core.space.geometry import along
from firefight.core.space.sight import Figure
from firefight.core.space.walls import nearest_point_of
from firefight.core.state import Fight
from firefight.core.terrain import Feature, Kind, Map
from firefight.core.viewer import PARTY, Viewer

_STRIDE = 1.0  # metres between one look and the next, on the move
_MOST_STRIDES = 40  # in one leg
_UNDERFOOT = 1.0  # metres shown round someone who is seen, perhaps only by a shoulder
_GLINT = 0.05  # metres of a door that are too few to notice


def explore(fight: Fight, glimpses: Iterable[Glimpse] = ()) -> None:
    """After a command, with what was seen in the course of it."""
    memory = read_memory(fight.map.explored)
    for _, while_doors_stood in groupby(glimpses, lambda one: (one.terrain.drawing, one.terrain.stamp)):
        *earlier, last = alike = list(while_doors_stood)
        left = dict.fromkeys(one for glimpse in earlier for one in glimpse.figures if one not in last.figures)
        areas = [area for glimpse in alike for area in _on_the_way(glimpse)]
        areas += [seen_by(last.terrain, figures) for figures in (last.figures, *([one] for one in left))]
        memory = _having_seen(memory, Glimpse(last.terrain, [*last.figures, *left]), joined(areas))
    fight.map.explored = look(Viewer(fight, PARTY), memory)[1].text


@dataclass(frozen=True)
class _Sight:
    """A key for caches, since most commands leave the party's view as it was."""

    drawing: str
    stamp: int
    eyes: tuple[Figure, ...]
    others: tuple[Point, ...]  # where those who are seen stand
    terrain: Map = field(compare=False)


def look(viewer: Viewer, memory: Memory) -> tuple[Area, Memory]:
    """What the viewer sees now, and all that it then knows."""
    terrain, eyes, _ = glimpse_of(viewer.fight, viewer.eyes)
    # Whoever is seen stands on ground that is shown. Not so one who flies, who may be over anything.
    walking = tuple(spot_of(who) for who in viewer.visible() if who.present and not who.flying)
    sight = _Sight(terrain.drawing, terrain.stamp, tuple(eyes), walking, terrain)
    return _in_sight(sight), _having_looked(memory, sight)


@lru_cache(maxsize=8)
def _in_sight(sight: _Sight) -> Area:
    in_sight = seen_by(sight.terrain, sight.eyes)
    off_it = [spot for spot in sight.others if not holds(in_sight, spot)]
    if not off_it:
        return in_sight
    return joined([in_sight, *(around(sight.terrain, spot, _UNDERFOOT) for spot in off_it)])


@lru_cache(maxsize=8)
def _having_looked(memory: Memory, sight: _Sight) -> Memory:
    return _having_seen(memory, Glimpse(sight.terrain, sight.eyes), _in_sight(sight))


def reveal(terrain: Map, area: Area) -> None:
    terrain.explored = _having_seen(read_memory(terrain.explored), Glimpse(terrain), area).text


def learn_of(terrain: Map, door: Feature) -> None:
    """So that the players know of it, although they are not looking at it."""
    memory, state = read_memory(terrain.explored), terrain.states[door.slot]
    if key_of(door) not in memory.things:
        things = memory.things | {key_of(door): LastSeen(state.open, False, state.broken)}
        terrain.explored = replace(memory, things=things).text


def forget(terrain: Map) -> None:
    """For ground that has changed under them. The count of pictures goes on, for its version."""
    terrain.explored = Memory(pictures=read_memory(terrain.explored).pictures).text


def cover(terrain: Map, area: Area) -> None:
    memory = read_memory(terrain.explored)
    memory = replace(memory, ground=area_in(shapely.difference(memory.ground, area, grid_size=GRID)))
    left = {key_of(feature) for feature in things_in(terrain, memory.reach)}
    things = {key: seen for key, seen in memory.things.items() if key in left}
    terrain.explored = replace(memory, things=things).text


def things_in(terrain: Map, reach: Area) -> list[Feature]:
    """The doors and breakable things, from west to east, since the order of drawing is the GM's secret."""
    touched = (terrain.layout.features[number] for number in sorted(things_at(terrain, reach)))
    found = [one for one in touched if (reach & shape_of(one)).length > _GLINT]
    return sorted(found, key=lambda one: [(spot.x, spot.y) for spot in one.points])


def _on_the_way(glimpse: Glimpse) -> Iterator[Area]:
    for walked in glimpse.walks:
        for start, end in pairwise(walked.points):
            length = distance(start, end)
            strides = min(_MOST_STRIDES, math.ceil(length / _STRIDE))
            spots: list[Point] = [along(start, end, length * (n + 1) / strides) for n in range(strides)]
            yield from (seen_from(glimpse.terrain, spot, walked.flying) for spot in spots)


def _having_seen(memory: Memory, glimpse: Glimpse, seen: Area) -> Memory:
    terrain = glimpse.terrain
    if any(feature.kind == Kind.CURTAIN for feature in terrain.layout.features):
        # Or there would be no known ground to step on to, through one.
        peeks = (around(terrain, figure, DOOR_REACH, through_curtains=True) for figure in glimpse.figures)
        seen = joined([seen, *peeks])
    if not memory.reach.covers(seen):
        memory = replace(memory, ground=area_in(joined([memory.ground, seen]).simplify(GRID).buffer(0)))
    things = dict(memory.things)
    # One that the GM has just drawn on known ground is no surprise, even out of sight.
    drawn = [one for one in things_in(terrain, memory.reach) if not one.secret and key_of(one) not in things]
    for feature in (*things_in(terrain, with_slack(seen)), *drawn):
        if feature.kind != Kind.DOOR or terrain.is_known_door(feature):
            things[key_of(feature)] = _as_seen(glimpse, feature, things.get(key_of(feature), LastSeen()))
    picture = terrain.layout.picture
    is_new = picture and picture.digest not in memory.pictures[-1:]
    pictures = (*memory.pictures, picture.digest) if picture and is_new else memory.pictures
    unchanged = (things, pictures) == (memory.things, memory.pictures)
    return memory if unchanged else Memory(memory.ground, things, pictures)


def _as_seen(glimpse: Glimpse, feature: Feature, before: LastSeen) -> LastSeen:
    """A lock shows only to someone who could try the door."""
    state = glimpse.terrain.states[feature.slot]
    tried = any(distance(one, nearest_point_of(feature, one)) < DOOR_REACH + 0.1 for one in glimpse.figures)
    locked = state.locked if tried else before.locked and not (state.open or state.broken)
    return LastSeen(state.open, locked, state.broken)
