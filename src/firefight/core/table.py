"""The one way that rules roll dice and explain themselves. What the table is decides what they do."""

from typing import Literal

from firefight.core.ability import When
from firefight.core.dice import Stream
from firefight.core.mission import Goal
from firefight.core.state import Combatant
from firefight.core.when_if_do import Situation

# What a line is, for those who lay the log out. The first value of the line says when, or who.
Mark = Literal[
    "time",  # a round or a phase begins
    "round end",
    "outcome",  # the fight is over
    "sight",  # for the players alone, such as what has come into view or left it
    "move",  # a stretch of a longer move, with nothing else to tell
    "harm",  # what came of the attack in the line before
]


class Table:
    """This one explains nothing. `Recorder` writes it all down, and compiled code drops the words.

    A template has `{}` for each value. Pass a combatant itself and never its name, so that
    the players can be shown an alias, or nothing. A line is kept from whoever cannot see everyone in it,
    so pass anyone else whom it would give away as an extra value.
    """

    __slots__ = ()

    @property
    def for_real(self) -> bool:
        return True

    def roll(self, sides: int, purpose: str, who: Combatant) -> int:
        raise NotImplementedError

    def roll_sum(self, count: int, sides: int, purpose: str, who: Combatant) -> int:
        return sum(self.roll(sides, purpose, who) for _ in range(count))

    def reseed(self, seed: int) -> None:
        """Goes on with another seed's dice. Only a forecast does so, and never a rule."""
        raise NotImplementedError

    def add(self, label: str, value: int) -> int:
        """Names one term of the sum being made, and gives it back."""
        return value

    def base(self, label: str, value: int) -> int:
        """A term that is the same every time, which the log folds away until asked."""
        return value

    def total(self, value: int, who: Combatant) -> int:
        """Closes the terms so far as what `who` got."""
        return value

    def against(self, label: str, value: int, who: Combatant) -> int:
        """Closes the terms so far as the number to beat, which belongs to `who`."""
        return value

    def minds(self, who: Combatant) -> bool:
        """Whether what befalls it matters. The odds for one target pass over the rest of a crowd."""
        return True

    def agrees(self, name: str, when: When, situation: Situation, by_default: bool) -> bool:
        """Whether the situation's owner uses something that is set to ask. Only play can ask."""
        return by_default

    def line(self, template: str, *values: object) -> None:
        """Starts a line of the log."""

    def follow(self, who: Combatant, template: str, *values: object) -> None:
        """Starts a sentence about `who` that runs on from the line before, where that can be seen."""

    def say(self, template: str, *values: object) -> None:
        """Adds words to the line."""

    def aside(self, who: Combatant, template: str, *values: object) -> None:
        """Adds words that give away numbers of `who`, so its enemies are not shown them."""

    def whisper(self, template: str, *values: object) -> None:
        """Starts a line for the GM alone."""

    def tell_goal(self, goal: Goal) -> None:
        """Tells of a goal that has just been revealed, met or lost."""

    def mark(self, mark: Mark) -> None:
        """Says what kind of line this is."""

    def burst(self, x: float, y: float, radius: float) -> None:
        """Says where the thing in this line went off, for the map."""


class Glance(Table):
    """For a look at a number: a tactic weighing a shot, or a sheet. Every die is middling."""

    __slots__ = ()

    @property
    def for_real(self) -> bool:
        return False

    def roll(self, sides: int, purpose: str, who: Combatant) -> int:
        return (sides + 1) // 2


GLANCE = Glance()


class SilentTable(Table):
    """Rolls from a seeded stream, for fights that nobody watches."""

    __slots__ = ("stream",)

    def __init__(self, stream: Stream) -> None:
        self.stream = stream

    def roll(self, sides: int, purpose: str, who: Combatant) -> int:
        return self.stream.face(sides)

    def reseed(self, seed: int) -> None:
        self.stream = Stream(seed)
