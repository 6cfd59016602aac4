"""A plan is a few decisions, each about one matter for some of a side."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from firefight.core.briefings import Matter
from firefight.core.state import Combatant, Fight, Tactic
from firefight.game_interface import Game

F = TypeVar("F", bound=Fight)

TARGETS = "targets"  # its value is a tuple of indexes
FORGET = "briefing"  # it has no value, and gives back the usual briefing
# The other tactics only settle several matters at once, which a plan says better one by one.
_TACTICS = Matter("tactic", {Tactic.SENSIBLE: "use the sensible tactic"})
_MORALE = Matter(
    "morale",
    {
        0: "fight to the end",
        1: "leave as soon as anyone on the side is out",
        50: "leave once half the side is out",
        75: "leave once three quarters of the side is out",
    },
)


class Decision(NamedTuple):
    who: tuple[int, ...]
    field: str  # of their briefings, or else of themselves
    value: Any = None

    def clashes_with(self, other: "Decision") -> bool:
        return self.field == other.field and not set(self.who).isdisjoint(other.who)


Plan = tuple[Decision, ...]


def matters_of(game: Game[Any, Any]) -> list[Matter]:
    return [_TACTICS, *game.matters, _MORALE]


def holder_of(who: Combatant, field: str) -> object:
    return who.briefing if hasattr(who.briefing, field) else who


def tell(who: Combatant, field: str, value: Any) -> None:
    if field == FORGET:
        who.briefing = type(who.briefing)()
    else:
        setattr(holder_of(who, field), field, list(value) if field == TARGETS else value)


def briefed(fight: F, plan: Iterable[Decision]) -> F:
    """A fight that follows the plan. It shares the rest of its state, so it is only to be read, or copied."""
    everyone = list(fight.combatants)
    for decision in plan:
        for index in decision.who:
            if everyone[index] is fight.combatants[index]:
                everyone[index] = replace(everyone[index], briefing=replace(everyone[index].briefing))
            tell(everyone[index], decision.field, decision.value)
    return replace(fight, combatants=everyone)
