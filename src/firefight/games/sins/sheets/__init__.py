"""Sins fights, combatants and weapons from users' files and the catalogue."""

from collections.abc import Mapping
from pathlib import Path

from firefight.core.ability import Ability
from firefight.core.library import Library
from firefight.games.sins.rules.crews import carrier
from firefight.games.sins.rules.instructions import RULES
from firefight.games.sins.sheets import fields
from firefight.games.sins.sheets.combatants import build_combatant, talent
from firefight.games.sins.sheets.crews import seat_crews
from firefight.games.sins.sheets.rulings import RulingsSheet, rulings_in_force, switched
from firefight.games.sins.sheets.typical import warn_if_unusual
from firefight.games.sins.sheets.vocabulary import VOCABULARY
from firefight.games.sins.sheets.weapons import build_weapon
from firefight.games.sins.state import Fight, Rulings
from firefight.loading.base_sheets import NamedSheet
from firefight.loading.documents import Document
from firefight.loading.encounters import Loaded, read_encounter
from firefight.loading.reinforcements import Reinforcements
from firefight.loading.sheet_format import SheetFormat
from firefight.loading.sheet_reader import Reader, read_rules
from firefight.loading.sheets import EncounterSheet
from firefight.loading.triggers import abilities

__all__ = [
    "FORMAT",
    "built_in_talent",
    "catalogue",
    "load",
    "recruit",
    "rulings_in_force",
    "suit",
    "weapon",
    "with_rulings",
]

FORMAT = SheetFormat(
    system="sins",
    combatant=fields.CombatantSheet,
    weapon=fields.WeaponSheet,
    rulings=RulingsSheet,
    encounter=EncounterSheet,
    vocabulary=VOCABULARY,
    rules=RULES,
    data=Path(__file__).parent.parent / "data",
    kinds={
        "weapons": fields.WeaponSheet,
        "armor": fields.ArmorSheet,
        "gear": NamedSheet,
        "species": fields.SpeciesSheet,
        "opponents": fields.CombatantSheet,
        "vehicles": fields.CombatantSheet,
        **abilities.KINDS,
    },
)

_REINFORCEMENTS = Reinforcements(FORMAT, build_combatant, build_weapon)
recruit, weapon, catalogue = _REINFORCEMENTS.recruit, _REINFORCEMENTS.weapon, _REINFORCEMENTS.catalogue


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
    return encounter.loaded(fight, carrier)


def suit(name: str, library: Library) -> tuple[str, int, list[Ability]]:
    """Armor's name, Protection and abilities. The name `none` is no armor at all."""
    if name.lower() == "none":
        return "", 0, []
    reader = Reader(FORMAT, library)
    armor = reader.catalogue.sheet(reader.catalogue.pick(name, "armor", "armor"), fields.ArmorSheet)
    brought = reader.ability_reader().abilities(armor.abilities)
    reader.problems.check()
    return armor.name, armor.protection, brought


def built_in_talent(name: str, rank: int) -> list[Ability]:
    reader = Reader(FORMAT)
    return reader.ability_reader().abilities([talent(name, rank)])


def with_rulings(rulings: Rulings, rules: Mapping[str, str]) -> Rulings:
    return switched(rulings, read_rules(RulingsSheet, rules))
