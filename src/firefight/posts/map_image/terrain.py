"""The ground: the picture, the grid, zones, fog, walls and doors."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from firefight.app.maps.scenes import Frame
from firefight.app.maps.view import ShownFeature, ShownMap
from firefight.core.space import Point
from firefight.posts.map_image.canvas import FAINT, FLOOR, HARM, NIGHT, Canvas, Line

Placer = Callable[[Sequence[float]], Point]  # from metres to pixels


class Look(NamedTuple):
    colour: str
    girth: float  # times a wall's
    dashes: Sequence[float] = ()


_GLASS, _CRATE, _DOOR, _VEIL = "#6cc6ee", "#c9ad74", "#4fd6c0", "#b5a6ef"
# From the bottom up, by the names that the key gives them.
LOOKS = {
    "broken": Look(FAINT, 0.7, (3, 6)),
    "map edge": Look(FAINT, 0.3),
    "curtain": Look(_VEIL, 0.8, (4, 4)),
    "light cover": Look(_CRATE, 1.5, (9, 3)),
    "heavy cover": Look(_CRATE, 1.8),
    "window": Look(_GLASS, 0.6),
    "wall": Look("#d5dce4", 1.0),
    "open door": Look(_DOOR, 0.6, (4, 5)),
    "door": Look(_DOOR, 1.6),
    "locked door": Look(HARM, 1.6),
    "secret door": Look(_VEIL, 1.6),
}


def look_of(feature: ShownFeature) -> str:
    if feature["state"] == "broken":
        return "broken"
    if feature["edge"]:
        return "map edge"
    if feature["kind"] == "door":
        state = "secret" if feature["secret"] else feature["state"]
        return "door" if state == "closed" else f"{state} door"
    return f"{feature['cover']} cover" if feature["kind"] == "low" else feature["kind"]


def draw_floor(canvas: Canvas, shown: ShownMap, picture: bytes | None, at: Placer) -> None:
    if picture and shown["picture"]:
        low, high = at((0, 0)), at((shown["picture"]["width"], shown["picture"]["height"]))
        with Image.open(BytesIO(picture)) as image:
            whole = image.convert("RGBA")
        whole.thumbnail((max(1, 1.5 * (high.x - low.x)), max(1, 1.5 * (high.y - low.y))))
        canvas.image(whole, low, high)
        return
    for feature in shown["features"]:
        if feature["kind"] == "wall" and feature["points"][0] == feature["points"][-1]:
            canvas.shape(_placed([feature["points"]], at), facecolor=FLOOR, linewidth=0)


def draw_grid(canvas: Canvas, frame: Frame, square: float, at: Placer, is_pictured: bool) -> None:
    """A picture has a grid of its own, so it only gets ticks. The numbers are what `move` takes."""
    xs, ys = (
        [step * square for step in range(math.ceil(low / square), math.floor(high / square) + 1)]
        for low, high in ((frame.left, frame.right), (frame.bottom, frame.top))
    )
    across, up = [at((x, 0)).x for x in xs], [at((0, y)).y for y in ys]
    if is_pictured:
        ticks = [(Point(x - 4, y), Point(x + 4, y)) for x in across for y in up]
        canvas.lines(ticks + [(Point(x, y - 4), Point(x, y + 4)) for x in across for y in up], "#ffffff48", 1)
    else:
        uprights = [(Point(x, 0), Point(x, canvas.height)) for x in across]
        canvas.lines(uprights + [(Point(0, y), Point(canvas.width, y)) for y in up], "#ffffff14", 1)
    plate = {"facecolor": f"{NIGHT}a0", "linewidth": 0, "boxstyle": "round,pad=0.2"}
    for metres, x in zip(xs, across, strict=True):
        if 40 < x < canvas.width - 20:
            canvas.text(Point(x, 12), f"{metres:.10g}", 13, FAINT, ha="center", bbox=plate)
    for metres, y in zip(ys, up, strict=True):
        if 30 < y < canvas.height - 12:
            canvas.text(Point(6, y), f"{metres:.10g}", 13, FAINT, bbox=plate)


def draw_zones(canvas: Canvas, shown: ShownMap, at: Placer, zoom: float) -> None:
    for zone in (feature for feature in shown["features"] if feature["kind"] == "zone"):
        colour = FAINT if zone["smoke"] else _CRATE if zone["slow"] else _GLASS
        style = {"facecolor": colour + ("90" if zone["smoke"] else "22"), "edgecolor": f"{colour}a0"}
        if zone["radius"]:
            canvas.circle(
                at(zone["points"][0]), zone["radius"] * zoom, linestyle="--", linewidth=1.5, **style
            )
        else:
            canvas.shape(_placed([zone["points"]], at), linestyle="--", linewidth=1.5, **style)


def draw_fog(canvas: Canvas, shown: ShownMap, at: Placer) -> None:
    """Outlines run clockwise, so they are holes in a ring that runs the other way."""
    for rings, colour in ((shown.get("visible"), f"{NIGHT}80"), (shown.get("explored"), NIGHT)):
        if rings is not None:
            holes = _placed(rings, at)
            outside = Frame.around([*canvas.corners, *(one for ring in holes for one in ring)], 9)
            canvas.shape([outside.corners, *holes], facecolor=colour, linewidth=0)


def draw_walls(canvas: Canvas, shown: ShownMap, at: Placer, zoom: float) -> list[str]:
    """Gives the looks that it used. A picture shows its own walls, so these only trace them."""
    alike = defaultdict[str, list[Line]](list)
    for feature in shown["features"]:
        alike[look_of(feature)] += _placed(feature["lines"], at)
    used = [name for name in LOOKS if alike[name]]
    for name in used:
        is_traced = shown["picture"] and "door" not in name
        draw_lines(canvas, alike[name], LOOKS[name], 2.5 if is_traced else min(max(3, 0.18 * zoom), 7))
    return used


def draw_lines(canvas: Canvas, lines: list[Line], look: Look, wall: float) -> None:
    canvas.lines(lines, f"{NIGHT}b0", wall * look.girth + 2.5, look.dashes)
    canvas.lines(lines, look.colour, wall * look.girth, look.dashes)


def _placed(lines: Iterable[Line], at: Placer) -> list[Line]:
    return [[at(point) for point in line] for line in lines]
