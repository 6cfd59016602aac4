"""Chances in words."""

from fractions import Fraction


def percent(chance: Fraction | float) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    if chance < Fraction(1, 1000):
        return "<0.1%"
    if chance > Fraction(999, 1000):
        return ">99.9%"
    return f"{float(chance) * 100:.1f}%"
