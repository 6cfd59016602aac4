"""Working on one of the mission's tasks."""

from collections.abc import Iterator
from itertools import count

from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.mission import Task
from firefight.core.refusals import Refusal
from firefight.core.seldom import seldom
from firefight.core.space import spot_of
from firefight.core.table import Table
from firefight.core.triggers.tasks import why_not_work, work_on
from firefight.games.sins.actions.family import Family, SinsCall, act
from firefight.games.sins.actions.kinds import Action, ActionKind, can_afford
from firefight.games.sins.rules.checks import task_check
from firefight.games.sins.state import Combatant, Cost, Fight

FAMILY = Family("Tasks")


@seldom
def _why_not_work(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return why_not_work(fight, actor, fight.mission.tasks[action.option])


@seldom
def _work(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    work_on(fight, actor, fight.mission.tasks[action.option], task_check, table)


WORK = ActionKind("work on", Cost.STANDARD, _work, _why_not_work)


def at_task(fight: Fight, number: int) -> Action:
    return Action(WORK, option=number, point=spot_of(fight.mission.tasks[number]))


@FAMILY("work [on|at] TASK [MODIFIER]", "Standard. One check toward a task within 2 m")
@FAMILY.also("slice TASK [MODIFIER]", "slice terminal")
def work(call: SinsCall, task: int) -> None:
    act(call, at_task(call.fight, task))


@FAMILY.alone
def _offer_tasks(fight: Fight, actor: Combatant, target: None) -> Iterator[Offer]:
    for number, task in enumerate(fight.mission.tasks):
        yield Offer(f"Work on {task.name}", phrase("work on {}", task), at_task(fight, number), task=task)


def rounds_of_checks(fight: Fight, who: Combatant, task: Task) -> Iterator[int]:
    """The round of each check, for someone who is at the task and does nothing else."""
    is_up = fight.turn == who.index and can_afford(fight, who, Cost.STANDARD)
    is_yet_to_act = who.had_turn_in_round < fight.round and not who.surprised
    return count(fight.round + (0 if is_up or is_yet_to_act or who.delaying else 1))
