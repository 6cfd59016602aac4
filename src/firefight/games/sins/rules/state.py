"""Everything that the Sins rules read or change. Field names and enum values are saved in fight files."""

from dataclasses import dataclass, field
from enum import IntEnum

from firefight.core import state
from firefight.core.state import NOBODY, UNLIMITED, Health

CLOSE_RANGE = 2.0
ROUND_SECONDS = 6


class Scale(IntEnum):
    PERSONAL = 0
    VEHICLE = 1
    WALKER = 2
    STARFIGHTER = 3
    CAPITAL = 4
    TITAN = 5


class Size(IntEnum):
    SMALL = 0
    MEDIUM = 1
    LARGE = 2
    HUGE = 3
    GARGANTUAN = 4
    COLOSSAL = 5
    AWESOME = 6


class Cover(IntEnum):
    NONE = 0
    LIGHT = 1
    HEAVY = 2
    TOTAL = 3


class Station(IntEnum):
    PASSENGER = 0
    PILOT = 1
    GUNNER = 2


class Stat(IntEnum):
    """The numbers that a GM's effect can change."""

    ROLL = 0
    ATTACK = 1
    DAMAGE = 2
    DODGE = 3
    PARRY = 4
    DEFENSE = 5
    TOUGHNESS = 6
    FORT = 7
    WILL = 8
    SKILLS = 9
    SPEED = 10
    INITIATIVE = 11


class Condition(IntEnum):
    """What a GM can put on a combatant or take off."""

    DAZED = 1
    STAGGERED = 2
    PRONE = 3
    VULNERABLE = 4
    HINDERED = 5
    IMMOBILE = 6
    FATIGUED = 7
    EXHAUSTED = 8
    EVASIVE = 9
    BRACED = 10
    INCAPACITATED = 11
    DYING = 12
    DEAD = 13
    FLED = 14
    GRABBED = 15


class Push(IntEnum):
    NONE = 0
    ATTACK = 1
    SAVE = 2
    DC = 3


class Harm(IntEnum):
    """What an attack did, from least to most."""

    MISS = 0
    NO_EFFECT = 1
    VULNERABLE = 2
    GRABBED = 3
    IONIZED = 4
    WEAKENED = 5
    TRIPPED = 6
    INJURED = 7
    DAZED = 8
    STAGGERED = 9
    KNOCKED_OUT = 10
    INCAPACITATED = 11
    DYING = 12


@dataclass(slots=True, kw_only=True, eq=False)
class Rulings:
    natural_twenty_as: int = 30
    crit_injury: bool = True
    printed_scale_table: bool = False  # scale_table: printed
    shields_first_hit: bool = False  # shields: first_hit
    mm3e: bool = False  # damage_model: mm3e


@dataclass(slots=True, kw_only=True, eq=False)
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
    ion: bool = False  # `damage` is the Rank of the ion effect
    tractor: bool = False  # `damage` is the Rank of the beam
    tow_cable: bool = False
    weaken: int = 0  # Rank, Linked to the Damage if there is any
    linked: int = 0  # the Rank of a second Damage effect on the same attack roll
    linked_burst: float = 0.0  # its radius, if it is a Burst
    strength_based: bool = False


@dataclass(slots=True, kw_only=True, eq=False)
class Weapon:
    name: str
    attack: int = 0
    close: bool = False
    short: float = CLOSE_RANGE
    medium: float = CLOSE_RANGE
    long: float = CLOSE_RANGE
    crit_from: int = 20
    uses: int = UNLIMITED
    modes: list[Mode]  # at least one
    mode: int = 0
    thrown: bool = False  # needs no drawing
    lightsaber: bool = False
    telescopic: bool = False
    needs_brace: bool = False
    battery: int = 1  # how many guns fire as this one weapon
    turret: int = 0  # its own Toughness, if it can be shot off
    turret_injuries: int = 0
    knocked_out: bool = False
    dropped: bool = False
    fired_in_round: int = 0

    @property
    def firing(self) -> Mode:
        return self.modes[self.mode]


def bare_hands() -> Weapon:
    """House: a blow does 1 more than STR, so that anyone's can hurt."""
    return Weapon(name="bare hands", close=True, modes=[Mode(damage=1, strength_based=True)])


@dataclass(slots=True, kw_only=True, eq=False)
class Skills:
    """Ranks. The rules use the named ones; any other is there for the GM to call a check on."""

    acrobatics: int = 0
    athletics: int = 0
    gunnery: int = 0
    intimidation: int = 0
    pilot: int = 0
    stealth: int = 0
    technology: int = 0
    treatment: int = 0
    others: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True, eq=False)
class Traits:
    """Talents of a character and quirks of a vehicle."""

    improved_initiative: int = 0
    quick_draw: bool = False
    improved_grab: bool = False
    fearless: bool = False
    deflect: bool = False
    rage: bool = False
    force_boost: int = 0
    force_healing: bool = False
    dedicated_healer: bool = False
    miracle_worker: bool = False
    powerful_build: bool = False
    ace_pilot: bool = False  # any pilot talent
    impervious: int = 0
    exposed_rider: bool = False
    tall: bool = False
    weak_neck: bool = False
    joints: bool = False
    cable_vulnerability: bool = False


@dataclass(slots=True, kw_only=True, eq=False)
class Combatant(state.Combatant):
    # The sheet.
    species: str = ""
    scale: Scale = Scale.PERSONAL
    vehicle: bool = False
    minion: bool = False
    strength: int = 0
    stamina: int = 0
    agility: int = 0
    fighting_ability: int = 0
    dodge_bonus: int = 0
    parry_bonus: int = 0
    armor: int = 0
    toughness: int = 0  # a vehicle's, which counts as armor
    fort: int = 0
    will: int = 0
    has_printed_defense: bool = False
    printed_defense: int = 0
    handling: int = 0
    full_shields: int = 0
    speed: float = 7.0
    skills: Skills = field(default_factory=Skills)
    traits: Traits = field(default_factory=Traits)
    weapons: list[Weapon] = field(default_factory=list)
    hands: Weapon = field(default_factory=bare_hands)  # for a punch or a grab
    medpacs: int = 0
    stimpacks: int = 0
    hero_points: int = 0

    # Size, as `size.resize` works it out.
    size: Size = Size.MEDIUM
    growth: int = 0  # Shrinking is negative
    size_defense: int = 0
    size_stealth: int = 0
    size_intimidation: int = 0

    # The turn.
    initiative: int = 0
    has_initiative: bool = False
    had_turn_in_round: int = 0
    delaying: bool = False
    interrupted: bool = False  # its turn has begun, but another has been put before it
    standards: int = 0
    moves: int = 0
    actions_taken: int = 0

    # Stance and standing settings.
    in_hand: int = 0  # NOBODY for empty hands
    cover: Cover = Cover.NONE
    deflects: bool = True
    rages: bool = True
    pushes_saves: bool = False
    aim_at: int = NOBODY
    aim_bonus: int = 0  # for this turn
    aim_next: int = 0  # for the next
    braced: bool = False
    evasive: bool = False
    evasion_kept_up: bool = False
    push: Push = Push.NONE
    fatigue: int = 0  # 1 is Fatigued and 2 is Exhausted
    rage_turns: int = 0
    boost_turns: int = 0

    # Harm and conditions. A count of turns runs down as the combatant's own turns end.
    injuries: int = 0
    dazed_turns: int = 0
    staggered: bool = False
    prone: bool = False
    tripped_turns: int = 0
    vulnerable: bool = False
    hindered: bool = False
    immobile: bool = False
    outmaneuvered_by: int = NOBODY
    outmaneuvered_turns: int = 0  # of the winner's
    grabbed_by: int = NOBODY
    grabbing: int = NOBODY
    tractor_rank: int = 0  # of the beam that `grabbing` is held in; 0 for a hold by hand
    weakened: int = 0
    death_dc: int = 0
    down_since: int = 0  # by the fight's clock
    died_at: int = 0

    # Shields.
    shields: int = 0
    shields_off_turns: int = 0  # of whoever fired the ion weapon
    ionized_by: int = NOBODY
    ionized: bool = False
    hit_in_round: int = 0
    hit_since_turn: bool = False
    recharged_in_round: int = 0

    # Crews.
    own_crew: bool = True  # a vehicle's nameless crew, which acts until a character takes the controls
    pilot: int = NOBODY
    aboard: int = NOBODY
    station: Station = Station.PASSENGER

    # Recovery. Progress toward the next step is in seconds of plain rest.
    care: int = 0  # the Treatment total of whoever is tending it
    in_bacta: bool = False
    injury_rest: int = 0
    stagger_rest: int = 0
    fatigue_rest: int = 0

    @property
    def dazed(self) -> bool:
        return self.dazed_turns > 0

    @property
    def acts(self) -> bool:
        """Whether it has turns of its own. A vehicle without its own crew only does what a crew makes it."""
        return self.fighting and (self.own_crew or not self.vehicle)

    @property
    def wrecked(self) -> bool:
        return self.vehicle and self.health == Health.DEAD


@dataclass(slots=True, kw_only=True, eq=False)
class Fight(state.Fight):
    combatants: list[Combatant] = field(default_factory=list)
    rulings: Rulings = field(default_factory=Rulings)
    order: list[int] = field(default_factory=list)  # every index, in acting order
    turn: int = NOBODY
    clock: int = 0  # seconds since the fight began
