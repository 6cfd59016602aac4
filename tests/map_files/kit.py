"""Small map files, made as other programs make them."""

import base64
import json
from io import BytesIO

from PIL import Image

from firefight.loading.map_files import read_map

RED, GREY = (255, 0, 0), (120, 120, 120)


def png(size=(100, 80), mark=None, colour=GREY, format="PNG", **options):
    """`mark` is a box to be painted red."""
    image, saved = Image.new("RGB", size, colour), BytesIO()
    if mark:
        image.paste(RED, mark)
    image.save(saved, format, **options)
    return saved.getvalue()


def spots(line):
    return [{"x": x, "y": y} for x, y in line]


def portal(line, closed=True):
    return {"position": {"x": 0, "y": 0}, "bounds": spots(line), "closed": closed}


def uvtt(*walls, size=(10, 8), origin=(0, 0), **fields):
    resolution = {"map_origin": spots([origin])[0], "map_size": spots([size])[0], "pixels_per_grid": 10}
    usual = {"format": 0.3, "portals": [], "image": base64.b64encode(png()).decode()}
    return json.dumps(
        {**usual, "resolution": resolution, "line_of_sight": [*map(spots, walls)], **fields}
    ).encode()


def scene(*walls, **fields):
    """Ten squares by eight, of 10 pixels and 1 m."""
    grid = {"type": 1, "size": 10, "distance": 1, "units": "m"}
    usual = {"width": 100, "height": 80, "padding": 0, "grid": grid, "background": {"src": "maps/inn.png"}}
    return json.dumps({**usual, "walls": list(walls), **fields}).encode()


def from_uvtt(*walls, square=1, **fields):
    return read_map({"inn.dd2vtt": uvtt(*walls, **fields)}, square)


def from_scene(*walls, picture=None, **fields):
    return read_map({"scene.json": scene(*walls, **fields), "inn.png": picture or png()})


def lines(imported):
    return [[(spot.x, spot.y) for spot in feature.points] for feature, _ in imported.features]


def kinds(imported):
    return [feature.kind.name.lower() for feature, _ in imported.features]


def is_red_at(imported, x, y):
    """On its picture, in metres."""
    picture = imported.picture
    image = Image.open(BytesIO(imported.files[picture.digest])).convert("RGB")
    red, green, _ = image.getpixel((x / picture.width * image.width, (1 - y / picture.height) * image.height))
    return red > 200 and green < 60


def said(imported, words):
    return any(words in note for note in imported.notes)
