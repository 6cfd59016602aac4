"""What `legality` can have against an action."""

from enum import IntEnum


class No(IntEnum):
    """Why not. The GM can overrule any from `DOWN` on; those before it make no sense at all."""

    REASON = 0
    SELF = 1
    NOT_A_BURST = 2
    NO_SUCH_PART = 3
    NOT_DYING = 4
    NOT_INCAPACITATED = 5
    NOT_DEAD = 6
    A_VEHICLE = 7
    NOT_A_VEHICLE = 8
    NOT_ABOARD = 9
    NOT_GRABBED = 10
    NOT_GRABBING = 11
    EMPTY_HANDED = 12
    SHIELDS_FULL = 13
    NOT_IONIZED = 14
    NOT_PRONE = 15
    ALREADY = 16
    NOT_THE_PILOT = 17
    TARGET_GONE = 18
    ABOARD = 19

    DOWN = 30
    NO_ACTIONS = 31
    TARGET_DEAD = 32
    OUT_OF_RANGE = 33
    OUT_OF_REACH = 34
    TOTAL_COVER = 35
    TARGET_ENCLOSED = 36
    ENCLOSED = 37
    NOT_AT_A_GUN = 38
    ALREADY_FIRED = 39
    USED_UP = 40
    KNOCKED_OUT = 41
    NOT_BRACED = 42
    NOT_VULNERABLE = 43
    NO_LEGS = 44
    TOO_FAR = 45
    IMMOBILE = 46
    HOLDING = 47
    NO_SIGHT = 48
    EXHAUSTED = 49
    ALREADY_PUSHED = 50
    NO_TALENT = 51
    NO_MEDPAC = 52
    NO_STIMPACK = 53
    NO_HERO_POINT = 54
    TOO_SOON = 55
    TOO_LATE = 56
    WAS_HIT = 57
    ALREADY_RECHARGED = 58
    SEAT_TAKEN = 59
    ENEMY_VEHICLE = 60
