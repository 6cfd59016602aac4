"""Making a fight ready for its triggers, after it is loaded and after each command. This is not compiled."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from functools import reduce
from operator import or_

from firefight.core.ability import Ability, When
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_CLOUDS, MOST_POSSIBLE_EFFECTS
from firefight.core.names import fold
from firefight.core.state import Combatant, Effect, Fight, Tick
from firefight.core.terrain import NOTHING, Cloud, Kind
from firefight.core.triggers.moments import renew_standing_modifiers
from firefight.core.when_if_do import (
    ABOUT_A_DOOR,
    ABOUT_A_FEATURE,
    Among,
    Criterion,
    Fact,
    Instruction,
    Verb,
    key_of,
)


def prepare(fight: Fight) -> None:
    _find_features(fight)
    is_ambush = any(who.in_ambush for who in fight.combatants)
    for who in fight.combatants:
        who.ambush_ranks = [who.rank_in(skill) for skill in who.ambush_skills if is_ambush]
    for task in fight.mission.tasks:
        task.ranks = [who.rank_in(task.skill) for who in fight.combatants]
    for who in fight.combatants:
        take_on(who, who.abilities_of_gear(fight))
    _share_conditions(fight)
    _find_kinds(fight)
    for_anyone = _distinct_effects(one for one in instructions_in(fight) if one.group.among != Among.SELF)
    each_needs = sum(one.group.among != Among.NAMED for one in for_anyone)
    if len(fight.combatants) * each_needs > MOST_POSSIBLE_EFFECTS:
        raise BadInput(
            f"Among {len(fight.combatants)} combatants, abilities and events can give at most "
            f"{MOST_POSSIBLE_EFFECTS // len(fight.combatants):,} different effects."
        )
    for who in fight.combatants:
        _make_room_for_effects(who, [*for_anyone, *instructions_of(who.abilities)])
        for ability in (one for one in who.abilities if one.listens(When.MET)):
            ability.met += [False] * (len(fight.combatants) - len(ability.met))
    if any(one.verb == Verb.SMOKE for one in instructions_in(fight)):
        make_room_for_smoke(fight)
    triggers = fight.triggers
    triggers.moments = reduce(or_, (one.moments for one in abilities_in(fight)), 0)
    if triggers.listens(When.ALWAYS):
        renew_standing_modifiers(fight)


def make_room_for_smoke(fight: Fight) -> None:
    fight.map.clouds += [Cloud() for _ in range(MOST_CLOUDS - len(fight.map.clouds))]


def abilities_in(fight: Fight) -> Iterator[Ability]:
    yield from fight.triggers.conditions
    for who in fight.combatants:
        yield from who.abilities


def criteria_in(fight: Fight) -> Iterator[Criterion]:
    for holder in (*fight.mission.goals, *fight.mission.events):
        yield from holder.criteria  # type: ignore[attr-defined]
    for ability in abilities_in(fight):
        yield from (*ability.criteria, *ability.worth_it)


def instructions_in(fight: Fight) -> Iterator[Instruction]:
    for event in fight.mission.events:
        yield from event.instructions
    yield from instructions_of(abilities_in(fight))


def instructions_of(abilities: Iterable[Ability]) -> Iterator[Instruction]:
    for ability in abilities:
        yield from (*ability.adds, *ability.first, *ability.instructions, *ability.otherwise)


def _distinct_effects(instructions: Iterable[Instruction]) -> list[Instruction]:
    given = (one for one in instructions if one.gives_an_effect)
    return list(
        {(one.key, one.number, one.condition, *vars(one.group).values()): one for one in given}.values()
    )


def _can_reach(one: Instruction, who: Combatant) -> bool:
    return one.group.among != Among.NAMED or one.group.first <= who.index <= one.group.last


def take_on(who: Combatant, abilities: Iterable[Ability]) -> None:
    """Those that it lacks. One of a weapon or a condition lies idle until it has that."""
    held = {(one.name, one.gear, one.condition) for one in who.abilities}
    distinct = {repr(one): one for one in abilities}.values()  # two guns can have the same kind of round
    who.abilities += [deepcopy(one) for one in distinct if (one.name, one.gear, one.condition) not in held]


def _share_conditions(fight: Fight) -> None:
    """Whoever could be given a condition of the group's own has its abilities already."""
    defined: dict[int, list[Ability]] = {}
    for holder in (fight.triggers.conditions, *(who.abilities for who in fight.combatants)):
        for key in {one.condition for one in holder} - {0} - defined.keys():
            defined[key] = [
                replace(one, used=0, was_in_force=False) for one in holder if one.condition == key
            ]
    given = _distinct_effects(one for one in instructions_in(fight) if one.key in defined) if defined else []
    for who in fight.combatants if defined else ():
        keys = {effect.key for effect in who.live_effects}
        keys |= {one.key for one in given if one.group.among != Among.SELF and _can_reach(one, who)}
        while fresh := keys & defined.keys() - {one.condition for one in who.abilities}:
            take_on(who, (ability for key in sorted(fresh) for ability in defined[key]))
            keys = {one.key for one in instructions_of(who.abilities) if one.gives_an_effect}


def _find_features(fight: Fight) -> None:
    """By name, since their numbers change when the map is redrawn."""
    for criterion in criteria_in(fight):
        if criterion.fact in ABOUT_A_FEATURE:
            kind = Kind.DOOR if criterion.fact == Fact.OPENED else Kind.ZONE
            criterion.number = _feature_called(fight, criterion.name, kind)
    for one in instructions_in(fight):
        if one.verb in ABOUT_A_DOOR:
            one.number = _feature_called(fight, one.text, Kind.DOOR)


def _find_kinds(fight: Fight) -> None:
    """Compiled rules cannot look at names, so each criterion is told which ones have its words."""
    for criterion in criteria_in(fight):
        if criterion.fact == Fact.KIND:
            wanted = _words_of(criterion.name.partition(" ")[2])
            criterion.matches = [
                who.index for who in fight.combatants if wanted <= _words_of(f"{who.name} {who.kind}")
            ]
        elif criterion.fact == Fact.WEAPON:
            wanted = _words_of(criterion.name)
            weapons = [weapon for who in fight.combatants for weapon in who.every_weapon]
            for weapon in weapons:
                weapon.name_key = key_of(weapon.name)
            criterion.matches = sorted({one.name_key for one in weapons if wanted <= _words_of(one.name)})


def _words_of(name: str) -> set[str]:
    return set(fold(name).split())


def rename_features(fight: Fight) -> None:
    """After a change to the map that has left each with its number."""
    names = fight.map.layout.names
    for criterion in criteria_in(fight):
        if criterion.fact in ABOUT_A_FEATURE and criterion.number != NOTHING:
            criterion.name = names[criterion.number]
    for one in instructions_in(fight):
        if one.verb in ABOUT_A_DOOR and one.number != NOTHING and one.text != names[one.number]:
            one.text, one.command = names[one.number], f"{one.verb.name.lower()} {names[one.number]}"


def missing_features(fight: Fight) -> set[str]:
    """The names of those that the mission needs, and the map has not."""
    asked = {one.name for one in criteria_in(fight) if one.fact in ABOUT_A_FEATURE and one.number == NOTHING}
    return asked | {
        one.text for one in instructions_in(fight) if one.verb in ABOUT_A_DOOR and one.number == NOTHING
    }


def _feature_called(fight: Fight, name: str, kind: Kind) -> int:
    layout = fight.map.layout
    alike = (number for number, feature in enumerate(layout.features) if feature.kind == kind)
    return next((number for number in alike if fold(layout.names[number]) == fold(name)), NOTHING)


def _make_room_for_effects(who: Combatant, instructions: Iterable[Instruction]) -> None:
    """A compiled list cannot grow, so each effect that could be given is there already, with no time left."""
    who.effects = who.live_effects
    who.renew_effects_of_gear()
    for effect in who.effects:
        effect.key = effect.key or (0 if effect.ends_on == Tick.USE else key_of(effect.label))
    held = {(effect.key, effect.stat, effect.condition) for effect in who.effects}
    for one in instructions:
        if one.gives_an_effect and _can_reach(one, who) and (one.key, one.number, one.condition) not in held:
            held.add((one.key, one.number, one.condition))
            who.effects.append(spare_effect(one))


def spare_effect(one: Instruction) -> Effect:
    return Effect(
        label=one.text, key=one.key, stat=one.number, condition=one.condition, shown=one.shown, left=0
    )
