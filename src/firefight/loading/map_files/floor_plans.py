"""What every kind of map file is read into, before it is scaled and tidied."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Annotated, NamedTuple
from urllib.parse import unquote

from msgspec import Meta

from firefight.core.limits import FARTHEST_METRES
from firefight.core.space import Point
from firefight.core.terrain import Kind

Coordinate = Annotated[float, Meta(ge=-FARTHEST_METRES, le=FARTHEST_METRES)]
Size = Annotated[float, Meta(ge=0.001, le=FARTHEST_METRES)]


class Style(NamedTuple):
    """Segments of one style that meet become one feature."""

    kind: Kind = Kind.WALL
    name: str = ""
    door: int = 0  # differs for each door, so that two leaves stay two
    open: bool = False
    locked: bool = False
    secret: bool = False


class Stroke(NamedTuple):
    start: Point
    end: Point
    style: Style


@dataclass(frozen=True, kw_only=True)
class Layer:
    """A picture, and the rectangle that it is stretched over."""

    name: str = ""  # of its file
    content: bytes = b""  # if the map file holds it
    centre: Point
    width: float  # below 0 if it is mirrored
    height: float
    rotation: float = 0.0  # degrees clockwise
    tint: str = ""


@dataclass(kw_only=True)
class FloorPlan:
    """In the file's own units, from the top left corner of the picture, with y running down."""

    width: float
    height: float
    grid: float = 1.0  # units to a square
    square: float | None = None  # metres, if the file says
    why_no_square: str = ""  # where such a file usually does
    backdrop: str = ""  # the colour behind its pictures
    layers: list[Layer] = field(default_factory=list)  # the main picture first
    strokes: list[Stroke] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def whole_layer(width: float, height: float, name: str = "", content: bytes = b"") -> Layer:
    return Layer(name=name, content=content, centre=Point(width / 2, height / 2), width=width, height=height)


def file_name(path: str) -> str:
    """The last part of a path or an address that another program wrote. The rest is of no use here."""
    return PurePosixPath(unquote(path[-1000:].partition("?")[0]).replace("\\", "/")).name


def tally(remarks: Iterable[str]) -> list[str]:
    """Each remark once, with how often it was made."""
    return [
        f"{remark} ({count:,} of them)." if count > 1 else f"{remark}."
        for remark, count in Counter(remarks).items()
    ]
