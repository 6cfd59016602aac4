"""A bad or huge map file is refused by name, with the cause."""

import random
import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from firefight.core.errors import BadInput
from firefight.loading.map_files import features, gaps, pictures, read_map, reader, tidying
from tests.map_files.kit import (
    from_uvtt,
    png,
    scene,
    uvtt,
)


def claiming(width, height):
    """A small file that would unpack to so many pixels."""
    header = b"IHDR" + struct.pack(">II", width, height) + png()[24:29]
    return png()[:12] + header + struct.pack(">I", zlib.crc32(header)) + png()[33:]


WALLED = uvtt([(1, 1), (7.25, 1)])
BAD = {
    "empty": ("a.dd2vtt", b"", "is empty"),
    "truncated": ("a.dd2vtt", WALLED[:-40], "cut short"),
    "a zip": ("a.dd2vtt", b"PK\x03\x04\x00\x00", "not a map"),
    "a list": ("a.json", b"[1, 2]", "not a map"),
    "an actor": ("a.json", b'{"name": "Kira"}', "no `walls`"),
    "NaN": ("a.dd2vtt", WALLED.replace(b"7.25", b"NaN"), "damaged"),
    "NaN as text": ("a.dd2vtt", WALLED.replace(b"7.25", b'"NaN"'), "line_of_sight[0][1].x"),
    "too far": ("a.dd2vtt", WALLED.replace(b"7.25", b"1e300"), "line_of_sight[0][1].x"),
    "no size": ("a.dd2vtt", uvtt(size=(0, 8)), "map_size.x"),
    "too wide": ("a.dd2vtt", uvtt(size=(1e8, 8)), "Check the scale"),
    "nested": ("a.json", b'{"walls": ' + b"[" * 100_000, "damaged"),
    "half a wall": ("a.json", scene({"c": [1, 2]}), "walls[0].c"),
    "no grid": ("a.json", scene(grid={"size": 0}), "grid.size"),
    "no picture": ("a.json", scene(), "Put inn.png with it"),
    "not a picture inside": ("a.dd2vtt", uvtt(image="AAAA"), "not a PNG"),
    "not Base64": ("a.dd2vtt", uvtt(image="\u00e9"), "picture in it is damaged"),
    "half a picture": ("a.png", png((400, 400))[:200], "cut short"),
    "text as a picture": ("a.png", b"hello", "not a PNG"),
    "a bomb": ("a.png", claiming(13_100, 13_100), "170,000,000 pixels"),
    "a larger bomb": ("a.png", claiming(10**6, 10**6), "170,000,000 pixels"),
}


@pytest.mark.parametrize("case", BAD)
def test_the_refusal_names_the_file_and_the_cause(case):
    name, content, cause = BAD[case]
    with pytest.raises(BadInput) as refusal:
        read_map({name: content})
    assert str(refusal.value).startswith(name) and cause in str(refusal.value)


def test_a_webp_has_a_lower_limit(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_WEBP_PIXELS", 99)
    Image.new("RGB", (10, 10)).save(webp := BytesIO(), "WEBP")
    with pytest.raises(BadInput, match="as a JPEG"):
        read_map({"a.webp": webp.getvalue()})


@pytest.mark.parametrize("mode", ["RGB", "P"])
def test_a_picture_that_is_shrunk_in_bands_shows_no_seams(mode, monkeypatch):
    noise = Image.frombytes("L", (900, 1100), random.Random(1).randbytes(900 * 1100))
    noise.convert(mode).save(saved := BytesIO(), "PNG", compress_level=0)
    monkeypatch.setattr(pictures, "_encoded", lambda image, format: image)
    whole = pictures.portrait_from(saved.getvalue(), "a.png")
    monkeypatch.setattr(pictures, "_BAND_PIXELS", 20_000)
    gap = ImageChops.difference(whole, pictures.portrait_from(saved.getvalue(), "a.png"))
    assert gap.convert("L").getextrema()[1] <= 1


@pytest.mark.parametrize(
    "module, limit, cause",
    [
        (reader, "LARGEST_MAP_FILE", "too large"),
        (reader, "MOST_MAP_FILE_SEGMENTS", "far more than 5 segments"),
        (features, "MOST_MAP_FILE_SEGMENTS", "It has 29 segments"),
        (tidying, "MOST_SEGMENTS", "Even simplified"),
        (gaps, "_MOST_STEPS", "on top of each other"),
    ],
)
def test_each_limit_holds(monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 5)
    features._tidied.cache_clear()
    with pytest.raises(BadInput, match=cause):
        from_uvtt([(1 + n / 4, 1 + n % 2) for n in range(30)])
