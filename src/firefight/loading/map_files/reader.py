"""From a map file of any kind to features in metres, and one picture."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import PurePath

import msgspec

from firefight.core.errors import BadInput
from firefight.core.limits import LARGEST_MAP_FILE, MOST_MAP_FILE_SEGMENTS, MOST_TILES, WIDEST_MAP_METRES
from firefight.core.names import listed
from firefight.core.space.layouts import Placing, digest_of
from firefight.core.terrain import Picture
from firefight.loading.map_files.features import features_of
from firefight.loading.map_files.floor_plans import FloorPlan, whole_layer
from firefight.loading.map_files.foundry import read_scene
from firefight.loading.map_files.tidying import rounded
from firefight.loading.map_files.universal_vtt import read_universal_vtt
from firefight.loading.text_files import decode

USUAL_SQUARE = 1.5  # metres
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")

_USUAL_GRID = 70  # pixels
_SQUARES_IN_A_NAME = re.compile(r"(?<![0-9])([1-9][0-9]{0,2}) ?[x\u00d7] ?([1-9][0-9]{0,2})(?![0-9])", re.I)
_KINDS = "Firefight reads a Universal VTT file, a Foundry scene, or a PNG, JPEG or WebP picture."


@dataclass(frozen=True, kw_only=True)
class ImportedMap:
    features: list[Placing] = field(default_factory=list)
    picture: Picture | None = None
    files: dict[str, bytes] = field(default_factory=dict)  # by digest
    square: float = USUAL_SQUARE
    notes: list[str] = field(default_factory=list)  # what was approximated or left out


class _Keys(msgspec.Struct):
    """Enough to tell the kinds of file apart."""

    resolution: msgspec.Raw = msgspec.Raw()
    walls: msgspec.Raw = msgspec.Raw()
    grid: msgspec.Raw = msgspec.Raw()


def read_map(
    files: Mapping[str, bytes],
    square: float | None = None,
    *,
    grid: float | None = None,
    width: float | None = None,
    picture: str | None = None,
) -> ImportedMap:
    """`files` holds the map file first, by its name, and then any pictures. Only those in use are read.

    The scale is `width`, the metres across the whole map, or else `square`, the metres in a grid square.
    `grid` is the pixels in a square of a plain picture. `picture` names the file that is the map's picture.
    Without that, it is found by the name that the map file gives, or by the map file's own.
    """
    name = next(iter(files))
    content = files[name]
    try:
        plan = _plan(name, content, grid, is_scaled=bool(width))
        metres = width / plan.width if width else (square or plan.square or USUAL_SQUARE) / plan.grid
        size = rounded(plan.width * metres, plan.height * metres)
        if not 1 <= min(size) <= max(size) <= WIDEST_MAP_METRES:
            raise BadInput(
                f"At this scale it is {size.x:,.6g} by {size.y:,.6g} m. "
                f"A side must be from 1 to {WIDEST_MAP_METRES:,} m. Check the scale."
            )
        if not (width or square) and plan.why_no_square:
            plan.notes.append(
                f"{plan.why_no_square}, so a square is {USUAL_SQUARE} m. To change it, set `square`."
            )
        if not (width or square) and metres * plan.grid > 2 * USUAL_SQUARE:
            plan.notes.append(
                f"It says that a square is {metres * plan.grid:,.4g} m, so it is {size.x:,.0f} by "
                f"{size.y:,.0f} m. If that is wrong, set `square`."
            )
        features = features_of(plan, metres, size)
        kept = _picture(plan, name, files, picture or "")
    except BadInput as error:
        raise BadInput(str(error) if str(error).startswith(name) else f"{name}: {error}") from None
    digest = digest_of(kept)
    return ImportedMap(
        features=features,
        picture=Picture(digest=digest, width=size.x, height=size.y),
        files={digest: kept},
        square=round(metres * plan.grid, 4),
        notes=plan.notes,
    )


def _plan(name: str, content: bytes, grid: float | None, is_scaled: bool) -> FloorPlan:
    if not content:
        raise BadInput("The file is empty.")
    if len(content) > LARGEST_MAP_FILE:
        raise BadInput(f"The file is too large. The limit is {LARGEST_MAP_FILE:,} bytes.")
    if _is_picture(name) or content.startswith((b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8")):
        return _plain_picture(name, content, grid, is_scaled)
    if grid:
        raise BadInput("It has a grid of its own. Set its scale with `square` or `width`.")
    if not content[:100].strip(b"\xef\xbb\xbf\xfe\xff\x00 \t\r\n").startswith((b"{", b"`")):
        raise BadInput(f"This is not a map. {_KINDS}")
    if max(map(content.count, (b"{", b"["))) > 5 * MOST_MAP_FILE_SEGMENTS:  # quick, where decoding is not
        raise BadInput(
            f"It holds far more than {MOST_MAP_FILE_SEGMENTS:,} segments of wall, which is the limit."
        )
    if not (content.isascii() and content.startswith(b"{") and content[1:2] != b"\x00"):
        content = decode(content, name).encode()
    try:
        keys = msgspec.json.decode(content, type=_Keys)
        if keys.resolution:
            return read_universal_vtt(content)
        if keys.walls or keys.grid:
            return read_scene(content)
    except msgspec.ValidationError as error:
        raise BadInput(f"It has a value that makes no sense in a map. {str(error)[:200]}.") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"It is damaged or cut short ({error}). Export or download it again.") from None
    raise BadInput(f"This is JSON, but it has no `resolution` and no `walls`. {_KINDS}")


def _plain_picture(name: str, content: bytes, grid: float | None, is_scaled: bool) -> FloorPlan:
    from firefight.loading.map_files.pictures import size_of

    width, height = size_of(content, name)
    plan = FloorPlan(width=width, height=height, grid=grid or _USUAL_GRID)
    plan.layers = [whole_layer(width, height, name, content)]
    if not (grid or is_scaled):
        guess = f"A square is taken to be {_USUAL_GRID} pixels"
        for across, down in _SQUARES_IN_A_NAME.findall(name):
            if abs(width / int(across) * int(down) / height - 1) < 0.02 and width / int(across) >= 10:
                plan.grid, guess = width / int(across), f"By its name, it is {across} by {down} squares"
        plan.notes.append(f"A picture has no scale. {guess}. If that is wrong, set `width` in metres.")
    return plan


def _is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURE_SUFFIXES)


def _picture(plan: FloorPlan, name: str, files: Mapping[str, bytes], chosen: str) -> bytes:
    from firefight.loading.map_files.pictures import picture_of

    if len(plan.layers) > MOST_TILES:
        raise BadInput(f"It has more than {MOST_TILES} tiles. Export it as one picture.")
    main, *tiles = plan.layers
    read, others = cache(files.__getitem__), [other for other in files if other != name]
    if chosen or not main.content:
        if not (source := chosen or _called(main.name, others) or _called(name, others)):
            wanted = main.name[:100] or f"{PurePath(name).stem}.jpg"
            raise BadInput(f"Its picture is missing. Put {wanted} with it, or name the picture as `picture`.")
        main = replace(main, name=source, content=read(source))
    found = {tile.name: _called(tile.name, others) for tile in tiles}
    if missing := sorted(wanted[:100] for wanted, source in found.items() if not source):
        plan.notes.append(f"Tiles are left out, as their pictures are missing: {listed(missing, 'and')}.")
    tiles = [replace(tile, content=read(found[tile.name])) for tile in tiles if found[tile.name]]
    return picture_of(plan, [main, *tiles])


def _called(wanted: str, names: Iterable[str]) -> str:
    """The picture of that name, or else one of another type with the same stem."""
    stem = PurePath(wanted).stem.casefold()
    alike = [name for name in names if _is_picture(name) and PurePath(name).stem.casefold() == stem]
    return min(alike, key=lambda name: name.casefold() != wanted.casefold(), default="")
