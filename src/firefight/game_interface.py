"""What a game gives the rest of Firefight. docs/programming/extending.md walks through it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from firefight.core.ability_sentences import AbilityWords
from firefight.core.briefings import Matter, Weight
from firefight.core.commands import Call, Form, Setting, Slot
from firefight.core.engine import Engine
from firefight.core.errors import BadInput
from firefight.core.lines import Phrase
from firefight.core.mission import Task
from firefight.core.space import Point
from firefight.core.space.geometry import Movable
from firefight.core.state import Combatant, Effect, Fight
from firefight.core.table import Table
from firefight.core.triggers.game_rules import GameRules
from firefight.core.view import AreaAttack, Chart, Odds, View

if TYPE_CHECKING:
    from firefight.core.character_forms import CheckedCharacter, Question
    from firefight.core.library import Library
    from firefight.core.turn_steps import TurnSteps
    from firefight.core.validation import Check
    from firefight.loading.catalogue import Catalogue, Entry
    from firefight.loading.documents import Document
    from firefight.loading.encounters import Loaded
    from firefight.loading.reinforcements import Recruit
    from firefight.loading.sheet_format import SheetFormat
    from firefight.loading.sheet_reader import Reader

    AnyReader = Reader[Any, Any, Any]

F = TypeVar("F", bound=Fight)
C = TypeVar("C", bound=Combatant)
F_co = TypeVar("F_co", bound=Fight, covariant=True)
C_co = TypeVar("C_co", bound=Combatant, covariant=True)


@dataclass(frozen=True, slots=True)
class Duel:
    wins: tuple[float, float]
    endless: float  # the chance that neither ever falls
    goes_first: float  # the chance that the first named does
    ends_by: list[float]  # the chance that it is over by the end of round 1, 2, ...
    notes: list[Phrase]


@dataclass(frozen=True, slots=True)
class Supply:
    """Something that runs down and can be bought again, by where its count is kept."""

    name: str
    holder: object
    field: str
    full: int = 0  # where the sheet says how many that is

    @property
    def left(self) -> int:
        return int(getattr(self.holder, self.field))


class Sheets(Protocol[F_co, C_co]):
    """A game's `sheets` package: its fights and combatants, from users' files and the catalogue."""

    @property
    def FORMAT(self) -> SheetFormat[Any, Any, Any]: ...
    def load(self, document: Document, rules: Mapping[str, str], /) -> Loaded[F_co]: ...
    def catalogue(self, library: Library | None = None, /) -> list[Entry]: ...
    def recruit(self, name: str, library: Library, /) -> Recruit[C_co]: ...
    def weapon(self, name: str, library: Library, /) -> object: ...
    def rulings_in_force(self, rulings: Any, /) -> Mapping[str, object]: ...
    def with_rulings(self, rulings: Any, rules: Mapping[str, str], /) -> object: ...


class Characters(Protocol):
    """Its `character` module. `check` leaves what is malformed in the reader's `problems`."""

    def form(self, reader: AnyReader, /) -> list[Question]: ...
    def check(
        self, document: Document, reader: AnyReader, rules: Mapping[str, str], /
    ) -> CheckedCharacter: ...


class Campaign(Protocol[F, C]):
    """Its `campaign` module: what a survivor takes into the next fight."""

    def wind_down(self, call: Call[F, C], who: C, /) -> None: ...
    def keep_nature(self, sheet: Any, catalogues: Sequence[Catalogue], who: C, /) -> None: ...
    def carry_wear(self, last: F, was: C, entry: C, given: Set[str], fight: F, who: C, /) -> None: ...
    def keep_losses(self, was: C, who: C, /) -> None: ...
    def line_up(self, fight: F, origins: Sequence[tuple[C, Mapping[int, C]]], /) -> None: ...
    def supplies(self, who: C, /) -> Iterable[Supply]: ...
    def gear_figures(self, who: C, /) -> Iterable[tuple[str, object]]: ...
    def loose_weapons(self, who: C, /) -> list[Any]: ...
    def take_up(self, who: C, weapon: Any, /) -> None: ...
    def armor_worn(self, who: C, /) -> str: ...
    def pass_armor(self, call: Call[F, C], owner: C, taker: C, /) -> None: ...
    def beyond_the_card(self, who: C, /) -> Mapping[str, Mapping[str, object]]: ...


class Game(ABC, Generic[F, C]):
    key: str  # an encounter's `system`
    title: str
    folder: Path  # holds `examples/`
    demo: str  # the name of one of the examples
    fight_type: type[F]
    engine: Engine[F]
    trigger_rules: GameRules
    harm_unit: str  # what `Combatant.harm_done` counts
    matters: Sequence[Matter] = ()  # what a plan may choose, beside targets, tactics and morale
    weights: Sequence[Weight] = ()

    forms: Sequence[Form]
    slots: Mapping[str, Slot]  # for its own forms; and DURATION, read as a `Timer`
    settings: Mapping[str, Setting[F, C]]
    stats: Mapping[str, int]  # the numbers that an effect can change
    defenses: Collection[int] = ()  # the stats that, in a modifier on an attack, are the target's
    conditions: Mapping[str, int]
    reactions: Mapping[str, str] = {}  # beside abilities, each with a combatant's field that is its `Switch`
    ability_words: AbilityWords

    # A game imports these only when asked, as their libraries would slow every command down.
    @property
    @abstractmethod
    def sheets(self) -> Sheets[F, C]: ...

    @property
    @abstractmethod
    def characters(self) -> Characters: ...

    @property
    @abstractmethod
    def campaign(self) -> Campaign[F, C]: ...

    @property
    @abstractmethod
    def turn_steps(self) -> TurnSteps: ...

    def example(self, name: str) -> F:
        from firefight.loading.documents import read_document

        return self.sheets.load(read_document(self.folder / "examples" / f"{name}.yaml"), {}).fight

    @abstractmethod
    def checks(self, fight: F) -> Iterable[Check]:
        """What a saved state must pass before the rules are run on it."""

    @abstractmethod
    def charts(self, fight: F) -> list[Chart]:
        """The tables of the GM's screen."""

    @abstractmethod
    def view(self, fight: F) -> View: ...

    @abstractmethod
    def odds(self, fight: F, attacker: C, target: C, options: Mapping[str, str]) -> Odds:
        """Exact odds of one attack. An option that the game does not have is bad input."""

    @abstractmethod
    def task_check(self, fight: F, who: C, task: Task, table: Table) -> int:
        """Rolls it, and gives the margin. It succeeds at 0 or more."""

    @abstractmethod
    def rounds_of_checks(self, fight: F, who: C, task: Task) -> Iterator[int]:
        """The round in which each check would be made, from now on."""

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
    def spots_of(self, who: C) -> Iterable[Movable]:
        """What of a combatant's has a place of its own, such as a dropped weapon. They scale with the map."""

    @abstractmethod
    def arm(self, who: C, weapon: Any) -> None:
        """Gives a combatant a weapon from `sheets.weapon`."""

    def conditions_of(self, who: C) -> Mapping[str, int]:
        """Those that make sense for it, by the names that it has for them."""
        return self.conditions

    def may_act_out_of_turn(self, who: C) -> bool:
        """If not, its player need be offered nothing until it is up."""
        return True

    def auto(self, call: Call[F, C]) -> None:
        """`Engine.auto`, for a GM who will carry on from there and so must know of any orders given."""
        self.engine.auto(call.fight, call.table)

    def settle(self, call: Call[F, C]) -> None:
        """Sees to whatever follows from a command that the rules did not run, such as a `place`."""

    def area_attacks(self, fight: F, actor: C, spot: Point) -> Iterable[AreaAttack]:
        """Whether or not the actor can make them just now."""
        return ()

    def carried(self, fight: F, who: C) -> list[C]:
        """Those aboard it, who are hidden, revealed and turned along with it."""
        return []

    def drop_plans(self, call: Call[F, C], who: C) -> None:
        """Ends whatever it was going to do with an ability, since their places are about to change."""

    def make_peace(self, call: Call[F, C], who: C) -> None:
        """Ends any standing orders between it and the side that it has just joined."""

    def piloted(self, fight: F, who: C) -> list[C]:
        """Any vehicle at whose controls it sits, which changes sides with it."""
        return []

    def duel(self, fight: F, one: C, other: C, first: C | None) -> Duel:
        """Exact odds when the two stand and trade attacks. Without `first`, the order of play decides."""
        raise BadInput(f"{self.title} has no exact duel. Try: simulate")

    def why_stalemate(self, fight: F) -> list[Phrase]:
        """What stops those who are left from hurting each other."""
        return []
