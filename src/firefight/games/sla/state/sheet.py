"""What a combatant is, which a fight does not change. `rules.derived` sets the fields marked as derived."""

from dataclasses import field
from typing import Annotated

from firefight.core.ability import Ability
from firefight.core.lifetimes import Lifetime, part, written_as
from firefight.core.seldom import Rare
from firefight.games.sla.state.gear import Drug, Weapon, bare_hands
from firefight.games.sla.state.terms import Size


@part(Lifetime.SHEET)
class Ranks:
    """The skills that the rules ask for by name, where compiled code can read them."""

    auto_support: int = 0
    blast: Rare[int] = 0
    gymnastics: int = 0
    locks: int = 0  # the better of Lock Picking and Electronic Locks
    marksman: int = 0
    paramedic: int = 0


@part(Lifetime.SHEET)
class Sheet:
    """Stats are the character's own, without its armor."""

    race: str = "Human"
    strength: int = 5
    dexterity: int = 5
    diagnose: int = 5
    concentration: int = 5
    charisma: int = 5
    cool: int = 5
    phases: list[int] = field(default_factory=list)  # its own acting phases; empty goes by DEX
    size: Size = Size.NORMAL
    walk: float = 1.0  # metres a phase
    run: float = 2.0
    sprint: float = 3.0
    skills: dict[str, int] = field(default_factory=dict)  # every rank, by the skill's printed name
    weapons: list[Weapon] = field(default_factory=list)
    hands: Annotated[Weapon, written_as()] = field(default_factory=bare_hands)
    drugs: Rare[list[Drug]] = field(default_factory=list)
    full_flux: Annotated[int, written_as("flux")] = 0  # 0 for someone who cannot use the Ebb
    armor: str = ""
    armor_str: Annotated[int, written_as("armor")] = 0
    armor_dex: Annotated[int, written_as("armor")] = 0
    armor_sets_str: Annotated[int, written_as("armor")] = 0  # in place of its own; 0 where it has none
    armor_sets_dex: Annotated[int, written_as("armor")] = 0
    armor_sprint: Annotated[float, written_as("armor")] = 0.0
    armor_abilities: Annotated[list[Ability], written_as("armor")] = field(default_factory=list)
    armor_key: Annotated[int, written_as("armor")] = 0  # which they know it by
    hurries: Annotated[bool, written_as()] = True  # tries the DEX rolls that save time
    # For the GM to apply. Each rank is by its printed name, and the Ebb rank in Blast is among the skills.
    scl: str = ""
    advantages: dict[str, int] = field(default_factory=dict)
    disadvantages: dict[str, int] = field(default_factory=dict)
    phobias: dict[str, int] = field(default_factory=dict)
    ebb: dict[str, int] = field(default_factory=dict)
    details: dict[str, str] = field(default_factory=dict)  # such as its housing
    # Derived.
    full_hits: Annotated[int, written_as()] = 0
    ranks: Annotated[Ranks, written_as()] = field(default_factory=Ranks)
