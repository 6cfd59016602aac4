"""Taking an order on, and spending acting phases on its steps."""

from dataclasses import replace

from firefight.core.seldom import seldom
from firefight.core.state import Tick
from firefight.core.table import Table
from firefight.games.sla.actions.attacks import (
    AIMING,
    BEARING,
    FIRING,
    STRIKING,
    bring_to_bear,
    make_attack,
    stage_of_attack,
    step_to_attack,
    take_aim,
)
from firefight.games.sla.actions.family import Plan
from firefight.games.sla.actions.kinds import DONE, Stage, Step, StepKind
from firefight.games.sla.actions.listing import KINDS, STEPS
from firefight.games.sla.actions.movement import GETTING_UP
from firefight.games.sla.rules.movement import must_get_up
from firefight.games.sla.rules.orders import finish, halt, set_course
from firefight.games.sla.rules.rolls import dex_roll
from firefight.games.sla.state import HOSTILE, Combatant, Course, Do, Fight, Stat


def adopt(who: Combatant, plan: Plan) -> None:
    """An order replaces the last order, and a course the last course. Compiled rules use `write` instead."""
    if isinstance(plan, Course):
        set_course(who, plan.pace, plan, plan.after)
        return
    if not STEPS[who.step].hurried:  # a draw or a reload that is under way can serve the new order
        finish(who)
    if plan.closes and plan.kind in HOSTILE and who.course.after != plan.target:
        halt(who)
    who.order, who.routine = replace(plan), 0
    for effect in who.effects if KINDS[plan.kind].attacks else ():
        if effect.ends_on == Tick.USE and effect.stat == Stat.ROLL:
            effect.stat = Stat.ATTACK  # or a DEX roll on the way would use it up


def is_changing_stance(who: Combatant) -> bool:
    return KINDS[who.order.kind].stage == Stage.DEFENSIVE


def stage_of(fight: Fight, who: Combatant) -> Stage:
    if must_get_up(fight, who):
        return Stage.DEFENSIVE
    if who.order.kind == Do.ATTACK:
        return stage_of_attack(who)
    kind = KINDS[who.order.kind]
    return kind.stage if kind.stage_for is None else kind.stage_for(who)


def next_step(fight: Fight, who: Combatant) -> Step:
    """Most orders are attacks, which are quicker to reach without the look-up."""
    if must_get_up(fight, who) and not is_changing_stance(who):
        return Step(GETTING_UP, fight.tables.costs.change_stance)
    return step_to_attack(fight, who) if who.order.kind == Do.ATTACK else _step_by_kind(fight, who)


@seldom
def _step_by_kind(fight: Fight, who: Combatant) -> Step:
    return KINDS[who.order.kind].next_step(fight, who)


def work(fight: Fight, who: Combatant, table: Table) -> None:
    """Goes on with the order until the phase is spent. A step made free by a DEX roll does not spend it."""
    while True:
        step = next_step(fight, who)
        if step.kind is DONE:
            finish(who)
        if step.kind is DONE or not who.can_act:
            return
        is_attack = who.order.kind == Do.ATTACK  # which ends itself, so there is no need to ask again
        if step.kind.lasting:
            _carry_on(fight, who, step, table)
        else:
            _spend_phase(fight, who, step, table)
        if is_attack and not who.can_act:
            return


def try_for_free(fight: Fight, who: Combatant, table: Table) -> None:
    if who.can_act and KINDS[who.order.kind].free_step is not None:
        _take_free_step(fight, who, table)


@seldom
def _take_free_step(fight: Fight, who: Combatant, table: Table) -> None:
    step = next_step(fight, who)
    if step.kind is KINDS[who.order.kind].free_step:
        _start(fight, who, step, table)
        if who.progress >= step.phases:
            who.step = DONE.code
            _perform(fight, who, step.kind, table)
            finish(who)


def _spend_phase(fight: Fight, who: Combatant, step: Step, table: Table) -> None:
    _start(fight, who, step, table)
    if who.progress < step.phases:
        who.progress, who.can_act = who.progress + 1, False
    if who.progress >= step.phases:
        _complete(fight, who, step, table)
    elif step.kind.labelled:
        table.line("{} spends phase {} of {} to {}.", who, who.progress, step.phases, who.order.label)
    else:
        table.line("{} spends phase {} of {} on the {}.", who, who.progress, step.phases, step.kind.name)


def _start(fight: Fight, who: Combatant, step: Step, table: Table) -> None:
    """Makes the DEX roll that saves a phase, once for each time that the step is begun."""
    if who.step == step.kind.code:
        return
    who.step, who.progress = step.kind.code, 0
    if who.hurries and step.kind.hurried and not who.too_slow:
        table.line("{} hurries the {}:", who, step.kind.name)
        who.progress = 1 if dex_roll(fight, who, step.dex_modifier, table) else 0
        who.too_slow = who.progress == 0
        table.say("no quicker." if who.too_slow else "a phase saved.")


def _complete(fight: Fight, who: Combatant, step: Step, table: Table) -> None:
    """The steps that most are go by name, which is quicker than by their kind."""
    who.step = DONE.code
    if step.kind is FIRING or step.kind is STRIKING:
        make_attack(fight, who, table)
    elif step.kind is BEARING:
        bring_to_bear(fight, who, table)
    elif step.kind is AIMING:
        take_aim(fight, who, table)
    else:
        _perform(fight, who, step.kind, table)
    if step.kind.last and not who.order.repeats:
        finish(who)


@seldom
def _perform(fight: Fight, who: Combatant, kind: StepKind, table: Table) -> None:
    if kind.perform is not None:
        kind.perform(fight, who, table)


def _carry_on(fight: Fight, who: Combatant, step: Step, table: Table) -> None:
    who.can_act = False
    if step.kind.perform is not None:
        _perform(fight, who, step.kind, table)
    _start(fight, who, step, table)
