"""How the order that a command means gets checked, given and read back, to one combatant or to many."""

from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from firefight.core.commands import Form, Forms
from firefight.core.errors import Refused
from firefight.core.refusals import IS_SURPRISED
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.games.sla.actions.family import Plan, SlaCall, tell_own_side
from firefight.games.sla.actions.legality import why_not
from firefight.games.sla.actions.listing import KINDS
from firefight.games.sla.actions.movement import course_words
from firefight.games.sla.actions.naming import attack_on, usual_weapon
from firefight.games.sla.actions.performing import adopt, is_changing_stance, next_step, try_for_free, work
from firefight.games.sla.actions.refusals import is_about_distance, is_overruled
from firefight.games.sla.actions.stances import only_gets_up
from firefight.games.sla.actions.wording import gaps, order_words
from firefight.games.sla.clock import LONGEST_QUIET, resolve, start_phase, take_roll_call
from firefight.games.sla.rules.gear import parry_points, weapon_of
from firefight.games.sla.rules.orders import is_idle
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Course, Do, Fight, Kind, Order, Posture
from firefight.games.sla.tactics.autoplay import declare, play_on
from firefight.games.sla.views.phase_preview import foresee

FORMS = Forms("Attacking", gm_only=True)


def giving_its_plan(form: Form) -> Form:
    """Makes a whole command of one that a `Family` has declared. An order can be given at any time."""

    def run(call: SlaCall, now: bool = False, repeatedly: bool = False, **slots: Any) -> None:
        plan = form.run(call, **slots)
        if isinstance(plan, Order):
            plan.repeats = repeatedly
        if plan is not None:
            give(call, call.actor, plan, now)

    takes = form.takes | {"now", "repeatedly"}
    return replace(form, run=run, takes=takes, gm_flags=("now",), any_time=True)


def give(call: SlaCall, who: Combatant, plan: Plan, now: bool = False) -> None:
    """Anyone can be given an order at any time, and it waits for their phases."""
    fight = call.fight
    if isinstance(plan, Course):
        adopt(who, plan)
        if call.between_fights:
            _see_through(call, who)
        else:
            _read_back(call, who, moving=True)
        return
    if refusal := why_not(fight, who, plan):
        call.heed(refusal, gaps(fight, who, plan))
        plan = replace(plan, forced=True, keeps_reach=not is_about_distance(refusal))
    adopt(who, plan)
    if now:
        carry_out(call, who)
    else:
        try_for_free(fight, who, call.table)
    if call.between_fights:
        _see_through(call, who)
    elif who.order.kind != Do.NOTHING and not now:
        _read_back(call, who, moving=False)


def _see_through(call: SlaCall, who: Combatant) -> None:
    """Runs the clock until the order is done, and any Ebb or drug has worked."""
    fight = call.fight
    for _ in range(LONGEST_QUIET):
        is_due = any(drug.due_in for one in fight.combatants if one.present for drug in one.drugs)
        if is_idle(who) and who.calculated.kind == Do.NOTHING and not is_due:
            return
        resolve(fight, call.table)
        start_phase(fight, call.table)
    raise Refused("That would never be over, so it needs a fight.")


def play_by_tactic(call: SlaCall) -> None:
    """As `Engine.auto`, but it says what the tactic has decided."""
    fight, table = call.fight, call.table
    if fight.turn != NOBODY:
        who = fight.combatants[fight.turn]
        had_an_order, had_parry = who.order.kind != Do.NOTHING, parry_points(who)
        declare(fight, who)
        if who.course.pace != Posture.STANDING:
            _read_back(call, who, moving=True, timed=False)
        if who.course.shuns != NOBODY:
            tell_own_side(
                who, table, "{} will keep {} m from {}.", who.course.gap, fight.combatants[who.course.shuns]
            )
        if who.order.kind != Do.NOTHING and not had_an_order:
            _read_back(call, who, moving=False, timed=False)
        if parry_points(who) != had_parry:
            tell_own_side(who, table, "{} keeps {} for parrying.", parry_points(who))
        if is_idle(who):
            table.line("{} does nothing.", who)
    play_on(fight, table)


def _read_back(call: SlaCall, who: Combatant, moving: bool, timed: bool = True) -> None:
    """Says what the combatant will do and when it should be done, but not to its enemies."""
    fight, table, order = call.fight, call.table, who.order
    target = who.course.after if moving else order.target
    table.line("", who, who if target == NOBODY else fight.combatants[target])
    table.aside(who, "{}:" if order.kind == Do.OWN and not moving else "{} will", who)
    words = course_words(fight, who.course) if moving else order_words(fight, who, order)
    words.numbers_of = who.index
    table.quote(words)
    cut_short = who.course.pace != Posture.STANDING and is_changing_stance(who) and not only_gets_up(who)
    if timed and not (cut_short if moving else order.repeats or KINDS[order.kind].endless):
        _say_when(call.known, who, moving, table)
    table.aside(who, ".")
    if cut_short:
        table.aside(who, "That will end the move, wherever it has got to.")


def _say_when(fight: Fight, who: Combatant, moving: bool, table: Table) -> None:
    for moment in islice(foresee(fight), LONGEST_QUIET):
        if who.index not in (moment.travelling if moving else moment.ordered):
            if moment.round != fight.round:
                table.aside(who, ", by round {}, phase {}", moment.round, moment.phase)
            else:
                table.aside(
                    who, ", this phase" if moment.phase == fight.phase else ", by phase {}", moment.phase
                )
            return


def carry_out(call: SlaCall, who: Combatant) -> None:
    """The GM's gift: the whole order at once, taking no time."""
    if not call.viewer.gm:
        raise Refused("Only the GM can have an order carried out at once.")
    if not _can_go_on(call.fight, who):
        call.refuse("{} has no order that can be done on the spot. Try: next", who)
    if (refusal := why_not(call.fight, who, who.order)) and not is_overruled(who.order, refusal):
        call.heed(refusal, gaps(call.fight, who, who.order))
    if who.surprised:
        call.heed(IS_SURPRISED, {"who": who})
    call.table.whisper("{} acts at once.", who)
    hurries, who.hurries, who.order.repeats = who.hurries, False, False
    while _can_go_on(call.fight, who):
        who.can_act = True
        work(call.fight, who, call.table)
    who.hurries = hurries
    take_roll_call(call.fight)


def _can_go_on(fight: Fight, who: Combatant) -> bool:
    return who.order.kind != Do.NOTHING and not next_step(fight, who).kind.lasting


def _order_group(kinds: tuple[Kind, ...], call: SlaCall, group: list[Combatant], target: Combatant) -> None:
    able = [who for who in group if who.fighting and who is not target]
    for who in able or group:
        item = usual_weapon(who, *kinds)
        item = usual_weapon(who, Kind.MELEE) if item == EMPTY_HANDS else item
        closes = weapon_of(who, item).kind == Kind.MELEE
        give(call, who, replace(attack_on(who, target, item), repeats=True, closes=closes))


for _verb, _kinds, _help in (
    ("attack", (Kind.GUN, Kind.MELEE), "Many at once, until the target falls: order gang to attack vex"),
    ("shoot", (Kind.GUN,), "Many at once, with guns where they have them"),
    ("charge", (Kind.MELEE,), "Many at once, in melee"),
):
    FORMS(f"order GROUP to {_verb} TARGET", _help)(partial(_order_group, _kinds))
