"""What a plan can tell a combatant in SLA. `tactics.matters` declares these fields to the search.

A matter that is left `USUAL` goes by the combatant's tactic: see `tactics.presets`.
"""

from enum import IntEnum

from firefight.core import briefings
from firefight.core.lifetimes import Lifetime, part


class Ground(IntEnum):
    USUAL = 0
    HOLD = 1  # moves only when it has no shot at all
    KEEP_AWAY = 2  # takes poor shots sooner than close, and backs well away from a blade
    PRESS = 3  # closes for a good shot, and never gives ground
    ADVANCE = 4  # fires as it walks to point blank
    RUSH = 5  # fires as it runs there


class Footing(IntEnum):
    USUAL = 0
    UPRIGHT = 1  # spends no time on cover or a stance
    SETTLED = 2  # kneels and steadies the gun, even under fire
    PRONE = 3


class Aiming(IntEnum):
    USUAL = 0
    HASTY = 1  # one aim at most, and bursts to the last round
    CAREFUL = 2  # never a wild shot
    WILD = 3  # never an aim
    PATIENT = 4  # every aim that it is allowed


class Liking(IntEnum):
    """For one way of spending its phases, beside the rest."""

    USUAL = 0
    LEAST = 1
    MOST = 2


@part(Lifetime.SHEET)
class Briefing(briefings.Briefing):
    ground: Ground = Ground.USUAL
    footing: Footing = Footing.USUAL
    aiming: Aiming = Aiming.USUAL
    bursts: Liking = Liking.USUAL
    head_shots: Liking = Liking.USUAL
    suppresses: bool = False
    waits: bool = False  # for a charge to reach it, and does not run out to meet it
    melee: Liking = Liking.USUAL
    parrying: Liking = Liking.USUAL
    grenades: Liking = Liking.USUAL
    blast: Liking = Liking.USUAL
    abilities: Liking = Liking.USUAL
    first_aid: Liking = Liking.USUAL

    # Weights. They are the tactic's own, and no rule has them.
    crowding: float = 1.0  # how much less a target is worth for each friend already on it
    menace: float = 4.0  # how much more a target is worth for the harm that it could do
    wounding: float = 0.2  # the least that a blow's wound is worth, as each costs on every roll
    stripping: float = 1.3  # what wearing armor away is worth, beside the damage that it would let through
    # Getting ready counts for only a share of what it costs, since it serves the attacks after this one too.
    draw_share: float = 0.4
    bear_share: float = 0.7
    reload_share: float = 0.25
    fuse_share: float = 0.5  # of a fuse that counts as time lost, since its target shoots on and can run
    change_of_clip: float = 0.7  # what a shot is worth if a loaded clip must be thrown away for it
    long_firefight: float = 0.08  # with a score under this, there is time to kneel and steady the gun
    fair_shot: float = 16.0  # the highest roll that it will stay where it is for, sooner than close
    sure_roll: float = 8.0  # it parries with the ranks that it can spare and still hit on this
