"""Combatants and weapons that join a running fight, from its own entries or the catalogue."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from firefight.core.errors import BadInput
from firefight.core.library import Library
from firefight.core.state import Combatant
from firefight.core.triggers.held_abilities import OwnCondition
from firefight.loading.catalogue import Catalogue, Entry
from firefight.loading.encounters import Member
from firefight.loading.problems import Problems
from firefight.loading.sheet_format import C, SheetFormat
from firefight.loading.sheet_reader import Reader

Who = TypeVar("Who", bound=Combatant, covariant=True)
Weapon = TypeVar("Weapon")

_ALSO_GIVEN = {
    "armor": "armor",
    "drugs": "drug",
    "gear": "gear",
    "abilities": "ability",
}  # each kind, and its word in `give`


class Recruit(NamedTuple, Generic[Who]):
    combatant: Who
    side: str  # empty when its entry names none
    conditions: list[OwnCondition]  # to be put on once it is in the fight


@dataclass(frozen=True)
class Reinforcements(Generic[C, Who, Weapon]):
    format: SheetFormat[C, Any, Any]
    build_combatant: Callable[[Member[C], Catalogue, Problems], Who]
    build_weapon: Callable[[Any, Catalogue, Problems], Weapon]

    def recruit(self, name: str, library: Library) -> Recruit[Who]:
        """A fresh combatant, not yet placed."""
        reader = Reader(self.format, library)
        sheet = reader.recruit(name)
        who = self.build_combatant(Member(sheet), reader.catalogue, reader.problems)
        conditions = reader.ability_reader().conditions_in(sheet.conditions)
        reader.problems.check()
        return Recruit(who, sheet.side, conditions)

    def weapon(self, name: str, library: Library) -> Weapon:
        reader = Reader(self.format, library)
        for kind, word in _ALSO_GIVEN.items():
            is_one = kind in self.format.kinds and reader.catalogue.find(name, kind)
            if is_one and not reader.catalogue.find(name, *self.format.kinds_of(self.format.weapon)):
                raise BadInput(f"'{name}' is not a weapon. Try: give NAME {word} {name}")
        sheet = reader.pick_weapon(name, self.format.weapon)
        built = self.build_weapon(sheet, reader.catalogue, reader.problems)
        reader.problems.check()
        return built

    def catalogue(self, library: Library | None = None) -> list[Entry]:
        return Reader(self.format, library).catalogue.entries()
