"""What a fight leaves on a combatant."""

from typing import Annotated

from firefight.core.lifetimes import Lifetime, part, written_as
from firefight.core.seldom import IsRare, Rare


@part(Lifetime.WEAR)
class Wear:
    injuries: int = 0
    staggered: bool = False
    fatigue: int = 0  # 1 is Fatigued and 2 is Exhausted
    weakened: Rare[int] = 0
    vulnerable: Rare[bool] = False
    hindered: Rare[bool] = False
    immobile: Rare[bool] = False
    death_dc: int = 0
    down_since: Annotated[int, written_as()] = 0  # by the fight's clock
    shields: Annotated[int, written_as(), IsRare()] = 0
    ionized: Rare[bool] = False
    own_crew: bool = True  # a vehicle's nameless crew, which acts until a character takes the controls
    medpacs: int = 0
    stimpacks: int = 0
    hero_points: int = 0
    # Progress toward the next step of recovery, in seconds of plain rest.
    injury_rest: int = 0
    stagger_rest: int = 0
    fatigue_rest: int = 0
