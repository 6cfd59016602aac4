"""Scenes from Foundry VTT, in the shape of version 10 or the older one. Their unit is the pixel."""

import math
from collections.abc import Iterator
from typing import Annotated

import msgspec
from msgspec import Meta

from firefight.core.space import Point
from firefight.core.terrain import Kind
from firefight.loading.map_files.floor_plans import (
    Coordinate,
    FloorPlan,
    Layer,
    Size,
    Stroke,
    Style,
    file_name,
    tally,
    whole_layer,
)

_METRES = {
    word: metres
    for words, metres in {
        "m meter meters metre metres": 1.0,
        "ft feet foot '": 0.3048,
        "y yd yds yard yards": 0.9144,
        "km": 1000.0,
        "mi mile miles": 1609.344,
    }.items()
    for word in words.split()
}
_HEX_ROWS, _HEX_COLUMNS = (2, 3), (4, 5)
_CLEAR, _LIMITED, _BLOCKED, _BY_NEARNESS = 0, 10, 20, (30, 40)
_OLDER_SIGHT = {1: _BLOCKED, 2: _LIMITED}
_SECRET = 2
_OPEN, _LOCKED = 1, 2


class _Wall(msgspec.Struct):
    c: tuple[Coordinate, Coordinate, Coordinate, Coordinate]
    move: int | None = None
    sight: int | None = None
    sense: int | None = None  # the older name
    door: int | None = None
    ds: int | None = None
    dir: int | None = None


class _Texture(msgspec.Struct, rename="camel", frozen=True):
    src: str | None = None
    offset_x: Coordinate | None = None
    offset_y: Coordinate | None = None
    scale_x: Coordinate = 1.0
    scale_y: Coordinate = 1.0
    tint: str | None = None


class _Tile(msgspec.Struct):
    x: Coordinate = 0.0
    y: Coordinate = 0.0
    width: Coordinate = 0.0
    height: Coordinate = 0.0
    rotation: Coordinate = 0.0
    texture: _Texture = _Texture()
    img: str | None = None  # the older name
    z: Coordinate | None = None
    sort: Coordinate | None = None
    hidden: bool = False
    overhead: bool = False
    elevation: Coordinate | None = None


class _Grid(msgspec.Struct):
    type: int = 1
    size: Size = 100.0
    distance: Coordinate | None = None
    units: str | None = None


class _Scene(msgspec.Struct, rename="camel"):
    width: Size
    height: Size
    padding: Annotated[float, Meta(ge=0, le=1)] = 0.25
    grid: _Grid | Size = 100.0
    background: _Texture | None = None
    background_color: str | None = None
    foreground_elevation: Coordinate | None = None
    walls: list[_Wall] = []
    tiles: list[_Tile] = []
    # The older shape has these in place of `grid` and `background`.
    grid_type: int = 1
    grid_distance: Coordinate | None = None
    grid_units: str | None = None
    img: str | None = None
    shift_x: Coordinate | None = None
    shift_y: Coordinate | None = None


def read_scene(text: bytes) -> FloorPlan:
    scene = msgspec.json.decode(text, type=_Scene, strict=False)
    grid = scene.grid
    if not isinstance(grid, _Grid):
        grid = _Grid(scene.grid_type, grid, scene.grid_distance, scene.grid_units)
    background = scene.background or _Texture(scene.img, scene.shift_x, scene.shift_y)
    padding = _padding(scene, grid)
    left, top = padding.x - (background.offset_x or 0), padding.y - (background.offset_y or 0)
    plan = FloorPlan(
        width=scene.width, height=scene.height, grid=grid.size, backdrop=scene.background_color or ""
    )
    plan.square = max(0, grid.distance or 0) * _METRES.get((grid.units or "").lower().strip(". "), 0) or None
    plan.layers = list(_tiles(scene, Point(left, top)))
    if background.src or not plan.layers:
        plan.layers.insert(0, whole_layer(scene.width, scene.height, file_name(background.src or "")))
    remarks = list[str]()
    for number, wall in enumerate(scene.walls, 1):
        if style := _style(wall, number, remarks):
            x, y, to_x, to_y = wall.c
            plan.strokes.append(Stroke(Point(x - left, y - top), Point(to_x - left, to_y - top), style))
    if not plan.square:
        plan.why_no_square = "Its grid is in no unit of length that Firefight knows"
    if grid.type in _HEX_ROWS + _HEX_COLUMNS:
        remarks.append("Its grid is of hexes. Check that the walls lie on the picture")
    plan.notes = tally(remarks)
    return plan


def _padding(scene: _Scene, grid: _Grid) -> Point:
    """It is a whole number of cells. The sums are in Foundry's order, as rounding can cost a cell."""
    between_hexes = grid.size * math.sqrt(3) / 2
    step_x = between_hexes if grid.type in _HEX_COLUMNS else grid.size
    step_y = between_hexes if grid.type in _HEX_ROWS else grid.size
    columns = math.ceil(scene.padding * scene.width * (1 / step_x))
    rows = math.ceil(scene.padding * scene.height * (1 / step_y))
    return Point(
        (columns + (grid.type in _HEX_ROWS) * (rows % 2) / 2) * step_x,
        (rows + (grid.type in _HEX_COLUMNS) * (columns % 2) / 2) * step_y,
    )


def _tiles(scene: _Scene, corner: Point) -> Iterator[Layer]:
    """From the bottom up, without roofs, which would hide the rooms, or what the GM has hidden."""
    for tile in sorted(scene.tiles, key=lambda tile: (tile.elevation or 0, tile.sort or tile.z or 0)):
        is_roof = tile.overhead or (tile.elevation or 0) >= (scene.foreground_elevation or math.inf)
        width, height = tile.width * tile.texture.scale_x, tile.height * tile.texture.scale_y
        name = file_name(tile.texture.src or tile.img or "")
        if name and width and height and not (is_roof or tile.hidden):
            yield Layer(
                name=name,
                centre=Point(
                    tile.x + abs(tile.width) / 2 - corner.x, tile.y + abs(tile.height) / 2 - corner.y
                ),
                width=width,
                height=height,
                rotation=tile.rotation,
                tint=tile.texture.tint or "",
            )


def _style(wall: _Wall, number: int, remarks: list[str]) -> Style | None:
    sight = next((one for one in (wall.sight, wall.sense) if one is not None), _BLOCKED)
    sight = _OLDER_SIGHT.get(sight, sight)
    stops_moves, stops_sight = wall.move != _CLEAR, sight not in (_CLEAR, *_BY_NEARNESS)
    if wall.dir:
        remarks.append("A one-way wall now works both ways")
    if wall.door:
        if not stops_sight:
            remarks.append("A door that could be seen through now stops sight while it is shut")
        is_open, is_locked = wall.ds == _OPEN, wall.ds == _LOCKED
        return Style(Kind.DOOR, door=number, open=is_open, locked=is_locked, secret=wall.door == _SECRET)
    if not (stops_moves or stops_sight):
        remarks.append("A wall that stops neither movement nor sight is left out")
        return None
    if sight == _LIMITED:
        remarks.append("A terrain wall, which Foundry lets sight through once, now always stops it")
    elif sight in _BY_NEARNESS:
        remarks.append("A wall that stops sight by nearness is now a window")
    return Style(Kind.CURTAIN if not stops_moves else Kind.WALL if stops_sight else Kind.WINDOW)
