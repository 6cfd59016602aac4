"""What it takes to run a fight with nobody watching, and to search it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from firefight.core.copying import copy
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.table import Table
from firefight.core.view import Choice

F = TypeVar("F", bound=Fight)


@dataclass(frozen=True, slots=True)
class Engine(Generic[F]):
    # All that these four call is compiled.
    begin: Callable[[F, Table], None]  # takes a fight from round 0 to its first decision
    auto: Callable[[F, Table], None]  # makes the next decisions by the tactic, and runs on to the one after
    end_turn: Callable[[F, Table], None]  # runs on to the next decision, with this one left as it is
    aftermath: Callable[[F, int, Table], None]  # given the winner: first aid, and the last saves and bleeding
    settle: Callable[[F, Table], None]  # sees to the triggers, after a change that no rule made
    # What an actor might do to a target, or by itself if that is None, whether or not it can just now.
    choices: Callable[[F, Any, Any], Iterable[Choice]]
    apply: Callable[[F, Any, Table], None]  # whoever is up takes the action of a legal choice
    sample: Callable[[], F] | None = None  # a typical plain fight, for the compiler to tune the rules to

    def legal_actions(self, fight: F, target: Combatant | None = None) -> Iterator[Choice]:
        """What whoever is up can do to the target, or by itself."""
        if fight.turn != NOBODY:
            offered = self.choices(fight, fight.combatants[fight.turn], target)
            yield from (choice for choice in offered if not choice.why_not)

    def clone(self, fight: F) -> F:
        return copy(fight)
