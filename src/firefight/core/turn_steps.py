"""The steps that advice puts whole turns together from, and what a game says of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import Any, Protocol

from firefight.core.lines import Phrase, phrase
from firefight.core.mission import Task
from firefight.core.space import Point, distance
from firefight.core.space.shelters import shelter_at
from firefight.core.space.sight import known_as
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.table import Table
from firefight.core.terrain import NOTHING
from firefight.core.view import Odds

_NEARLY_STRAIGHT = 0.8


class Purpose(Enum):
    ATTACK = auto()
    MOVE = auto()
    PREPARE = auto()  # worth taking only for an attack that follows
    AIM = auto()  # for the turn after an attack
    DEFEND = auto()  # with what is left of the turn
    LEAVE = auto()
    GIVE_UP = auto()
    OTHER = auto()  # first aid, a task, a door, an ability


@dataclass(frozen=True, slots=True)
class Step:
    purpose: Purpose
    words: Phrase  # as a GM would say it
    command: Phrase | None  # None for one of the tactic's that no command is known for
    action: object  # the game's own, for `Engine.apply`
    target: int = NOBODY
    odds_options: Mapping[str, str] | None = None  # of an attack
    task: Task | None = None


@dataclass(frozen=True, slots=True)
class Prospect:
    """The exact odds of an attack, and what they come to."""

    odds: Odds
    fells: Fraction  # the chance that the target is put out of the fight
    phases: int = 1  # that the attacker spends on it, in a game that has them

    @property
    def harms(self) -> Fraction:
        return 1 - self.odds.chance_of("miss", "no_effect")

    @property
    def worth(self) -> Fraction:
        """Only for choosing which attacks to play out."""
        return (self.harms + 2 * self.fells) / self.phases


class TurnSteps(Protocol):
    """A game's `turn_steps` module. The steps are those of whoever is up."""

    @property
    def THEN(self) -> str:
        """What joins the words of two steps."""

    def offered(self, fight: Any, target: Any, /) -> Iterable[Step]:
        """The legal ones that could be worth taking: toward the target, or alone if that is None."""

    def by_tactic(self, fight: Any, table: Table, /) -> Iterable[Step]:
        """Those that its tactic would take. The fight is used up."""

    def allows(self, fight: Any, step: Step, /) -> bool: ...

    def prospect(self, fight: Any, attacker: Any, target: Any, options: Mapping[str, str], /) -> Prospect:
        """It is refused as `Game.odds` is."""

    def follows(self, earlier: Step, later: Step, /) -> bool:
        """Whether it makes sense to take both, in this order."""

    def once_done(self, fight: Any, who: Any, /) -> Any:
        """The fight as it will be when its move or its change of stance is over, if nothing else happens."""


def move_words(fight: Fight, who: Combatant, verb: str, spot: Point, *landmarks: int) -> Phrase:
    """By the cover that it gains there, or else by the first of these that it goes straight to or from."""
    shelter, metres = shelter_at(fight, who, spot), round(distance(who, spot)) or 1
    if shelter.feature != NOTHING and shelter.cover > shelter_at(fight, who, who).cover:
        return phrase(f"{verb} {{}} m to get behind {{}}", metres, known_as(fight.map, shelter.feature))
    for other in (fight.combatants[index] for index in landmarks if index != NOBODY):
        gained = distance(who, other) - distance(spot, other)
        if abs(gained) > _NEARLY_STRAIGHT * distance(who, spot):
            return phrase(f"{verb} {{}} m {'toward' if gained > 0 else 'away from'} {{}}", metres, other)
    return phrase(f"{verb} {{}} m to {{}},{{}}", metres, *spot)
