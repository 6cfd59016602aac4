"""What both games need for the command that uses an ability: its slot, and the gaps in its refusals."""

from firefight.core.ability import Ability
from firefight.core.commands import Slot, choice_of
from firefight.core.state import Fight
from firefight.core.triggers.held_abilities import abilities_by_name
from firefight.core.triggers.words import criteria_words
from firefight.core.viewer import Viewer


def ability_gaps(fight: Fight, ability: Ability, price: str) -> dict[str, object]:
    return {
        "ability": ability.name,
        "ability_reach": ability.reach,
        "price": price,
        "requires": lambda: Viewer(fight).words(criteria_words(fight, ability.criteria)),
    }


ABILITY: Slot = choice_of("ability", lambda call: abilities_by_name(call.owner))
