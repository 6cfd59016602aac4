"""The end of a condition or an effect that the GM has timed."""

from firefight.core.carrying import come_back
from firefight.core.effects import runs_out, tell_of_its_end
from firefight.core.seldom import seldom
from firefight.core.state import NOBODY, Effect, Health, Tick
from firefight.core.table import Table
from firefight.core.triggers.abilities import is_kept_up
from firefight.games.sla.rules.gear import is_lame
from firefight.games.sla.rules.harm import is_slain
from firefight.games.sla.rules.movement import leave_stance
from firefight.games.sla.rules.schedule import acts_now
from firefight.games.sla.state import OWN_ROLLS, Combatant, Condition, Do, Fight, Posture


def waits_for_its_bearer(effect: Effect) -> bool:
    """House: one on the bearer's own rolls, too short to reach an acting phase, lasts through the next."""
    return effect.turns_owed > 0 and effect.amount != 0 and effect.stat in OWN_ROLLS


def count_down_effects(fight: Fight, who: Combatant, table: Table) -> None:
    for effect in who.effects:
        if waits_for_its_bearer(effect) and who.fighting and not acts_now(fight, who):
            continue
        if effect.kept_up and effect.left == 1 and _is_being_renewed(fight, who, effect):
            continue
        if waits_for_its_bearer(effect):
            effect.left = min(effect.left, 1)
        if runs_out(effect, Tick.PHASE, NOBODY):
            lift(fight, who, effect.condition)
            tell_of_its_end(who, effect, table)


@seldom
def _is_being_renewed(fight: Fight, who: Combatant, effect: Effect) -> bool:
    """What is kept up waits for an ability that takes several phases, or goes off in the next."""
    if effect.giver == NOBODY:
        return False
    giver = fight.combatants[effect.giver]
    order = giver.order if giver.calculated.kind == Do.NOTHING else giver.calculated
    return order.kind == Do.USE and is_kept_up(giver, giver.abilities[order.option], who)


def lift(fight: Fight, who: Combatant, condition: int) -> None:
    if condition == Condition.FIRING_STANCE:
        leave_stance(fight, who)
    elif condition == Condition.BRACED:
        who.rest = False
    elif condition == Condition.FLED:
        come_back(fight, who)
    elif condition == Condition.SURRENDERED:
        who.surrendered = False
    elif condition == Condition.SURPRISED:
        who.surprised = False
    elif condition in (Condition.UNCONSCIOUS, Condition.DEAD):
        held = Health.DOWN if condition == Condition.UNCONSCIOUS else Health.DEAD
        if who.health == held and not is_slain(who):
            who.health = Health.UP
    elif condition != 0:
        low = Posture.PRONE if condition == Condition.PRONE else Posture.KNEELING
        if who.posture == low and who.health == Health.UP and not is_lame(who):
            who.posture = Posture.STANDING
