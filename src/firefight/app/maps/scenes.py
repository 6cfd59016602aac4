"""All that one viewer may be shown of the field, for a picture or for the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from firefight.app import views
from firefight.app.maps.view import ShownMap, map_view
from firefight.app.snapshots import Snapshot
from firefight.app.views.json_types import Shown, ShownTask
from firefight.app.views.text import sides_in_order
from firefight.core.space import Point
from firefight.core.viewer import Role, Viewer


class Frame(NamedTuple):
    """A rectangle of ground, in metres."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Sequence[float]], margin: float = 0.0) -> "Frame":
        xs, ys = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def corners(self) -> list[Point]:
        """Anticlockwise."""
        left, bottom, right, top = self
        return [Point(left, bottom), Point(right, bottom), Point(right, top), Point(left, top)]

    def sized(self, width: float, height: float) -> "Frame":
        """About the same centre."""
        x, y = (self.left + self.right) / 2, (self.bottom + self.top) / 2
        return Frame(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def nearest(self, point: Point) -> Point:
        return Point(min(max(point.x, self.left), self.right), min(max(point.y, self.bottom), self.top))


@dataclass(frozen=True)
class Scene:
    shown: Shown
    map: ShownMap
    sides: list[str]
    half_widths: dict[str, float]  # by name

    @classmethod
    def of(cls, snapshot: Snapshot, role: Role) -> "Scene":
        viewer, game = Viewer(snapshot.fight, role), snapshot.game
        shown = views.show(game, viewer, game.view(viewer.fight))
        half_widths = {viewer.name(who): who.half_width for who in viewer.visible()}
        return cls(shown, map_view(viewer), sides_in_order(shown["combatants"]), half_widths)

    @property
    def has_terrain(self) -> bool:
        return bool(self.map["features"] or self.map["picture"])

    def people(self, margin: float) -> Iterator[Point]:
        """The corners of a square round each combatant, task and hazard."""
        circles = [(card["at"], margin) for card in self.shown["combatants"]]
        circles += [(spot, margin) for _, spot in self.tasks()]
        for (x, y), radius in circles + [(one["at"], one["radius"]) for one in self.shown["hazards"]]:
            yield from (Point(x - radius, y - radius), Point(x + radius, y + radius))

    def tasks(self) -> list[tuple[ShownTask, list[float]]]:
        """Those that have a place, with it."""
        return [(task, task["at"]) for task in self.shown["tasks"] if task["at"]]

    def picture(self) -> Iterator[Point]:
        """The corners of as much of it as is known."""
        if picture := self.map["picture"]:
            whole, explored = Frame(0, 0, picture["width"], picture["height"]), self.map.get("explored")
            rings = [[Point(0, 0), Point(whole.right, whole.top)]] if explored is None else explored
            yield from (whole.nearest(point) for ring in rings for point in ring)

    def features(self) -> Iterator[Point]:
        for feature in self.map["features"]:
            radius = feature["radius"]
            yield from (Point(x + by, y + by) for x, y in feature["points"] for by in (-radius, radius))


def round_length(at_least: float) -> float:
    """The first of 1, 2, 5, 10, 20 and so on that is long enough."""
    lengths = (digit * 10.0**power for power in range(-1, 12) for digit in (1, 2, 5))
    return next(length for length in lengths if length >= at_least)
