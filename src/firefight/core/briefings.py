"""What a combatant has been told about how to fight. It is data for the tactic, so it compiles nothing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from firefight.core.lifetimes import Lifetime, part


@part(Lifetime.SHEET)
class Briefing:
    """Each game adds its own matters and weights. The defaults are the tactic as it is with no plan."""

    targets: list[int] = field(default_factory=list)  # enemies to attack before any other, in this order


@dataclass(frozen=True, slots=True)
class Matter:
    """Something that a player decides for a whole fight, and that the search for a plan may try."""

    field: str  # of the game's `Briefing`
    # For each value but the default. They follow "Kira should" and "Everyone should", so have no pronoun.
    words: Mapping[Any, str]
    # Given the fight and a combatant. It is not compiled, and only spares the search some fights.
    applies: Callable[[Any, Any], bool] = lambda fight, who: True


@dataclass(frozen=True, slots=True)
class Weight:
    """A number in a tactic's judgment, with the range in which self-play may tune it."""

    field: str  # of the game's `Briefing`
    least: float
    most: float
