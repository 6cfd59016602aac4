"""What using an ability is roughly worth, so that a tactic can choose one with no hint.

Worth is a share of a takedown, as for a shot. It decides what to try, never what happens.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from firefight.core.ability import NO_LIMIT, Ability, Switch, When
from firefight.core.effects import is_under
from firefight.core.seldom import seldom
from firefight.core.space.geometry import Point, along, distance, is_near, spot_of
from firefight.core.space.sight import cover_between, has_line_of_sight
from firefight.core.space.sightings import is_known_enemy, is_spotted, nearest_enemy
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.table import GLANCE
from firefight.core.triggers.abilities import aimed, is_caught, is_kept_up, why_not_use
from firefight.core.triggers.criteria import all_hold, the_one
from firefight.core.triggers.game_rules import GameRules
from firefight.core.triggers.goals import has_an_open_goal
from firefight.core.triggers.moments import can_pay, is_in_force, is_taken_up
from firefight.core.when_if_do import Among, Criterion, Fact, Instruction, Lasts, Shown, Situation, Verb

A_MOVE = 0.03  # what one is worth, spent on anything else
_ROUNDS_AHEAD = 3.0  # that an effect is counted for, at most
_TO_SPEND = 0.8  # one of a few uses, or some points
_FRIENDLY_FIRE = 2.0
_HINTED = 1.0
_ARMS_LENGTH = 1.5
# Those that a tactic can put a worth on. An ability with none of them needs a hint.
VALUED = (
    *(Verb.EFFECT, Verb.SET, Verb.CLEAR, Verb.DAMAGE, Verb.HEAL, Verb.KNOCK, Verb.MOVE),
    *(Verb.ATTACK, Verb.SMOKE, Verb.REMOVE, Verb.FLUX, Verb.INTERRUPT, Verb.DISARM, Verb.INJECT),
)


@dataclass(frozen=True, slots=True, eq=False)
class Values:
    """A game's own estimates. Each is of what it costs the combatant, so a boon is negative."""

    rules: GameRules
    chance_to_fail: Callable[[Any, Any, Ability], float]  # its save
    of_condition: Callable[[Any, Any, int], float]  # for a round
    of_point: Callable[[Any, int], float]  # +1 on a stat, for a round
    of_verb: Callable[[Any, Any, Instruction, Situation], float]  # the game's own, such as `damage`
    fights_close: Callable[[Any], bool]


class Use(NamedTuple):
    worth: float
    number: int = 0  # among the combatant's abilities
    target: int = NOBODY
    x: float = 0.0
    y: float = 0.0


NO_USE = Use(0.0)


def is_ready(who: Combatant, ability: Ability) -> bool:
    return (
        ability.listens(When.USED)
        and ability.switch != Switch.OFF
        and can_pay(who, ability)
        and is_in_force(who, ability)
    )


def best_use(fight: Fight, values: Values, who: Combatant, number: int) -> Use:
    """Of one ability, from where it stands. The time that it takes is for the game to weigh."""
    ability, best = who.abilities[number], NO_USE
    if not is_ready(who, ability):
        return best
    for other in fight.combatants:
        is_aimed = ability.reach > 0 or ability.cone
        if not (other.present and is_spotted(fight, other, who.side) if is_aimed else other is who):
            continue
        spot = _spot_for(values, who, ability, other)
        aim = aimed(fight, who, ability, NOBODY if ability.needs_a_spot else other.index, spot)
        if why_not_use(fight, values.rules, who, ability, aim) is None:
            worth = _worth(fight, values, ability, aim._replace(target=other.index))
            best = Use(worth, number, aim.target, aim.x, aim.y) if worth > best.worth else best
    return best


def _spot_for(values: Values, who: Combatant, ability: Ability, other: Combatant) -> Point:
    """Smoke goes between the two. A leap is up to an enemy with a blade in hand, and otherwise away."""
    gap = distance(who, other)
    if not ability.needs_a_spot or gap == 0:
        return spot_of(other)
    if any(one.verb == Verb.SMOKE for one in ability.first) or any(
        one.verb == Verb.SMOKE for one in ability.instructions
    ):
        return along(who, other, min(ability.reach, gap / 2))
    return along(
        who, other, min(ability.reach, gap - _ARMS_LENGTH) if values.fights_close(who) else -ability.reach
    )


def _worth(fight: Fight, values: Values, ability: Ability, aim: Situation) -> float:
    if not all_hold(fight, ability.worth_it, aim):
        return 0.0
    total = _of_running(fight, values, ability, aim)
    if len(ability.worth_it) > 0 and (total > 0 or not can_be_valued(fight.combatants[aim.owner], ability)):
        return total + _HINTED
    return total * (_TO_SPEND if ability.uses != NO_LIMIT or ability.price > 0 else 1.0)


@seldom
def of_follow_ups(fight: Fight, values: Values, when: When, situation: Situation) -> float:
    """What its own abilities would go on to do, if that moment came for the situation's owner."""
    owner, total = fight.combatants[situation.owner], 0.0
    for ability in owner.abilities:
        own = situation._replace(level=ability.level)
        if (
            ability.listens(when)
            and not ability.of_friends
            and is_taken_up(fight, owner, ability, own, GLANCE, when)
        ):
            total += _of_running(fight, values, ability, own)
    return total


def _of_running(fight: Fight, values: Values, ability: Ability, aim: Situation) -> float:
    owner = fight.combatants[aim.owner]
    total = _of_all(fight, values, ability.first, aim)
    for who in fight.combatants:
        is_known = is_spotted(fight, who, owner.side)
        if (
            (is_known and is_caught(fight, values.rules, ability, aim, who))
            if ability.area > 0
            else who.index == aim.target
        ):
            at_it = aim._replace(target=who.index)
            resists = ability.save != 0 and not is_kept_up(owner, ability, who)
            fails = values.chance_to_fail(fight, who, ability) if resists else 1.0
            total += fails * _of_all(fight, values, ability.instructions, at_it)
            total += (1 - fails) * _of_all(fight, values, ability.otherwise, at_it)
    return total


def can_be_valued(who: Combatant, ability: Ability) -> bool:
    return (
        _any_valued(who, ability.first)
        or _any_valued(who, ability.instructions)
        or _any_valued(who, ability.otherwise)
    )


def _any_valued(who: Combatant, instructions: list[Instruction]) -> bool:
    """An effect that changes no number counts only if one of the owner's abilities asks for it."""
    for one in instructions:
        is_bare = one.verb == Verb.EFFECT and one.amount == 0 and one.shown == Shown.EFFECT
        if any(_asks_for(own, one.key) for own in who.abilities) if is_bare else one.verb in VALUED:
            return True
    return False


def _asks_for(ability: Ability, key: int) -> bool:
    return any(_is_for_effect(one, key) for one in ability.criteria)


def _is_for_effect(criterion: Criterion, key: int) -> bool:
    return criterion.fact in (Fact.UNDER, Fact.MARKED) and criterion.number == key and not criterion.negated


def _of_all(fight: Fight, values: Values, instructions: list[Instruction], situation: Situation) -> float:
    """To the owner's side."""
    owner, total = fight.combatants[situation.owner], 0.0
    for one in instructions:
        index = the_one(fight, one.group, situation) if one.group.goes_by_situation else NOBODY
        if one.verb == Verb.SMOKE or one.verb == Verb.MOVE:
            total += _of_ground(fight, values, one, situation)
        elif index != NOBODY and fight.combatants[index].fighting:
            who = fight.combatants[index]
            cost = _cost_to(fight, values, who, one, situation)
            total += (
                cost
                if who.side != owner.side
                else -cost * (_FRIENDLY_FIRE if cost > 0 and who is not owner else 1.0)
            )
    return total


def _of_ground(fight: Fight, values: Values, one: Instruction, situation: Situation) -> float:
    """Smoke helps someone with ground to cover under fire, and a leap someone at the wrong range."""
    owner = fight.combatants[situation.owner]
    if situation.target == NOBODY or situation.target != nearest_enemy(fight, owner):
        return 0.0
    enemy = fight.combatants[situation.target]
    is_close, closes = is_near(owner, enemy, 2 * _ARMS_LENGTH), values.fights_close(owner)
    if one.verb == Verb.MOVE:
        return 5 * A_MOVE if is_close != closes and (closes or values.fights_close(enemy)) else 0.0
    is_exposed = (
        not (is_close or values.fights_close(enemy)) and cover_between(fight, enemy, owner).cover == 0
    )
    return 4 * A_MOVE if is_exposed and (closes or has_an_open_goal(fight, owner.side)) else 0.0


def _cost_to(fight: Fight, values: Values, who: Combatant, one: Instruction, situation: Situation) -> float:
    verb, owner = one.verb, fight.combatants[situation.owner]
    if verb == Verb.CLEAR:
        return -_of_what_it_has(fight, values, who, one)
    if verb == Verb.REMOVE:
        return 1.0
    if verb == Verb.KNOCK:
        keeps_it_off = values.fights_close(who) if one.metres > 0 else values.fights_close(owner)
        return A_MOVE if keeps_it_off and not (one.metres > 0 and values.fights_close(owner)) else A_MOVE / 10
    if verb != Verb.EFFECT and verb != Verb.SET:
        return values.of_verb(fight, who, one, situation)
    has_it = is_under(who, one.key) or (verb == Verb.SET and who.has(one.condition))
    is_needless = has_it and not one.stacks and one.lasts != Lasts.WHILE_KEPT_UP
    if is_needless or not any(is_known_enemy(fight, owner, other) for other in fight.combatants):
        return 0.0
    each_round = _each_round(
        fight, values, who, one.key, one.number, one.amount * situation.level, one.condition
    )
    if one.verb == Verb.EFFECT and one.shown != Shown.NOT_AT_ALL:
        each_round += _of_a_mark(values, owner, who, one.key)
    return each_round * _rounds_of(one)


def _of_a_mark(values: Values, owner: Combatant, who: Combatant, key: int) -> float:
    """What an effect costs an enemy, or the owner itself, through the owner's abilities that ask for it."""
    if who is not owner and who.side == owner.side:
        return 0.0
    total, bearer = 0.0, Among.SELF if who is owner else Among.TARGET
    for ability in owner.abilities:
        for one in ability.criteria:
            is_asked = _is_for_effect(one, key) and one.group.among == bearer
            total += _of_adds(values, owner, ability) if is_asked else 0.0
    return total if who is owner else -total


def _of_adds(values: Values, owner: Combatant, ability: Ability) -> float:
    """What they cost its owner. One that is imposed counts the other way."""
    total = 0.0
    for one in ability.adds:
        cost = one.amount * values.of_point(owner, one.number)
        total += -cost if one.group.among == Among.TARGET and ability.area == 0 else cost
    return total


def _rounds_of(one: Instruction) -> float:
    if one.lasts == Lasts.ROUNDS or one.lasts == Lasts.PHASES:
        return min(_ROUNDS_AHEAD, one.count / (1.0 if one.lasts == Lasts.ROUNDS else 5.0))
    return 2.0 if one.lasts == Lasts.FOR_GOOD and one.gives_an_effect else 1.0


def _each_round(
    fight: Fight, values: Values, who: Combatant, key: int, stat: int, amount: int, condition: int
) -> float:
    """Of one effect. A condition of the group's own costs what its abilities do to the bearer each turn."""
    if condition != 0:
        return values.of_condition(fight, who, condition)
    total = amount * values.of_point(who, stat)
    for ability in who.abilities:
        if amount == 0 and ability.condition == key:
            total += _of_adds(values, who, ability)
            if (
                ability.listens(When.TURN_START)
                or ability.listens(When.TURN_END)
                or ability.listens(When.ROUND_START)
            ):
                for one in ability.instructions:
                    total += values.of_verb(fight, who, one, Situation(who.index))
    return total


def _of_what_it_has(fight: Fight, values: Values, who: Combatant, clearing: Instruction) -> float:
    if clearing.condition != 0:
        return values.of_condition(fight, who, clearing.condition) if who.has(clearing.condition) else 0.0
    total = 0.0
    for effect in who.effects:
        if effect.left > 0 and effect.key == clearing.key:
            total += _each_round(fight, values, who, effect.key, effect.stat, effect.amount, effect.condition)
    return total * _ROUNDS_AHEAD


def reach_needed(fight: Fight, who: Combatant, enemy: Combatant) -> float:
    """Of the first ability that it could use on the enemy if it were nearer, or in sight. 0 if none."""
    for ability in who.abilities:
        reach = ability.reach if ability.reach > 0 else ability.area
        is_hostile = ability.can_reach_enemies and is_ready(who, ability)
        if is_hostile and not (is_near(who, enemy, reach) and has_line_of_sight(fight, who, enemy)):
            return reach
    return 0.0


def could_harm(who: Combatant) -> bool:
    """By using an ability, so that a fight is no stalemate for want of weapons."""
    return any(is_ready(who, ability) and ability.can_reach_enemies for ability in who.abilities)
