"""A weapon, and its fire modes."""

from dataclasses import dataclass, field

from firefight.core.ability import Ability
from firefight.core.lifetimes import Lifetime, part
from firefight.core.seldom import Rare
from firefight.core.state import UNLIMITED
from firefight.games.sins.state.terms import CLOSE_RANGE

BARE_HANDS = -2  # in place of a weapon's number


@part(Lifetime.SHEET)
class Mode:
    """One way of firing a weapon: its Damage and its traits."""

    name: str = ""
    damage: int = 0
    heavy: bool = False
    point_defense: bool = False
    multiattack: bool = False
    penetrating: int = 0
    burst: float = 0.0  # radius
    accurate: int = 0  # ranks; Inaccurate is negative
    ion: Rare[bool] = False  # `damage` is the Rank of the ion effect
    tractor: Rare[bool] = False  # `damage` is the Rank of the beam
    tow_cable: Rare[bool] = False
    weaken: Rare[int] = 0  # Rank, Linked to the Damage if there is any
    linked: Rare[int] = 0  # the Rank of a second Damage effect on the same attack roll
    linked_burst: Rare[float] = 0.0  # its radius, if it is a Burst
    strength_based: bool = False
    abilities: list[Ability] = field(default_factory=list)
    key: int = 0  # which they know it by


@part(Lifetime.SHEET)
class WeaponFigures:
    name: str
    attack: int = 0
    by_skill: bool = False  # its bearer's combat skill stands in for `attack`
    close: bool = False
    short: float = CLOSE_RANGE
    medium: float = CLOSE_RANGE
    long: float = CLOSE_RANGE
    crit_from: int = 20
    modes: list[Mode]  # at least one
    thrown: bool = False  # needs no drawing
    lightsaber: bool = False
    telescopic: bool = False
    needs_brace: bool = False
    battery: int = 1  # how many guns fire as this one weapon
    turret: int = 0  # its own Toughness, if it can be shot off
    name_key: int = 0  # derived, where an ability asks about weapons


@part(Lifetime.WEAR)
class WeaponWear:
    uses: int = UNLIMITED
    mode: int = 0
    turret_injuries: int = 0
    knocked_out: Rare[bool] = False


@part(Lifetime.TURN)
class WeaponTurn:
    dropped: Rare[bool] = False
    on_the_map: bool = False  # x and y say where it was dropped, which format 1 did not keep
    x: float = 0.0
    y: float = 0.0
    fired_in_round: int = 0


@dataclass(slots=True, kw_only=True, eq=False)
class Weapon(WeaponTurn, WeaponWear, WeaponFigures):
    @property
    def firing(self) -> Mode:
        return self.modes[self.mode]


def bare_hands() -> Weapon:
    """House: a blow does 1 more than STR, so that anyone's can hurt."""
    return Weapon(name="bare hands", close=True, modes=[Mode(damage=1, strength_based=True)])
