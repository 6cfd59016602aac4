"""The fields of a briefing that a plan may choose, and those that self-play may tune."""

from firefight.core.briefings import Matter, Weight

MATTERS: tuple[Matter, ...] = ()
WEIGHTS: tuple[Weight, ...] = ()
