"""SLA fights, combatants and weapons from users' files and the catalogue."""

from collections.abc import Mapping
from pathlib import Path

from firefight.core.errors import Ambiguous, BadInput
from firefight.core.library import Library
from firefight.core.names import read_name
from firefight.games.sla.rules.derived import RANKED, Suit, work_out
from firefight.games.sla.rules.instructions import RULES
from firefight.games.sla.sheets import fields, generator
from firefight.games.sla.sheets.combatants import build_combatant, build_drug, build_suit, grown
from firefight.games.sla.sheets.creation_rules import finish
from firefight.games.sla.sheets.rulings import (
    RulingsSheet,
    SwitchesSheet,
    build_tables,
    rulings_in_force,
    switched,
)
from firefight.games.sla.sheets.vocabulary import VOCABULARY
from firefight.games.sla.sheets.weapons import build_weapon
from firefight.games.sla.state import Drug, Fight
from firefight.games.sla.state.tables import Rulings
from firefight.loading.documents import Document
from firefight.loading.encounters import Loaded, read_encounter
from firefight.loading.reinforcements import Reinforcements
from firefight.loading.sheet_format import SheetFormat
from firefight.loading.sheet_reader import Reader, read_rules
from firefight.loading.triggers import abilities

__all__ = [
    "FORMAT",
    "catalogue",
    "drug",
    "load",
    "ranked_name",
    "recruit",
    "rulings_in_force",
    "suit",
    "weapon",
    "with_rulings",
]

FORMAT = SheetFormat(
    system="sla",
    combatant=fields.CombatantSheet,
    weapon=fields.WeaponSheet,
    rulings=RulingsSheet,
    encounter=fields.EncounterSheet,
    vocabulary=VOCABULARY,
    rules=RULES,
    data=Path(__file__).parent.parent / "data",
    kinds={
        "weapons": fields.WeaponSheet,
        "calibres": fields.CalibreSheet,
        "ammo": fields.AmmoSheet,
        "armor": fields.ArmorSheet,
        "drugs": fields.DrugSheet,
        "gear": fields.GoodsSheet,
        "kits": fields.KitSheet,
        "races": fields.RaceSheet,
        "packages": fields.PackageSheet,
        **dict.fromkeys(("advantages", "disadvantages", "ebb"), fields.RankedSheet),
        "phobias": fields.PhobiaSheet,
        "opponents": fields.CombatantSheet,
        **abilities.KINDS,
    },
    character=fields.CharacterSheet,
    finish=finish,
    importers={generator.SUFFIX: generator.import_character},
    converters={generator.SUFFIX: generator.convert_character},
)

_REINFORCEMENTS = Reinforcements(FORMAT, build_combatant, build_weapon)
recruit, weapon, catalogue = _REINFORCEMENTS.recruit, _REINFORCEMENTS.weapon, _REINFORCEMENTS.catalogue


def load(document: Document, rules: Mapping[str, str] = {}) -> Loaded[Fight]:
    encounter = read_encounter(document, FORMAT, rules)
    combatants = [build_combatant(one, encounter.catalogue, encounter.problems) for one in encounter.members]
    fight = Fight(
        title=encounter.sheet.title,
        sides=encounter.sides,
        combatants=combatants,
        rulings=switched(Rulings(), encounter.rulings),
        tables=build_tables(encounter.rulings, encounter.problems),
        darkness=encounter.sheet.darkness,
        order=[who.index for who in combatants],
    )
    for who in combatants:
        work_out(who, fight.tables.body)
    return encounter.loaded(fight)


def suit(name: str, library: Library, ebb: Mapping[str, int]) -> Suit:
    """For a wearer with those Ebb ranks. The name `none` is no armor at all."""
    reader = Reader(FORMAT, library)
    catalogue, sheet = reader.catalogue, fields.ArmorSheet()
    if name.lower() != "none":
        sheet = catalogue.sheet(catalogue.pick(name, "armor", "armor"), fields.ArmorSheet)
    built = build_suit(grown(sheet, ebb, catalogue), catalogue, reader.problems)
    reader.problems.check()
    return built


def ranked_name(kind: str, text: str, library: Library) -> str:
    """The printed name of an advantage or the like, from part of it. Any name will do for a phobia."""
    catalogue = Reader(FORMAT, library).catalogue
    try:
        return catalogue.pick(text, RANKED[kind], kind).name
    except BadInput as error:
        if kind != "phobias" or isinstance(error, Ambiguous):
            raise
        return read_name(text)


def drug(name: str, library: Library) -> Drug:
    """One dose."""
    reader = Reader(FORMAT, library)
    sheet = reader.catalogue.sheet(reader.catalogue.pick(name, "drug", "drugs"), fields.DrugSheet)
    built = build_drug(sheet, 1, reader.catalogue, reader.problems)
    reader.problems.check()
    return built


def with_rulings(rulings: Rulings, rules: Mapping[str, str]) -> Rulings:
    switches = read_rules(RulingsSheet, rules)
    if tables := sorted(switches.model_fields_set - SwitchesSheet.model_fields.keys()):
        raise BadInput(f"The table '{tables[0]}' is fixed once a fight starts. Change it in the encounter.")
    return switched(rulings, switches)
