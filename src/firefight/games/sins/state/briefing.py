"""What a plan can tell a combatant in Sins. `tactics.matters` declares these fields to the search.

Each enum's `USUAL` leaves the matter to the combatant's tactic. The values are saved in fight files.
"""

from enum import IntEnum

from firefight.core import briefings
from firefight.core.lifetimes import Lifetime, part


class Ground(IntEnum):
    USUAL = 0
    HOLD = 1
    CLOSE = 2
    FLANK = 3
    KEEP_OFF = 4


class Posture(IntEnum):
    USUAL = 0
    PRONE = 1
    UPRIGHT = 2


class Pushing(IntEnum):
    USUAL = 0
    NEVER = 1
    DC = 2
    ATTACK = 3
    SAVE = 4


class Spending(IntEnum):
    """Of something that has only a few uses."""

    USUAL = 0
    FREELY = 1
    LAST = 2


class SpareMove(IntEnum):
    USUAL = 0
    AIM = 1
    EVADE = 2
    RECHARGE = 3


class FirstAid(IntEnum):
    USUAL = 0
    AFTERWARD = 1
    FAR = 2


@part(Lifetime.SHEET)
class Briefing(briefings.Briefing):
    ground: Ground = Ground.USUAL
    posture: Posture = Posture.USUAL
    pushing: Pushing = Pushing.USUAL
    pushes_twice: bool = False  # and is Exhausted
    munitions: Spending = Spending.USUAL
    abilities: Spending = Spending.USUAL
    spare_move: SpareMove = SpareMove.USUAL
    first_aid: FirstAid = FirstAid.USUAL
    revives: bool = False  # with a stimpack, or by Revivify
    draws_fire: bool = False  # when it can hurt nobody but its friends can
    # Weights.
    good_shot: float = 0.03  # a score that is taken without a look at the other targets
    good_chance: float = 0.08  # of hurting whom its side is firing on, at which it joins in
    # What a shot's worth is multiplied by when it has a price.
    to_draw: float = 0.8
    to_spend: float = 0.7  # one of a few uses
    to_leave_cover: float = 0.2
    to_find_a_line: float = 0.3  # round a wall, to someone who may well have cover even then
    patience: float = 2.0  # Moves that it will spend to reach a better range band
    well_inside: float = 0.8  # of its range, so that a target's next step does not take it out again
    worth_evading: float = 2.0  # the least that a flier's piloting must add to its Defense
