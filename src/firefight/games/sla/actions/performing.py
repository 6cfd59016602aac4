"""Taking an order on, and spending acting phases on its steps."""

from dataclasses import replace

from firefight.core.state import Tick
from firefight.core.table import Table
from firefight.games.sla.actions.family import Plan
from firefight.games.sla.actions.kinds import DONE, Stage, Step
from firefight.games.sla.actions.listing import KINDS, STEPS
from firefight.games.sla.actions.movement import GETTING_UP
from firefight.games.sla.rules.movement import must_get_up
from firefight.games.sla.rules.orders import finish, halt, set_course
from firefight.games.sla.rules.rolls import dex_roll
from firefight.games.sla.state import HOSTILE, Combatant, Course, Fight, Stat


def adopt(who: Combatant, plan: Plan) -> None:
    """An order replaces the last order, and a course the last course. Compiled rules use `write` instead."""
    if isinstance(plan, Course):
        set_course(who, plan.pace, plan, plan.after)
        return
    if not STEPS[who.step].hurried:  # a draw or a reload that is under way can serve the new order
        finish(who)
    if plan.closes and plan.kind in HOSTILE and who.course.after != plan.target:
        halt(who)
    who.order = replace(plan)
    for effect in who.effects if KINDS[plan.kind].attacks else ():
        if effect.ends_on == Tick.USE and effect.stat == Stat.ROLL:
            effect.stat = Stat.ATTACK  # or a DEX roll on the way would use it up


def is_changing_stance(who: Combatant) -> bool:
    return KINDS[who.order.kind].stage == Stage.DEFENSIVE


def stage_of(fight: Fight, who: Combatant) -> Stage:
    kind = KINDS[who.order.kind]
    if must_get_up(fight, who):
        return Stage.DEFENSIVE
    return kind.stage if kind.stage_for is None else kind.stage_for(who)


def next_step(fight: Fight, who: Combatant) -> Step:
    if must_get_up(fight, who) and not is_changing_stance(who):
        return Step(GETTING_UP, fight.tables.costs.change_stance)
    return KINDS[who.order.kind].next_step(fight, who)


def work(fight: Fight, who: Combatant, table: Table) -> None:
    """Goes on with the order until the phase is spent. A step made free by a DEX roll does not spend it."""
    while True:
        step = next_step(fight, who)
        if step.kind is DONE:
            finish(who)
        if step.kind is DONE or not who.can_act:
            return
        if step.kind.lasting:
            _carry_on(fight, who, step, table)
        else:
            _spend_phase(fight, who, step, table)


def try_for_free(fight: Fight, who: Combatant, table: Table) -> None:
    free_step = KINDS[who.order.kind].free_step
    if who.can_act and free_step is not None:
        step = next_step(fight, who)
        if step.kind is free_step:
            _start(fight, who, step, table)
            if who.progress >= step.phases:
                _complete(fight, who, step, table)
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
    who.step = DONE.code
    if step.kind.perform is not None:
        step.kind.perform(fight, who, table)
    if step.kind.last and not who.order.repeats:
        finish(who)


def _carry_on(fight: Fight, who: Combatant, step: Step, table: Table) -> None:
    who.can_act = False
    if step.kind.perform is not None:
        step.kind.perform(fight, who, table)
    _start(fight, who, step, table)
