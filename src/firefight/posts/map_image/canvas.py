"""A part of the picture to draw on. Its unit is the pixel, with y running up."""

from collections.abc import Iterable, Sequence
from typing import Any

from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Patch, PathPatch
from matplotlib.path import Path
from matplotlib.text import Text

from firefight.app.maps.scenes import Frame
from firefight.core.space import Point

DPI = 72  # at which a point is a pixel
NIGHT, GROUND, FLOOR, INK, FAINT = "#0b0d10", "#171b20", "#232931", "#e8ecf1", "#98a2ae"
HARM, UP = "#ff7b6b", "#ffd166"

Line = Sequence[Point]


class Canvas:
    """What is drawn later lies on top."""

    def __init__(self, figure: Figure, bottom: int, height: int, colour: str) -> None:
        self.width, self.height = figure.bbox.width, height
        self._axes = figure.add_axes((0, bottom / figure.bbox.height, 1, height / figure.bbox.height))
        self._axes.set(xlim=(0, self.width), ylim=(0, height), autoscale_on=False)
        self._axes.set_axis_off()
        self._drawn = 0
        self.shape([self.corners], facecolor=colour, linewidth=0)

    @property
    def corners(self) -> Line:
        return Frame(0, 0, self.width, self.height).corners

    def lines(self, lines: Iterable[Line], colour: str, width: float, dashes: Sequence[float] = ()) -> None:
        style: Any = (0, [length / width for length in dashes]) if dashes else "solid"
        drawn = LineCollection(list(lines), colors=colour, linewidths=width, linestyles=[style])
        drawn.set(capstyle="butt" if dashes else "round", joinstyle="round", zorder=self._next())
        self._axes.add_collection(drawn, autolim=False)

    def shape(self, rings: Iterable[Line], **style: Any) -> Patch:
        """A ring that runs the other way is a hole."""
        path = Path.make_compound_path(*(Path([*ring, ring[0]], closed=True) for ring in rings))
        return self._patch(PathPatch(path, **style))

    def circle(self, centre: Point, radius: float, **style: Any) -> Patch:
        return self._patch(Circle(centre, radius, **style))

    def image(self, pixels: Any, low: Point, high: Point, inside: Patch | None = None) -> None:
        extent = (low.x, high.x, low.y, high.y)
        drawn = self._axes.imshow(pixels, extent=extent, aspect="auto", zorder=self._next())
        if inside:
            drawn.set_clip_path(inside)

    def text(self, at: Point, words: str, size: float, colour: str = INK, **style: Any) -> Text:
        style.update(verticalalignment="center_baseline", clip_on=True)
        return self._axes.text(*at, words, fontsize=size, color=colour, zorder=self._next(), **style)

    def width_of(self, words: str, size: float, **style: Any) -> float:
        trial = self.text(Point(0, 0), words, size, **style)
        width = trial.get_window_extent().width
        trial.remove()
        return width

    def _patch(self, patch: Patch) -> Patch:
        patch.set_zorder(self._next())
        self._axes.add_artist(patch)
        return patch

    def _next(self) -> int:
        self._drawn += 1
        return self._drawn
