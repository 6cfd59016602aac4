"""Whether a fight can no longer be won by the tactics."""

from firefight.core.state import Tactic
from firefight.games.sla.rules.harm import is_bleeding
from firefight.games.sla.state import Do, Fight
from firefight.games.sla.tactics.targets import best_attack, plain_attack


def is_hopeless(fight: Fight) -> bool:
    for who in fight.combatants:
        if any(grenade.fuse > 0 for grenade in who.primed):
            return False
        if who.fighting:
            prospect = plain_attack(fight, who) if who.tactic == Tactic.TRADE else best_attack(fight, who)
            if is_bleeding(fight, who) or prospect.score > 0 or who.calculated.kind == Do.BLAST:
                return False
    return True
