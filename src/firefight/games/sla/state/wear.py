"""What a fight leaves on a combatant."""

from dataclasses import field
from typing import Annotated

from firefight.core.lifetimes import Lifetime, part, written_as
from firefight.core.seldom import IsRare
from firefight.games.sla.state.gear import Location
from firefight.games.sla.state.terms import PARTS


@part(Lifetime.WEAR)
class Wear:
    hits: Annotated[int, written_as()] = 0
    body: Annotated[list[Location], written_as()] = field(default_factory=lambda: [Location() for _ in PARTS])
    wounds: int = 0
    flux: Annotated[int, written_as(), IsRare()] = 0
    parry: Annotated[int, written_as()] = 0  # ranks kept back for parrying
    rested: int = 0  # seconds toward the next day's healing
