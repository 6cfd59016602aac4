"""What the commands of events and abilities do in Sins. The GM's own come to the same functions."""

from firefight.core.ability import Ability, When
from firefight.core.carrying import come_back
from firefight.core.space.geometry import Point
from firefight.core.space.sightings import give_away
from firefight.core.state import NOBODY, Effect, Health, Tick
from firefight.core.table import Table
from firefight.core.triggers import settling
from firefight.core.triggers.game_rules import GameRules
from firefight.core.when_if_do import Instruction, Lasts, Situation, Verb
from firefight.games.sins.rules.attack import attack
from firefight.games.sins.rules.checks import PUSH_BONUS, fails_by
from firefight.games.sins.rules.conditions import (
    break_free,
    daze,
    drop,
    lift,
    lose_aim,
    stand_down,
    through_next_turn,
    tire,
    turn_taker,
)
from firefight.games.sins.rules.crews import (
    abandon,
    carrier,
    get_off,
    is_enclosed,
    leave_the_field,
    set_surrendered,
    weapon_of,
)
from firefight.games.sins.rules.damage import BASE_DC, accident
from firefight.games.sins.rules.equipment import is_armed, let_go
from firefight.games.sins.rules.hits import credit
from firefight.games.sins.rules.holds import end_broken_holds
from firefight.games.sins.rules.initiative import come_in
from firefight.games.sins.rules.movement import shift
from firefight.games.sins.rules.saves import save_of
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.rules.targeting import why_not_shoot
from firefight.games.sins.state import BARE_HANDS, EXHAUSTED, Combatant, Condition, Fight, Push, Save

_FALLS = (Condition.INCAPACITATED, Condition.DYING, Condition.DEAD, Condition.WRECKED)


def set_condition(fight: Fight, who: Combatant, condition: int, on: bool, table: Table) -> None:
    if condition == Condition.SURRENDERED:
        set_surrendered(fight, who, on, table)
    elif not on:
        if condition == Condition.FLED and who.fled and carrier(fight, who).fled:
            _bring_back(fight, carrier(fight, who))
        lift(who, condition)
        if condition == Condition.GRABBED:
            break_free(fight, who)
    elif condition in _FALLS:
        dying = Health.DYING if condition == Condition.DYING else Health.DEAD
        drop(fight, who, Health.DOWN if condition == Condition.INCAPACITATED else dying)
        abandon(fight, who, table)
    elif condition == Condition.DAZED:
        daze(fight, who)
    elif condition == Condition.FLED:
        leave_the_field(fight, who)
    elif condition == Condition.FATIGUED or condition == Condition.EXHAUSTED:
        who.fatigue = EXHAUSTED if condition == Condition.EXHAUSTED else 1
    else:
        who.staggered |= condition == Condition.STAGGERED
        who.prone |= condition == Condition.PRONE
        who.vulnerable |= condition == Condition.VULNERABLE
        who.hindered |= condition == Condition.HINDERED
        who.immobile |= condition == Condition.IMMOBILE
        who.evasive |= condition == Condition.EVASIVE
        who.surprised |= condition == Condition.SURPRISED
        who.braced |= condition == Condition.BRACED


def _bring_back(fight: Fight, vehicle: Combatant) -> None:
    for who in fight.combatants:
        if carrier(fight, who) is vehicle:
            come_back(fight, who)


def time_in_rounds(fight: Fight, who: Combatant, effect: Effect, rounds: int, whose: int) -> None:
    """From this turn of `whose`, and through that many of the bearer's own."""
    has_acted = fight.turn == turn_taker(who) and fight.combatants[fight.turn].actions_taken > 0
    effect.ends_on, effect.whose = Tick.TURN_START, whose
    effect.left, effect.turns_owed = rounds, rounds + int(has_acted)


def _start_timer(fight: Fight, who: Combatant, effect: Effect, one: Instruction) -> None:
    """An ability's rounds are that many of the bearer's own turns, after any that it is in."""
    giver = who if effect.giver == NOBODY else fight.combatants[effect.giver]
    effect.ends_on, effect.whose, effect.left, effect.turns_owed = Tick.NEVER, NOBODY, 1, 0
    if one.lasts == Lasts.ROUNDS and effect.giver == NOBODY and fight.turn != NOBODY:
        time_in_rounds(fight, who, effect, one.count, fight.turn)
    elif one.lasts == Lasts.ROUNDS or one.lasts == Lasts.THROUGH_NEXT_TURN:
        effect.ends_on, effect.whose = Tick.TURN_END, turn_taker(who)
        effect.left = one.count + through_next_turn(fight, who) - 1
    elif one.lasts == Lasts.WHILE_KEPT_UP:
        effect.ends_on, effect.whose = Tick.TURN_END, turn_taker(giver)
        effect.left = through_next_turn(fight, giver)
    elif one.lasts == Lasts.UNTIL_NEXT_TURN:
        effect.ends_on, effect.whose = Tick.TURN_START, turn_taker(giver)
    elif one.lasts != Lasts.FOR_GOOD:
        effect.ends_on = Tick.ROUND_END if one.lasts == Lasts.THIS_ROUND else Tick.USE


def _put(fight: Fight, who: Combatant, spot: Point) -> None:
    shift(fight, carrier(fight, who), spot)


def go_out(fight: Fight, who: Combatant, table: Table) -> None:
    """It keeps its place in the order, so that what lasts until its next turn still ends."""
    stand_down(fight, who)
    break_free(fight, who)
    get_off(fight, who)
    who.push, who.dazed_turns = Push.NONE, 0
    for other in fight.combatants:
        if other.aboard == who.index:
            get_off(fight, other)
        if other.aim_at == who.index:
            lose_aim(other)


def _turned(fight: Fight, who: Combatant, table: Table) -> None:
    for other in fight.combatants:
        if other.aboard == who.index or other.pilot == who.index:
            other.side = who.side


def take_damage(fight: Fight, who: Combatant, rank: int, table: Table, by: int = NOBODY) -> None:
    injuries, fallen = who.injuries, who.ever_down
    table.line("{} takes Damage {}.", who, rank)
    accident(fight, who, BASE_DC + rank, table, by)
    abandon(fight, who, table)
    if by != NOBODY:
        credit(fight.combatants[by], who, injuries, fallen)


def _own_verb(fight: Fight, who: Combatant, one: Instruction, situation: Situation, table: Table) -> None:
    by = NOBODY if situation.owner == who.index else situation.owner
    if one.verb == Verb.DAMAGE or one.verb == Verb.REFLECT:
        take_damage(fight, who, one.amount if one.verb == Verb.DAMAGE else situation.amount, table, by)
    elif one.verb == Verb.HEAL and who.injuries > 0:
        healed = min(who.injuries, max(0, one.amount))
        who.injuries -= healed
        table.line("{} heals {} {}.", who, healed, "Injury" if healed == 1 else "Injuries")
    elif one.verb == Verb.TIRE:
        tire(who)
        table.line("{} is {}.", who, "Fatigued" if who.fatigue == 1 else "Exhausted")
    elif one.verb == Verb.DISARM and is_armed(who):
        let_go(who, table)
    elif one.verb == Verb.ATTACK and by != NOBODY:
        _attack_freely(fight, fight.combatants[by], who, table)


def free_attack(fight: Fight, attacker: Combatant, target: Combatant) -> Shot:
    number = attacker.in_hand if 0 <= attacker.in_hand < len(attacker.weapons) else BARE_HANDS
    return Shot(attacker, attacker, weapon_of(fight, attacker, number), target)


def _attack_freely(fight: Fight, attacker: Combatant, target: Combatant, table: Table) -> None:
    shot = free_attack(fight, attacker, target)
    if attacker.fighting and why_not_shoot(fight, shot) is None:
        give_away(fight, attacker)
        attack(fight, shot, table)
    else:
        table.line("{} cannot get at {}.", attacker, target)


def _saves(fight: Fight, who: Combatant, ability: Ability, situation: Situation, table: Table) -> bool:
    table.line("{} saves against {}: {}", who, ability.name, Save(ability.save))
    roll = save_of(fight, who, ability.save, table)
    owner = fight.combatants[situation.owner]
    dc = table.base("base", ability.dc) + table.add(
        "Push", PUSH_BONUS if owner.push == Push.DC and owner is not who else 0
    )
    when = When.FAILED_TOUGHNESS if ability.save == Save.TOUGHNESS else When.FAILED_SAVE
    saved = fails_by(fight, who, roll, table.against("DC", dc, owner), when, owner.index, table) <= 0
    table.say("resists." if saved else "fails.")
    return saved


def _is_exposed(fight: Fight, who: Combatant, owner: Combatant) -> bool:
    """House: an ability does nothing to a larger scale, or to someone shut inside another vehicle."""
    if is_enclosed(fight, who) and carrier(fight, who) is not carrier(fight, owner):
        return False
    return who.scale <= carrier(fight, owner).scale


RULES = GameRules(set_condition, _start_timer, _put, come_in, go_out, _turned, _own_verb, _saves, _is_exposed)


def settle(fight: Fight, table: Table) -> None:
    settling.settle(fight, RULES, table)
    end_broken_holds(fight, table)
