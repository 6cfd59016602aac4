"""Picks who speaks for each side of a stalemate. What stops them is the game's to say."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from typing import TypeVar

from firefight.core.lines import Phrase
from firefight.core.names import split_number
from firefight.core.state import Combatant

C = TypeVar("C", bound=Combatant)

_MOST_FOR_A_SIDE = 3


def reasons_by_side(left: Sequence[C], troubles: Callable[[C], Iterable[Phrase]]) -> list[Phrase]:
    reasons: list[Phrase] = []
    for side in sorted({who.side for who in left}):
        # Copies of one combatant have the same trouble, so one speaks for them all.
        kinds = {split_number(who.name)[0]: who for who in left if who.side == side}
        reasons += islice(chain.from_iterable(map(troubles, kinds.values())), _MOST_FOR_A_SIDE)
    return reasons
