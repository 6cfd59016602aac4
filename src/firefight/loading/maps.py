"""An encounter's `map`: its walls, doors and zones."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator

from firefight.core.errors import BadInput
from firefight.core.limits import MOST_SEGMENTS
from firefight.core.names import squeeze
from firefight.core.space.layouts import Placing, draw, segment_count
from firefight.core.terrain import NOTHING, Cover, Feature, FeatureState, Kind, Map, Spot
from firefight.loading.field_types import (
    Count,
    Flag,
    Item,
    Metres,
    Name,
    Point,
    Reads,
    choice,
    point_of,
    whole,
)
from firefight.loading.nodes import Fields, Items, Node, Text, each
from firefight.loading.problems import Problems
from firefight.loading.sheets import Sheet

_KINDS = {kind.name.lower(): kind for kind in (Kind.WALL, Kind.WINDOW, Kind.LOW, Kind.CURTAIN)}
_STATES = ("closed", "open", "locked")
_POINTS_SCHEMA = {"type": "array", "items": {"type": ["array", "string"]}}


def _points(node: Node) -> list[Spot]:
    if not isinstance(node, Items) or len(each(node)) < 2:
        raise BadInput("This needs two points or more, like [[0, 0], [8, 0]].")
    return [Spot(x=x, y=y) for x, y in map(point_of, each(node))]


def _with_points(node: Node) -> Node:
    """A bare list is the points alone."""
    return Fields(((Text("points", node.place), node),), node.place) if isinstance(node, Items) else node


class _Drawn(Sheet):
    name: Name = ""
    points: Annotated[list[Any], Reads(_points, _POINTS_SCHEMA)] = []
    tall: Flag = False


class WallSheet(_Drawn):
    kind: Annotated[Kind, choice(_KINDS | {"crates": Kind.LOW})] = Kind.WALL
    cover: Annotated[Cover, choice({"light": Cover.LIGHT, "heavy": Cover.HEAVY})] = Cover.LIGHT
    toughness: Count = 0


class DoorSheet(_Drawn):
    state: Annotated[str, choice({state: state for state in _STATES} | {"shut": "closed"})] = "closed"
    secret: Flag = False
    lock: Count = 0
    toughness: Count = 0


class ZoneSheet(_Drawn):
    at: Point = (0.0, 0.0)
    radius: Metres = 0.0
    slow: Flag = False
    smoke: Flag = False
    darkness: Annotated[int, whole(0, 5)] = NOTHING


_Bare = BeforeValidator(_with_points)
_Any = BeforeValidator(each)


class MapSheet(Sheet):
    walls: Annotated[list[Item[Annotated[WallSheet, _Bare]]], _Any] = []
    doors: Annotated[list[Item[Annotated[DoorSheet, _Bare]]], _Any] = []
    zones: Annotated[list[Item[ZoneSheet]], _Any] = []
    fog: Flag = True


def build_map(sheet: MapSheet, problems: Problems) -> Map:
    terrain, names = Map(), set[str]()
    placed = list(_placings(sheet, problems))
    for drawn in (*sheet.doors, *sheet.zones):
        if drawn.name and squeeze(drawn.name) in names:
            problems.add(drawn.place("name"), "Another door or zone has this name. Rename one.")
        names.add(squeeze(drawn.name))
    if segment_count(feature for feature, _ in placed) > MOST_SEGMENTS:
        problems.add(sheet.place("walls"), f"A map has at most {MOST_SEGMENTS:,} segments of wall.")
    elif not problems.failed:
        draw(terrain, placed, None)
    terrain.fog = sheet.fog if sheet.given("fog") else any(feature.kind != Kind.ZONE for feature, _ in placed)
    return terrain


def _placings(sheet: MapSheet, problems: Problems) -> Iterator[Placing]:
    for drawn in (*sheet.walls, *sheet.doors, *sheet.zones):
        fields = {
            name: getattr(drawn, name) for name in type(drawn).model_fields if name not in ("state", "at")
        }
        state = FeatureState()
        if isinstance(drawn, DoorSheet):
            fields["kind"], state.open, state.locked = (
                Kind.DOOR,
                drawn.state == "open",
                drawn.state == "locked",
            )
            state.found = state.open
        elif isinstance(drawn, ZoneSheet):
            fields |= {"kind": Kind.ZONE, "points": drawn.points or [Spot(x=drawn.at[0], y=drawn.at[1])]}
        if fault := _fault(drawn):
            problems.add(drawn.place(), fault)
        yield Feature(**fields), state


def _fault(drawn: _Drawn) -> str:
    if isinstance(drawn, ZoneSheet):
        is_round = drawn.given("at") and drawn.radius > 0 and not drawn.given("points")
        is_outlined = len(drawn.points) > 2 and not drawn.given("at") and not drawn.given("radius")
        return (
            ""
            if is_round or is_outlined
            else "A zone needs `at` and `radius`, or else three `points` or more."
        )
    if isinstance(drawn, WallSheet) and drawn.given("cover") and drawn.kind != Kind.LOW:
        return "Only a low wall has a `cover` of its own. Add `kind: low`, or leave it out."
    if not drawn.points and drawn.place("points") == drawn.place():
        return "This needs `points`, like [[0, 0], [8, 0]]."
    return "Its points are all the same." if len({(spot.x, spot.y) for spot in drawn.points}) == 1 else ""
