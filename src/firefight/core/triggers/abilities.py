"""Using an ability, and running those that have been set off: the area, the save and the `do`."""

from firefight.core.ability import Ability, Affects, Per, When
from firefight.core.effects import is_under, tell_of_its_end
from firefight.core.obstacles import OUT_OF_SIGHT, WALL_IN_THE_WAY, why_not_land, why_not_stand_at
from firefight.core.refusals import Refusal
from firefight.core.seldom import seldom
from firefight.core.space.geometry import Point, distance, is_in_cone, is_near, spot_of
from firefight.core.space.sight import blast_reaches, has_line_of_sight
from firefight.core.space.sightings import give_away, is_spotted
from firefight.core.state import NOBODY, Combatant, Fight, Health
from firefight.core.table import Table
from firefight.core.triggers.criteria import all_hold, the_one
from firefight.core.triggers.game_rules import GameRules
from firefight.core.triggers.instructions import carry_out
from firefight.core.triggers.moments import (
    enqueue,
    is_affected,
    is_in_force,
    is_taken_up,
    renew_standing_modifiers,
    set_off,
    spend,
)
from firefight.core.when_if_do import ANYONE, Lasts, Situation

NOT_AN_ACTION = Refusal("{ability} happens by itself, and is not used.", senseless=True, name="not an action")
NOT_IN_FORCE = Refusal(
    "{ability} belongs to something that is not in hand, or not on.", senseless=True, name="not in force"
)
NEEDS_A_TARGET = Refusal(
    "{ability} is used on someone.", "use {ability} on NAME", senseless=True, name="no target"
)
NOT_FOR_THEM = Refusal("{ability} is not for {target}.", senseless=True, name="wrong target")
NO_DIRECTION = Refusal(
    "{ability} needs a direction.", "use {ability} at X,Y", senseless=True, name="no direction"
)
USED_UP = Refusal("{ability} has no uses left.", name="used up")
TOO_DEAR = Refusal("{ability} costs {price}.", name="cannot pay")
TOO_FAR = Refusal("That is {metres} m away, and {ability} reaches {ability_reach} m.", name="out of range")
UNMET = Refusal("{ability} works only if {requires}.", name="not just now")


def why_not_use(
    fight: Fight, rules: GameRules, who: Combatant, ability: Ability, aim: Situation
) -> Refusal | None:
    """All but the time that it takes, which is the game's to count. `aim` has the target and the spot."""
    if not ability.listens(When.USED):
        return NOT_AN_ACTION
    if not is_in_force(who, ability):
        return NOT_IN_FORCE
    if refusal := _why_not_there(fight, rules, who, ability, aim):
        return refusal
    if ability.is_used_up or who.points < ability.price:
        return USED_UP if ability.is_used_up else TOO_DEAR
    asked = aim._replace(target=ANYONE) if ability.area > 0 else aim
    return None if all_hold(fight, ability.criteria, asked) else UNMET


def _why_not_there(
    fight: Fight, rules: GameRules, who: Combatant, ability: Ability, aim: Situation
) -> Refusal | None:
    if ability.cone:
        return NO_DIRECTION if distance(who, aim) == 0 else None
    if ability.reach == 0:
        return None
    if not ability.aims_at_a_spot:
        if aim.target == NOBODY:
            return NEEDS_A_TARGET
        target = fight.combatants[aim.target]
        is_fit = is_affected(who, ability, target) or (target is who and ability.affects == Affects.EVERYONE)
        if not (is_fit and rules.is_exposed(fight, target, who)):
            return NOT_FOR_THEM
        if not has_line_of_sight(fight, who, target):
            return OUT_OF_SIGHT
    if not is_near(who, aim, ability.reach):
        return TOO_FAR
    if ability.aims_at_a_spot and why_not_land(fight, who, spot_of(aim), ability.area > 0) is not None:
        return WALL_IN_THE_WAY
    return why_not_stand_at(fight, who, spot_of(aim)) if ability.needs_a_spot and ability.area == 0 else None


def aimed(fight: Fight, who: Combatant, ability: Ability, target: int, spot: Point) -> Situation:
    """The spot counts only where there is no target. One with no range is about its owner."""
    if ability.reach == 0 and not ability.cone:
        target = who.index
    at = spot if target == NOBODY else spot_of(fight.combatants[target])
    return Situation(who.index, target, x=at.x, y=at.y, level=ability.level)


def use(fight: Fight, number: int, aim: Situation, table: Table) -> None:
    """Pays for one that `why_not_use` allows. It runs when the fight is next settled."""
    who = fight.combatants[aim.owner]
    spend(who, who.abilities[number])
    who.abilities[number].used_in = fight.round
    enqueue(fight, number, aim, table)


def set_level(who: Combatant, ability: Ability, level: int, table: Table) -> None:
    ability.level = level
    table.line("", who)
    table.aside(
        who,
        "{} puts {} into {}." if level > 0 else "{} puts {} into {}, and so leaves it off.",
        who,
        level,
        ability.name,
    )


def is_caught(fight: Fight, rules: GameRules, ability: Ability, situation: Situation, who: Combatant) -> bool:
    """By an ability with an area. One that is thrown can catch its owner."""
    owner = fight.combatants[situation.owner]
    is_thrown = ability.aims_at_a_spot or ability.listens(When.BURSTING)
    centre = spot_of(situation) if is_thrown and not ability.cone else spot_of(owner)
    if not is_affected(owner, ability, who):
        is_own_blast = who is owner and is_thrown and not ability.cone and ability.affects == Affects.EVERYONE
        if not is_own_blast:
            return False
    inside = (
        is_in_cone(owner, situation, ability.area, who)
        if ability.cone
        else is_near(centre, who, ability.area)
    )
    if not (inside and rules.is_exposed(fight, who, owner) and blast_reaches(fight, centre, who)):
        return False
    asks_of_each = ability.listens(When.USED) or ability.listens(When.BURSTING)
    return not asks_of_each or all_hold(fight, ability.criteria, situation._replace(target=who.index))


@seldom
def run_abilities(fight: Fight, rules: GameRules, table: Table) -> None:
    """Those that wait, and any that they set off. Once one has run, this chain cannot set it off again."""
    triggers, queue, place = fight.triggers, fight.triggers.queue, 0
    _look_for_changes(fight, rules, table)
    while place < triggers.waiting:
        owner = fight.combatants[queue.owners[place]]
        ability = owner.abilities[queue.abilities[place]]
        ability.has_run = True
        situation = Situation(
            owner.index,
            queue.targets[place],
            amount=queue.amounts[place],
            x=queue.xs[place],
            y=queue.ys[place],
            friend=queue.friends[place],
            level=ability.level,
            weapon=queue.weapons[place],
        )
        if not _is_too_late(fight, ability, situation):
            _run(fight, rules, ability, situation, table)
        place += 1
        _look_for_changes(fight, rules, table)
    for place in range(triggers.waiting):
        fight.combatants[queue.owners[place]].abilities[queue.abilities[place]].has_run = False
    triggers.waiting = 0


def _is_too_late(fight: Fight, ability: Ability, situation: Situation) -> bool:
    """All that it would do is to someone who has died, so the log need not hear of it."""
    for one in ability.instructions:
        index = the_one(fight, one.group, situation) if one.group.goes_by_situation else NOBODY
        if index == NOBODY or fight.combatants[index].health != Health.DEAD:
            return False
    return len(ability.instructions) > 0 and ability.area == 0 and not ability.listens(When.USED)


def _run(fight: Fight, rules: GameRules, ability: Ability, situation: Situation, table: Table) -> None:
    owner = fight.combatants[situation.owner]
    if not (ability.listens(When.USED) or ability.listens(When.BURSTING)):
        situation = situation._replace(x=owner.x, y=owner.y)
    _announce(fight, owner, ability, situation, table)
    carry_out(fight, rules, ability.first, situation, table)
    if ability.listens(When.USED) and ability.can_reach_enemies:
        give_away(fight, owner)
    for who in fight.combatants:
        subject = situation.owner if situation.target == NOBODY else situation.target
        if is_caught(fight, rules, ability, situation, who) if ability.area > 0 else who.index == subject:
            at_it = situation._replace(target=who.index) if ability.area > 0 else situation
            resists = ability.save != 0 and table.minds(who) and not is_kept_up(owner, ability, who)
            saved = resists and rules.saves(fight, who, ability, at_it, table)
            carry_out(fight, rules, ability.otherwise if saved else ability.instructions, at_it, table)


def is_kept_up(owner: Combatant, ability: Ability, who: Combatant) -> bool:
    """Someone who is already in its grip gets no new save."""
    for one in ability.instructions:
        for effect in who.effects:
            held = effect.left > 0 and effect.key == one.key and effect.giver == owner.index
            if held and one.lasts == Lasts.WHILE_KEPT_UP:
                return True
    return False


def _announce(fight: Fight, owner: Combatant, ability: Ability, situation: Situation, table: Table) -> None:
    is_used = ability.listens(When.USED)
    if ability.has_words:
        table.line("{} {}", owner, ability.says)
    else:
        table.line("{} uses {}" if is_used else "{}: {}", owner, ability.name)
    if is_used and situation.target != NOBODY and situation.target != owner.index:
        table.say("at {}" if ability.aims_at_a_spot else "on {}", fight.combatants[situation.target])
    elif is_used and ability.aims_at_a_spot:
        table.say("at {},{}", situation.x, situation.y)
    table.say(".")
    if is_used and ability.area > 0 and not ability.cone:
        table.burst(situation.x, situation.y, ability.area)


def _look_for_changes(fight: Fight, rules: GameRules, table: Table) -> None:
    """What no one rule brings about: a giver has fallen, a condition is over, a monster is seen."""
    triggers = fight.triggers
    for who in fight.combatants:
        for effect in who.effects:
            if (
                effect.kept_up
                and effect.left > 0
                and effect.giver != NOBODY
                and not fight.combatants[effect.giver].fighting
            ):
                effect.left = 0
                if effect.condition != 0:
                    rules.set_condition(fight, who, effect.condition, False, table)
                tell_of_its_end(who, effect, table)
        for number, ability in enumerate(who.abilities):
            if ability.listens(When.ENDING):
                was, ability.was_in_force = ability.was_in_force, is_under(who, ability.condition)
                if was and not ability.was_in_force:
                    _start(fight, who, number, When.ENDING, Situation(who.index), table)
            elif ability.listens(When.MET) and who.fighting and fight.round > 0:
                _meet(fight, who, number, table)
    if triggers.listens(When.ALWAYS):
        renew_standing_modifiers(fight)


def _meet(fight: Fight, who: Combatant, number: int, table: Table) -> None:
    met = who.abilities[number].met
    for index in range(min(len(met), len(fight.combatants))):
        other = fight.combatants[index]
        if not met[index] and other.side != who.side and other.acts and is_spotted(fight, who, other.side):
            sees_it = has_line_of_sight(fight, other, who)
            met[index] = sees_it and _start(fight, who, number, When.MET, Situation(who.index, index), table)


def _start(fight: Fight, who: Combatant, number: int, when: When, situation: Situation, table: Table) -> bool:
    if taken_up := is_taken_up(fight, who, who.abilities[number], situation, table, when):
        use(fight, number, situation, table)
    return taken_up


@seldom
def start_round(fight: Fight, table: Table) -> None:
    for who in fight.combatants:
        restore_uses(who, Per.ROUND)
        if fight.round == 1:
            set_off(fight, When.FIGHT_START, Situation(who.index), table)
        if who.health != Health.DEAD:
            set_off(fight, When.ROUND_START, Situation(who.index), table)


def restore_uses(who: Combatant, per: Per) -> None:
    for ability in who.abilities:
        ability.used = 0 if ability.per == per else ability.used
