"""Files that the GM drops on a page: several in one request, all checked before any is kept."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from pathlib import PurePath
from typing import Annotated

from fastapi import Query, Request

from firefight.core.errors import BadInput
from firefight.core.limits import MOST_TILES
from firefight.core.names import listed, read_name
from firefight.loading.map_files import ImportedMap, read_map
from firefight.loading.map_files.reader import PICTURE_SUFFIXES

Names = Annotated[list[str], Query(max_length=MOST_TILES + 2)]
Sizes = Annotated[list[int], Query(max_length=MOST_TILES + 2)]


async def files_in(request: Request, names: list[str], sizes: list[int]) -> dict[str, bytes]:
    """The body is one file after another."""
    body = await request.body()
    if len(names) != len(sizes) or min(sizes) < 0 or sum(sizes) != len(body):
        raise BadInput("The files did not arrive whole. Try again.")
    ends = pairwise(accumulate(sizes, initial=0))
    return {read_name(name): body[start:end] for name, (start, end) in zip(names, ends, strict=True)}


@dataclass(frozen=True)
class DroppedMap:
    files: dict[str, bytes]  # the map's own first
    picture: str  # the one that came with it, if just one did
    read: ImportedMap

    @property
    def name(self) -> str:
        return next(iter(self.files))

    @property
    def report(self) -> dict[str, object]:
        """A plain picture has no scale until the GM marks one."""
        return {"notes": self.read.notes, "unscaled": _is_picture(self.name)}


def dropped_map(files: Mapping[str, bytes]) -> DroppedMap:
    pictures = sorted(filter(_is_picture, files))
    maps = [name for name in files if name not in pictures] or pictures
    if len(maps) > 1:
        raise BadInput(f"{listed(maps, 'and')} are not one map. Bring one, with any pictures that it needs.")
    others = [name for name in pictures if name != maps[0]]
    ordered = {name: files[name] for name in (*maps, *others)}
    picture = others[0] if len(others) == 1 else ""
    read = read_map(ordered, picture=picture)
    # A plain picture's one note is that it has no scale, and the editor asks for that itself.
    return DroppedMap(ordered, picture, replace(read, notes=[]) if _is_picture(maps[0]) else read)


def _is_picture(name: str) -> bool:
    return PurePath(name).suffix.lower() in PICTURE_SUFFIXES
