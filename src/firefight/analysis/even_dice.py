"""Dice for an action that is rolled only a few dozen times, and must still show every kind of luck."""

from firefight.core.dice import Stream

# Steps of these sizes spread the rolls evenly over each die, and over each pair of dice (Richtmyer).
_STEPS = tuple(prime**0.5 for prime in (2, 3, 5, 7, 11, 13))
_FINENESS = 2**32


class EvenStream(Stream):
    """Any one trial's faces are fair and independent. Across a seed's trials they are spread evenly."""

    __slots__ = ("_later", "_trial")

    def __init__(self, seed: int, trial: int) -> None:
        super().__init__(seed)
        self._trial, self._later = trial, Stream(seed - 1 - trial)

    def face(self, sides: int) -> int:
        if self.drawn >= len(_STEPS):
            return self._later.face(sides)
        stepped = self._trial * _STEPS[self.drawn]
        return int((super().face(_FINENESS) / _FINENESS + stepped) % 1 * sides) + 1
