"""A small map for the terminal, of what `app.maps.scenes` lets the viewer see."""

import math
import string
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely
from rich.text import Text

from firefight.app.maps.scenes import Frame, Scene
from firefight.app.maps.view import ShownFeature
from firefight.app.views.json_types import ShownCard
from firefight.cli.output import console
from firefight.core.names import printable
from firefight.core.space import Point

Cell = tuple[int, int]  # its column, and its row from the bottom

_MOST_COLUMNS, _MOST_ROWS = 72, 20
_COARSEST_WHOLE = 1.0  # metres to a column. A map that needs more is cut down to where the combatants are
_ROUNDING = 0.44  # not a half, or a wall on a round number would waver between two cells
_SIDES = ("blue", "magenta", "green", "cyan", "red", "yellow")
# By the ways that a wall leaves the cell: 1 is left, 2 right, 4 down and 8 up.
_WALLS = "#───│┐┌┬│┘└┴│┤├┼"
# From the bottom up.
_MARKS = {
    "ground": (".", "dim"),
    "zone": (",", "cyan"),
    "slow": (";", "yellow"),
    "smoke": ("%", "dim"),
    "curtain": ("~", "magenta"),
    "low wall": ("=", "yellow"),
    "window": (":", "cyan"),
    "wall": ("", ""),
    "open door": ("/", "bold green"),
    "door": ("+", "bold green"),
    "locked door": ("#", "bold red"),
    "secret door": ("?", "bold magenta"),
    "task": ("*", "bold yellow"),
    "hazard": ("!", "bold red"),
}


def draw_text_map(scene: Scene) -> None:
    """Nothing, if the viewer knows of no map."""
    if scene.has_terrain:
        console().print(*text_map(scene, min(_MOST_COLUMNS, console().width - 1)), Text(), sep="\n")


def text_map(scene: Scene, columns: int) -> Iterator[Text]:
    grid = _Grid(scene, max(20, columns))
    for feature in scene.map["features"]:
        grid.add_zone(feature) if feature["kind"] == "zone" else grid.add_lines(feature)
    for _, spot in scene.tasks():
        grid.put(grid.cell_of(spot), "task")
    for hazard in scene.shown["hazards"]:
        grid.put(grid.cell_of(hazard["at"]), "hazard")
    tokens = defaultdict[Cell, list[ShownCard]](list)
    for card in sorted(scene.shown["combatants"], key=lambda card: not card["fighting"]):
        tokens[grid.cell_of(card["at"])].append(card)
    letters = _letters([cards[0] for cards in tokens.values()])
    marks = {
        cell: Text(letter, _style(scene, tokens[cell][0]))
        for cell, letter in zip(tokens, letters, strict=True)
    }
    for row in reversed(range(grid.rows)):
        line = Text().join(
            marks.get((column, row)) or grid.mark((column, row)) for column in range(grid.columns)
        )
        line.rstrip()
        yield line
    names = (printable(" and ".join(card["name"] for card in cards)) for cards in tokens.values())
    yield Text("  ").join(
        Text.assemble(mark, f" {name}") for mark, name in zip(marks.values(), names, strict=True)
    )
    used = [
        f"{_MARKS[kind][0]} {kind}"
        for kind in _MARKS
        if kind in grid.kinds.values() and kind not in ("ground", "wall")
    ]
    corner = f"{grid.left:.10g},{grid.bottom:.10g}"
    part = "Part of the map" if grid.is_cut else "The map"
    scale = f"{part}, from {corner}. A column is {grid.step:,.10g} m, and a row {2 * grid.step:,.10g} m."
    yield from (Text(words, "dim") for words in ("  ".join(used), scale) if words)


def _letters(cards: Sequence[ShownCard]) -> Iterator[str]:
    """A copy's number or an initial, if that is free, or else another letter of its name."""
    free = dict.fromkeys(string.ascii_uppercase + string.digits + string.ascii_lowercase)
    for name in (card["name"] for card in cards):
        liked = [name[-1:] * name[-1:].isdigit(), name[:1].upper(), name[:1].lower(), *name[1:], *free]
        letter = next((one for one in liked if one in free), "@")
        free.pop(letter, None)
        yield letter


def _style(scene: Scene, card: ShownCard) -> str:
    colour = _SIDES[scene.sides.index(card["side"]) % len(_SIDES)]
    return f"bold reverse {colour}" if card["fighting"] else f"strike {colour}"


class _Grid:
    """A character is about twice as tall as it is wide, so a row is two steps."""

    def __init__(self, scene: Scene, columns: int) -> None:
        def step_for(frame: Frame) -> float:
            least = max(frame.width / (columns - 2), frame.height / (2 * _MOST_ROWS - 4))
            steps = (size * 10.0**power for power in range(12) for size in (0.25, 0.5, 0.75, 1, 1.5, 2))
            return next(step for step in steps if step >= least)

        frame = Frame.around([*(list(scene.features()) or scene.picture()), *scene.people(0)])
        self.step = min(
            step_for(frame), max(_COARSEST_WHOLE, step_for(people := Frame.around(scene.people(3))))
        )
        self.is_cut = self.step < step_for(frame)
        if self.is_cut:
            near = people.sized((columns - 2) * self.step, (2 * _MOST_ROWS - 4) * self.step)
            frame = Frame.around(frame.nearest(corner) for corner in near.corners)
        self.left = round(frame.left / self.step) * self.step
        self.bottom = round(frame.bottom / (2 * self.step)) * 2 * self.step
        self.columns, self.rows = (last + 1 for last in self.cell_of(frame[2:]))
        self.kinds: dict[Cell, str] = {}
        self._arms = defaultdict[Cell, int](int)
        self._window = shapely.box(*Frame.around(frame.corners, 2 * self.step))
        explored = scene.map.get("explored")
        for cell, centre in self._centres():
            if cell[0] % 2 == 0 and (explored is None or _is_inside(centre, explored)):
                self.put(cell, "ground")

    def cell_of(self, point: Sequence[float]) -> Cell:
        across, up = (point[0] - self.left) / self.step, (point[1] - self.bottom) / (2 * self.step)
        return math.floor(across + _ROUNDING), math.floor(up + _ROUNDING)

    def put(self, cell: Cell, kind: str) -> None:
        if 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows:
            self.kinds[cell] = max(kind, self.kinds.get(cell, kind), key=list(_MARKS).index)

    def add_zone(self, zone: ShownFeature) -> None:
        points, radius = zone["points"], zone["radius"]
        for cell, centre in self._centres():
            if math.dist(centre, points[0]) <= radius if radius else _is_inside(centre, [points]):
                self.put(cell, "smoke" if zone["smoke"] else "slow" if zone["slow"] else "zone")

    def add_lines(self, feature: ShownFeature) -> None:
        kind, state = feature["kind"], "secret" if feature["secret"] else feature["state"]
        if state == "broken":
            return
        kind = (
            "low wall" if kind == "low" else f"{state} door" if kind == "door" and state != "closed" else kind
        )
        for start, end in (pair for line in feature["lines"] for pair in pairwise(line)):
            seen = list(shapely.LineString([start, end]).intersection(self._window).coords)
            cells = list(_between(self.cell_of(seen[0]), self.cell_of(seen[-1]))) if seen else []
            # A door leaves its ends to the walls, where it is long enough to.
            for cell in cells[1:-1] if feature["kind"] == "door" and len(cells) > 2 else cells:
                self.put(cell, kind)
            for low, high in map(
                sorted, pairwise(cells if kind == "wall" or feature["kind"] == "door" else ())
            ):
                self._arms[low] |= 2 if low[1] == high[1] else 8
                self._arms[high] |= 1 if low[1] == high[1] else 4

    def mark(self, cell: Cell) -> Text:
        letter, style = _MARKS.get(self.kinds.get(cell, ""), (" ", ""))
        return Text(letter or _WALLS[self._arms[cell]], style)

    def _centres(self) -> Iterator[tuple[Cell, Point]]:
        for column in range(self.columns):
            for row in range(self.rows):
                yield (column, row), Point(self.left + column * self.step, self.bottom + row * 2 * self.step)


def _between(start: Cell, end: Cell) -> Iterator[Cell]:
    """Each beside the last, and never diagonally, so that a wall has no gaps."""
    across, up = end[0] - start[0], end[1] - start[1]
    steps = abs(across) + abs(up)
    for step in range(steps + 1):
        sideways = round(step * abs(across) / (steps or 1))
        yield (
            start[0] + sideways * (1 if across > 0 else -1),
            start[1] + (step - sideways) * (1 if up > 0 else -1),
        )


def _is_inside(point: Point, rings: Sequence[Sequence[Point]]) -> bool:
    return (
        sum(bool(shapely.contains_xy(shapely.Polygon(ring), *point)) for ring in rings if len(ring) > 2) % 2
        == 1
    )
