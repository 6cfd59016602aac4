"""The clock. In each phase those who act and have no order declare one, and then the seven steps run."""

from firefight.core.ability import When
from firefight.core.space.sightings import look_around
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.core.triggers import settling
from firefight.core.triggers.abilities import run_abilities
from firefight.core.triggers.moments import set_off
from firefight.core.triggers.settling import begin_round, end_round
from firefight.core.turn_order import sort_order
from firefight.core.when_if_do import Situation
from firefight.games.sla.actions.kinds import Stage
from firefight.games.sla.actions.legality import why_not
from firefight.games.sla.actions.listing import KINDS
from firefight.games.sla.actions.performing import stage_of, try_for_free, work
from firefight.games.sla.actions.refusals import is_overruled
from firefight.games.sla.rules.ambush import roll_for_surprise
from firefight.games.sla.rules.conditions import count_down_effects
from firefight.games.sla.rules.grenades import burn_fuses, way_out
from firefight.games.sla.rules.harm import bleed
from firefight.games.sla.rules.instructions import RULES
from firefight.games.sla.rules.medicine import metabolize
from firefight.games.sla.rules.movement import may_move, move_everyone, must_get_up
from firefight.games.sla.rules.orders import finish, halt, is_idle
from firefight.games.sla.rules.schedule import acts_in, acts_now
from firefight.games.sla.state import PHASES, Combatant, Do, Fight, Order, Posture

SEQUENCE = (Stage.DEFENSIVE, Stage.RANGED, Stage.MELEE, Stage.OTHER)
LONGEST_QUIET = 100  # phases that pass with nobody to decide before the clock stops anyway


def begin(fight: Fight, table: Table) -> None:
    roll_for_surprise(fight, table)
    sort_order(fight)
    look_around(fight)
    fight.phase = PHASES
    start_phase(fight, table)
    skip_to_first_turn(fight, table)


def skip_to_first_turn(fight: Fight, table: Table) -> None:
    """A fight opens at the first phase in which anyone acts."""
    while not find_turn(fight) and fight.phase < PHASES:
        start_phase(fight, table)
        fight.phases_skipped += 1


def is_unplayed(fight: Fight) -> bool:
    return fight.round == 1 and fight.phase == fight.phases_skipped + 1 and fight.attacks == 0


def run_on(fight: Fight, table: Table) -> None:
    """Ends the say of whoever is up, and goes on to the next moment that someone must decide."""
    if fight.turn != NOBODY:
        fight.combatants[fight.turn].declared = True
    victor = fight.mission.victor
    for _ in range(LONGEST_QUIET):
        if find_turn(fight):
            return
        resolve(fight, table)
        start_phase(fight, table)
        is_empty = fight.phase == 1 and not any(who.fighting for who in fight.combatants)
        if is_empty or fight.mission.victor != victor:
            break
    find_turn(fight)


def find_turn(fight: Fight) -> bool:
    fight.turn = NOBODY
    for index in fight.order:
        who = fight.combatants[index]
        if who.can_act and not who.declared and (is_idle(who) or is_caught_in_a_blast(fight, who)):
            fight.turn = index
            return True
    return False


def take_roll_call(fight: Fight) -> None:
    """After the GM has changed something in mid-declaration: who acts in this phase, and who is up."""
    sort_order(fight)
    for who in fight.combatants:
        who.can_act = acts_now(fight, who)
    if fight.turn == NOBODY or not fight.combatants[fight.turn].can_act:
        find_turn(fight)


def cancel_orders(fight: Fight, who: Combatant) -> None:
    """It is asked again, in this phase if it has one."""
    finish(who)
    halt(who)
    who.declared = False
    take_roll_call(fight)


def is_caught_in_a_blast(fight: Fight, who: Combatant) -> bool:
    """It is then asked what to do, even if it has an order."""
    return fight.grenade_down and who.course.pace == Posture.STANDING and way_out(fight, who).metres > 0


def start_phase(fight: Fight, table: Table) -> None:
    has_ended = False
    if fight.phase == PHASES:
        has_ended = end_round(fight, RULES, table)
        fight.round, fight.phase = fight.round + 1, 0
    fight.phase += 1
    if not has_ended:
        table.line("Round {}, phase {}.", fight.round, fight.phase)
        table.mark("time")
    if fight.phase == 1:
        begin_round(fight, RULES, table)
    _pass_moment(fight, When.TURN_START, table)
    for who in fight.combatants:
        who.can_act, who.declared = acts_now(fight, who), False
        who.too_slow = False
        if who.can_act and who.order.kind != Do.NOTHING:
            _check_order(fight, who, table)
            try_for_free(fight, who, table)


def _pass_moment(fight: Fight, when: When, table: Table) -> None:
    """A turn is an acting phase, and comes round even for the unconscious."""
    if fight.triggers.listens(when):
        for index in fight.order:
            who = fight.combatants[index]
            if who.health != Health.DEAD and acts_in(fight.tables, who, fight.phase):
                set_off(fight, when, Situation(index), table)
        _run_abilities(fight, table)


def _run_abilities(fight: Fight, table: Table) -> None:
    if fight.triggers.in_play:
        run_abilities(fight, RULES, table)


def resolve(fight: Fight, table: Table) -> None:
    ebb_and_movement(fight, table)
    settling.settle(fight, RULES, table)
    actions(fight, table)
    _pass_moment(fight, When.TURN_END, table)
    book_keeping(fight, table)
    settling.settle(fight, RULES, table)


def settle(fight: Fight, table: Table) -> None:
    """In mid-declaration, which goes on to the next if whoever is up has been put out of action."""
    settling.settle(fight, RULES, table)
    if fight.turn != NOBODY and not fight.combatants[fight.turn].fighting:
        find_turn(fight)


def ebb_and_movement(fight: Fight, table: Table) -> None:
    while fight.phases_skipped > 0:  # nothing but movement could have happened in them
        phase = fight.phase - fight.phases_skipped
        for who in fight.combatants:
            if may_move(who):
                table.line("{} also moves for phase {}, in which nobody acts.", who, phase)
        fight.phases_skipped -= 1
        move_everyone(fight, table)
    for index in fight.order:
        who = fight.combatants[index]
        if who.calculated.kind != Do.NOTHING:
            _take_effect(fight, who, who.calculated, table)
            who.calculated.kind = Do.NOTHING
            _run_abilities(fight, table)
    move_everyone(fight, table)


def actions(fight: Fight, table: Table) -> None:
    """The defensive, ranged, melee and other steps, passing over those that nobody needs."""
    for stage in SEQUENCE:
        anyone_waiting = False
        for index in fight.order:
            who = fight.combatants[index]
            if who.can_act and not is_idle(who):
                if stage_of(fight, who) == stage:
                    _take_turn(fight, who, table)
                else:
                    anyone_waiting = True
        if not anyone_waiting:
            return


def _take_turn(fight: Fight, who: Combatant, table: Table) -> None:
    _check_order(fight, who, table)
    if who.order.kind != Do.NOTHING or must_get_up(fight, who):
        work(fight, who, table)
        settling.settle(fight, RULES, table)


def _check_order(fight: Fight, who: Combatant, table: Table) -> None:
    if who.order.kind != Do.NOTHING and not _still_stands(fight, who, who.order, table):
        finish(who)


def _still_stands(fight: Fight, who: Combatant, order: Order, table: Table) -> bool:
    refusal = why_not(fight, who, order)
    if refusal is None or is_overruled(order, refusal):
        return True
    table.line("", who)
    table.aside(who, "{}'s order lapses: {}.", who, refusal.name)
    return False


def book_keeping(fight: Fight, table: Table) -> None:
    """Grenades close the other actions. Healing comes before bleeding."""
    fight.grenade_down = False
    for index in fight.order:
        who = fight.combatants[index]
        if len(who.weapons) > 0:
            burn_fuses(fight, who, table)
    _run_abilities(fight, table)
    for index in fight.order:
        who = fight.combatants[index]
        if who.posture == Posture.DIVING:
            who.posture = Posture.PRONE
        _pass_time(fight, who, table)
        if len(who.drugs) > 0 and not who.removed:
            metabolize(fight, who, 1, table)
        if len(who.effects) > 0:
            count_down_effects(fight, who, table)
    if fight.phase == PHASES and fight.round % fight.rulings.bleed_every == 0:
        for index in fight.order:
            bleed(fight, fight.combatants[index], table)


def _pass_time(fight: Fight, who: Combatant, table: Table) -> None:
    """For an order that goes by the clock, and not by acting phases."""
    time_is_up = KINDS[who.order.kind].time_is_up
    if time_is_up is not None and time_is_up(fight, who, table):
        _take_effect(fight, who, who.order, table)


def _take_effect(fight: Fight, who: Combatant, order: Order, table: Table) -> None:
    takes_effect = KINDS[order.kind].takes_effect
    if _still_stands(fight, who, order, table) and takes_effect is not None:
        takes_effect(fight, who, table)
    elif order is who.order:
        finish(who)
