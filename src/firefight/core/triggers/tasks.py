"""Working on a task. A game supplies the check, and says what it costs in time."""

from collections.abc import Callable
from typing import Any

from firefight.core.mission import Task
from firefight.core.refusals import Refusal
from firefight.core.space.geometry import is_near
from firefight.core.space.sight import can_pick_up
from firefight.core.state import Combatant, Fight
from firefight.core.table import Table

TASK_REACH = 2.0

Check = Callable[[Any, Any, Task, Table], int]  # given the fight and who tries: the margin, which passes at 0

ALREADY_DONE = Refusal("That task is done.", senseless=True, name="already done")
TASK_TOO_FAR = Refusal(
    "The task is {metres} m away, and reach is 2 m.", "move toward {x},{y}", name="out of reach"
)
TASK_WALLED_OFF = Refusal("The task is behind {wall}.", "move toward {x},{y}", name="wall in the way")


def why_not_work(fight: Fight, who: Combatant, task: Task) -> Refusal | None:
    if task.done:
        return ALREADY_DONE
    if task.anywhere or can_pick_up(fight, who, task, TASK_REACH):
        return None
    return TASK_WALLED_OFF if is_near(who, task, TASK_REACH) else TASK_TOO_FAR


def succeeds(fight: Fight, who: Combatant, task: Task, check: Check, table: Table) -> bool:
    return not task.is_rolled or check(fight, who, task, table) >= 0


def work_on(fight: Fight, who: Combatant, task: Task, check: Check, table: Table) -> None:
    if task.secret:
        table.line("{} is busy with something.", who)
        table.whisper("{} works on {}:", who, task)
    else:
        table.line("{} works on {}:", who, task)
    if not succeeds(fight, who, task, check, table):
        table.say("no progress.")
        return
    task.progress += 1
    if task.done:
        table.say("done.")
    else:
        table.say("{} of {} successes.", task.progress, task.successes)
