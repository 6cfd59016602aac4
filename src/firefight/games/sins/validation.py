"""Every index in a Sins state, and what it must point at. See `core.validation`."""

from collections.abc import Iterator

from firefight.core.state import NOBODY
from firefight.core.validation import Check, points_at
from firefight.games.sins.rules.state import Fight

LINKS = ("aim_at", "outmaneuvered_by", "grabbed_by", "grabbing", "ionized_by", "pilot", "aboard")


def checks(fight: Fight) -> Iterator[Check]:
    for who in fight.combatants:
        for link in LINKS:
            yield is_anyone_or_nobody(getattr(who, link), fight), f"`{link}`"
        yield NOBODY <= who.in_hand < max(1, len(who.weapons)), "the weapon in hand"
        for weapon in (*who.weapons, who.hands):
            yield points_at(weapon.mode, weapon.modes), "a fire mode"


def is_anyone_or_nobody(index: int, fight: Fight) -> bool:
    return NOBODY <= index < len(fight.combatants)
