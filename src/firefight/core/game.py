"""What a game gives the rest of Firefight. docs/adding-a-game.md walks through it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, TypeVar

from firefight.core.commands import Call, Form, Setting, Slot
from firefight.core.engine import Engine
from firefight.core.errors import BadInput
from firefight.core.lines import Phrase
from firefight.core.state import Combatant, Effect, Fight
from firefight.core.view import Odds, View

F = TypeVar("F", bound=Fight)
C = TypeVar("C", bound=Combatant)


@dataclass(frozen=True, slots=True)
class Duel:
    wins: tuple[float, float]
    endless: float  # the chance that neither ever falls
    goes_first: float  # the chance that the first named does
    ends_by: list[float]  # the chance that it is over by the end of round 1, 2, ...
    notes: list[Phrase]


class Game(ABC, Generic[F, C]):
    key: str  # an encounter's `system`
    title: str
    folder: Path  # holds `examples/`
    demo: str  # the name of one of the examples
    fight_type: type[F]
    engine: Engine[F]
    harm_unit: str  # what `Combatant.harm_done` counts

    forms: Sequence[Form]
    slots: Mapping[str, Slot]  # for its own forms; and DURATION, read as an `Effect` with only a timer
    settings: Mapping[str, Setting[F, C]]
    stats: Mapping[str, int]  # the numbers that an effect can change
    defenses: Collection[int] = ()  # the stats that, in a modifier on an attack, are the target's
    conditions: Mapping[str, int]

    @property
    def sheets(self) -> Any:
        """The game's `sheets` module, imported late: its libraries would slow every command down."""
        return self._module("sheets")

    @property
    def campaign(self) -> Any:
        """Its `campaign` module: what a survivor takes into the next fight."""
        return self._module("campaign")

    @property
    def validation(self) -> Any:
        """Its `validation` module: the `checks` that a saved state must pass."""
        return self._module("validation")

    @property
    def screen(self) -> Any:
        """Its `screen` module: the `charts` of the GM's screen."""
        return self._module("screen")

    def _module(self, name: str) -> Any:
        return import_module(f"{type(self).__module__.rpartition('.')[0]}.{name}")

    @abstractmethod
    def view(self, fight: F) -> View: ...

    @abstractmethod
    def odds(self, fight: F, attacker: C, target: C, options: Mapping[str, str]) -> Odds:
        """Exact odds of one attack. An option that the game does not have is bad input."""

    @abstractmethod
    def set_condition(self, call: Call[F, C], who: C, condition: int, on: bool) -> None: ...

    @abstractmethod
    def timer_words(self, fight: F, effect: Effect) -> Phrase | None:
        """How long the effect has left."""

    @abstractmethod
    def admit(self, call: Call[F, C], who: C) -> None:
        """Fits a combatant that has just been appended into the order of play."""

    @abstractmethod
    def dismiss(self, call: Call[F, C], who: C) -> None:
        """Lets go of a combatant that has just been marked removed, and moves on if it was up."""

    @abstractmethod
    def place(self, fight: F, who: C, x: float, y: float) -> None:
        """Puts a combatant somewhere at the GM's word, with whatever goes with it."""

    @abstractmethod
    def arm(self, who: C, weapon: Any) -> None:
        """Gives a combatant a weapon from `sheets.weapon`."""

    def carried(self, fight: F, who: C) -> list[C]:
        """Those aboard it, who are hidden, revealed and turned along with it."""
        return []

    def piloted(self, fight: F, who: C) -> list[C]:
        """Any vehicle at whose controls it sits, which changes sides with it."""
        return []

    def duel(self, fight: F, one: C, other: C, first: C | None) -> Duel:
        """Exact odds when the two stand and trade attacks. Without `first`, the order of play decides."""
        raise BadInput(f"{self.title} has no exact duel. Try: simulate")

    def why_stalemate(self, fight: F) -> list[Phrase]:
        """What stops those who are left from hurting each other."""
        return []
