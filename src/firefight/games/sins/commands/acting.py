"""How every command that is an action gets checked, paid for and done."""

from firefight.core.commands import Call
from firefight.core.errors import Refused
from firefight.games.sins.refusals import refusal
from firefight.games.sins.rules.actions import Action
from firefight.games.sins.rules.legality import against_the_rules, why_not
from firefight.games.sins.rules.perform import perform, take
from firefight.games.sins.rules.reasons import No
from firefight.games.sins.rules.state import Combatant, Fight

SinsCall = Call[Fight, Combatant]


def act(call: SinsCall, action: Action) -> None:
    """An action out of turn is the GM's gift: it costs nothing, but must still be possible."""
    fight, actor = call.fight, call.actor
    reason = (against_the_rules if call.out_of_turn else why_not)(fight, actor, action)
    words = refusal(fight, actor, action, reason)
    if words and reason < No.DOWN:
        raise Refused(call.viewer.words(words))
    call.object(words)
    if call.out_of_turn:
        call.table.whisper("{} acts out of turn.", actor)
    (perform if call.out_of_turn else take)(fight, actor, action, call.table)
