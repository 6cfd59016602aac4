"""The map as the players know it. All that they are told of the map is worked out from this alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

import shapely
from shapely import LineString

from firefight.app.maps.exploring import look
from firefight.app.maps.memory import Memory, key_of, read_memory
from firefight.app.maps.shapes import EVERYWHERE, Area, area_in, clipped, holds, lines_of, rings_of, shape_of
from firefight.core.copying import for_one_thread
from firefight.core.limits import MOST_SEGMENTS
from firefight.core.space import Placed, Point, spot_of
from firefight.core.space.layouts import draw, names_of, segment_count
from firefight.core.space.paths import CLEARANCE
from firefight.core.space.sight import figure_of
from firefight.core.space.walls import stops_movement
from firefight.core.terrain import LAYOUTS, NOTHING, Feature, FeatureState, Kind, Map, Spot
from firefight.core.viewer import PARTY, Viewer

T = TypeVar("T")

_STUB = 0.02  # metres: less than this of a wall is where it joins the back of one that is seen
_PLAIN_WALL = Feature(label="wall", points=[])


class Known(NamedTuple):
    feature: Feature  # as much of it as is known
    state: FeatureState  # as it was last seen
    number: int = NOTHING  # on the real map, for one that can change


@dataclass(frozen=True, eq=False)
class KnownMap:
    real: Map
    in_sight: Area | None = None  # both are None without fog
    memory: Memory | None = None
    people: Sequence[Point] = ()  # where those who are seen stand

    @cached_property
    def features(self) -> list[Known]:
        """Doors come first, in the order that they were found, so that each keeps its number."""
        facts = self.real.drawing, self.real.stamp, self.memory and self.memory.text
        solid = _walls_and_things(_Asked(facts, self))
        return [*solid, *self._numbered(self._zones(), after=solid)]

    def _numbered(self, known: Iterable[Known], after: Iterable[Known] = ()) -> list[Known]:
        found, counts = list(known), Counter(one.feature.label for one in after)
        for place, one in enumerate(found):
            counts[one.feature.label] += 1
            # The GM's numbers would tell how many more there are.
            if self.memory or self.real.has_secret_doors or one.number == NOTHING:
                found[place] = one._replace(feature=replace(one.feature, number=counts[one.feature.label]))
        return found

    @cached_property
    def names(self) -> list[str]:
        return list(names_of([one.feature for one in self.features]))

    @cached_property
    def terrain(self) -> Map:
        """For the rules to be asked about. Nothing can go past the edge of what is explored."""
        placed = [(one.feature, one.state) for one in self.features]
        placed += [(edge, FeatureState()) for edge in self._edges()]
        while segment_count(feature for feature, _ in placed) > MOST_SEGMENTS:
            del placed[-100:]  # the real map still stops any move that this lets through
        terrain = Map()
        draw(terrain, placed, None)
        return terrain

    @cached_property
    def floors(self) -> list[Area]:
        """The stretches of explored ground with room to stand, as walls and closed doors divide it."""
        solid = [one for one in self.features if not (one.state.open or one.state.broken)]
        ground = self.memory.reach.buffer(-0.1, join_style="mitre") if self.memory else EVERYWHERE
        return list(shapely.get_parts(area_in(ground - _beside(solid, CLEARANCE + 0.15))))

    def covers(self, spot: Placed) -> bool:
        return self.memory is None or holds(self.memory.reach, spot)

    def _things(self) -> Iterator[Known]:
        real, things = self.real, self.memory.things if self.memory else None
        order = {key: place for place, key in enumerate(things or ())}
        found = [
            (number, real.layout.features[number])
            for number in real.layout.breakables
            if self._is_thing(number)
        ]
        for number, feature in sorted(found, key=lambda one: order.get(key_of(one[1]), 0)):
            seen = things[key_of(feature)] if things else real.states[feature.slot]
            state = FeatureState(open=seen.open, locked=seen.locked, broken=seen.broken)
            plain = replace(feature, secret=False, lock=0, toughness=min(1, feature.toughness))
            if feature.kind == Kind.DOOR:
                yield Known(plain, state, number)
            else:
                pieces = lines_of(self._clipped(_shapes_of(real.drawing).segments[number]))
                yield from (Known(_at(plain, line), state, number) for line in pieces)

    def _is_thing(self, number: int) -> bool:
        feature = self.real.layout.features[number]
        return (
            feature.slot != NOTHING
            and (feature.kind != Kind.DOOR or self.real.is_known_door(feature))
            and (self.memory is None or key_of(feature) in self.memory.things)
        )

    def _walls(self) -> Iterator[Known]:
        """Those that look alike are run together, along with any secret door in them."""
        looks: dict[tuple[Any, ...], Feature] = {}
        pieces = defaultdict[tuple[Any, ...], list[LineString]](list)
        shapes = _shapes_of(self.real.drawing)
        for number, segments in shapes.segments.items():
            if not self._is_thing(number):
                one = shapes.disguises.get(number) or self.real.layout.features[number]
                look = one.kind, one.name, one.cover, one.tall
                looks[look] = one
                pieces[look] += segments
        for look in sorted(looks):
            lines = lines_of(self._clipped(pieces[look]))
            plain = replace(looks[look], toughness=0, slot=NOTHING)
            yield from (Known(_at(plain, line), FeatureState()) for line in lines)

    def _clipped(self, segments: list[LineString]) -> list[LineString]:
        if self.memory is None:
            return segments
        return clipped(segments, self.memory.reach, _STUB)

    def _zones(self) -> Iterator[Known]:
        for zone in (self.real.layout.features[number] for number in self.real.layout.zones):
            # Smoke comes and goes, so it is not remembered.
            known = self.in_sight if zone.smoke else self.memory.reach if self.memory else None
            if known is None or known.covers(shape_of(zone)):
                yield Known(zone, FeatureState())
                continue
            for part in shapely.get_parts(area_in(known & shape_of(zone))):
                for ring in rings_of(shapely.Polygon(part.exterior)):
                    yield Known(replace(_at(zone, ring), radius=0.0), FeatureState())

    def _edges(self) -> Iterator[Feature]:
        """Far enough out that all known ground can be walked on, and only where no wall does the job."""
        if self.memory is None:
            return
        edge = self.memory.reach.buffer(CLEARANCE, join_style="bevel").boundary & EVERYWHERE
        edge -= _beside([one for one in self.features if one.number == NOTHING], CLEARANCE + 0.05)
        for line in lines_of(shapely.get_parts(edge.simplify(0.05))):
            yield _at(Feature(kind=Kind.UNEXPLORED, name="unexplored ground", points=[], tall=True), line)


@dataclass(frozen=True)
class _Asked(Generic[T]):
    """A key for a cache. The facts are all that the answer depends on."""

    facts: tuple[object, ...]
    of: T = field(compare=False)


@lru_cache(maxsize=8)
def _walls_and_things(asked: _Asked[KnownMap]) -> list[Known]:
    """They stay the same for as long as nothing new is explored."""
    return asked.of._numbered([*asked.of._things(), *asked.of._walls()])


def known_map(viewer: Viewer) -> KnownMap:
    """For a viewer who is not the GM."""
    terrain = viewer.fight.map
    seen = [who for who in viewer.visible() if who.present] if terrain.fog else []
    eyes = [figure_of(who, who) for who in viewer.eyes] if terrain.fog else []
    facts = terrain.drawing, terrain.stamp, terrain.fog, terrain.explored
    return _known_map(_Asked((*facts, tuple(eyes), *(figure_of(who, who) for who in seen)), viewer))


@lru_cache(maxsize=8)
def _known_map(asked: _Asked[Viewer]) -> KnownMap:
    terrain = asked.of.fight.map.frozen()
    if not terrain.fog:
        return KnownMap(terrain)
    people = [spot_of(who) for who in asked.of.visible() if who.present]
    return KnownMap(terrain, *look(asked.of, read_memory(terrain.explored)), people)


def as_known(viewer: Viewer) -> Any:
    """The fight on the known map, without those who are not seen. It is only to be read, or copied."""
    if viewer.knows_the_map:
        return for_one_thread(viewer.fight)
    if not viewer.still:
        return _without_the_unknown(viewer)
    own = viewer.role.player
    apart = own if own is not None and not Viewer(viewer.fight, PARTY).sees(own) else None
    return for_one_thread(_shared(_Asked((viewer.fight, apart), viewer)))


@lru_cache(maxsize=4)
def _shared(asked: _Asked[Viewer]) -> Any:
    """All the players know the same, but for one who is hidden from the rest."""
    return _without_the_unknown(asked.of)


def _without_the_unknown(viewer: Viewer) -> Any:
    fight = viewer.fight
    everyone = [
        who if viewer.sees(who.index) else replace(who, hidden=True, noticed=False)
        for who in fight.combatants
    ]
    return replace(
        fight, map=replace(known_map(viewer).terrain, rulings=fight.map.rulings), combatants=everyone
    )


class _Shapes(NamedTuple):
    """Both are by the feature's number."""

    segments: dict[int, list[LineString]]
    disguises: dict[int, Feature]  # the wall that each door is set in


@lru_cache(maxsize=4)
def _shapes_of(drawing: str) -> _Shapes:
    layout, segments = LAYOUTS[drawing], defaultdict(list)
    ends = [(spot_of(one.start), spot_of(one.end)) for one in layout.segments]
    for segment, line in zip(layout.segments, shapely.linestrings(ends) if ends else (), strict=True):
        segments[segment.feature].append(line)
    walls = [one for one in layout.features if one.kind == Kind.WALL]
    index = shapely.STRtree([shape_of(one) for one in walls])

    def disguise(door: Feature) -> Feature:
        line = shape_of(door)
        touching = [walls[place] for place in sorted(index.query(line, "dwithin", 0.1))]
        beside = line.buffer(0.1, cap_style="flat").union(LineString(_prolonged(door)).buffer(0.03))
        return max(touching, key=lambda one: (beside & shape_of(one)).length, default=_PLAIN_WALL)

    doors = ((number, one) for number, one in enumerate(layout.features) if one.kind == Kind.DOOR)
    return _Shapes(segments, {number: disguise(door) for number, door in doors})


def _beside(features: list[Known], metres: float) -> Area:
    walls = [shape_of(one.feature) for one in features if stops_movement(one.feature)]
    return shapely.GeometryCollection(walls).buffer(metres, quad_segs=2)


def _at(feature: Feature, points: list[Point]) -> Feature:
    return replace(feature, points=[Spot(x=x, y=y) for x, y in points])


def _prolonged(door: Feature) -> list[Point]:
    start, end = door.points[0], door.points[-1]
    return [Point(2 * one.x - other.x, 2 * one.y - other.y) for one, other in ((start, end), (end, start))]
