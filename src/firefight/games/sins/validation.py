"""The indexes in a Sins state that are not a combatant's, and what each must point at."""

from collections.abc import Iterator

from firefight.core.ability import NO_LIMIT
from firefight.core.mission import BY_RANK
from firefight.core.state import NOBODY
from firefight.core.validation import Check, link_checks, points_at
from firefight.games.sins.actions.readied_upkeep import is_sound
from firefight.games.sins.rules.checks import Skill
from firefight.games.sins.state import FOCUSES, Cost, Fight, Harm, Save


def checks(fight: Fight) -> Iterator[Check]:
    yield fight.places_passed >= 0, "the order of play"
    yield (
        len(fight.focus) == FOCUSES and all(NOBODY <= one < len(fight.combatants) for one in fight.focus),
        "a focus",
    )
    for task in fight.mission.tasks:
        yield BY_RANK <= task.skill_code < len(Skill), "a task's skill"
    for who in fight.combatants:
        yield NOBODY <= who.in_hand < max(1, len(who.weapons)), "the weapon in hand"
        for ability in who.abilities:
            is_known = 0 <= ability.save <= max(Save) and 0 <= ability.takes <= max(Cost)
            yield is_known and NO_LIMIT <= ability.limit <= max(Harm), "an ability"
        yield from link_checks(who.readied, fight)
        yield not who.readied.is_waiting or is_sound(fight, who), "a readied action"
        for weapon in (*who.weapons, who.hands):
            yield points_at(weapon.mode, weapon.modes), "a fire mode"
