"""The map's picture, with all that the players have not explored blacked out."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from firefight.app.maps.view import map_view
from firefight.core.space import Point
from firefight.core.terrain import Layout
from firefight.core.viewer import Viewer

_WIDEST = 4096  # pixels; a masked picture is sent again after each move, often to a phone
_QUALITY = 82

Rings = tuple[tuple[Point, ...], ...]


def picture_for(viewer: Viewer) -> bytes | None:
    """The content of an image file, if the map has a picture."""
    layout, explored = viewer.fight.map.layout, map_view(viewer).get("explored")
    if layout.picture is None:
        return None
    if explored is None:
        return layout.files[layout.picture.digest]
    return _masked(layout, tuple(map(tuple, explored)))


def media_type(content: bytes) -> str:
    with Image.open(BytesIO(content)) as image:
        return image.get_format_mimetype() or "application/octet-stream"


@lru_cache(maxsize=4)
def _masked(layout: Layout, explored: Rings) -> bytes:
    assert layout.picture
    whole = _decoded(layout.files[layout.picture.digest])
    across, down = whole.width / layout.picture.width, whole.height / layout.picture.height
    mask, masked = Image.new("1", whole.size), Image.new("RGB", whole.size)
    # The largest first, so that each hole comes after its outline, and before any island in it.
    for ring in sorted(explored, key=lambda ring: -abs(_turning(ring))):
        pixels = [(x * across, whole.height - y * down) for x, y in ring]
        ImageDraw.Draw(mask).polygon(pixels, fill=int(_turning(ring) < 0))
    if box := mask.getbbox():
        masked.paste(whole.crop(box), box, mask.crop(box))
    content = BytesIO()
    masked.save(content, "JPEG", quality=_QUALITY)
    return content.getvalue()


def _turning(ring: tuple[Point, ...]) -> float:
    """Twice its area. Outlines run clockwise, which makes this negative, and holes the other way."""
    return sum(
        one.x * other.y - other.x * one.y for one, other in zip(ring, (*ring[1:], ring[0]), strict=True)
    )


@lru_cache(maxsize=2)
def _decoded(content: bytes) -> Image.Image:
    with Image.open(BytesIO(content)) as image:
        whole = image.convert("RGB")
    whole.thumbnail(
        (_WIDEST, _WIDEST), Image.Resampling.BOX, reducing_gap=None
    )  # which mixes in no far pixel
    return whole
