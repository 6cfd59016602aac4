"""Abilities as users name them, and as refusals do. This is not compiled."""

from firefight.core.ability import Ability, When
from firefight.core.commands import Slot, choice_of
from firefight.core.state import Combatant, Fight
from firefight.core.triggers.moments import is_in_force
from firefight.core.triggers.words import criteria_words
from firefight.core.viewer import Viewer


def abilities_by_name(who: Combatant) -> dict[str, int]:
    """Without those of a condition that it does not have. Of two with one name, it is the one to be used."""
    held = [
        (number, one)
        for number, one in enumerate(who.abilities)
        if not one.condition or is_in_force(who, one)
    ]
    held.sort(
        key=lambda found: (is_in_force(who, found[1]), found[1].listens(When.USED), not found[1].condition)
    )
    return dict(sorted({one.name: number for number, one in held}.items(), key=lambda found: found[1]))


def ability_gaps(fight: Fight, ability: Ability, price: str) -> dict[str, object]:
    return {
        "ability": ability.name,
        "ability_reach": ability.reach,
        "price": price,
        "requires": lambda: Viewer(fight).words(criteria_words(fight, ability.criteria)),
    }


ABILITY: Slot = choice_of("ability", lambda call: abilities_by_name(call.owner))
