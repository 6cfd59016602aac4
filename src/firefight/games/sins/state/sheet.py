"""What a combatant is. No rule changes it."""

from dataclasses import field
from typing import Annotated

from firefight.core.ability import Switch
from firefight.core.lifetimes import Lifetime, part, written_as
from firefight.core.seldom import IsRare, Rare
from firefight.games.sins.state.terms import Scale, Size
from firefight.games.sins.state.weapons import Weapon, bare_hands

ABILITIES = {
    "STR": "strength",
    "STA": "stamina",
    "AGI": "agility",
    "DEX": "dexterity",
    "FGT": "fighting_ability",
    "INT": "intellect",
    "AWE": "awareness",
    "PRE": "presence",
}
AS_ABILITIES = ("rage", "fearless", "force boost")  # traits that stand for the catalogue's abilities
_SIZED = written_as("size", "growth", "shrinking", "length")


@part(Lifetime.SHEET)
class Skills:
    """Ranks. The rules use the named ones; any other is there for the GM to call a check on."""

    acrobatics: int = 0
    athletics: int = 0
    close_combat: int = 0
    gunnery: int = 0
    intimidation: int = 0
    pilot: int = 0
    ranged_combat: int = 0
    stealth: int = 0
    technology: int = 0
    treatment: int = 0
    others: dict[str, int] = field(default_factory=dict)


@part(Lifetime.SHEET)
class Traits:
    """Talents of a character and quirks of a vehicle."""

    improved_initiative: int = 0
    quick_draw: bool = False
    improved_grab: bool = False
    deflect: Rare[bool] = False
    force_healing: bool = False
    dedicated_healer: bool = False
    miracle_worker: bool = False
    powerful_build: bool = False
    ace_pilot: bool = False  # any pilot talent
    impervious: Rare[int] = 0
    exposed_rider: bool = False
    tall: Rare[bool] = False
    weak_neck: bool = False
    joints: bool = False
    cable_vulnerability: bool = False


@part(Lifetime.SHEET)
class Sheet:
    species: str = ""
    scale: Rare[Scale] = Scale.PERSONAL
    vehicle: Rare[bool] = False
    minion: bool = False
    strength: int = 0
    stamina: int = 0
    agility: int = 0
    dexterity: int = 0
    fighting_ability: Annotated[int, written_as("fighting")] = 0
    intellect: int = 0
    awareness: int = 0
    presence: int = 0
    dodge_bonus: Annotated[int, written_as("dodge_bonus", "dodge")] = 0
    parry_bonus: Annotated[int, written_as("parry_bonus", "parry")] = 0
    extra_initiative: Annotated[int, written_as("initiative_bonus")] = 0  # beyond AGI and talents
    armor: int = 0
    armor_name: Annotated[str, written_as("armor")] = ""  # if it is from the catalogue
    toughness: Rare[int] = 0  # a vehicle's, which counts as armor
    fort: int = 0
    will: int = 0
    has_printed_defense: Annotated[bool, written_as("defense")] = False
    printed_defense: Annotated[int, written_as("defense")] = 0
    handling: int = 0
    full_shields: Annotated[int, written_as("shields"), IsRare()] = 0
    speed: float = 7.0
    skills: Skills = field(default_factory=Skills)
    traits: Traits = field(default_factory=Traits)
    weapons: list[Weapon] = field(default_factory=list)
    hands: Weapon = field(default_factory=bare_hands)  # for a punch or a grab
    # As `size.resize` works them out.
    size: Annotated[Size, _SIZED] = Size.MEDIUM
    growth: Annotated[int, _SIZED] = 0  # Shrinking is negative
    size_defense: Annotated[int, _SIZED] = 0
    size_stealth: Annotated[int, _SIZED] = 0
    size_intimidation: Annotated[int, _SIZED] = 0
    # The reactions that its player has chosen.
    deflects: Switch = Switch.ON
    pushes_saves: Switch = Switch.OFF
