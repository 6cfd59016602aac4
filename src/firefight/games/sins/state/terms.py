"""The game's terms. Their values are saved in fight files."""

from enum import IntEnum

from firefight.core import state

CLOSE_RANGE = 2.0
ROUND_SECONDS = 6
EXHAUSTED = 2  # as `fatigue`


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
    FEAR = 12  # Will saves against it
    COVER_IGNORED = 13  # the best `Cover` that its attacks pass by
    PENETRATING = 14
    CRIT_RANGE = 15  # more faces


class Cost(IntEnum):
    SWIFT = 0
    MOVE = 1
    STANDARD = 2
    FULL_ROUND = 3


class Save(IntEnum):
    """What an ability can call for."""

    FORT = 1
    WILL = 2
    FEAR = 3
    DODGE = 4
    TOUGHNESS = 5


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
    WRECKED = 16  # Dead, for a vehicle
    SURPRISED = state.SURPRISED
    SURRENDERED = state.SURRENDERED


class Quality(IntEnum):
    """What else an `if` can ask about a combatant, beside a `Condition`."""

    INJURED = 100
    HIDDEN = 102
    MINION = 103
    VEHICLE = 104
    AIMING = 105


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


class Part(IntEnum):
    """What an attack is called on."""

    BODY = 0
    RIDER = 1  # a nameless one; a named rider is attacked as itself
    NECK = 2
    JOINT = 3
    TURRET = 4
