"""How a combatant stands and what it is in the middle of, which ends with the fight."""

from dataclasses import field

from firefight.core.lifetimes import Lifetime, part
from firefight.core.seldom import Rare
from firefight.core.state import NOBODY, Link
from firefight.games.sla.state.briefing import Briefing
from firefight.games.sla.state.terms import BY_COVER, EMPTY_HANDS, Do, Part, Posture


@part(Lifetime.TURN)
class Order:
    """What a combatant has been told to do with its acting phases."""

    kind: Do = Do.NOTHING
    target: Link = NOBODY
    item: int = EMPTY_HANDS  # which of its weapons, or of its drugs
    part: Part = Part.UNCALLED
    aims: int = 0
    # By kind: a ROF (0 is as set), a kind of ammunition, a posture, a level of cover or of Blast,
    # flux, a count of phases, which of its abilities, or the drug's place among the patient's own.
    option: int = 0
    x: float = 0.0
    y: float = 0.0
    radius: float = 0.0
    repeats: Rare[bool] = False
    closes: bool = False  # runs to its target whenever that is out of reach
    forced: Rare[bool] = False  # by the GM, so it does not lapse for what can be overruled
    keeps_reach: Rare[bool] = False  # it was forced past something other than distance, which still counts
    label: str = ""  # the GM's name for an action or an Ebb ability


@part(Lifetime.TURN)
class Course:
    """Where a combatant is going. It takes no acting phases."""

    pace: Posture = Posture.STANDING  # standing is going nowhere
    after: Link = NOBODY  # whom it is making for, in place of a point
    x: float = 0.0
    y: float = 0.0
    moved: bool = False  # in the last movement step
    saved_up: Rare[float] = 0.0  # metres toward a low wall, which can take more than a phase to cross
    due: bool = False  # only within that step: it has yet to move
    shuns: Link = NOBODY  # whom it backs away from, when it is going nowhere else
    gap: float = 0.0  # the metres that it keeps from them


@part(Lifetime.TURN)
class Primed:
    """A live grenade."""

    fuse: int = 0  # phases; 0 is an empty slot
    weapon: int = 0
    held: bool = False
    x: float = 0.0
    y: float = 0.0


@part(Lifetime.TURN)
class Turn:
    posture: Posture = Posture.STANDING
    firing_stance: bool = False
    rest: bool = False  # for its gun; it counts only in a firing stance
    cover_pv: int = BY_COVER
    in_hand: int = 0  # EMPTY_HANDS, as is any number that it has no weapon for
    in_care: bool = False  # a medic's, while it rests

    order: Order = field(default_factory=Order)
    course: Course = field(default_factory=Course)
    calculated: Order = field(default_factory=Order)  # the Ebb ability that goes off next phase
    primed: list[Primed] = field(default_factory=lambda: [Primed() for _ in range(3)])
    grenade_out: int = EMPTY_HANDS  # drawn in the other hand, and not yet primed
    bearing: Link = NOBODY
    aims: int = 0
    opponent: Link = NOBODY  # whom its tactic last chose to strike
    routine: int = 0  # stands for how things were when its tactic weighed its last attack, or is 0
    last_pen: Rare[int] = 0  # of its latest attack, in case an ability sends that back
    last_ad: Rare[int] = 0
    step: int = 0  # the code of the `StepKind` that `progress` counts toward
    progress: int = 0  # phases
    can_act: bool = False  # it has this phase, and has not used it
    too_slow: bool = False  # it has failed a DEX roll to hurry in this phase, and gets no other
    declared: bool = False  # it has had its say in this phase
    briefing: Briefing = field(default_factory=Briefing)
