"""The indexes in a Sins state that are not a combatant's, and what each must point at."""

from collections.abc import Iterator, Sized
from contextlib import suppress

from firefight.core.ability import NO_LIMIT
from firefight.core.mission import BY_RANK
from firefight.core.state import NOBODY
from firefight.core.terrain import NOTHING
from firefight.core.validation import Check, link_checks, points_at
from firefight.core.when_if_do import ABOUT_A_FEATURE, Fact
from firefight.games.sins.actions.kinds import against_the_rules
from firefight.games.sins.actions.performing import READIABLE, readied_action
from firefight.games.sins.rules.checks import Skill
from firefight.games.sins.rules.crews import weapon_count
from firefight.games.sins.state import BARE_HANDS, Combatant, Cost, Fight, Harm, Save


def checks(fight: Fight) -> Iterator[Check]:
    for task in fight.mission.tasks:
        yield BY_RANK <= task.skill_code < len(Skill), "a task's skill"
    for who in fight.combatants:
        yield NOBODY <= who.in_hand < max(1, len(who.weapons)), "the weapon in hand"
        for ability in who.abilities:
            is_sound = 0 <= ability.save <= max(Save) and 0 <= ability.takes <= max(Cost)
            yield is_sound and NO_LIMIT <= ability.limit <= max(Harm), "an ability"
        yield from link_checks(who.readied, fight)
        yield not who.readied.is_waiting or _can_be_taken(fight, who), "a readied action"
        for weapon in (*who.weapons, who.hands):
            yield points_at(weapon.mode, weapon.modes), "a fire mode"


def _can_be_taken(fight: Fight, who: Combatant) -> bool:
    held, cue, features = who.readied, who.readied.cue, fight.map.layout.features
    asked: Sized = features if cue.criterion.fact in ABOUT_A_FEATURE else fight.mission.tasks
    is_numbered = cue.criterion.fact in (*ABOUT_A_FEATURE, Fact.DONE)
    in_bounds = (
        held.kind in READIABLE
        and (points_at(cue.criterion.number, asked) if is_numbered else cue.criterion.fact != Fact.FIRED)
        and all(NOBODY <= index < len(fight.combatants) for index in (*cue.watched, *cue.so_already))
        and BARE_HANDS <= held.weapon < weapon_count(fight, who)
        and NOTHING <= held.feature < len(features)
        and held.option >= 0
    )
    if in_bounds:
        with suppress(
            IndexError, ValueError
        ):  # what `option` numbers depends on the kind, whose check reads it
            against_the_rules(fight, who, readied_action(who, held.target))
            return True
    return False
