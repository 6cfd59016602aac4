"""Setting abilities off. A rule says what is happening, and is told what that changes there and then.

Whatever an ability goes on to `do` is only queued here, and `abilities` runs it once the action is over.
So no rule is entered again while it is half done.
"""

from typing import NamedTuple

from firefight.core.ability import MOST_SET_OFF, NO_LIMIT, Ability, Affects, Switch, When
from firefight.core.effects import effect_for, is_under
from firefight.core.seldom import seldom
from firefight.core.space.geometry import is_near
from firefight.core.state import NOBODY, Combatant, Fight, Health, Tick
from firefight.core.table import GLANCE, Table
from firefight.core.triggers.criteria import all_hold, the_one
from firefight.core.when_if_do import ANYONE, Instruction, Situation, Verb


class Answer(NamedTuple):
    reroll: bool = False
    bonus: int = 0
    limit: int = NO_LIMIT
    stand_in: int = NOBODY


NO_ANSWER = Answer()


def set_off(fight: Fight, when: When, situation: Situation, table: Table) -> Answer:
    """The situation's owner is whom it happens to. With `GLANCE`, only modifiers come of it."""
    return (
        _ask_everyone(fight, when, situation, NO_ANSWER, table) if fight.triggers.listens(when) else NO_ANSWER
    )


def set_off_both(fight: Fight, when: When, situation: Situation, table: Table) -> Answer:
    """For the attacker, who may be `NOBODY`, and then the moment that pairs with it for the target."""
    is_heard = fight.triggers.in_play and fight.triggers.moments >> when & 3 != 0
    return _ask_both(fight, when, situation, table) if is_heard else NO_ANSWER


@seldom
def _ask_both(fight: Fight, when: When, situation: Situation, table: Table) -> Answer:
    answer = _ask_everyone(fight, when, situation, NO_ANSWER, table)
    return _ask_everyone(fight, When(when + 1), turned_round(situation), answer, table)


def turned_round(situation: Situation) -> Situation:
    """As the target has it."""
    return situation._replace(owner=situation.target, target=situation.owner, gear=0)


def end_attack(fight: Fight) -> None:
    """Takes off the modifiers that were for it."""
    if fight.triggers.in_play:
        end_all(fight, Tick.ATTACK)


@seldom
def end_all(fight: Fight, tick: Tick) -> None:
    for who in fight.combatants:
        for effect in who.effects:
            effect.left = 0 if effect.ends_on == tick else effect.left


@seldom
def _ask_everyone(fight: Fight, when: When, situation: Situation, answer: Answer, table: Table) -> Answer:
    if situation.owner == NOBODY or not fight.triggers.listens(when):
        return answer
    subject = fight.combatants[situation.owner]
    for who in fight.combatants:
        for number, ability in enumerate(who.abilities):
            if ability.listens(when) and _concerns(who, ability, subject):
                own = situation._replace(owner=who.index, friend=subject.index, level=ability.level)
                if _would_help(ability, own, answer) and is_taken_up(fight, who, ability, own, table, when):
                    answer = _take_effect(fight, who, number, own, answer, table)
    return answer


def _concerns(who: Combatant, ability: Ability, subject: Combatant) -> bool:
    if not ability.of_friends:
        return who is subject
    is_friend = who is not subject and who.side == subject.side
    return is_friend and who.fighting and not who.surprised and is_near(who, subject, ability.reach)


def _would_help(ability: Ability, situation: Situation, answer: Answer) -> bool:
    """So that no use is spent for nothing."""
    if ability.limit != NO_LIMIT:
        return situation.amount > ability.limit and (answer.limit == NO_LIMIT or answer.limit > ability.limit)
    if ability.reroll or ability.bonus != 0:
        return (
            not answer.reroll and answer.bonus == 0 and (ability.reroll or ability.bonus >= situation.amount)
        )
    return not ability.stands_in or answer.stand_in == NOBODY


def is_in_force(who: Combatant, ability: Ability, gear: int = 0) -> bool:
    """It has the weapon ready, or the condition, that the ability belongs to."""
    if ability.gear != 0 and not who.has_ready(ability.gear, gear):
        return False
    return ability.condition == 0 or is_under(who, ability.condition)


def can_pay(who: Combatant, ability: Ability) -> bool:
    return not ability.is_used_up and who.points >= ability.price


def is_taken_up(
    fight: Fight,
    who: Combatant,
    ability: Ability,
    situation: Situation,
    table: Table,
    when: When = When.ALWAYS,
) -> bool:
    """Whether it applies, and its owner wants it to."""
    if ability.switch == Switch.OFF or ability.has_run or ability.level == 0 or not who.present:
        return False
    if not (
        can_pay(who, ability) and (ability.listens(When.ENDING) or is_in_force(who, ability, situation.gear))
    ):
        return False
    asked = situation._replace(target=ANYONE) if when == When.BURSTING and ability.area > 0 else situation
    if (who.off_guard and _is_a_reaction(ability)) or not all_hold(fight, ability.criteria, asked):
        return False
    wanted = all_hold(fight, ability.worth_it, situation)
    return table.agrees(ability.name, when, situation, wanted) if ability.switch == Switch.ASK else wanted


def reacts(
    name: str, switch: Switch, when: When, situation: Situation, by_default: bool, table: Table
) -> bool:
    """For a reaction that is a rule of the game. Where nobody can be asked, it goes by its default."""
    return switch == Switch.ON or (switch == Switch.ASK and table.agrees(name, when, situation, by_default))


def _is_a_reaction(ability: Ability) -> bool:
    """It has its owner do something, and is not just luck or toughness."""
    return any(one.verb in (Verb.ATTACK, Verb.REFLECT, Verb.MOVE) for one in ability.instructions)


def spend(who: Combatant, ability: Ability) -> None:
    ability.used += 0 if ability.uses == NO_LIMIT else 1
    if ability.price > 0:
        who.pay(ability.price)


def _take_effect(
    fight: Fight, who: Combatant, number: int, situation: Situation, answer: Answer, table: Table
) -> Answer:
    ability = who.abilities[number]
    for one in ability.adds:
        if (bearer := the_one(fight, one.group, situation)) != NOBODY:
            _add(fight.combatants[bearer], one, ability.level, Tick.ATTACK)
    if not table.for_real:
        return answer
    spend(who, ability)
    if ability.has_instructions:
        enqueue(fight, number, situation, table)
    changes_the_result = (
        ability.reroll or ability.bonus != 0 or ability.limit != NO_LIMIT or ability.stands_in
    )
    if changes_the_result:
        table.say("but {} uses {}:" if ability.gear == 0 else "but {}'s {} tells:", who, ability.name)
    return Answer(
        answer.reroll or ability.reroll,
        answer.bonus + ability.bonus,
        answer.limit if ability.limit == NO_LIMIT else ability.limit,
        who.index if ability.stands_in else answer.stand_in,
    )


def _add(who: Combatant, one: Instruction, level: int, tick: Tick) -> None:
    """The same one from two friends counts once, at its best."""
    effect = effect_for(who, one.key, one.number, 0)
    if effect is not None and (effect.left == 0 or abs(one.amount * level) > abs(effect.amount)):
        effect.amount, effect.ends_on, effect.left = one.amount * level, tick, 1


def enqueue(fight: Fight, number: int, situation: Situation, table: Table) -> None:
    queue, place = fight.triggers.queue, fight.triggers.waiting
    if place >= MOST_SET_OFF:
        table.whisper("That is more than {} abilities from one action, so one does not happen.", MOST_SET_OFF)
        return
    queue.abilities[place], queue.owners[place], queue.targets[place] = (
        number,
        situation.owner,
        situation.target,
    )
    queue.friends[place], queue.amounts[place] = situation.friend, int(situation.amount)
    queue.xs[place], queue.ys[place], queue.weapons[place] = situation.x, situation.y, situation.weapon
    fight.triggers.waiting += 1


def is_affected(owner: Combatant, ability: Ability, who: Combatant) -> bool:
    """By its side alone."""
    if who is owner or not who.present or who.health == Health.DEAD:
        return who is owner and ability.affects == Affects.SIDE
    return ability.affects == Affects.EVERYONE or (who.side != owner.side) == (
        ability.affects == Affects.ENEMIES
    )


def renew_standing_modifiers(fight: Fight) -> None:
    """Those that wait for no moment hold while their `if` does, for the owner or for all in the area."""
    end_all(fight, Tick.WHILE_IT_HOLDS)
    for owner in fight.combatants:
        for ability in owner.abilities:
            if not ability.listens(When.ALWAYS) or (ability.area > 0 and not owner.fighting):
                continue
            for who in fight.combatants:
                in_area = (
                    ability.area > 0
                    and is_affected(owner, ability, who)
                    and is_near(owner, who, ability.area)
                )
                situation = Situation(owner.index, who.index)
                if (in_area or (who is owner and ability.area == 0)) and is_taken_up(
                    fight, owner, ability, situation, GLANCE
                ):
                    for one in ability.adds:
                        _add(who, one, ability.level, Tick.WHILE_IT_HOLDS)
