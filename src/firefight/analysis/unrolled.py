"""A number that depends on a die which has not been looked at yet.

The rules add to it as they would to an `int`. Only when they compare it, or need its value, does the walk
branch, and then only as finely as the question asks: a save splits into its five bands, not its 20 faces.
"""

import operator
from collections.abc import Callable, Hashable
from typing import Any

Choose = Callable[[int], int]


class Die:
    """The results still possible on this path, each with its whole-number weight."""

    __slots__ = ("choose", "possible", "ways")

    def __init__(self, weights: dict[int, int], choose: Choose) -> None:
        self.possible = weights
        self.ways = sum(weights.values())
        self.choose = choose

    def settle(self, answer: Callable[[int], Hashable]) -> Any:
        """Narrows the die to the results that agree on one answer, and gives that answer."""
        groups: dict[Hashable, dict[int, int]] = {}
        for result, weight in self.possible.items():
            groups.setdefault(answer(result), {})[result] = weight
        answers = list(groups)
        taken = answers[self.choose(len(answers))] if len(answers) > 1 else answers[0]
        self.possible = groups[taken]
        return taken


class Unrolled:
    __slots__ = ("die", "values")

    def __init__(self, die: Die, values: dict[int, Any]) -> None:
        self.die = die
        self.values = values  # for each result of the die

    def value(self) -> Any:
        return self.die.settle(self.values.__getitem__)

    def apply(self, operation: Callable[[Any, Any], Any], other: Any) -> "Unrolled":
        if isinstance(other, Unrolled) and other.die is self.die:
            return Unrolled(
                self.die, {r: operation(self.values[r], other.values[r]) for r in self.die.possible}
            )
        known = other.value() if isinstance(other, Unrolled) else other
        return Unrolled(self.die, {r: operation(self.values[r], known) for r in self.die.possible})

    def __neg__(self) -> "Unrolled":
        return self.apply(operator.mul, -1)

    def __abs__(self) -> "Unrolled":
        return self.apply(lambda value, _: abs(value), None)

    def __bool__(self) -> bool:
        return bool(self.apply(operator.ne, 0).value())

    def __index__(self) -> int:
        return int(self.value())

    def __float__(self) -> float:
        return float(self.value())

    def __hash__(self) -> int:
        return hash(self.value())


def _define(name: str) -> None:
    operation = getattr(operator, name)
    if name in ("lt", "le", "eq", "ne", "ge", "gt"):
        setattr(Unrolled, f"__{name}__", lambda self, other: self.apply(operation, other).value())
    else:
        setattr(Unrolled, f"__{name}__", lambda self, other: self.apply(operation, other))
        setattr(Unrolled, f"__r{name}__", lambda self, other: self.apply(lambda a, b: operation(b, a), other))


for _name in ("add", "sub", "mul", "floordiv", "truediv", "mod", "lt", "le", "eq", "ne", "ge", "gt"):
    _define(_name)
