"""Where combatants stand when a file gives no positions."""

import math

SPACING = 3.0
USUAL_DISTANCE = 20.0


def in_line(side: int, sides: int, place: int, distance: float) -> tuple[float, float]:
    """Two sides face each other along x. More stand at the corners of a polygon with edges that long."""
    along = place * SPACING
    if sides <= 2:
        return side * distance, along
    radius = distance / (2 * math.sin(math.pi / sides))
    angle = 2 * math.pi * side / sides
    x = radius * (1 - math.cos(angle)) + along * math.sin(angle)
    y = radius * math.sin(angle) + along * math.cos(angle)
    # Rounded, because the last digits of a sine differ between machines.
    return round(x, 7) + 0.0, round(y, 7) + 0.0
