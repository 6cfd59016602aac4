"""Whether a fight can no longer be won by the tactics."""

from firefight.core.pursuit.choosing import anyone_is_getting_on
from firefight.core.seldom import seldom
from firefight.core.state import Tactic
from firefight.core.triggers.still_to_come import time_will_tell
from firefight.games.sla.rules.harm import is_bleeding
from firefight.games.sla.rules.modifiers import is_enemy, is_engaged
from firefight.games.sla.state import Combatant, Do, Fight
from firefight.games.sla.tactics.pursuit import MEANS
from firefight.games.sla.tactics.targets import best_against, plain_attack

STALEMATE_CHECK_ROUNDS = 10


@seldom
def is_hopeless(fight: Fight) -> bool:
    for who in fight.combatants:
        if any(grenade.fuse > 0 for grenade in who.primed):
            return False
        if who.fighting and (
            is_bleeding(fight, who) or who.calculated.kind == Do.BLAST or _could_hurt_anyone(fight, who)
        ):
            return False
    return not (time_will_tell(fight) or (fight.mission.has_goals and anyone_is_getting_on(fight, MEANS)))


def _could_hurt_anyone(fight: Fight, who: Combatant) -> bool:
    """Even one whom it has yet to find."""
    if who.tactic == Tactic.TRADE:
        return plain_attack(fight, who).score > 0
    for ability in who.abilities:
        is_aimed = ability.can_reach_enemies
        if is_aimed and ability.used_in > max(0, fight.round - STALEMATE_CHECK_ROUNDS):
            return True
    engaged = is_engaged(fight, who)
    return any(
        is_enemy(who, other) and best_against(fight, who, other, engaged).score > 0
        for other in fight.combatants
    )
