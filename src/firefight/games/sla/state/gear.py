"""Weapons, ammunition, drugs, and each part of a body with its armor."""

from dataclasses import dataclass, field, replace

from firefight.core.ability import Ability
from firefight.core.lifetimes import Lifetime, part
from firefight.core.seldom import Rare
from firefight.core.state import UNLIMITED, Effect, Tick
from firefight.core.when_if_do import NO_GEAR, Shown
from firefight.games.sla.state.terms import Kind, Stat


@part(Lifetime.SHEET)
class AmmoFigures:
    name: str = "standard"
    damage: int = 0
    pen: int = 0
    ad: int = 0
    abilities: list[Ability] = field(default_factory=list)
    key: int = 0  # which they know it by


@part(Lifetime.WEAR)
class Ammo(AmmoFigures):
    """A kind of round that a gun can take. Its numbers add to the gun's."""

    clips: int = UNLIMITED  # spare ones


@part(Lifetime.SHEET)
class WeaponFigures:
    name: str
    kind: Kind = Kind.GUN
    skill: str = ""  # a key of `Combatant.skills`
    damage: int = 0
    pen: int = 0
    ad: int = 0
    range: float = 0.0  # a gun's optimum, or the farthest that a grenade can be thrown
    rofs: list[int] = field(default_factory=lambda: [1])  # its fire modes; at least one
    clip: int = UNLIMITED
    ammo: list[Ammo] = field(default_factory=lambda: [Ammo()])  # at least one
    laser_sight: bool = False
    scope: bool = False
    bipod: bool = False
    no_stock: bool = False
    shotgun: bool = False
    ir_sight: bool = False
    uv_sight: bool = False
    natural: bool = False  # never drawn, put away or dropped
    abilities: list[Ability] = field(default_factory=list)
    key: int = NO_GEAR  # which they know it by, as do those of its rounds
    # Derived.
    rank: int = 0  # its owner's, in `skill`
    rifle: bool = False  # fired with Rifle or Auto/Support
    two_handed: bool = False
    name_key: int = 0  # where an ability asks about weapons


@part(Lifetime.WEAR)
class WeaponWear:
    rof: int = 1  # the mode that it is set to
    rounds: int = UNLIMITED  # in the gun; or how many grenades are left
    loaded: int = 0  # which of `ammo`
    ir_off: bool = False


@part(Lifetime.TURN)
class WeaponTurn:
    dropped: Rare[bool] = False
    x: float = 0.0  # where it was dropped
    y: float = 0.0


@dataclass(slots=True, kw_only=True, eq=False)
class Weapon(WeaponTurn, WeaponWear, WeaponFigures):
    pass


def bare_hands() -> Weapon:
    """House: 0/0/0. A fist does not get the bonus of a natural weapon, which is for claws and teeth."""
    return Weapon(name="bare hands", kind=Kind.MELEE, skill="Unarmed Combat")


@part(Lifetime.SHEET)
class LocationFigures:
    full_hits: int = 0  # derived
    pv: int = 0
    full_id: int = 0


@part(Lifetime.WEAR)
class Location(LocationFigures):
    hits: int = 0
    id: int = 0  # what is left of the armor here; at 0 it does not protect


@part(Lifetime.SHEET)
class DrugFigures:
    name: str
    delay: int = 0  # phases before it works
    hits: int = 0  # restored
    wounds: int = 0  # stopped
    lasts: int = 0  # phases that all below go on for; an hour is 6,000
    extra_phases: int = 0
    damage_cut: int = 0  # percent
    no_phys_rolls: bool = False
    add: dict[Stat, int] = field(default_factory=dict)
    abilities: list[Ability] = field(default_factory=list)
    key: int = 0  # derived. While it works it is a condition, which its effects and abilities know by this


@part(Lifetime.WEAR)
class Drug(DrugFigures):
    doses: int = 1
    due_in: int = 0  # book-keepings until an injected dose works
    active_for: int = 0  # phases; set it to `lasts` for someone who starts the fight on it

    def effects(self) -> list[Effect]:
        """What it brings, or else a bare mark of it: all idle unless it is working. This is not compiled."""
        amounts = {
            Stat.EXTRA_PHASES: self.extra_phases,
            Stat.DAMAGE_CUT: self.damage_cut,
            Stat.NO_PHYS_ROLLS: int(self.no_phys_rolls),
            **self.add,
        }
        parts = {stat: amount for stat, amount in amounts.items() if amount} or {Stat.ROLL: 0}
        bare = Effect(label=self.name, key=self.key, ends_on=Tick.WHILE_IT_WORKS, shown=Shown.NOT_AT_ALL)
        left = int(self.active_for > 0)
        return [replace(bare, stat=int(stat), amount=amount, left=left) for stat, amount in parts.items()]
