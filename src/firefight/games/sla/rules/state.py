"""Everything that the SLA rules read or change. Field names and enum values are saved in fight files.

Fill in a combatant's sheet, then call `derived.work_out`, which sets the fields marked as derived.
"""

from dataclasses import dataclass, field
from enum import IntEnum

from firefight.core import state
from firefight.core.state import NOBODY, UNLIMITED
from firefight.games.sla.rules.tables import Rulings, Tables

PHASES = 5
PHASE_SECONDS = 0.6
MOST_COVER = 3
MOST_DARKNESS = 5
BY_COVER = -1  # as `cover_pv`: the house figure for each level of cover
EMPTY_HANDS = -1  # in place of a weapon's number


class Part(IntEnum):
    """A hit location, and its place in `Combatant.body`."""

    UNCALLED = -1
    TORSO = 0
    HEAD = 1
    LEFT_ARM = 2
    RIGHT_ARM = 3
    LEFT_LEG = 4
    RIGHT_LEG = 5


class Posture(IntEnum):
    STANDING = 0
    WALKING = 1
    RUNNING = 2
    SPRINTING = 3
    DIVING = 4
    KNEELING = 5
    PRONE = 6


class Size(IntEnum):
    SMALL = 0
    NORMAL = 1
    LARGE = 2


class Kind(IntEnum):
    GUN = 0
    MELEE = 1
    GRENADE = 2


class Stat(IntEnum):
    """The numbers that a GM's effect can change."""

    ROLL = 0
    ATTACK = 1
    DAMAGE = 2
    DEFENSE = 3  # taken off attacks on the bearer
    PV = 4
    SKILLS = 5
    DEX = 6  # its rolls
    PHYS = 7  # its rolls
    SPEED = 8


class Condition(IntEnum):
    """What a GM can put on a combatant or take off."""

    PRONE = 1
    KNEELING = 2
    FIRING_STANCE = 3
    BRACED = 4
    UNCONSCIOUS = 5
    DEAD = 6
    FLED = 7


class Do(IntEnum):
    """What can be ordered. `steps` breaks an order down into the actions of single phases."""

    NOTHING = 0
    ATTACK = 1
    SUPPRESS = 2
    OVERWATCH = 3
    THROW = 4
    AIM = 5
    PRIME = 6
    RELOAD = 7
    FIRE_MODE = 8
    DRAW = 9
    PUT_AWAY = 10
    POSTURE = 11
    STANCE = 12
    BRACE = 13
    TAKE_COVER = 14
    DIVE = 15
    FIRST_AID = 16
    INJECT = 17
    BLAST = 18
    HEAL = 19
    EBB = 20
    OWN = 21
    WAIT = 22
    FLEE = 23


@dataclass(slots=True, kw_only=True, eq=False)
class Ammo:
    """A kind of round that a gun can take. Its numbers add to the gun's."""

    name: str = "standard"
    damage: int = 0
    pen: int = 0
    ad: int = 0
    clips: int = UNLIMITED  # spare ones


@dataclass(slots=True, kw_only=True, eq=False)
class Weapon:
    name: str
    kind: Kind = Kind.GUN
    skill: str = ""  # a key of `Combatant.skills`
    damage: int = 0
    pen: int = 0
    ad: int = 0
    range: float = 0.0  # a gun's optimum, or the farthest that a grenade can be thrown
    rofs: list[int] = field(default_factory=lambda: [1])  # its fire modes; at least one
    rof: int = 1  # the mode that it is set to
    clip: int = UNLIMITED
    rounds: int = UNLIMITED  # in the gun; or how many grenades are left
    ammo: list[Ammo] = field(default_factory=lambda: [Ammo()])  # at least one
    loaded: int = 0  # which of `ammo`
    laser_sight: bool = False
    scope: bool = False
    bipod: bool = False
    no_stock: bool = False
    shotgun: bool = False
    ir_sight: bool = False
    ir_off: bool = False
    uv_sight: bool = False
    natural: bool = False  # never drawn, put away or dropped
    dropped: bool = False
    x: float = 0.0  # where it was dropped
    y: float = 0.0

    # Derived.
    rank: int = 0  # its owner's, in `skill`
    rifle: bool = False  # fired with Rifle or Auto/Support
    two_handed: bool = False


def bare_hands() -> Weapon:
    """House: 0/0/0. A fist does not get the bonus of a natural weapon, which is for claws and teeth."""
    return Weapon(name="bare hands", kind=Kind.MELEE, skill="Unarmed Combat")


@dataclass(slots=True, kw_only=True, eq=False)
class Location:
    hits: int = 0  # derived
    full_hits: int = 0  # derived
    pv: int = 0
    id: int = 0  # what is left of the armor here; at 0 it does not protect
    full_id: int = 0


@dataclass(slots=True, kw_only=True, eq=False)
class Drug:
    name: str
    doses: int = 1
    delay: int = 0  # phases before it works
    hits: int = 0  # restored
    wounds: int = 0  # stopped
    lasts: int = 0  # phases that the next three go on for; an hour is 6,000
    extra_phases: int = 0
    damage_cut: int = 0  # percent
    no_phys_rolls: bool = False

    # In the bloodstream.
    due_in: int = 0  # book-keepings until an injected dose works
    active_for: int = 0  # phases; set it to `lasts` for someone who starts the fight on it


@dataclass(slots=True, kw_only=True, eq=False)
class Ranks:
    """The skills that the rules ask for by name, where compiled code can read them."""

    auto_support: int = 0
    blast: int = 0
    gymnastics: int = 0
    marksman: int = 0
    paramedic: int = 0


@dataclass(slots=True, kw_only=True, eq=False)
class Order:
    """What a combatant has been told to do with its acting phases."""

    kind: Do = Do.NOTHING
    target: int = NOBODY
    item: int = EMPTY_HANDS  # which of its weapons, or of its drugs
    part: Part = Part.UNCALLED
    aims: int = 0
    # By kind: a ROF (0 is as set), a kind of ammunition, a posture, a level of cover or of Blast,
    # flux, a count of phases, or the drug's place among the patient's own.
    option: int = 0
    x: float = 0.0
    y: float = 0.0
    radius: float = 0.0
    repeats: bool = False
    closes: bool = False  # runs to its target whenever that is out of reach
    forced: bool = False  # by the GM, so it does not lapse for what can be overruled
    label: str = ""  # the GM's name for an action or an Ebb ability


@dataclass(slots=True, kw_only=True, eq=False)
class Course:
    """Where a combatant is going. It takes no acting phases."""

    pace: Posture = Posture.STANDING  # standing is going nowhere
    after: int = NOBODY  # whom it is making for, in place of a point
    x: float = 0.0
    y: float = 0.0
    moved: bool = False  # in the last movement step
    shuns: int = NOBODY  # whom it backs away from, when it is going nowhere else
    gap: float = 0.0  # the metres that it keeps from them


@dataclass(slots=True, kw_only=True, eq=False)
class Primed:
    """A live grenade."""

    fuse: int = 0  # phases; 0 is an empty slot
    weapon: int = 0
    held: bool = False
    x: float = 0.0
    y: float = 0.0


@dataclass(slots=True, kw_only=True, eq=False)
class Combatant(state.Combatant):
    # The sheet. Stats are the character's own, without its armor.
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
    hands: Weapon = field(default_factory=bare_hands)
    drugs: list[Drug] = field(default_factory=list)
    flux: int = 0
    full_flux: int = 0  # 0 for someone who cannot use the Ebb
    armor: str = ""
    armor_str: int = 0
    armor_dex: int = 0
    body: list[Location] = field(default_factory=lambda: [Location() for _ in range(6)])  # by `Part`
    wounds: int = 0

    # Derived.
    hits: int = 0
    full_hits: int = 0
    ranks: Ranks = field(default_factory=Ranks)

    # Stance and standing settings.
    posture: Posture = Posture.STANDING
    firing_stance: bool = False
    rest: bool = False  # for its gun; it counts only in a firing stance
    cover: int = 0
    cover_pv: int = BY_COVER
    in_hand: int = 0  # EMPTY_HANDS, as is any number that it has no weapon for
    parry: int = 0
    hurries: bool = True  # tries the DEX rolls that save time

    # What it is in the middle of.
    order: Order = field(default_factory=Order)
    course: Course = field(default_factory=Course)
    calculated: Order = field(default_factory=Order)  # the Ebb ability that goes off next phase
    primed: list[Primed] = field(default_factory=lambda: [Primed() for _ in range(3)])
    grenade_out: int = EMPTY_HANDS  # drawn in the other hand, and not yet primed
    bearing: int = NOBODY
    aims: int = 0
    step: int = 0  # the `steps.Step` that `progress` counts toward
    progress: int = 0  # phases
    can_act: bool = False  # it has this phase, and has not used it
    declared: bool = False  # it has had its say in this phase

    # Recovery.
    in_care: bool = False
    rested: int = 0  # seconds toward the next day's healing

    @property
    def str_in_armor(self) -> int:
        return self.strength + self.armor_str

    @property
    def dex_in_armor(self) -> int:
        return self.dexterity + self.armor_dex


@dataclass(slots=True, kw_only=True, eq=False)
class Fight(state.Fight):
    combatants: list[Combatant] = field(default_factory=list)
    rulings: Rulings = field(default_factory=Rulings)
    tables: Tables = field(default_factory=Tables)
    darkness: int = 0
    order: list[int] = field(default_factory=list)  # every index; `phases.begin` sorts it by DEX
    phase: int = 0
    phases_skipped: int = 0  # at the start, since nobody acted in them; their movement is still to come
    turn: int = NOBODY  # who is declaring
    grenade_down: bool = False  # a live one lay on the ground at the last book-keeping
    rested: int = 0  # seconds that have passed outside the rounds
