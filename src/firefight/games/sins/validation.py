"""The indexes in a Sins state that are not a combatant's, and what each must point at."""

from collections.abc import Iterator

from firefight.core.state import NOBODY
from firefight.core.validation import Check, points_at
from firefight.games.sins.state import Fight


def checks(fight: Fight) -> Iterator[Check]:
    for who in fight.combatants:
        yield NOBODY <= who.in_hand < max(1, len(who.weapons)), "the weapon in hand"
        for weapon in (*who.weapons, who.hands):
            yield points_at(weapon.mode, weapon.modes), "a fire mode"
