"""Commands that only ask, and so are not saved."""

from firefight.analysis.task_odds import task_odds
from firefight.app.games import GameCall
from firefight.app.views.odds import odds_lines
from firefight.core.commands import Forms
from firefight.core.state import Combatant

FORMS = Forms("Asking", gm_only=True)


@FORMS("odds [on|of|for] TARGET [with LABEL]", "The exact odds of an attack by whoever is up")
def odds(call: GameCall, target: Combatant, label: str = "") -> None:
    options = {"weapon": label} if label else {}
    call.answer = odds_lines(call.game.odds(call.fight, call.actor, target, options), call.fight)


@FORMS("odds [on|of|for] TASK", "The exact odds of a check on a task, and of how long it will take")
@FORMS.also("odds [of|for] work|working on|at TASK", "odds of working on terminal")
def odds_of_a_task(call: GameCall, task: int) -> None:
    found = task_odds(call.game, call.fight, call.actor, call.fight.mission.tasks[task])
    call.answer = odds_lines(found, call.fight)
