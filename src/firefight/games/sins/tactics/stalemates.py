"""Whether a fight that is left to the tactics can ever end."""

from firefight.core.pursuit.choosing import anyone_is_getting_on
from firefight.core.seldom import seldom
from firefight.core.space import is_near
from firefight.core.space.sightings import nearest_lost_enemy
from firefight.core.state import NOBODY, Tactic
from firefight.core.triggers.still_to_come import time_will_tell
from firefight.games.sins.actions.kinds import shot_of
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.rules.crews import driven
from firefight.games.sins.rules.movement import speed
from firefight.games.sins.state import Combatant, Fight
from firefight.games.sins.tactics.planning import best_plan
from firefight.games.sins.tactics.pursuit import MEANS
from firefight.games.sins.tactics.retreat import wants_out
from firefight.games.sins.tactics.targets import can_hurt_anyone, effects_will_end

LULL_ROUNDS = 50  # long enough for any drawing, backing off or changing of seats


@seldom
def is_hopeless(fight: Fight) -> bool:
    if time_will_tell(fight) or (fight.mission.has_goals and anyone_is_getting_on(fight, MEANS)):
        return False
    anyone_can_be_hurt = any(who.acts and can_hurt_anyone(fight, who) for who in fight.combatants)
    if anyone_can_be_hurt and not _everyone_holds_fire(fight):
        return False
    return not any(who.acts and _is_going_somewhere(fight, who) for who in fight.combatants)


def _everyone_holds_fire(fight: Fight) -> bool:
    """Some attacks could do harm and yet no tactic makes them, such as a Burst that would catch a friend."""
    for who in fight.combatants:
        if fight.round - _last_attack(who) < LULL_ROUNDS or effects_will_end(who):
            return False
    for who in fight.combatants:
        if who.acts and who.tactic != Tactic.TRADE and best_plan(fight, who, PASS).score > 0:
            return False
    return True


def _last_attack(who: Combatant) -> int:
    latest = who.hands.fired_in_round
    for weapon in who.weapons:
        latest = max(latest, weapon.fired_in_round)
    for ability in who.abilities:
        latest = max(latest, ability.used_in if ability.reach + ability.area > 0 else 0)
    return latest


def _is_going_somewhere(fight: Fight, actor: Combatant) -> bool:
    """Whether its tactic is about to change the field by leaving it, or by coming within range."""
    mover = driven(fight, actor)
    if actor.tactic == Tactic.TRADE or mover.aboard != NOBODY or mover.immobile:
        return False
    if wants_out(fight, actor):
        return True
    plan = best_plan(fight, actor, PASS)
    shot = shot_of(fight, actor, plan.action)
    if plan.score > 0 and not is_near(actor, shot.target, shot.weapon.long):
        return True
    return speed(mover) > 0 and can_hurt_anyone(fight, actor) and nearest_lost_enemy(fight, mover) is not None
