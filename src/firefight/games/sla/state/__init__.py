"""Everything that the SLA rules read or change. Field names are saved in fight files."""

from dataclasses import dataclass, field

from firefight.core import state
from firefight.core.ability import Ability
from firefight.core.names import squeeze
from firefight.core.scratch import scratch
from firefight.core.state import NOBODY, Health, Tick
from firefight.core.when_if_do import key_of
from firefight.games.sla.state.gear import Ammo, Drug, Location, Weapon, bare_hands
from firefight.games.sla.state.notes import Agenda, Counts, Opening, Outset, Queues, Schedule
from firefight.games.sla.state.sheet import Ranks, Sheet
from firefight.games.sla.state.tables import Rulings, Tables
from firefight.games.sla.state.terms import (
    ARMS,
    BY_COVER,
    EMPTY_HANDS,
    HOSTILE,
    LEGS,
    LIMBS,
    MOST_COVER,
    MOST_DARKNESS,
    OWN_ROLLS,
    PARTS,
    PHASE_SECONDS,
    PHASES,
    Condition,
    Do,
    Harm,
    Kind,
    Part,
    Posture,
    Quality,
    Size,
    Stat,
)
from firefight.games.sla.state.turn import Course, Order, Primed, Turn
from firefight.games.sla.state.wear import Wear


@dataclass(slots=True, kw_only=True, eq=False)
class Combatant(Turn, Wear, Sheet, state.Combatant):  # type: ignore[misc]  # `briefing` is narrowed
    @scratch
    def schedule(self) -> Schedule:
        return Schedule()

    @scratch
    def opening(self) -> Opening:
        return Opening()

    @property
    def str_in_armor(self) -> int:
        return self.armor_sets_str if self.armor_sets_str > 0 else self.strength + self.armor_str

    @property
    def dex_in_armor(self) -> int:
        return self.armor_sets_dex if self.armor_sets_dex > 0 else self.dexterity + self.armor_dex

    @property
    def sprint_in_armor(self) -> float:
        return self.sprint + self.armor_sprint

    @property
    def precedence(self) -> tuple[int, int]:
        return self.dex_in_armor, 0

    @property
    def half_width(self) -> float:
        return 0.75 if self.size == Size.LARGE else 0.5  # House

    @property
    def upright(self) -> bool:
        return self.posture not in (Posture.DIVING, Posture.KNEELING, Posture.PRONE)

    def is_slowed_by(self, load: "Combatant") -> bool:
        return self.size != Size.LARGE or load.size == Size.LARGE

    @property
    def ambush_skills(self) -> tuple[str, ...]:
        return "Hide", "Sneaking", "Detect"

    def rank_in(self, skill: str) -> int:
        wanted = squeeze(skill)
        return next((rank for name, rank in self.skills.items() if squeeze(name) == wanted), 0)

    @property
    def points(self) -> int:
        return self.flux

    def pay(self, points: int) -> None:
        self.flux = max(0, self.flux - points)

    @property
    def kind(self) -> str:
        return self.race

    @property
    def every_weapon(self) -> list[Weapon]:
        return [*self.weapons, self.hands]

    def has_ready(self, gear: int, in_use: int) -> bool:
        for item, weapon in enumerate(self.weapons):
            is_out = item == self.in_hand or item == self.grenade_out or weapon.natural
            is_meant = gear == weapon.key or gear == weapon.ammo[weapon.loaded].key
            if is_meant and (is_out if in_use == 0 else weapon.key == in_use):
                return True
        return gear == self.armor_key

    def abilities_of_gear(self, fight: "Fight") -> list[Ability]:
        rounds = [one for weapon in self.weapons for ammo in weapon.ammo for one in ammo.abilities]
        of_drugs = [one for drug in self.drugs for one in drug.abilities]
        of_weapons = [one for weapon in self.weapons for one in weapon.abilities]
        return [*self.armor_abilities, *of_weapons, *rounds, *of_drugs]

    def renew_effects_of_gear(self) -> None:
        self.effects = [one for one in self.effects if one.ends_on != Tick.WHILE_IT_WORKS]
        for drug in self.drugs:
            drug.key = key_of(drug.name)
            self.effects += drug.effects() if drug.lasts else ()

    def has(self, condition: int) -> bool:
        """A `Condition` or a `Quality`."""
        return (
            (condition == Condition.PRONE and self.posture == Posture.PRONE)
            or (condition == Condition.KNEELING and self.posture == Posture.KNEELING)
            or (condition == Condition.FIRING_STANCE and self.firing_stance)
            or (condition == Condition.BRACED and self.rest)
            or (condition == Condition.UNCONSCIOUS and self.health != Health.UP)
            or (condition == Condition.DEAD and self.health == Health.DEAD)
            or (condition == Condition.FLED and self.fled)
            or (condition == Condition.SURPRISED and self.surprised)
            or (condition == Condition.SURRENDERED and self.surrendered)
            or (condition == Quality.WOUNDED and self.wounds > 0)
            or (condition == Quality.HIDDEN and self.hidden and not self.noticed)
            or (condition == Quality.HURT and self.hits < self.full_hits)
            or (condition == Quality.BADLY_HURT and 2 * self.hits <= self.full_hits)
            or (condition == Quality.MOVING and self.course.moved)
            or (condition == Quality.AIMING and self.aims > 0)
        )


@dataclass(slots=True, kw_only=True, eq=False)
class Fight(state.Fight):
    combatants: list[Combatant] = field(default_factory=list)
    rulings: Rulings = field(default_factory=Rulings)
    tables: Tables = field(default_factory=Tables)
    darkness: int = 0
    phase: int = 0
    phases_skipped: int = 0  # at the start, since nobody acted in them; their movement is still to come
    grenade_down: bool = False  # a live one lay on the ground at the last book-keeping
    rested: int = 0  # seconds that have passed outside the rounds

    @scratch
    def outset(self) -> Outset:
        everyone = self.combatants
        has_grenades = any(weapon.kind == Kind.GRENADE for who in everyone for weapon in who.weapons)
        is_primed = any(grenade.fuse or grenade.held for who in everyone for grenade in who.primed)
        rolls_at_once = any(who.in_ambush or (self.round == 0 and who.order.kind) for who in everyone)
        opens_alike = not (rolls_at_once or self.triggers.in_play or self.mission.is_set)
        has_ebb = any(who.flux or who.abilities or who.calculated.kind or who.order.kind for who in everyone)
        return Outset(has_grenades=has_grenades or is_primed, has_ebb=has_ebb, opens_alike=opens_alike)

    @scratch
    def queues(self) -> Queues:
        return Queues(first=[NOBODY] * len(self.combatants), behind=[NOBODY] * len(self.combatants))

    @scratch
    def agenda(self) -> Agenda:
        return Agenda(actors=[NOBODY] * len(self.combatants), stages=[0] * len(self.combatants))

    @scratch
    def counts(self) -> Counts:
        return Counts(of=[0] * len(self.combatants))

    @property
    def walls_stop_blasts(self) -> bool:
        return self.rulings.walls_stop_blasts

    @property
    def asks(self) -> bool:
        return self.rulings.questions
