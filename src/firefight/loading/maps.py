"""An encounter's `map`: its file, and its own walls, doors and zones."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator

from firefight.core.errors import BadInput
from firefight.core.limits import MOST_SEGMENTS
from firefight.core.names import squeeze
from firefight.core.space.editing import erased_at
from firefight.core.space.geometry import Placed
from firefight.core.space.layouts import Placing, draw, segment_count
from firefight.core.space.walls import wall_within
from firefight.core.terrain import NOTHING, WALL_KINDS, Cover, Feature, FeatureState, Kind, Map, Spot
from firefight.loading import field_help
from firefight.loading.base_sheets import Sheet
from firefight.loading.default_positions import is_on_the_picture
from firefight.loading.documents import Document
from firefight.loading.field_types import (
    DISTANCE_SCHEMA,
    Count,
    Flag,
    Item,
    Metres,
    Name,
    Note,
    Places,
    Point,
    Reads,
    choice,
    metres_of,
    number_text,
    point_of,
    text_of,
    whole,
)
from firefight.loading.map_files import Folder, ImportedMap, read_map
from firefight.loading.nodes import Fields, Items, Node, Text, each
from firefight.loading.problems import Problems

_IN_A_WALL = 0.15  # metres from its line
_STATES = ("closed", "open", "locked")
_POINTS_SCHEMA = {"type": "array", "items": {"type": ["array", "string"]}}


def _points(node: Node) -> list[Spot]:
    if not isinstance(node, Items) or len(each(node)) < 2:
        raise BadInput("This needs two points or more, like [[0, 0], [8, 0]].")
    return [Spot(x=x, y=y) for x, y in map(point_of, each(node))]


def _pixels(node: Node) -> float:
    text = number_text(Text(text_of(node).removesuffix("px").strip()))
    if not re.fullmatch(r"[1-9][0-9]{0,5}(\.[0-9]*)?", text):
        raise BadInput("This is the number of pixels in a square, like 70.")
    return float(text)


def _with_points(node: Node) -> Node:
    """A bare list is the points alone."""
    return Fields(((Text("points", node.place), node),), node.place) if isinstance(node, Items) else node


class DrawnSheet(Sheet):
    described = field_help.DRAWN

    name: Name = ""
    points: Annotated[list[Any], Reads(_points, _POINTS_SCHEMA)] = []
    tall: Flag = False


class WallSheet(DrawnSheet):
    described = field_help.WALL

    kind: Annotated[Kind, choice(WALL_KINDS)] = Kind.WALL
    cover: Annotated[Cover, choice({"light": Cover.LIGHT, "heavy": Cover.HEAVY})] = Cover.LIGHT
    toughness: Count = 0


class DoorSheet(DrawnSheet):
    described = field_help.DOOR

    state: Annotated[str, choice({state: state for state in _STATES} | {"shut": "closed"})] = "closed"
    secret: Flag = False
    lock: Count = 0
    toughness: Count = 0


class ZoneSheet(DrawnSheet):
    described = field_help.ZONE

    at: Point = (0.0, 0.0)
    radius: Metres = 0.0
    slow: Flag = False
    smoke: Flag = False
    darkness: Annotated[int, whole(0, 5)] = NOTHING


_Bare = BeforeValidator(_with_points)
_Any = BeforeValidator(each)


_Length = Annotated[float, Reads(lambda node: metres_of(node, 0.01), DISTANCE_SCHEMA)]
_Pixels = Annotated[float, Reads(_pixels, DISTANCE_SCHEMA)]


class MapSheet(Sheet):
    described = field_help.MAP
    synonyms = {"image": "picture"}

    file: Note = ""
    picture: Note = ""  # for a file that does not hold its own
    square: _Length = 0.0
    grid: _Pixels = 0.0
    width: _Length = 0.0
    erased: Places = ()  # a point on each of the file's walls and doors that is left out
    walls: Annotated[list[Item[Annotated[WallSheet, _Bare]]], _Any] = []
    doors: Annotated[list[Item[Annotated[DoorSheet, _Bare]]], _Any] = []
    zones: Annotated[list[Item[ZoneSheet]], _Any] = []
    fog: Flag = True


def build_map(sheet: MapSheet, document: Document, problems: Problems) -> Map:
    terrain, names = Map(), set[str]()
    imported = _imported(sheet, document, problems)
    # The file's come last, so that `door 1` is the first that the encounter lists.
    placed = [*_placings(sheet, problems), *_not_erased(imported.features, sheet, problems)]
    for drawn in (*sheet.doors, *sheet.zones):
        if drawn.name and squeeze(drawn.name) in names:
            problems.add(drawn.place("name"), "Another door or zone has this name. Rename one.")
        names.add(squeeze(drawn.name))
    if segment_count(feature for feature, _ in placed) > MOST_SEGMENTS:
        problems.add(sheet.place("walls"), f"A map has at most {MOST_SEGMENTS:,} segments of wall.")
    elif not problems.errors:
        draw(terrain, placed, imported.picture, imported.files)
    terrain.fog = sheet.fog if sheet.given("fog") else any(feature.kind != Kind.ZONE for feature, _ in placed)
    return terrain


def misplacement(terrain: Map, who: Placed) -> str:
    """Where it stands, if that is unlikely to be meant."""
    layout, where = terrain.layout, f"at {who.x:g},{who.y:g}"
    if (picture := layout.picture) and not is_on_the_picture(terrain, who):
        return f"{where}, off the picture, which runs from 0,0 to {picture.width:g},{picture.height:g}"
    wall = wall_within(terrain, who, _IN_A_WALL, flying=False)
    return "" if wall == NOTHING else f"{where}, inside {layout.names[wall]}"


def _not_erased(placed: list[Placing], sheet: MapSheet, problems: Problems) -> list[Placing]:
    for x, y in sheet.erased:
        before, placed = placed, erased_at(placed, Spot(x=x, y=y))
        if len(placed) == len(before):
            problems.warn(sheet.place("erased"), f"The map's file has no wall or door at {x:g},{y:g}.")
    return placed


def _imported(sheet: MapSheet, document: Document, problems: Problems) -> ImportedMap:
    source = "file" if sheet.file else "picture"
    if not (sheet.file or sheet.picture):
        for field in filter(sheet.given, ("grid", "width")):
            problems.add(
                sheet.place(field), "This is the scale of a map's `file`. Name one, or leave it out."
            )
    elif sheet.width and (sheet.square or sheet.grid):
        problems.add(sheet.place("width"), "The scale is given twice. Keep `width`, or `square` and `grid`.")
    else:
        with problems.at(sheet.place(source)):
            picture = sheet.picture if sheet.file else ""
            files = Folder(document.path_to, sheet.file or sheet.picture, picture)
            imported = read_map(files, sheet.square, grid=sheet.grid, width=sheet.width, picture=picture)
            for note in imported.notes:
                problems.warn(sheet.place(source), note)
            return imported
    return ImportedMap()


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


def _fault(drawn: DrawnSheet) -> str:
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
