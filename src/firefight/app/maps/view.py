"""The map as JSON, for the GM or for the players."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NotRequired, TypedDict

import msgspec
import shapely

from firefight.app.maps.known_map import KnownMap, known_map
from firefight.app.maps.memory import Memory
from firefight.app.maps.shapes import Area, area_in, rings_of
from firefight.core.copying import fingerprint
from firefight.core.space import Point, spot_of
from firefight.core.space.layouts import placings
from firefight.core.terrain import MAP_EDGE, NOTHING, Feature, FeatureState, Kind, Map
from firefight.core.viewer import Viewer

PAST_A_WALL = 0.3  # metres of the picture, so that the players see the wall itself
_SURROUNDINGS = 200.0  # metres of open ground that are sent, round all that is known

Line = list[Point]


class ShownFeature(TypedDict):
    name: str  # what commands take
    label: str  # its own name, if it was given one
    kind: str
    points: Line
    lines: list[Line]  # what to draw of a wall or door: `points`, less the gaps that doors and windows cut
    radius: float
    cover: str | None  # of a low wall
    state: str | None  # of what can change: open, closed, locked, broken or whole
    secret: bool  # and not yet found
    edge: bool  # of the map, and so not a window to look at
    slow: bool
    smoke: bool
    tall: bool
    darkness: int | None
    lock: NotRequired[int]  # these two are for the GM
    toughness: NotRequired[int]


class ShownPicture(TypedDict):
    version: str
    width: float  # metres
    height: float


class ShownMap(TypedDict):
    version: str  # changes only when this viewer's map does
    fog: bool
    picture: ShownPicture | None
    features: list[ShownFeature]
    # For the players, under fog. Rings, to be filled by the even-odd rule.
    visible: NotRequired[list[Line]]
    explored: NotRequired[list[Line]]


def map_view(viewer: Viewer) -> ShownMap:
    """It may be shared with other callers, so it is not to be changed."""
    return _for_gm(viewer.fight.map) if viewer.gm else _for_players(known_map(viewer))


def players_map_json(viewer: Viewer) -> bytes:
    return _encoded(known_map(viewer))


@lru_cache(maxsize=8)
def _encoded(known: KnownMap) -> bytes:
    return msgspec.json.encode(_for_players(known))


def map_version(viewer: Viewer) -> str:
    """Without the work of listing the GM's features."""
    return _gms_version(viewer.fight.map) if viewer.gm else map_view(viewer)["version"]


def _gms_version(terrain: Map) -> str:
    return fingerprint([terrain.drawing, terrain.stamp, terrain.fog])


def _for_gm(terrain: Map) -> ShownMap:
    layout, lines = terrain.layout, defaultdict[int, list[Line]](list)
    for segment in layout.segments:
        drawn, start = lines[segment.feature], spot_of(segment.start)
        if not drawn or drawn[-1][-1] != start:
            drawn.append([start])
        drawn[-1].append(spot_of(segment.end))
    features = [_shown(layout.names[number], *placed) for number, placed in enumerate(placings(terrain))]
    for number, (shown, feature) in enumerate(zip(features, layout.features, strict=True)):
        shown.update({"lines": lines[number], "lock": feature.lock, "toughness": feature.toughness})
    picture = _picture(terrain, layout.picture.digest[:16] if layout.picture else "")
    return {"version": _gms_version(terrain), "fog": terrain.fog, "picture": picture, "features": features}


@lru_cache(maxsize=8)
def _for_players(known: KnownMap) -> ShownMap:
    features = [
        _shown(name, one.feature, one.state) for name, one in zip(known.names, known.features, strict=True)
    ]
    shown: ShownMap = {"version": "", "fog": known.real.fog, "picture": None, "features": features}
    if known.memory is None or known.in_sight is None:
        picture = known.real.layout.picture
        shown["picture"] = _picture(known.real, picture.digest[:16] if picture else "")
    else:
        window = _window(known)
        shown["visible"] = _with_margin(known.in_sight, window)
        shown["explored"] = _with_margin(known.memory.ground, window)
        shown["picture"] = _picture(known.real, _picture_version(known.memory, shown["explored"]))
    shown["version"] = fingerprint(shown)
    return shown


def _picture_version(memory: Memory, explored: list[Line]) -> str:
    """Not from its digest, which the unexplored pixels have a part in."""
    return fingerprint([len(memory.pictures), explored])


def _shown(name: str, feature: Feature, state: FeatureState) -> ShownFeature:
    points = [spot_of(spot) for spot in feature.points]
    return {
        "name": name,
        "label": feature.name,
        "kind": feature.kind.name.lower(),
        "points": points,
        "lines": [] if feature.kind == Kind.ZONE else [points],
        "radius": feature.radius,
        "cover": feature.cover.name.lower() if feature.kind == Kind.LOW else None,
        "state": None if feature.slot == NOTHING else _state(feature, state),
        "secret": feature.secret and not state.found,
        "edge": feature.kind == Kind.WINDOW and feature.name == MAP_EDGE,
        "slow": feature.slow,
        "smoke": feature.smoke,
        "tall": feature.tall,
        "darkness": None if feature.darkness == NOTHING else feature.darkness,
    }


def _state(feature: Feature, state: FeatureState) -> str:
    if state.broken or feature.kind != Kind.DOOR:
        return "broken" if state.broken else "whole"
    return "open" if state.open else "locked" if state.locked else "closed"


def _picture(terrain: Map, version: str) -> ShownPicture | None:
    picture = terrain.layout.picture
    return {"version": version, "width": picture.width, "height": picture.height} if picture else None


def _window(known: KnownMap) -> Area:
    """Sight goes on to the horizon, but a browser draws badly so far out."""
    left, bottom, right, top = shapely.multipoints(list(_landmarks(known))).bounds
    edges = (left - _SURROUNDINGS, bottom - _SURROUNDINGS, right + _SURROUNDINGS, top + _SURROUNDINGS)
    return shapely.box(*(round(edge, -2) for edge in edges))


def _landmarks(known: KnownMap) -> Iterator[Point]:
    picture = known.real.layout.picture
    yield from (Point(0, 0), Point(picture.width, picture.height) if picture else Point(0, 0))
    yield from known.people
    yield from (spot_of(spot) for one in known.features for spot in one.feature.points)


@lru_cache(maxsize=8)
def _with_margin(area: Area, window: Area) -> list[Line]:
    return rings_of(area_in((area & window).buffer(PAST_A_WALL, join_style="mitre", mitre_limit=1.5)))
