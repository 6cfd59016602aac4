"""What the party remembers of the map. It is saved as one short text, which the rules never read."""

import base64
import zlib
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import msgspec
import numpy as np
import shapely
from shapely import MultiPolygon, Polygon

from firefight.app.maps.shapes import GRID, NOWHERE, Area, area_in
from firefight.core.terrain import Feature

_SLACK = 4 * GRID  # so that a wall on the edge of an area is in it, however its corners were rounded
_LARGEST = 20_000_000  # bytes, unpacked


class LastSeen(msgspec.Struct, frozen=True, array_like=True):
    open: bool = False
    locked: bool = False
    broken: bool = False


class _Saved(msgspec.Struct, array_like=True):
    ground: list[list[list[int]]]  # each polygon's rings, as steps of `GRID` in x and y by turns
    things: list[tuple[str, LastSeen]]
    pictures: list[str]


@dataclass(frozen=True, eq=False)
class Memory:
    ground: Area = NOWHERE
    # Doors and what can break, by `key_of`, in the order that they were found.
    things: dict[str, LastSeen] = field(default_factory=dict)
    pictures: tuple[str, ...] = ()  # the digest of each that the map has had

    @cached_property
    def reach(self) -> Area:
        return with_slack(self.ground)

    @cached_property
    def text(self) -> str:
        polygons = [shapely.get_rings(part) for part in shapely.get_parts(shapely.normalize(self.ground))]
        ground = [[_steps(ring) for ring in rings] for rings in polygons if len(rings)]
        saved = _Saved(ground, list(self.things.items()), list(self.pictures))
        return base64.b64encode(zlib.compress(msgspec.json.encode(saved))).decode()


def with_slack(area: Area) -> Area:
    return area.buffer(_SLACK, join_style="mitre", mitre_limit=2)


def key_of(feature: Feature) -> str:
    """Where it is, since its number changes when the map is redrawn."""
    return " ".join(f"{spot.x:g},{spot.y:g}" for spot in (*feature.points[:2], *feature.points[2:][-1:]))


@lru_cache(maxsize=16)
def read_memory(text: str) -> Memory:
    if not text:
        return Memory()
    try:
        unpacked = zlib.decompressobj().decompress(base64.b64decode(text), _LARGEST)
        saved = msgspec.json.decode(unpacked, type=_Saved)
        polygons = [Polygon(_ring(shell), [_ring(hole) for hole in holes]) for shell, *holes in saved.ground]
    except (ValueError, OverflowError, zlib.error, msgspec.MsgspecError):
        raise ValueError("what the party has explored is not as Firefight writes it") from None
    return Memory(
        area_in(shapely.make_valid(MultiPolygon(polygons))), dict(saved.things), tuple(saved.pictures)
    )


def _steps(ring: shapely.LinearRing) -> list[int]:
    corners = np.round(shapely.get_coordinates(ring)[:-1] / GRID).astype(np.int64)
    steps: list[int] = np.diff(corners, axis=0, prepend=0).ravel().tolist()
    return steps


def _ring(steps: list[int]) -> np.ndarray:
    return np.cumsum(np.array(steps, np.int64).reshape(-1, 2), axis=0) / round(1 / GRID)
