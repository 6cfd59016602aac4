"""Everything that the Sins rules read or change. Field names are saved in fight files."""

from dataclasses import dataclass, field

from firefight.core import state
from firefight.core.ability import Ability
from firefight.core.lifetimes import Lifetime, part
from firefight.core.names import fold
from firefight.core.seldom import Rare
from firefight.core.state import NOBODY, Health
from firefight.core.terrain import Cover
from firefight.games.sins.state.sheet import ABILITIES, AS_ABILITIES, Sheet, Skills, Traits
from firefight.games.sins.state.terms import (
    CLOSE_RANGE,
    EXHAUSTED,
    ROUND_SECONDS,
    Condition,
    Cost,
    Harm,
    Part,
    Push,
    Quality,
    Save,
    Scale,
    Size,
    Stat,
    Station,
)
from firefight.games.sins.state.turn import Readied, Turn
from firefight.games.sins.state.weapons import BARE_HANDS, Mode, Weapon
from firefight.games.sins.state.wear import Wear

FOCUSES = 32  # fire teams beyond so many share them
_HALF_WIDTHS = (0.5, 0.5, 0.75, 1.5, 3.0, 6.0, 12.0)  # House, by `Size`


@part(Lifetime.SHEET)
class Rulings:
    natural_twenty_as: int = 30
    crit_injury: bool = True
    printed_scale_table: Rare[bool] = False  # scale_table: printed
    shields_first_hit: Rare[bool] = False  # shields: first_hit
    mm3e: Rare[bool] = False  # damage_model: mm3e
    walls_stop_blasts: bool = True
    questions: bool = True


@dataclass(slots=True, kw_only=True, eq=False)
class Combatant(Turn, Wear, Sheet, state.Combatant):  # type: ignore[misc]  # `cover` is narrowed to its enum
    @property
    def dazed(self) -> bool:
        return self.dazed_turns > 0

    @property
    def acts(self) -> bool:
        """A vehicle without its own crew only does what a crew makes it."""
        return self.fighting and (self.own_crew or not self.vehicle)

    @property
    def wrecked(self) -> bool:
        return self.vehicle and self.health == Health.DEAD

    @property
    def precedence(self) -> tuple[int, int]:
        return self.initiative, self.agility

    @property
    def half_width(self) -> float:
        return _HALF_WIDTHS[self.size]

    @property
    def grapples(self) -> bool:
        """Whether it holds someone by hand, and not in a tractor beam."""
        return self.grabbing != NOBODY and self.tractor_rank == 0

    @property
    def is_hampered_by_its_hold(self) -> bool:
        """Whether it is paying the price of a grapple: Hindered and Vulnerable."""
        return self.grapples and not self.traits.improved_grab

    @property
    def is_vulnerable(self) -> bool:
        return (
            self.vulnerable
            or self.surprised
            or self.outmaneuvered_turns > 0
            or self.grabbed_by != NOBODY
            or self.tripped_turns > 0
            or self.is_hampered_by_its_hold
        )

    @property
    def is_hindered(self) -> bool:
        return self.hindered or self.fatigue > 0 or self.is_hampered_by_its_hold

    @property
    def has_a_push_to_spare(self) -> bool:
        """That a tactic would use: a second costs -2 on every roll afterwards."""
        is_fresh = self.fatigue == 0 or (self.fatigue < EXHAUSTED and self.briefing.pushes_twice)
        return is_fresh and self.push == Push.NONE

    @property
    def is_immobile(self) -> bool:
        return self.immobile or self.grabbed_by != NOBODY or self.tripped_turns > 0

    def is_slowed_by(self, load: "Combatant") -> bool:
        """House: Powerful Build carries as if it were Large."""
        size = Size.LARGE if self.traits.powerful_build and self.size < Size.LARGE else self.size
        return size < Size.LARGE or load.size >= size

    @property
    def ambush_skills(self) -> tuple[str, ...]:
        return ("Perception",)

    def rank_in(self, skill: str) -> int:
        """Or in an ability."""
        if skill in ABILITIES:
            return int(getattr(self, ABILITIES[skill]))
        return self.skills.others.get(fold(skill), 0)

    @property
    def points(self) -> int:
        return self.hero_points

    def pay(self, points: int) -> None:
        self.hero_points = max(0, self.hero_points - points)

    @property
    def kind(self) -> str:
        return self.species

    @property
    def every_weapon(self) -> list[Weapon]:
        return [*self.weapons, self.hands]

    def has_ready(self, gear: int, in_use: int) -> bool:
        is_in_hand = in_use == 0 and 0 <= self.in_hand < len(self.weapons)
        return gear == (self.weapons[self.in_hand].firing.key if is_in_hand else in_use)

    def abilities_of_gear(self, fight: "Fight") -> list[Ability]:
        guns = [] if self.aboard == NOBODY else fight.combatants[self.aboard].weapons
        return [one for weapon in (*self.weapons, *guns) for mode in weapon.modes for one in mode.abilities]

    def has(self, condition: int) -> bool:
        """A `Condition` or a `Quality`."""
        return (
            (condition == Condition.DAZED and self.dazed)
            or (condition == Condition.STAGGERED and self.staggered)
            or (condition == Condition.PRONE and self.prone)
            or (condition == Condition.VULNERABLE and self.is_vulnerable)
            or (condition == Condition.HINDERED and self.is_hindered)
            or (condition == Condition.IMMOBILE and self.is_immobile)
            or (condition == Condition.FATIGUED and self.fatigue > 0)
            or (condition == Condition.EXHAUSTED and self.fatigue >= EXHAUSTED)
            or (condition == Condition.EVASIVE and self.evasive)
            or (condition == Condition.BRACED and self.braced)
            or (condition == Condition.INCAPACITATED and self.health != Health.UP)
            or (condition == Condition.DYING and self.health == Health.DYING)
            or (condition in (Condition.DEAD, Condition.WRECKED) and self.health == Health.DEAD)
            or (condition == Condition.FLED and self.fled)
            or (condition == Condition.SURPRISED and self.surprised)
            or (condition == Condition.SURRENDERED and self.surrendered)
            or (condition == Condition.GRABBED and self.grabbed_by != NOBODY)
            or (condition == Quality.INJURED and self.injuries > 0)
            or (condition == Quality.HIDDEN and self.hidden and not self.noticed)
            or (condition == Quality.MINION and self.minion)
            or (condition == Quality.VEHICLE and self.vehicle)
            or (condition == Quality.AIMING and self.aim_bonus > 0)
        )


@dataclass(slots=True, kw_only=True, eq=False)
class Fight(state.Fight):
    combatants: list[Combatant] = field(default_factory=list)
    rulings: Rulings = field(default_factory=Rulings)
    clock: int = 0  # seconds since the fight began
    places_passed: int = 0  # at the head of the order, where nobody is yet to act. 0 is always safe
    # Whom each fire team is concentrating its fire on, for the tactic.
    focus: list[int] = field(default_factory=lambda: [NOBODY] * FOCUSES)
    anyone_ready: Rare[bool] = False  # or else no action can set off another
    may_have_holds: bool = True  # or else there is no need to look for them after every action
    may_have_blades: bool = True  # or else no tactic need look out for one

    @property
    def walls_stop_blasts(self) -> bool:
        return self.rulings.walls_stop_blasts

    @property
    def asks(self) -> bool:
        return self.rulings.questions
