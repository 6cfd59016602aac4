"""The abilities and conditions that someone holds: giving them, listing them, and uses coming back.

Beside its own, a combatant holds idle copies of others, which `preparing` hands out. This is not compiled.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from firefight.core.ability import Ability, Per, When
from firefight.core.effects import effect_for
from firefight.core.names import listed
from firefight.core.namesakes import with_namesakes
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.table import GLANCE, Table
from firefight.core.triggers.game_rules import GameRules
from firefight.core.triggers.instructions import do_to
from firefight.core.triggers.moments import is_in_force
from firefight.core.triggers.preparing import instructions_of, spare_effect, take_on
from firefight.core.when_if_do import Instruction, Situation, Verb

LONG_REST = 8 * 3600  # House
DAY = 24 * 3600
_EVERY_ROUND = (When.USED, When.ROUND_START, When.TURN_START, When.TURN_END)


class OwnCondition(NamedTuple):
    """One from the catalogue, or the group's content."""

    parts: list[Instruction]  # itself, and then what it brings
    abilities: list[Ability]  # its own, and those of any condition that it can lead to

    @property
    def name(self) -> str:
        return self.parts[0].text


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


def is_own(ability: Ability) -> bool:
    return not (ability.gear or ability.condition)


def listed_abilities(fight: Fight, who: Combatant) -> list[Ability]:
    """Its own, those of the gear that it has, and those of the conditions that it is under."""
    carried = {one.gear for one in who.abilities_of_gear(fight)}
    named = (who.abilities[number] for number in abilities_by_name(who).values())
    return [one for one in named if is_in_force(who, one) or one.gear in carried]


def grant(who: Combatant, abilities: Sequence[Ability]) -> None:
    """One that it has already is as new, and keeps its place."""
    for ability in abilities:
        for place, held in enumerate(who.abilities):
            if is_own(held) and is_own(ability) and held.name == ability.name:
                who.abilities[place] = deepcopy(ability)
    take_on(who, abilities)


def put_under(fight: Fight, rules: GameRules, who: Combatant, condition: OwnCondition) -> None:
    """It says nothing. The bearer counts as the giver."""
    take_on(who, condition.abilities)
    for part in condition.parts:
        if part.gives_an_effect and not effect_for(who, part.key, part.number, part.condition):
            who.effects.append(spare_effect(part))
        do_to(fight, rules, who, part, Situation(who.index), GLANCE)


def shake_off(fight: Fight, rules: GameRules, who: Combatant, table: Table) -> None:
    """House: given time, it ends each condition that it could try to end in every round."""
    for ability in (one for one in who.abilities if one.condition and is_in_force(who, one)):
        if any(map(ability.listens, _EVERY_ROUND)) and not ability.criteria:
            for one in (*ability.instructions, *ability.otherwise):
                if one.verb == Verb.CLEAR and one.key == ability.condition:
                    do_to(fight, rules, who, one, Situation(who.index), table)


def recover_uses(who: Combatant, seconds: int, resting: bool, table: Table) -> None:
    """Time passes outside a fight. House: a day's uses come back after a long rest, or else after a day."""
    back = []
    for ability in (one for one in who.abilities if one.used and one.per != Per.NEVER):
        ability.waited += seconds
        if ability.per != Per.DAY or ability.waited >= DAY or (resting and seconds >= LONG_REST):
            ability.used = ability.waited = 0
            back += [ability.name] * (ability.per == Per.DAY)
    if back:
        table.line("", who)
        table.aside(who, "{} can use {} again.", who, listed(back, "and"))


def carry_over(last: Fight, was: Combatant, who: Combatant) -> None:
    """Into another fight, where its sheet may have been rewritten. Idle copies stay behind."""
    own = [one for one in who.abilities if is_own(one)]
    for ability, before in with_namesakes(own, filter(is_own, was.abilities)):
        if before:
            ability.used, ability.waited = before.used, before.waited
    carried = {one.gear for one in was.abilities_of_gear(last)} - {0}
    kept = own + [deepcopy(one) for one in was.abilities if one.gear in carried and not one.condition]
    idle = {  # by condition, which may have several abilities of one name
        key: [one for one in held if one.condition == key]
        for held in (was.abilities, who.abilities)
        for key in {one.condition for one in held} - {0}
    }
    keys = {effect.key for effect in who.effects if effect.left > 0}
    while needed := idle.keys() & (keys | {part.key for part in instructions_of(kept)}):
        kept += [one for key in sorted(needed) for one in idle.pop(key)]
    who.abilities = [replace(one, met=[], used_in=0) for one in kept]
    for ability in (one for one in who.abilities if one.per in (Per.FIGHT, Per.ROUND)):
        ability.used = 0
    for effect in who.effects:
        effect.giver = NOBODY
