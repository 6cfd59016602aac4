"""Users' pictures, checked and made small enough to keep and to send to a phone. Only this imports Pillow."""

import hashlib
import math
import warnings
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from io import BytesIO

from PIL import ExifTags, Image, ImageChops, ImageColor, ImageOps, UnidentifiedImageError

from firefight.core.errors import BadInput
from firefight.core.limits import LONGEST_KEPT_SIDE, MOST_PIXELS, MOST_WEBP_PIXELS, PORTRAIT_SIDE
from firefight.loading.map_files.floor_plans import FloorPlan, Layer, whole_layer

_KEPT_FORMATS = ("PNG", "JPEG", "WEBP")
_FORMATS = (*_KEPT_FORMATS, "GIF", "BMP")
_LARGEST_KEPT_AS_IT_IS = 4_000_000  # bytes
_BAND_PIXELS = 4_000_000
_ON_ITS_SIDE = (5, 6, 7, 8)  # orientations, as a camera records them
_RECENT: deque[tuple[object, bytes]] = deque(maxlen=4)  # the builder reads its map again at every edit
_TOO_MANY_PIXELS = f"has more than {MOST_PIXELS:,} pixels. Save a smaller copy."


def size_of(content: bytes, name: str) -> tuple[int, int]:
    with _opened(content, name) as image:
        return _upright_size(image)


def check_kept(content: bytes) -> None:
    """For one that comes in an export, which anyone may have edited. Raises `ValueError`."""
    with suppress(BadInput), _opened(content, "") as image:
        if image.format in _KEPT_FORMATS and max(image.size) <= LONGEST_KEPT_SIDE and image.load():
            return
    raise ValueError("a picture in it is not as Firefight keeps one")


def portrait_from(content: bytes, name: str) -> bytes:
    """A square from near the top, where a face usually is."""
    with _opened(content, name) as image:
        whole = _decoded(image, 4 * PORTRAIT_SIDE)
    square = ImageOps.fit(whole, (PORTRAIT_SIDE, PORTRAIT_SIDE), centering=(0.5, 0.2))
    return _encoded(square, "WEBP")


def picture_of(plan: FloorPlan, layers: Sequence[Layer]) -> bytes:
    """One picture of the whole plan. The layers have their content."""
    sources = [replace(layer, name="", content=hashlib.sha256(layer.content).digest()) for layer in layers]
    key = plan.width, plan.height, plan.backdrop, sources
    if not (picture := next((made for known, made in list(_RECENT) if known == key), b"")):
        _RECENT.append((key, picture := _composed(plan, layers)))
    return picture


def _composed(plan: FloorPlan, layers: Sequence[Layer]) -> bytes:
    main, sizes = layers[0], [size_of(layer.content, layer.name) for layer in layers]
    _check_total(width * height for width, height in sizes)
    fills_it = main == whole_layer(plan.width, plan.height, main.name, main.content)
    if fills_it and len(layers) == 1 and _can_be_kept(main):
        return main.content
    finest = max(width / abs(layer.width) for (width, _), layer in zip(sizes, layers, strict=True))
    zoom = min(finest, LONGEST_KEPT_SIDE / max(plan.width, plan.height))
    size = max(1, round(plan.width * zoom)), max(1, round(plan.height * zoom))
    _check_total(min(abs(layer.width * layer.height) * zoom**2, math.prod(size)) for layer in layers)
    canvas = Image.new("RGB", size, _colour(plan.backdrop, "black"))
    for layer in layers:
        _paste(canvas, layer, zoom)
    return _encoded(canvas, "JPEG")


def _check_total(pixels: Iterable[float]) -> None:
    """Both reading the tiles and laying them take time for each pixel."""
    if sum(pixels) > 2 * MOST_PIXELS:
        raise BadInput(f"Its pictures come to more than {2 * MOST_PIXELS:,} pixels in all. Use fewer tiles.")


def _can_be_kept(layer: Layer) -> bool:
    with _opened(layer.content, layer.name) as image:
        return (
            image.format in _KEPT_FORMATS
            and image.mode in ("RGB", "RGBA", "P", "L")
            and max(image.size) <= LONGEST_KEPT_SIDE
            and len(layer.content) <= _LARGEST_KEPT_AS_IT_IS
            and not getattr(image, "is_animated", False)
            and image.load() is not None  # which finds any damage
            and _orientation(image) == 1
        )


def _paste(canvas: Image.Image, layer: Layer, zoom: float) -> None:
    width, height = layer.width * zoom, layer.height * zoom
    with _opened(layer.content, layer.name) as opened:
        image = _decoded(opened, min(max(abs(width), abs(height)), 2 * LONGEST_KEPT_SIDE))
    if layer.tint:
        image = image.convert("RGBA")
        image = ImageChops.multiply(image, Image.new("RGBA", image.size, _colour(layer.tint, "white")))
    x, y, reach = layer.centre.x * zoom, layer.centre.y * zoom, math.hypot(width, height) / 2
    left, top = max(0, math.floor(x - reach)), max(0, math.floor(y - reach))
    size = min(canvas.width, math.ceil(x + reach)) - left, min(canvas.height, math.ceil(y + reach)) - top
    if min(size) <= 0:
        return
    if size != image.size or max(abs(width - size[0]), abs(height - size[1]), abs(layer.rotation)) > 1:
        # For each pixel of the canvas, where it comes from in the layer.
        cos, sin = math.cos(math.radians(layer.rotation)), math.sin(math.radians(layer.rotation))
        across, down, x, y = image.width / width, image.height / height, left - x, top - y
        matrix = (
            *(across * cos, across * sin, across * (x * cos + y * sin) + image.width / 2),
            *(-down * sin, down * cos, down * (y * cos - x * sin) + image.height / 2),
        )
        image = image.convert("RGBA").transform(
            size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR
        )
    canvas.paste(image, (left, top), image if image.mode == "RGBA" else None)


@contextmanager
def _opened(content: bytes, name: str) -> Iterator[Image.Image]:
    """Only its header has been read. Damage that is found inside the block is reported too."""
    subject = name or "The picture in it"
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(content), formats=_FORMATS) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise BadInput(f"{subject} {_TOO_MANY_PIXELS}")
            if image.format == "WEBP" and image.width * image.height > MOST_WEBP_PIXELS:
                raise BadInput(
                    f"{subject} is a WebP of over {MOST_WEBP_PIXELS:,} pixels. Save it smaller, or as a JPEG."
                )
            yield image
    except Image.DecompressionBombError:
        raise BadInput(f"{subject} {_TOO_MANY_PIXELS}") from None
    except UnidentifiedImageError:
        raise BadInput(f"{subject} is not a PNG, JPEG, WebP, GIF or BMP picture.") from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise BadInput(f"{subject} is damaged or cut short. Save or download it again.") from None


def _decoded(image: Image.Image, longest: float) -> Image.Image:
    """Upright, in full colour, and with no side longer than that."""
    shrink = min(1, longest / max(image.size))
    size = max(1, round(image.width * shrink)), max(1, round(image.height * shrink))
    image.draft("RGB", size)
    shrunk, step = Image.new("RGBA" if image.has_transparency_data else "RGB", size), image.height / size[1]
    rows = max(1, round(_BAND_PIXELS / image.width / step))
    for top in range(0, size[1], rows):  # in bands, since converting and resizing each make a copy
        bottom = min(top + rows, size[1])
        first, last = max(0, math.floor((top - 1) * step)), min(image.height, math.ceil((bottom + 1) * step))
        band = image.crop((0, first, image.width, last))
        band = (band.point(lambda level: level / 256) if band.mode == "I;16" else band).convert(shrunk.mode)
        box = 0, top * step - first, band.width, min(band.height, bottom * step - first)
        shrunk.paste(band.resize((size[0], bottom - top), Image.Resampling.HAMMING, box), (0, top))
    shrunk.info = image.info
    ImageOps.exif_transpose(shrunk, in_place=True)
    return shrunk


def _orientation(image: Image.Image) -> object:
    """Asking a PNG that shows no sign of one would decode all of it."""
    return image.getexif().get(ExifTags.Base.Orientation, 1) if "exif" in image.info else 1


def _upright_size(image: Image.Image) -> tuple[int, int]:
    return (image.height, image.width) if _orientation(image) in _ON_ITS_SIDE else image.size


def _colour(text: str, otherwise: str) -> tuple[int, ...]:
    with suppress(ValueError):
        return ImageColor.getrgb(text)[:3]
    return ImageColor.getrgb(otherwise)


def _encoded(image: Image.Image, format: str) -> bytes:
    saved = BytesIO()
    image.save(saved, format, quality=88)
    return saved.getvalue()
