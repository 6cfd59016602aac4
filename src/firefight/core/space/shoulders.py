"""A figure's centre and shoulders, and what one wall does to the nine lines between two figures."""

from firefight.core.space.geometry import Placed, Point, crossing, distance, spot_of
from firefight.core.terrain import Segment

JUST_PAST = 1.0001  # since a shoulder that lay exactly in a wall would see both of its sides
CENTRE = 0

Points = tuple[Point, Point, Point]


def points_of(figure: Placed, half_width: float, facing: Placed) -> Points:
    scale = half_width / distance(figure, facing)
    across, up = (facing.y - figure.y) * scale, (figure.x - facing.x) * scale
    return spot_of(figure), Point(figure.x - across, figure.y - up), Point(figure.x + across, figure.y + up)


def line_between(eye: int, mark: int) -> int:
    """Its bit in a set of lines. Each end is a place in `Points`."""
    return 1 << 3 * eye + mark


def lines_cut(wall: Segment, eyes: Points, marks: Points) -> int:
    lines = 0
    for row, eye in enumerate(eyes):
        for column, mark in enumerate(marks):
            lines |= line_between(row, column) if crossing(mark, eye, wall.start, wall.end) > 0 else 0
    return lines


def cuts_all(wall: Segment, eyes: Points, marks: Points) -> bool:
    """If it cuts the lines between the shoulders, it cuts the rest."""
    return all(
        crossing(mark, eye, wall.start, wall.end) > 0
        for eye in (eyes[1], eyes[2])
        for mark in (marks[1], marks[2])
    )


def shoulders_through(wall: Segment, points: Points) -> int:
    """As a set, with a bit for each place in `Points`."""
    centre, left, right = points
    return 2 * _is_through(wall, centre, left) + 4 * _is_through(wall, centre, right)


def _is_through(wall: Segment, centre: Point, shoulder: Point) -> bool:
    x, y = (shoulder.x - centre.x) * JUST_PAST, (shoulder.y - centre.y) * JUST_PAST
    return crossing(centre, Point(centre.x + x, centre.y + y), wall.start, wall.end) > 0


def in_effect(place: int, through_a_wall: int) -> int:
    """A shoulder that would be through a wall is at the centre."""
    return CENTRE if through_a_wall >> place & 1 != 0 else place
