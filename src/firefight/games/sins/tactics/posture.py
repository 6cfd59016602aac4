"""Being hard to hit: lying prone, and evading."""

from firefight.core.pursuit.objectives import UNHURRIED, Objective
from firefight.core.space import is_near
from firefight.core.space.sightings import is_spotted
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE
from firefight.games.sins.rules.crews import driven
from firefight.games.sins.rules.defense import dodge, evasive_defense
from firefight.games.sins.rules.movement import speed
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import Combatant, Fight, Scale
from firefight.games.sins.state.briefing import Posture, SpareMove
from firefight.games.sins.tactics import presets
from firefight.games.sins.tactics.chases import looming_blade


def lies_low(fight: Fight, actor: Combatant, objective: Objective) -> bool:
    """Whether it would shoot from the ground. Unless told, it does when Staggered or down already."""
    posture = presets.posture(actor)
    if not (posture == Posture.PRONE or (posture == Posture.USUAL and (actor.staggered or actor.prone))):
        return False
    on_foot = not actor.vehicle and actor.aboard == NOBODY
    return on_foot and objective.duty in UNHURRIED and looming_blade(fight, actor) == NOBODY


def should_evade(fight: Fight, actor: Combatant) -> bool:
    """Anyone under bigger guns does, and a flier whose piloting is worth more than an aim."""
    mover = driven(fight, actor)
    if mover.evasion_kept_up or mover.aboard != NOBODY or mover.scale >= Scale.CAPITAL:
        return False
    if mover.vehicle:
        gain = evasive_defense(fight, mover, GLANCE) - dodge(fight, mover, GLANCE)
        if presets.spare_move(actor) == SpareMove.EVADE and gain > 0:
            return True
        if gain >= actor.briefing.worth_evading and mover.scale != Scale.WALKER:
            return True
    return is_outgunned(fight, mover)


def is_outgunned(fight: Fight, mover: Combatant) -> bool:
    return any(other.scale > mover.scale and could_fire_on(fight, other, mover) for other in fight.combatants)


def could_fire_on(fight: Fight, other: Combatant, who: Combatant) -> bool:
    """Whether the other is an enemy in sight, which one Move would bring within its range."""
    if other.side == who.side or not other.fighting or not is_spotted(fight, other, who.side):
        return False
    return any(
        weapon.uses != 0 and not weapon.knocked_out and is_near(other, who, weapon.long + speed(other))
        for weapon in other.weapons
    )


def would_crawl(shot: Shot) -> bool:
    """Standing would take the whole of a Staggered turn, and it has only to get a line on its target."""
    actor, weapon = shot.attacker, shot.weapon
    is_on_foot = not actor.vehicle and actor.aboard == NOBODY
    return actor.staggered and is_on_foot and not weapon.close and is_near(actor, shot.target, weapon.long)
