"""Dice of one kind, with what is done to them: `4d6r1kh3`. See docs/reference/dice.md."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from firefight.core.dice import Dice
from firefight.core.errors import BadInput
from firefight.core.limits import LARGEST_IN_A_ROLL, MOST_DICE

_PLAIN = str.maketrans({" ": "", "\N{LESS-THAN OR EQUAL TO}": "<=", "\N{GREATER-THAN OR EQUAL TO}": ">="})
_ONLY_ONE = {
    "EXPLODE": "!. Use one, and each extra die is shown by itself",
    "REROLL": "reroll. Use one, such as r<=2",
    "SUCCESS": "way to count successes. Use one",
}
_MOST_THROWS = 10 * MOST_DICE  # that one pool's rerolls and explosions may be expected to take


@dataclass(slots=True)
class Die:
    sides: int
    face: int
    entered: bool
    exploded: bool = False
    kept: bool = True
    rerolled: bool = False
    value: int = 0  # what it adds to the total


class Pool:
    """In whatever order they are written: reroll, explode, bound, keep or drop, and then count."""

    def __init__(self, count: str, die: str, operators: list[tuple[str, str]]) -> None:
        """Each operator comes with its kind, as notation.lark names it."""
        operators = [(kind, text.lower().translate(_PLAIN)) for kind, text in operators]
        self.name = f"{count}{die.lower()}{''.join(text for _, text in operators)}"
        self.count, self.sides = read_number(count or "1"), 100 if die[1:] == "%" else read_number(die[1:])
        written = defaultdict(list)
        for kind, text in operators:
            written[kind].append(text)
        for kind, what in _ONLY_ONE.items():
            if len(written[kind]) > 1:
                raise BadInput(f"{self.name} has more than one {what}.")
        for (before, _), (_, text) in pairwise(operators):
            if before == "EXPLODE" and text[0] in "<>=":
                raise BadInput(
                    f"Tools disagree on '{text}' after a !. Here dice explode only on their highest face. "
                    f"To count successes too, write !cs{text}."
                )
        self._explodes = bool(written["EXPLODE"])
        self._rerolls = next(map(_faces_meeting, written["REROLL"]), range(0))
        self._only_once = any(text.startswith("ro") for text in written["REROLL"])
        self._least = max((_number_in(text) for text in written["BOUND"] if text[1] == "i"), default=0)
        self._most = min((_number_in(text) for text in written["BOUND"] if text[1] == "a"), default=None)
        self._selections = [(text[:2], read_number(text[2:] or "1")) for text in written["SELECT"]]
        self._successes = next(map(_faces_meeting, written["SUCCESS"]), None)
        self._check_it_ends()
        self._check_something_is_left()

    def throw(self, dice: Dice, purpose: str) -> list[Die]:
        """All the dice first and then the extra ones, which is the order in which people roll them."""
        thrown: list[Die] = []
        may_reroll = [True] * self.count  # of each die that is called for; it grows as they are thrown
        for may in may_reroll:
            rolled = dice.roll(self.sides, purpose)
            thrown.append(die := Die(rolled.sides, rolled.face, rolled.entered))
            if may and die.face in self._rerolls:
                die.rerolled, die.kept = True, False
                may_reroll.append(not self._only_once)
            elif self._explodes and die.face == die.sides:
                die.exploded = True
                may_reroll.append(True)
        for how, number in self._selections:
            ranked = sorted(
                (die for die in thrown if die.kept), key=lambda die: die.face, reverse=how[1] == "h"
            )
            for dropped in ranked[:number] if how[0] == "d" else ranked[number:]:
                dropped.kept = False
        for die in filter(lambda die: die.kept, thrown):
            face = self._bounded(die.face)
            die.value = face if self._successes is None else int(face in self._successes)
        return thrown

    def shown(self, die: Die) -> str:
        notes = {
            "entered": die.entered,
            f"as {self._bounded(die.face)}": die.kept and self._bounded(die.face) != die.face,
            "rerolled" if die.rerolled else "dropped": not die.kept,
            "success": self._successes is not None and die.value,
        }
        return " ".join([f"{die.face}{'!' * die.exploded}", *(note for note in notes if notes[note])])

    def _bounded(self, face: int) -> int:
        return max(self._least, face if self._most is None else min(face, self._most))

    def _check_it_ends(self) -> None:
        if self.count == 0 or self.sides == 0:
            raise BadInput(f"{self.name} rolls nothing. It takes at least one die, with at least one side.")
        again = range(0) if self._only_once else self._rerolls
        final = self.sides - len(range(max(again.start, 1), min(again.stop, self.sides + 1)))
        final -= self._explodes and self.sides not in again
        if final == 0:
            raise BadInput(f"{self.name} would go on for ever, as every face calls for another die.")
        if self.count <= MOST_DICE and self.count * self.sides > _MOST_THROWS * final:
            raise BadInput(
                f"{self.name} would take over {_MOST_THROWS:,} throws. Reroll fewer faces, or use ro."
            )

    def _check_something_is_left(self) -> None:
        if self._most is not None and self._least > self._most:
            raise BadInput(f"{self.name} has a minimum above its maximum.")
        left = self.count
        for how, number in self._selections:
            if not 1 <= number <= left - (how[0] == "d"):
                verb = "drop" if how[0] == "d" else "keep"
                raise BadInput(
                    f"{self.name} cannot {verb} {number} of {left}. Roll more dice, or change {how}{number}."
                )
            left = left - number if how[0] == "d" else number


def read_number(digits: str) -> int:
    if int(digits) > LARGEST_IN_A_ROLL:
        raise BadInput(f"{digits} is too large. A number in a roll is at most {LARGEST_IN_A_ROLL:,}.")
    return int(digits)


def _number_in(operator: str) -> int:
    return read_number(re.sub("[^0-9]", "", operator))


def _faces_meeting(operator: str) -> range:
    number, or_equal = _number_in(operator), "=" in operator
    if "<" in operator:
        return range(number + or_equal)
    if ">" in operator:
        return range(number + (not or_equal), LARGEST_IN_A_ROLL + 1)
    return range(number, number + 1)
