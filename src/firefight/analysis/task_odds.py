"""The exact odds of a check on a task, and of how long the whole task will take."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import Any

from firefight.analysis.odds import walk
from firefight.core.errors import Refused
from firefight.core.lines import phrase
from firefight.core.mission import Task
from firefight.core.state import Combatant, Fight
from firefight.core.table import Table
from firefight.core.triggers.tasks import succeeds
from firefight.core.view import Chance, Odds
from firefight.game_interface import Game

_MOST_ROWS = 10
_ALL_BUT_SURE = Fraction(99, 100)


def task_odds(game: Game[Any, Any], fight: Fight, who: Combatant, task: Task) -> Odds:
    """For someone who is at the task and works on it alone, with nothing else changing."""
    if task.done:
        raise Refused(f"{task.name} is done.")
    number, needed = fight.mission.tasks.index(task), task.successes - task.progress

    def check(fresh: Fight, table: Table) -> bool:
        worker, job = fresh.combatants[who.index], fresh.mission.tasks[number]
        return bool(succeeds(fresh, worker, job, game.task_check, table))

    def second_check(fresh: Fight, table: Table) -> bool:
        check(fresh, table)  # which uses up any one-off modifier
        return check(fresh, table)

    walked = walk(fight, check)
    first, later = (one.chances.get(True, Fraction(0)) for one in (walked, walk(fight, second_check)))
    odds = Odds(phrase("{} works on {}", who, task), {"failure": 1 - first, "success": first}, walked.sums)
    odds.goal, odds.failures = "a check", ("failure",)
    odds.notes.append(f"It needs {needed} more {'success' if needed == 1 else 'successes'}.")
    if later == 0:
        odds.notes.append("No later check could succeed." if first else "No roll is enough.")
        return odds
    odds.expected["checks"] = 1 + (needed - first) / later
    rows = zip(
        _done_by_each_check(needed, first, later), game.rounds_of_checks(fight, who, task), strict=False
    )
    for checks, (done, round_number) in islice(enumerate(rows, 1), needed - 1, needed - 1 + _MOST_ROWS):
        odds.alternatives.append({"checks": checks, "by_round": round_number, "done": Chance(done)})
        if done >= _ALL_BUT_SURE:
            break
    return odds


def _done_by_each_check(needed: int, first: Fraction, later: Fraction) -> Iterator[Fraction]:
    short, chance = [Fraction(1)] + [Fraction(0)] * (needed - 1), first  # by the successes so far
    while True:
        short = [
            now * (1 - chance) + fewer * chance
            for now, fewer in zip(short, [Fraction(0), *short], strict=False)
        ]
        chance = later
        yield 1 - sum(short, Fraction(0))
