"""Commands that only ask, and so are not saved."""

from firefight.app.games import GameCall
from firefight.app.odds import odds_lines
from firefight.core.commands import Forms
from firefight.core.state import Combatant

FORMS = Forms("Asking", gm_only=True)


@FORMS("odds [on|of|for] TARGET [with LABEL]", "The exact odds of an attack by whoever is up")
def odds(call: GameCall, target: Combatant, label: str = "") -> None:
    options = {"weapon": label} if label else {}
    call.answer = odds_lines(call.game.odds(call.fight, call.actor, target, options), call.fight)
