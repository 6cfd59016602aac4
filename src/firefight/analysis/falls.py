"""Counts where on the map people go down, in square cells. Both engines run `count_falls`."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from firefight.core.space import Point, spot_of
from firefight.core.state import Fight, Health

_MOST_ACROSS = 40
_MARGIN = 2.0  # metres


@dataclass(slots=True)
class Falls:
    """With no map there are no cells."""

    left: float = 0.0
    bottom: float = 0.0
    cell: float = 1.0  # metres
    columns: int = 0
    rows: int = 0
    was_up: list[bool] = field(default_factory=list)  # by combatant, when the forecast began
    counts: list[int] = field(default_factory=list)  # by side, then row, then column

    @classmethod
    def empty(cls, fight: Fight) -> "Falls":
        if fight.map.is_open_ground:
            return cls()
        drawn = (spot for feature in fight.map.layout.features for spot in feature.points)
        xs, ys = zip(*map(spot_of, drawn), *map(spot_of, fight.combatants), strict=True)
        left, bottom = math.floor(min(xs) - _MARGIN), math.floor(min(ys) - _MARGIN)
        width, height = max(xs) + _MARGIN - left, max(ys) + _MARGIN - bottom
        cell = math.ceil(max(width, height) / _MOST_ACROSS)
        columns, rows = math.ceil(width / cell), math.ceil(height / cell)
        was_up = [who.health == Health.UP and (who.present or who.awaited) for who in fight.combatants]
        return cls(left, bottom, cell, columns, rows, was_up, [0] * (len(fight.sides) * rows * columns))

    def spots(self) -> Iterator[tuple[int, Point, int]]:
        """The side, the cell's centre and the count, wherever anyone fell."""
        for place, count in enumerate(self.counts):
            if count:
                side, cell = divmod(place, self.rows * self.columns)
                row, column = divmod(cell, self.columns)
                centre = Point(self.left + (column + 0.5) * self.cell, self.bottom + (row + 0.5) * self.cell)
                yield side, centre, count


def count_falls(falls: Falls, fight: Fight) -> None:
    """Those who lie there at the last shot. Anyone off the edge counts in the nearest cell."""
    if fight.map.is_open_ground:
        return
    for who in fight.combatants:
        if falls.was_up[who.index] and who.health != Health.UP:
            column = min(max(0, int((who.x - falls.left) / falls.cell)), falls.columns - 1)
            row = min(max(0, int((who.y - falls.bottom) / falls.cell)), falls.rows - 1)
            falls.counts[(who.side * falls.rows + row) * falls.columns + column] += 1
