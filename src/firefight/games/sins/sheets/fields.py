"""The fields of Sins sheets, as users write them."""

from typing import Annotated

from firefight.core.names import read_name
from firefight.core.quantities import plain_signs
from firefight.core.state import UNLIMITED
from firefight.core.terrain import Cover
from firefight.games.sins.rules.size import MOST_GROWTH, MOST_SHRINKING
from firefight.games.sins.sheets import field_help
from firefight.games.sins.sheets.ranges import Range
from firefight.games.sins.sheets.skills import SKILLS
from firefight.games.sins.sheets.traits import CombatantTraits, ModeTraits, WeaponTraits
from firefight.games.sins.state import ABILITIES, Condition, Scale, Size, Station
from firefight.loading import sheets
from firefight.loading.base_sheets import NamedSheet, Sheet
from firefight.loading.field_types import (
    Count,
    Flag,
    Listed,
    Metres,
    Name,
    Reads,
    Supply,
    Table,
    Whole,
    choice,
    or_a_name,
    text_of,
    whole,
    whole_of,
)
from firefight.loading.nodes import Node
from firefight.loading.spelling import spelling
from firefight.loading.triggers.ability_sheets import Abilities

_SCALES = choice(
    {scale.name[0]: scale for scale in Scale}
    | {scale.name.lower(): scale for scale in Scale}
    | {str(scale.value): scale for scale in Scale}
    | {"W+": Scale.WALKER, "heavy walker": Scale.WALKER, "heavy ground": Scale.WALKER}
    | {"ground vehicle": Scale.VEHICLE, "capital ship": Scale.CAPITAL}
)
_SIZES = choice({size.name.lower(): size for size in Size} | {"awesome+": Size.AWESOME})
_COVERS = choice(
    {cover.name.lower(): cover for cover in Cover} | dict.fromkeys(("no", "false", "0"), Cover.NONE)
)
_STATIONS = choice({station.name.lower(): station for station in Station} | {"driver": Station.PILOT})
_CONDITIONS = choice(
    {condition.name.lower(): condition for condition in Condition}
    | {"evading": Condition.EVASIVE, "evasive maneuvers": Condition.EVASIVE, "wrecked": Condition.DEAD}
    | {"unconscious": Condition.INCAPACITATED}
)
_ABILITIES = {short.lower(): name.removesuffix("_ability") for short, name in ABILITIES.items()}


def _armor(node: Node) -> object:
    if spelling(text_of(node)) == "none":
        return 0
    is_number = not any(character.isalpha() for character in plain_signs(text_of(node)))
    return whole_of(node) if is_number else read_name(text_of(node))


def _defense(node: Node) -> int:
    """Sheets print it as 15 or as +5."""
    return whole_of(node) + 10 * plain_signs(text_of(node)).startswith(("+", "-"))


Defense = Annotated[int, Reads(_defense, whole().schema)]


class ModeSheet(Sheet):
    described = field_help.MODE
    synonyms = {"dmg": "damage", "trait": "traits"}

    name: Name = ""
    damage: Count = 0
    traits: ModeTraits = {}
    abilities: Abilities = []


class WeaponSheet(sheets.WeaponSheet):
    described = field_help.WEAPON
    synonyms = {
        "atk": "attack",
        "attack bonus": "attack",
        "to hit": "attack",
        "dmg": "damage",
        "damage rank": "damage",
        "critical from": "crit_from",
        "ammo": "uses",
        "trait": "traits",
        "fire modes": "modes",
    }
    defined_by = ("damage", "modes")

    attack: Whole = 0
    damage: Count = 0
    range: Range = "pistol"
    crit_from: Annotated[int, whole(1, 21)] = 20  # no face reaches 21
    uses: Supply = UNLIMITED
    traits: WeaponTraits = {}
    modes: Listed[ModeSheet] = []


class ArmorSheet(NamedSheet):
    described = field_help.ARMOR
    synonyms = {"armor": "protection", "prot": "protection"}

    protection: Count = 0
    abilities: Abilities = []


class SpeciesSheet(NamedSheet):
    """Its abilities add to a combatant's. Its size and speed stand unless the combatant has its own."""

    described = field_help.SPECIES
    synonyms = _ABILITIES | {"intelligence": "intellect", "talents": "traits", "trait": "traits"}

    strength: Whole = 0
    stamina: Whole = 0
    agility: Whole = 0
    dexterity: Whole = 0
    fighting: Whole = 0
    intellect: Whole = 0
    awareness: Whole = 0
    presence: Whole = 0
    size: Annotated[Size, _SIZES] = Size.MEDIUM
    speed: Metres = 0.0
    traits: CombatantTraits = {}
    abilities: Abilities = []


class CombatantSheet(sheets.CombatantSheet, SpeciesSheet):
    described = field_help.COMBATANT
    synonyms = {
        "fortitude": "fort",
        "willpower": "will",
        "init": "initiative",
        **dict.fromkeys(("init bonus", "init mod", "initiative modifier"), "initiative_bonus"),
        "injury": "injuries",
        "tou": "toughness",
        "def": "defense",
        "shield": "shields",
        "height": "length",
        "medpacks": "medpacs",
        "stimpacs": "stimpacks",
    }
    with_a_plus = {"initiative": "initiative_bonus"}
    skill_names = tuple(SKILLS)

    species: Name = ""
    scale: Annotated[Scale, _SCALES] = Scale.PERSONAL
    length: Metres = 0.0
    growth: Annotated[int, whole(0, MOST_GROWTH)] = 0
    shrinking: Annotated[int, whole(0, MOST_SHRINKING)] = 0
    minion: Flag = False
    dodge_bonus: Whole = 0
    parry_bonus: Whole = 0
    dodge: Defense = 0
    parry: Defense = 0
    initiative_bonus: Whole = 0
    armor: Annotated[int | str, Reads(_armor, {"type": ["integer", "string"]})] = 0
    fort: Whole = 0
    will: Whole = 0
    skills: Table[Whole] = {}
    weapons: Listed[WeaponSheet] = []
    medpacs: Count = 0
    stimpacks: Count = 0
    hero_points: Count = 0

    initiative: Whole = 0
    cover: Annotated[Cover, _COVERS] = Cover.NONE
    injuries: Count = 0
    conditions: Listed[Annotated[object, or_a_name(_CONDITIONS)]] = []

    vehicle: Flag = False
    toughness: Whole = 0
    defense: Whole = 0
    handling: Whole = 0
    shields: Count = 0
    empty: Flag = False
    aboard: Name = ""
    station: Annotated[Station, _STATIONS] = Station.PASSENGER

    @property
    def is_vehicle(self) -> bool:
        return self.vehicle if self.given("vehicle") else self.scale > Scale.PERSONAL or self.handling != 0

    @property
    def stands_in_line(self) -> bool:
        return not self.aboard
