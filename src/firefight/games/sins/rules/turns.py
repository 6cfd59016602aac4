"""Initiative, rounds and turns. Every place in the order comes up once a round, even for the fallen."""

from firefight.core.ability import When
from firefight.core.effects import is_on_a_timer, runs_out, tell_of_its_end
from firefight.core.space.sightings import look_around
from firefight.core.state import NOBODY, Effect, Health, Tick
from firefight.core.table import Table
from firefight.core.triggers.cues import Awaits
from firefight.core.triggers.moments import set_off
from firefight.core.triggers.settling import begin_round, end_round
from firefight.core.turn_order import sort_order
from firefight.core.when_if_do import Situation
from firefight.games.sins.rules.ambush import roll_for_surprise
from firefight.games.sins.rules.conditions import lose_aim, time_out, tire, turn_taker
from firefight.games.sins.rules.dying import death_save, tend_its_load, wake_if_due
from firefight.games.sins.rules.initiative import settle_initiative
from firefight.games.sins.rules.instructions import RULES, settle
from firefight.games.sins.state import ROUND_SECONDS, Combatant, Condition, Fight, Push


def begin(fight: Fight, table: Table) -> None:
    for who in fight.combatants:
        if not who.removed:
            settle_initiative(who, table)
    roll_for_surprise(fight, table)
    sort_order(fight)
    look_around(fight)
    next_turn(fight, table)
    take_stock(fight)  # now, or the first note or plain roll would seem to have changed the fight


def take_stock(fight: Fight) -> None:
    """Works out afresh what is kept only to save looking, since a command can change anything."""
    fight.places_passed = 0
    fight.may_have_holds = any(who.grabbing != NOBODY for who in fight.combatants)
    fight.may_have_blades = any(weapon.close for who in fight.combatants for weapon in who.weapons)


def next_turn(fight: Fight, table: Table) -> None:
    """Goes on to whoever acts next. With nobody able to, one round passes and nobody is up."""
    if fight.turn != NOBODY:
        end_turn(fight, fight.combatants[fight.turn], table)
    if not find_next(fight, table):
        start_round(fight, table)
        find_next(fight, table)


def find_next(fight: Fight, table: Table) -> bool:
    fight.turn = NOBODY
    while fight.places_passed < len(fight.order):
        who = fight.combatants[fight.order[fight.places_passed]]
        fight.places_passed += 1
        if _is_yet_to_act(fight, who):
            start_turn(fight, who, table)
            if who.acts and not who.surprised:
                fight.turn = who.index
                return True
            if who.acts:
                table.line("{} is surprised, and does nothing.", who)
            elif who.fled and who.carrying != NOBODY:
                tend_its_load(fight, who, table)
            end_turn(fight, who, table)
    return False


def _is_yet_to_act(fight: Fight, who: Combatant) -> bool:
    return who.had_turn_in_round < fight.round and not who.awaited


def start_round(fight: Fight, table: Table) -> None:
    for who in fight.combatants:
        end_push(who, table)
        count_down_effects(who, Tick.ROUND_END, NOBODY, table)
    has_ended = end_round(fight, RULES, table)
    fight.clock += ROUND_SECONDS if fight.round > 0 else 0
    fight.round, fight.places_passed = fight.round + 1, 0
    if not has_ended:
        table.line("Round {}.", fight.round)
        table.mark("time")
    for index in fight.order:
        who = fight.combatants[index]
        if who.health == Health.DYING and not who.removed:
            death_save(fight, who, table)
        elif not who.removed:
            wake_if_due(fight, who, table)
    begin_round(fight, RULES, table)


def end_push(who: Combatant, table: Table) -> None:
    if who.push != Push.NONE:
        who.push = Push.NONE
        tire(who)
        if who.health != Health.DEAD:
            table.line("{} is {} by the Push.", who, "Fatigued" if who.fatigue == 1 else "Exhausted")


def start_turn(fight: Fight, who: Combatant, table: Table) -> None:
    who.had_turn_in_round = fight.round
    if who.delaying or who.interrupted:
        who.delaying = who.interrupted = False  # its turn began when it first came up
        return
    if who.readied.is_waiting:
        who.readied.cue.awaits = Awaits.NOTHING
        table.line("", who)
        table.aside(who, "{}'s readied action lapses.", who)
    who.standards, who.moves, who.actions_taken = 1, 1, 0
    who.aim_bonus, who.aim_next = who.aim_next, 0
    if who.exposed_by == who.index:
        who.exposed_by = NOBODY
    for other in fight.combatants:
        if other.vehicle and other.exposed_by == who.index:
            other.exposed_by = NOBODY
        count_down_effects(other, Tick.TURN_START, who.index, table)
    _pass_moment(fight, who, When.TURN_START, table)


def _pass_moment(fight: Fight, who: Combatant, when: When, table: Table) -> None:
    """It also sees to what follows from any timer that has run out."""
    if fight.triggers.in_play:
        if who.health != Health.DEAD:
            set_off(fight, when, Situation(who.index), table)
        settle(fight, table)


def end_turn(fight: Fight, who: Combatant, table: Table) -> None:
    who.standards = who.moves = who.aim_bonus = 0
    if who.aim_next == 0:
        lose_aim(who)
    if who.pilot == NOBODY:
        count_down_own(who, table)
    for other in fight.combatants:
        if other.pilot != NOBODY and other.pilot == who.index:
            count_down_own(other, table)
        if other.outmaneuvered_turns + other.shields_off_turns + len(other.effects) > 0:
            _count_down_borrowed(other, who.index, table)
    _pass_moment(fight, who, When.TURN_END, table)


def _count_down_borrowed(who: Combatant, whose: int, table: Table) -> None:
    """What can last by another's turns."""
    if who.outmaneuvered_turns > 0 and who.outmaneuvered_by == whose:
        who.outmaneuvered_turns -= 1
        if who.outmaneuvered_turns == 0 and who.fighting:
            table.line("{} is no longer outmaneuvered.", who)
    if who.shields_off_turns > 0 and who.ionized_by == whose:
        who.shields_off_turns -= 1
        if who.shields_off_turns == 0 and who.fighting:
            table.line("{} shakes off the ion charge, but handles worse until repaired.", who)
    count_down_effects(who, Tick.TURN_END, whose, table)


def count_down_own(who: Combatant, table: Table) -> None:
    """What lasts by the combatant's own turns."""
    who.hit_since_turn = False
    if who.evasive and not who.evasion_kept_up and not is_on_a_timer(who, Condition.EVASIVE):
        who.evasive = False
        table.line("{} is no longer evading.", who)
    who.evasion_kept_up = False
    if who.dazed and not is_on_a_timer(who, Condition.DAZED):
        who.dazed_turns -= 1
        if not who.dazed and who.fighting:
            table.line("{} is no longer Dazed.", who)
    if who.tripped_turns > 0:
        who.tripped_turns -= 1
        if who.tripped_turns == 0 and who.fighting:
            table.line("{} is free of the cable, and can stand.", who)


def count_down_effects(who: Combatant, tick: Tick, whose: int, table: Table) -> None:
    for effect in who.effects:
        if tick == Tick.TURN_END and whose == turn_taker(who):
            effect.turns_owed = max(0, effect.turns_owed - 1)
        if not runs_out(effect, tick, whose):
            continue
        if effect.turns_owed > 0:
            effect.ends_on, effect.whose, effect.left = Tick.TURN_END, turn_taker(who), effect.turns_owed
        else:
            end_effect(who, effect, table)


def end_effect(who: Combatant, effect: Effect, table: Table) -> None:
    time_out(who, effect.condition)
    tell_of_its_end(who, effect, table)
