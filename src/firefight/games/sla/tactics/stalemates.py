"""Whether a fight can no longer be won by the tactics, or by one side."""

from firefight.core.pursuit.choosing import anyone_is_getting_on
from firefight.core.seldom import seldom
from firefight.core.space.sightings import is_known_enemy
from firefight.core.state import Tactic
from firefight.core.triggers.goals import has_an_open_goal
from firefight.core.triggers.still_to_come import time_will_tell
from firefight.core.triggers.worth import could_harm
from firefight.games.sla.rules.harm import is_bleeding
from firefight.games.sla.rules.modifiers import is_enemy, is_engaged
from firefight.games.sla.state import Combatant, Do, Fight
from firefight.games.sla.tactics.pursuit import MEANS
from firefight.games.sla.tactics.scoring import FAINT_HOPE
from firefight.games.sla.tactics.targets import plain_attack
from firefight.games.sla.tactics.weapons import best_against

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


def is_outmatched(fight: Fight, who: Combatant) -> bool:
    """An enemy in sight can hurt it, nobody on its side can hurt anybody, and it has nothing to wait for."""
    if who.tactic == Tactic.AGGRESSIVE or has_an_open_goal(fight, who.side):
        return False
    if not any(is_known_enemy(fight, who, other) for other in fight.combatants):
        return False
    for friend in fight.combatants:
        if friend.side == who.side and (friend.awaited or (friend.fighting and _is_of_use(fight, friend))):
            return False
    return any(
        is_known_enemy(fight, who, other) and best_against(fight, other, who, False).score > FAINT_HOPE
        for other in fight.combatants
    )


def _is_of_use(fight: Fight, who: Combatant) -> bool:
    is_under_way = who.calculated.kind != Do.NOTHING or any(grenade.fuse > 0 for grenade in who.primed)
    return is_under_way or who.tactic == Tactic.TRADE or could_harm(who) or _could_hurt_anyone(fight, who)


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
