"""When a combatant has had enough."""

from firefight.core.seldom import seldom
from firefight.core.state import Tactic
from firefight.core.triggers.goals import has_an_open_goal
from firefight.core.triggers.victory import morale_broken
from firefight.games.sins.rules.crews import carrier
from firefight.games.sins.state import Combatant, Fight
from firefight.games.sins.tactics.targets import can_hurt, can_hurt_anyone


def wants_out(fight: Fight, actor: Combatant) -> bool:
    if morale_broken(fight, actor):
        return True
    return (
        actor.tactic == Tactic.CAUTIOUS
        and not has_an_open_goal(fight, actor.side)
        and _is_outmatched(fight, actor)
    )


@seldom
def _is_outmatched(fight: Fight, actor: Combatant) -> bool:
    """Its side can hurt nobody, and it can be hurt."""
    for other in fight.combatants:
        if other.side == actor.side and other.acts and can_hurt_anyone(fight, other):
            return False
    return any(
        other.side != actor.side and other.acts and can_hurt(fight, other, carrier(fight, actor))
        for other in fight.combatants
    )
