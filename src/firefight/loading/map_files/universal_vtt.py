"""Universal VTT files, as Dungeondraft, DungeonFog and Arkenforge write them. Their unit is the square."""

import base64
from itertools import pairwise

import msgspec

from firefight.core.errors import BadInput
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

_WALL, _OBJECT, _WINDOW = Style(), Style(name="object"), Style(Kind.WINDOW)


class _Position(msgspec.Struct, frozen=True):
    x: Coordinate
    y: Coordinate


class _Extent(msgspec.Struct):
    x: Size
    y: Size


class _Resolution(msgspec.Struct):
    map_size: _Extent
    map_origin: _Position = _Position(0, 0)


class _Portal(msgspec.Struct):
    bounds: tuple[_Position, _Position]
    closed: bool = True


class _File(msgspec.Struct):
    resolution: _Resolution
    format: float | str | None = None
    line_of_sight: list[list[_Position]] | None = None
    objects_line_of_sight: list[list[_Position]] | None = None
    portals: list[_Portal] | None = None
    image: str | None = None


def read_universal_vtt(text: bytes) -> FloorPlan:
    file = msgspec.json.decode(text, type=_File, strict=False)
    size, origin = file.resolution.map_size, file.resolution.map_origin
    lines = [(line, _WALL) for line in file.line_of_sight or ()]
    lines += [(line, _OBJECT) for line in file.objects_line_of_sight or ()]
    from_arkenforge, remarks = str(file.format).startswith("1"), []
    for number, portal in enumerate(file.portals or (), 1):
        is_door = portal.closed or from_arkenforge
        style = Style(Kind.DOOR, door=number, open=not portal.closed) if is_door else _WINDOW
        lines.append((list(portal.bounds), style))
        if not is_door and all(
            0 <= end.x - origin.x <= size.x and 0 <= end.y - origin.y <= size.y for end in portal.bounds
        ):
            remarks.append("A portal that is not closed is taken for a window")
    strokes = [
        Stroke(start, end, style)
        for line, style in lines
        for start, end in pairwise(Point(spot.x - origin.x, spot.y - origin.y) for spot in line)
    ]
    layers = [_layer(file.image or "", size)]
    return FloorPlan(width=size.x, height=size.y, layers=layers, strokes=strokes, notes=tally(remarks))


def _layer(image: str, size: _Extent) -> Layer:
    encoded = image.partition(",")[2] if image.startswith("data:") else image
    if not encoded or "." in encoded[-6:]:  # which Base64 never holds
        return whole_layer(size.x, size.y, name=file_name(encoded))
    try:
        return whole_layer(size.x, size.y, content=base64.b64decode(f"{encoded}=="))
    except ValueError:
        raise BadInput("The picture in it is damaged. Export the map again.") from None
