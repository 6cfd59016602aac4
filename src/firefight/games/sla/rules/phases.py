"""The clock. In each phase those who act and have no order declare one, and then the seven steps run."""

from firefight.core.effects import runs_out
from firefight.core.order import sort_order
from firefight.core.state import NOBODY, Health, Tick
from firefight.core.table import Table
from firefight.games.sla.rules.ebb import go_off
from firefight.games.sla.rules.gear import is_lame
from firefight.games.sla.rules.grenades import burn_fuses, way_out
from firefight.games.sla.rules.harm import bleed, is_slain
from firefight.games.sla.rules.legality import stands, why_not
from firefight.games.sla.rules.medicine import first_aid, metabolize
from firefight.games.sla.rules.modifiers import in_reach
from firefight.games.sla.rules.movement import leave_stance, move, must_get_up
from firefight.games.sla.rules.orders import finish, is_idle
from firefight.games.sla.rules.perform import try_for_free, work
from firefight.games.sla.rules.schedule import acts_in
from firefight.games.sla.rules.steps import Stage, Step, stage_of
from firefight.games.sla.state import PHASES, Combatant, Condition, Do, Fight, Order, Posture

LONGEST_QUIET = 100  # phases that pass with nobody to decide before the clock stops anyway


def begin(fight: Fight, table: Table) -> None:
    """Opens at the first phase in which anyone acts."""
    sort_order(fight)
    fight.phase = PHASES
    for skipped in range(PHASES):
        start_phase(fight, table)
        if find_turn(fight):
            fight.phases_skipped = skipped
            return


def run_on(fight: Fight, table: Table) -> None:
    """Ends the say of whoever is up, and goes on to the next moment that someone must decide."""
    if fight.turn != NOBODY:
        fight.combatants[fight.turn].declared = True
    for _ in range(LONGEST_QUIET):
        if find_turn(fight):
            return
        resolve(fight, table)
        start_phase(fight, table)
        if fight.phase == 1 and not _anyone_fighting(fight):
            break
    find_turn(fight)


def _anyone_fighting(fight: Fight) -> bool:
    for who in fight.combatants:
        if who.fighting:
            return True
    return False


def find_turn(fight: Fight) -> bool:
    fight.turn = NOBODY
    for index in fight.order:
        who = fight.combatants[index]
        if who.can_act and not who.declared and (is_idle(who) or is_caught_in_a_blast(fight, who)):
            fight.turn = index
            return True
    return False


def is_caught_in_a_blast(fight: Fight, who: Combatant) -> bool:
    """It is then asked what to do, even if it has an order."""
    return fight.grenade_down and who.course.pace == Posture.STANDING and way_out(fight, who).metres > 0


def start_phase(fight: Fight, table: Table) -> None:
    if fight.phase == PHASES:
        fight.round, fight.phase = fight.round + 1, 0
    fight.phase += 1
    table.line("Round {}, phase {}.", fight.round, fight.phase)
    table.mark("time")
    for who in fight.combatants:
        who.can_act, who.declared = who.fighting and acts_in(fight.tables, who, fight.phase), False
        if who.can_act and who.order.kind != Do.NOTHING and not _still_stands(fight, who, who.order, table):
            finish(who)
        try_for_free(fight, who, table)


def resolve(fight: Fight, table: Table) -> None:
    ebb_and_movement(fight, table)
    actions(fight, table)
    book_keeping(fight, table)


def ebb_and_movement(fight: Fight, table: Table) -> None:
    while fight.phases_skipped > 0:  # nothing but movement could have happened in them
        for who in fight.combatants:
            if _may_move(who):
                table.line(
                    "{} also moves for phase {}, in which nobody acts.",
                    who,
                    fight.phase - fight.phases_skipped,
                )
        fight.phases_skipped -= 1
        _movement(fight, table)
    for index in fight.order:
        who = fight.combatants[index]
        if who.calculated.kind != Do.NOTHING:
            if _still_stands(fight, who, who.calculated, table):
                go_off(fight, who, table)
            who.calculated.kind = Do.NOTHING
    _movement(fight, table)


def _movement(fight: Fight, table: Table) -> None:
    for index in fight.order:
        if _may_move(fight.combatants[index]):
            move(fight, fight.combatants[index], table)


def _may_move(who: Combatant) -> bool:
    course = who.course
    return course.pace != Posture.STANDING or who.order.closes or course.moved or course.shuns != NOBODY


def actions(fight: Fight, table: Table) -> None:
    """The defensive, ranged, melee and other steps, passing over those that nobody needs."""
    stage = Stage.DEFENSIVE.value
    while stage <= Stage.OTHER:
        following = Stage.OTHER.value + 1
        for index in fight.order:
            who = fight.combatants[index]
            if who.can_act and not is_idle(who):
                own = stage_of(fight, who).value
                if own == stage:
                    _take_turn(fight, who, table)
                elif stage < own < following:
                    following = own
        stage = following


def _take_turn(fight: Fight, who: Combatant, table: Table) -> None:
    if who.order.kind != Do.NOTHING and not _still_stands(fight, who, who.order, table):
        finish(who)
    if who.order.kind != Do.NOTHING or must_get_up(fight, who):
        work(fight, who, table)


def _still_stands(fight: Fight, who: Combatant, order: Order, table: Table) -> bool:
    reason = why_not(fight, who, order)
    if stands(order, reason):
        return True
    table.line("")
    table.aside(who, "{}'s order lapses: {}.", who, reason)
    return False


def book_keeping(fight: Fight, table: Table) -> None:
    """Grenades close the other actions. Healing comes before bleeding."""
    fight.grenade_down = False
    for index in fight.order:
        who = fight.combatants[index]
        if len(who.weapons) > 0:
            burn_fuses(fight, who, table)
    for index in fight.order:
        who = fight.combatants[index]
        if who.posture == Posture.DIVING:
            who.posture = Posture.PRONE
        if who.order.kind == Do.WAIT or who.step == Step.FIRST_AID:
            _pass_time(fight, who, table)
        if len(who.drugs) > 0 and not who.removed:
            metabolize(fight, who, table)
        if len(who.effects) > 0:
            count_down_effects(fight, who, table)
    if fight.phase == PHASES and fight.round % fight.rulings.bleed_every == 0:
        for index in fight.order:
            bleed(fight, fight.combatants[index], table)


def _pass_time(fight: Fight, who: Combatant, table: Table) -> None:
    """Waiting and first aid go by the clock, and not by acting phases."""
    order = who.order
    if order.kind == Do.WAIT:
        order.option -= 1
        if order.option <= 0:
            finish(who)
        return
    patient = fight.combatants[order.target]
    who.progress += 1
    if not (order.forced or in_reach(fight, who, patient)):
        who.step = 0
    elif who.progress >= fight.tables.house.first_aid_phases:
        who.step = 0
        possible = _still_stands(fight, who, order, table)
        if possible:
            first_aid(fight, who, patient, table)
        if not (possible and order.repeats and patient.wounds > 0):
            finish(who)


def count_down_effects(fight: Fight, who: Combatant, table: Table) -> None:
    for effect in who.effects:
        if runs_out(effect, Tick.PHASE, NOBODY):
            lift(fight, who, effect.condition)
            table.line("{} ends for {}.", effect.label, who)


def lift(fight: Fight, who: Combatant, condition: int) -> None:
    if condition == Condition.FIRING_STANCE:
        leave_stance(fight, who)
    elif condition == Condition.BRACED:
        who.rest = False
    elif condition == Condition.FLED:
        who.fled = False
    elif condition == Condition.UNCONSCIOUS or condition == Condition.DEAD:
        held = Health.DOWN if condition == Condition.UNCONSCIOUS else Health.DEAD
        if who.health == held and not is_slain(who):
            who.health = Health.UP
    elif condition != 0:
        low = Posture.PRONE if condition == Condition.PRONE else Posture.KNEELING
        if who.posture == low and who.health == Health.UP and not is_lame(who):
            who.posture = Posture.STANDING
