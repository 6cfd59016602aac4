"""The size chart, and Growth and Shrinking by rank."""

from typing import NamedTuple

from firefight.games.sins.state import Combatant, Size

HUMAN_SIZE_RANK = -2


class Row(NamedTuple):
    defense: int
    stealth: int
    intimidation: int
    speed: float
    handling: int


# Where the printed chart gives a span, this is its mild end. From Huge up it prints no Intimidation or
# Speed, and from Colossal up no Stealth: those are what Growth gives at that size.
CHART = {
    Size.SMALL: Row(2, 4, -2, 5.0, 2),
    Size.MEDIUM: Row(0, 0, 0, 7.0, 0),
    Size.LARGE: Row(-1, -2, 1, 7.0, -1),
    Size.HUGE: Row(-2, -4, 4, 14.0, -2),
    Size.GARGANTUAN: Row(-4, -12, 6, 14.0, -4),
    Size.COLOSSAL: Row(-8, -20, 10, 28.0, -8),
    Size.AWESOME: Row(-12, -32, 16, 112.0, -12),
}
_LEAST_GROWTH = {Size.AWESOME: 32, Size.COLOSSAL: 20, Size.GARGANTUAN: 12, Size.HUGE: 8, Size.LARGE: 2}
MOST_GROWTH = 64
MOST_SHRINKING = 20


def size_rank(growth: int) -> int:
    return HUMAN_SIZE_RANK + int(growth / 4)


def size_of(growth: int) -> Size:
    if growth <= -4:
        return Size.SMALL
    return next((size for size, least in _LEAST_GROWTH.items() if growth >= least), Size.MEDIUM)


def grown(growth: int) -> Row:
    """The row for this many ranks of Growth, or of Shrinking when negative."""
    if growth >= 0:
        defense = -((growth + 1) // 2)
        # A Speed rank doubles the distance, as in Mutants & Masterminds.
        return Row(defense, -growth, growth // 2, CHART[Size.MEDIUM].speed * 2 ** (growth // 8), defense)
    ranks = -growth
    speed = max(1.0, CHART[Size.MEDIUM].speed - 2 * (ranks // 4))
    return Row(ranks // 2, ranks, -(ranks // 2), speed, ranks // 2)


def row_of(who: Combatant) -> Row:
    return grown(who.growth) if who.growth else CHART[who.size]


def resize(who: Combatant, size: Size | None = None, growth: int = 0) -> None:
    """Gives a combatant a size from the chart or by rank, in place of the one that it had.

    Speed and Handling move by the difference, so a stat block's own figures are not lost.
    """
    before, grew = row_of(who), growth - who.growth
    bulk = max(0, growth) - max(0, who.growth)  # Shrinking costs STR but no STA
    who.size, who.growth = size_of(growth) if size is None else size, growth
    row = row_of(who)
    who.strength += grew
    if who.vehicle:
        who.toughness += bulk
        who.handling += row.handling - before.handling
    else:
        who.stamina += bulk
        who.speed = max(0.0, who.speed + row.speed - before.speed)
    spared = who.traits.powerful_build and who.size == Size.LARGE
    who.size_defense = 0 if spared else row.defense
    who.size_stealth = 0 if spared else row.stealth
    who.size_intimidation = row.intimidation
