"""What a plan can tell a combatant in Sins. `tactics.matters` declares these fields to the search."""

from firefight.core import briefings
from firefight.core.lifetimes import Lifetime, part


@part(Lifetime.SHEET)
class Briefing(briefings.Briefing):
    pass
