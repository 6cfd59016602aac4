"""Sins fights, combatants and weapons from users' files and the catalogue."""

from collections.abc import Mapping
from pathlib import Path

from firefight.core.loaded import Character, Library, Loaded, Recruit
from firefight.games.sins.rules.state import Combatant, Fight, Rulings, Weapon
from firefight.games.sins.sheets import fields
from firefight.games.sins.sheets.combatants import build_combatant
from firefight.games.sins.sheets.crews import seat_crews
from firefight.games.sins.sheets.rulings import RulingsSheet, rulings_in_force, switched
from firefight.games.sins.sheets.typical import warn_if_unusual
from firefight.games.sins.sheets.weapons import build_weapon
from firefight.storage.catalogue import Entry
from firefight.storage.documents import Document
from firefight.storage.encounters import Member, Reader, SheetFormat, read_encounter
from firefight.storage.reader import read_rules
from firefight.storage.sheets import EncounterSheet

__all__ = [
    "FORMAT",
    "catalogue",
    "character",
    "load",
    "recruit",
    "rulings_in_force",
    "weapon",
    "with_rulings",
]

FORMAT = SheetFormat(
    system="sins",
    combatant=fields.CombatantSheet,
    weapon=fields.WeaponSheet,
    rulings=RulingsSheet,
    encounter=EncounterSheet,
    data=Path(__file__).parent.parent / "data",
    kinds={
        "weapons": fields.WeaponSheet,
        "armor": fields.ArmorSheet,
        "species": fields.SpeciesSheet,
        "opponents": fields.CombatantSheet,
        "vehicles": fields.CombatantSheet,
    },
)


def load(document: Document, rules: Mapping[str, str] = {}) -> Loaded[Fight]:
    encounter = read_encounter(document, FORMAT, rules)
    members, problems = encounter.members, encounter.problems
    combatants = [build_combatant(member, encounter.catalogue, problems) for member in members]
    for member, who in zip(members, combatants, strict=True):
        warn_if_unusual(member.sheet, who, encounter.catalogue, problems)
    fight = Fight(
        title=encounter.sheet.title,
        sides=encounter.sides,
        combatants=combatants,
        rulings=switched(Rulings(), encounter.rulings),
        order=[who.index for who in combatants],
    )
    seat_crews(members, fight, problems)
    return encounter.loaded(fight)


def recruit(name: str, library: Library) -> Recruit[Combatant]:
    """A fresh combatant, on foot and not yet placed, from the encounter's own entry or the catalogue."""
    reader = Reader(FORMAT, library)
    sheet = reader.recruit(name)
    who = build_combatant(Member(sheet), reader.catalogue, reader.problems)
    reader.problems.check()
    return Recruit(who, sheet.side)


def weapon(name: str, library: Library) -> Weapon:
    reader = Reader(FORMAT, library)
    built = build_weapon(reader.pick_weapon(name, fields.WeaponSheet), reader.problems)
    reader.problems.check()
    return built


def character(document: Document) -> Character[Combatant]:
    reader = Reader(FORMAT)
    sheet = reader.character(document)
    who = build_combatant(Member(sheet), reader.catalogue, reader.problems)
    warn_if_unusual(sheet, who, reader.catalogue, reader.problems)
    reader.problems.check()
    return Character(who, reader.problems.warnings)


def with_rulings(rulings: Rulings, rules: Mapping[str, str]) -> Rulings:
    return switched(rulings, read_rules(RulingsSheet, rules))


def catalogue(library: Library | None = None) -> list[Entry]:
    return Reader(FORMAT, library).catalogue.entries()
