"""What a game tells the reader about its files."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from firefight.core.triggers.game_rules import GameRules
from firefight.loading.base_sheets import NamedSheet, Sheet
from firefight.loading.documents import Document
from firefight.loading.problems import Problems
from firefight.loading.sheets import CombatantSheet, EncounterSheet, WeaponSheet
from firefight.loading.triggers.scope import Vocabulary

if TYPE_CHECKING:
    from firefight.loading.catalogue import Catalogue

C = TypeVar("C", bound=CombatantSheet)
R = TypeVar("R", bound=Sheet)
E = TypeVar("E", bound=EncounterSheet)

# Turns another program's file into a finished combatant's fields, and warns of what it leaves behind.
Importer = Callable[[Document, "Catalogue", Problems], Mapping[str, Any]]


@dataclass(frozen=True, kw_only=True, eq=False)
class SheetFormat(Generic[C, R, E]):
    system: str
    combatant: type[C]
    weapon: type[WeaponSheet]
    rulings: type[R]
    encounter: type[E]
    vocabulary: Vocabulary
    rules: GameRules  # for the conditions that a combatant starts with

    # The catalogue. Each kind is `data/KIND.yaml`, or a folder `data/KIND` of files that are read only as
    # far as a search needs. Kinds whose sheet is `combatant` are templates, and so it is for `weapon`.
    data: Path
    kinds: Mapping[str, type[NamedSheet]]

    # Character files: their sheet, if it has more than a combatant's, and what makes one ready to fight.
    character: type[C] | None = None
    finish: "Callable[[C, Catalogue, R, Problems], C] | None" = None
    importers: Mapping[str, Importer] = field(default_factory=dict)  # by suffix, with its dot
    converters: Mapping[str, Importer] = field(default_factory=dict)  # the same, to a character file's fields

    def kinds_of(self, sheet: type[NamedSheet]) -> tuple[str, ...]:
        return tuple(kind for kind, its_sheet in self.kinds.items() if its_sheet is sheet)
