"""The clock. In each phase those who act and have no order declare one, and then the seven steps run."""

from firefight.core.ability import When
from firefight.core.seldom import seldom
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
    if not find_turn(fight):
        run_phases(fight, table)


def run_phases(fight: Fight, table: Table) -> None:
    """Once everyone has had their say: this one, and any more in which nobody must decide."""
    fight.turn, victor = NOBODY, fight.mission.victor
    for _ in range(LONGEST_QUIET):
        resolve(fight, table)
        start_phase(fight, table)
        if find_turn(fight) or fight.mission.victor != victor:
            return
        if fight.phase == 1 and not any(who.fighting for who in fight.combatants):
            return


def find_turn(fight: Fight) -> bool:
    fight.turn = NOBODY
    for index in fight.order:
        if must_declare(fight, fight.combatants[index]):
            fight.turn = index
            return True
    return False


def must_declare(fight: Fight, who: Combatant) -> bool:
    return who.can_act and not who.declared and (is_idle(who) or is_caught_in_a_blast(fight, who))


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
    if fight.outset.has_ebb:
        _let_off_the_ebb(fight, table)
    move_everyone(fight, table)


def _let_off_the_ebb(fight: Fight, table: Table) -> None:
    for index in fight.order:
        who = fight.combatants[index]
        if who.calculated.kind != Do.NOTHING:
            _take_effect(fight, who, who.calculated, table)
            who.calculated.kind = Do.NOTHING
            _run_abilities(fight, table)


def actions(fight: Fight, table: Table) -> None:
    """The defensive, ranged, melee and other steps, passing over those that nobody needs."""
    agenda, count, needed = fight.agenda, 0, 0
    for index in fight.order:
        who = fight.combatants[index]
        if who.can_act and not is_idle(who):
            own = stage_of(fight, who)
            agenda.actors[count], agenda.stages[count] = index, own
            count, needed = count + 1, needed | 1 << own
    stage = 0
    while needed >> stage != 0:
        for place in range(count if needed >> stage & 1 != 0 else 0):
            if agenda.stages[place] == stage:
                who = fight.combatants[agenda.actors[place]]
                if who.can_act and (stage == Stage.DEFENSIVE or not must_get_up(fight, who)):
                    _take_turn(fight, who, table)
        stage += 1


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
    if fight.outset.has_grenades:
        for index in fight.order:
            burn_fuses(fight, fight.combatants[index], table)
    _run_abilities(fight, table)
    for index in fight.order:
        who = fight.combatants[index]
        if who.posture == Posture.DIVING:
            who.posture = Posture.PRONE
        if who.order.kind > Do.ATTACK:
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


@seldom
def _take_effect(fight: Fight, who: Combatant, order: Order, table: Table) -> None:
    takes_effect = KINDS[order.kind].takes_effect
    if _still_stands(fight, who, order, table) and takes_effect is not None:
        takes_effect(fight, who, table)
    elif order is who.order:
        finish(who)
