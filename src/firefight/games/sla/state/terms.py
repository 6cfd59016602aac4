"""The game's own words for things. Enum values are saved in fight files."""

from enum import IntEnum

from firefight.core import state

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


PARTS = (Part.TORSO, Part.HEAD, Part.LEFT_ARM, Part.RIGHT_ARM, Part.LEFT_LEG, Part.RIGHT_LEG)
ARMS = (Part.LEFT_ARM, Part.RIGHT_ARM)
LEGS = (Part.LEFT_LEG, Part.RIGHT_LEG)
LIMBS = (*ARMS, *LEGS)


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
    STR = 9  # its rolls, as for the five below
    DIA = 10
    CONC = 11
    CHA = 12
    COOL = 13
    KNOW = 14
    PEN = 15
    AD = 16
    # Effects on these do not add up: the best counts, and the worst.
    EXTRA_PHASES = 17
    DAMAGE_CUT = 18  # percent
    NO_PHYS_ROLLS = 19
    COVER_IGNORED = 20  # levels, on its attack rolls


# These count only when one acts.
OWN_ROLLS = (Stat.ROLL, Stat.ATTACK, Stat.DAMAGE, Stat.PEN, Stat.AD, Stat.SKILLS, Stat.DEX)


class Harm(IntEnum):
    """The worst that an attack does."""

    MISS = 0
    NO_EFFECT = 1
    WOUNDED = 2
    CRIPPLED = 3
    UNCONSCIOUS = 4
    DEAD = 5


class Condition(IntEnum):
    """What a GM can put on a combatant or take off."""

    PRONE = 1
    KNEELING = 2
    FIRING_STANCE = 3
    BRACED = 4
    UNCONSCIOUS = 5
    DEAD = 6
    FLED = 7
    SURPRISED = state.SURPRISED
    SURRENDERED = state.SURRENDERED


class Quality(IntEnum):
    """What else an `if` can ask about a combatant, beside a `Condition`."""

    WOUNDED = 100
    HIDDEN = 102
    HURT = 103
    MOVING = 104
    AIMING = 105
    BADLY_HURT = 106  # down to half its hits


class Do(IntEnum):
    """The saved code of each kind of order. Its rules are an `OrderKind`, in `actions`."""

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
    OPEN = 24
    CLOSE = 25
    UNLOCK = 26
    SMASH = 27
    WORK = 28
    CARRY = 30
    PUT_DOWN = 31
    SURRENDER = 32
    USE = 40


HOSTILE = (Do.ATTACK, Do.AIM, Do.BLAST)  # the orders that end when their target falls
