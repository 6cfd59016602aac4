"""How a family of actions declares its commands and its buttons."""

from collections.abc import Iterator

from firefight.core.commands import Call
from firefight.core.commands.families import ActionFamily, Offer
from firefight.core.commands.grammar import Clauses, Keyword, parse_usage
from firefight.core.lines import phrase
from firefight.core.state import NOBODY
from firefight.games.sins.actions.kinds import (
    Action,
    ActionKind,
    against_the_rules,
    refusal_values,
    why_not,
)
from firefight.games.sins.actions.performing import perform, take
from firefight.games.sins.state import Combatant, Fight

SinsCall = Call[Fight, Combatant]


class Family(ActionFamily):
    def plain(self, kind: ActionKind, usage: str, help: str, also: str = "") -> None:
        """Declares the command and the button of an action that needs no more than a TARGET."""

        def run(call: SinsCall, target: Combatant | None = None) -> None:
            act(call, Action(kind, target.index if target else NOBODY))

        def offer(fight: Fight, actor: Combatant, target: Combatant | None) -> Iterator[Offer]:
            if target is None or needs_help(actor, target) == kind.helps:
                command = phrase(" ".join(words), *([target] if target else []))
                yield Offer(kind.name.capitalize(), command, Action(kind, target.index if target else NOBODY))

        self(usage, f"{kind.cost.name.capitalize().replace('_', ' ')}. {help}")(run)
        if also:
            self.also(also)(run)
        needed = [item for item in parse_usage(usage) if not isinstance(item, Clauses)]
        words = [item.spellings[0] if isinstance(item, Keyword) else "{}" for item in needed]
        (self.offers_at if "TARGET" in needed else self.offers_alone).append(offer)


def needs_help(actor: Combatant, target: Combatant) -> bool:
    return target.side == actor.side or target.has_fallen


class Named(Exception):
    """Ends a command that only names its action."""

    def __init__(self, action: Action) -> None:
        self.action = action


def act(call: SinsCall, action: Action) -> None:
    """An action out of turn is the GM's gift: it costs nothing, but must still be possible."""
    if call.only_names:
        raise Named(action)
    fight, actor = call.fight, call.actor
    if refusal := (against_the_rules if call.out_of_turn else why_not)(fight, actor, action):
        call.heed(refusal, refusal_values(fight, actor, action))
    if call.out_of_turn:
        call.table.whisper("{} acts out of turn.", actor)
    (perform if call.out_of_turn else take)(fight, actor, action, call.table)
