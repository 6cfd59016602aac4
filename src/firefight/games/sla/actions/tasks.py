"""Working on one of the mission's tasks."""

from collections.abc import Iterator
from itertools import count

from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.mission import Task
from firefight.core.obstacles import obstacle_gaps
from firefight.core.refusals import Refusal
from firefight.core.space import distance
from firefight.core.table import Table
from firefight.core.terrain import NOTHING
from firefight.core.triggers.tasks import why_not_work, work_on
from firefight.core.validation import points_at
from firefight.games.sla.actions.family import Family, SlaCall
from firefight.games.sla.actions.kinds import OrderKind, Stage, Step, StepKind
from firefight.games.sla.rules.gear import lose_bearing
from firefight.games.sla.rules.rolls import task_check
from firefight.games.sla.rules.schedule import acts_in
from firefight.games.sla.state import PHASES, Combatant, Do, Fight, Order

FAMILY = Family("Tasks")

USUAL_PHASES = 5  # House


def phases_for_a_check(task: Task) -> int:
    return task.phases if task.phases > 0 else USUAL_PHASES


def _why_not_work(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    return why_not_work(fight, who, fight.mission.tasks[order.option])


def _work(fight: Fight, who: Combatant, table: Table) -> None:
    task = fight.mission.tasks[who.order.option]
    lose_bearing(who)
    work_on(fight, who, task, task_check, table)
    who.order.repeats = who.order.repeats and not task.done


WORKING = StepKind(32, "task", _work, last=True)


def _step(fight: Fight, who: Combatant) -> Step:
    return Step(WORKING, phases_for_a_check(fight.mission.tasks[who.order.option]))


def _gaps(fight: Fight, who: Combatant, order: Order) -> dict[str, object]:
    task = fight.mission.tasks[order.option]
    named = {"task": "something" if task.secret else task, "metres": distance(who, task)}
    return obstacle_gaps(fight, who, task, NOTHING) | named


def _is_sound(fight: Fight, who: Combatant, order: Order) -> bool:
    return points_at(order.option, fight.mission.tasks)


WORK = OrderKind(Do.WORK, Stage.OTHER, "work on {task}", _step, _why_not_work, gaps=_gaps, is_sound=_is_sound)


@FAMILY(
    "work [on|at] TASK [repeatedly] [now] [MODIFIER]",
    "One roll toward a task within 2 m, in five acting phases or the task's own time",
)
def work(call: SlaCall, task: int) -> Order:
    return Order(kind=Do.WORK, option=task)


@FAMILY.alone
def _offers(fight: Fight, who: Combatant, _: None) -> Iterator[Offer]:
    for number, task in enumerate(fight.mission.tasks):
        order = Order(kind=Do.WORK, option=number)
        yield Offer(f"Work on {task.name}", phrase("work on {}", task), order, task=task)


def rounds_of_checks(fight: Fight, who: Combatant, task: Task) -> Iterator[int]:
    """The round of each check, for someone who is at the task and does nothing else."""
    is_at_it = (
        who.order.kind == Do.WORK
        and who.step == WORKING.code
        and fight.mission.tasks[who.order.option] is task
    )
    spent, first = who.progress if is_at_it else 0, max(1, fight.round)
    for number in count(first + who.surprised):
        for phase in range(max(1, fight.phase) if number == first else 1, PHASES + 1):
            if acts_in(fight.tables, who, phase) and (spent := spent + 1) >= phases_for_a_check(task):
                spent = 0
                yield number
