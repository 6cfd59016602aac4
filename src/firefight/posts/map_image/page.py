"""The whole picture: a heading, the field and a key. It draws only what the viewer is shown."""

import warnings
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

import matplotlib
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import get_font_names

from firefight.app.maps.pictures import picture_for
from firefight.app.maps.scenes import Frame, Scene, round_length
from firefight.app.snapshots import Snapshot
from firefight.app.views.text import shortened, turn_line
from firefight.core.space import Point
from firefight.core.viewer import Role, Viewer
from firefight.posts.map_image import terrain
from firefight.posts.map_image.canvas import DPI, FAINT, GROUND, INK, NIGHT, Canvas
from firefight.posts.map_image.tokens import colour_of, draw_tokens

SIGNATURE = "Firefight's map"  # in the file, so that the next picture may replace it
_WIDTH, _FIELD_HEIGHTS, _HEADING, _KEY = 1400, (480, 1400), 56, 76  # pixels
_MARGIN, _CLOSEST = 40, 90  # pixels round the field, and to a metre
_NARROWEST_SQUARE = 45  # pixels
# Matplotlib brings the first. The rest are for names in scripts that it lacks.
_FONTS = ("DejaVu Sans", "Noto Sans CJK JP", "Microsoft YaHei", "Malgun Gothic", "Arial Unicode MS")


def map_png(snapshot: Snapshot, role: Role, has_begun: bool = True) -> bytes:
    """Before it has begun, nobody is up."""
    viewer = Viewer(snapshot.fight, role)
    files = snapshot.fight.map.layout.files
    portraits = {viewer.name(who): files[who.portrait] for who in viewer.visible() if who.portrait in files}
    fonts = [name for name in _FONTS if name in get_font_names()]
    style: Any = {"font.family": fonts, "text.parse_math": False}  # a name may hold dollar signs
    with matplotlib.rc_context(matplotlib.rcParamsDefault | style), warnings.catch_warnings(action="ignore"):
        figure, saved = (
            _figure(Scene.of(snapshot, role), picture_for(viewer), portraits, has_begun),
            BytesIO(),
        )
        figure.savefig(saved, format="png", dpi=DPI, metadata={"Software": SIGNATURE})
    return saved.getvalue()


def _figure(scene: Scene, picture: bytes | None, portraits: Mapping[str, bytes], has_begun: bool) -> Figure:
    frame, (lowest, highest) = (
        Frame.around([*scene.picture(), *scene.features(), *scene.people(1.5)]),
        _FIELD_HEIGHTS,
    )
    room = _WIDTH - 2 * _MARGIN, highest - 2 * _MARGIN
    zoom = min(_CLOSEST, room[0] / max(frame.width, 1), room[1] / max(frame.height, 1))
    height = max(lowest, round(frame.height * zoom) + 2 * _MARGIN)
    frame, square = frame.sized(_WIDTH / zoom, height / zoom), round_length(_NARROWEST_SQUARE / zoom)

    def at(metres: Sequence[float]) -> Point:
        return Point((metres[0] - frame.left) * zoom, (metres[1] - frame.bottom) * zoom)

    figure = Figure(figsize=(_WIDTH / DPI, (_KEY + height + _HEADING) / DPI), dpi=DPI, facecolor=NIGHT)
    FigureCanvasAgg(figure)
    field = Canvas(figure, _KEY, height, GROUND)
    terrain.draw_floor(field, scene.map, picture, at)
    terrain.draw_zones(field, scene.map, at, zoom)
    terrain.draw_fog(field, scene.map, at)
    terrain.draw_grid(field, frame, square, at, is_pictured=bool(picture))
    looks = terrain.draw_walls(field, scene.map, at, zoom)
    up = scene.shown["turn"] if has_begun and not scene.shown["over"] else None
    draw_tokens(field, scene, portraits, at, zoom, up)
    _heading(Canvas(figure, _KEY + height, _HEADING, NIGHT), scene, has_begun)
    _key(Canvas(figure, 0, _KEY, NIGHT), scene, looks, round_length(90 / zoom), zoom)
    return figure


def _heading(canvas: Canvas, scene: Scene, has_begun: bool) -> None:
    canvas.text(Point(20, _HEADING / 2), shortened(scene.shown["title"], 40), 24, weight="bold")
    if has_begun:
        clock = shortened(turn_line(scene.shown).rstrip("."), 70)
        canvas.text(Point(_WIDTH - 20, _HEADING / 2), clock, 18, FAINT, ha="right")


def _key(canvas: Canvas, scene: Scene, looks: list[str], metres: float, zoom: float) -> None:
    upper, lower = _KEY - 24, 22
    left, right = _WIDTH - 24 - metres * zoom, _WIDTH - 24
    bar = [Point(left, upper + 6), Point(left, upper - 4), Point(right, upper - 4), Point(right, upper + 6)]
    canvas.lines([bar], INK, 2)
    scale = canvas.text(Point(left - 12, upper), f"{metres:,.10g} m", 16, ha="right")
    x = 20.0
    for side in scene.sides:
        name = shortened(side, 24)
        if x + (width := canvas.width_of(name, 16) + 48) < scale.get_window_extent().x0:
            canvas.circle(Point(x + 8, upper), 8, facecolor=colour_of(scene, side), linewidth=0)
            canvas.text(Point(x + 24, upper), name, 16)
        x += width
    x = 20.0
    for look in reversed(looks):
        terrain.draw_lines(canvas, [(Point(x + 3, lower), Point(x + 27, lower))], terrain.LOOKS[look], 4)
        canvas.text(Point(x + 38, lower), look, 14, FAINT)
        x += canvas.width_of(look, 14) + 60
