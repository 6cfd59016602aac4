"""The turn that most turns are: a shot from where it stands, and an aim at the same target.

It only saves time. `policy.choose` would come to the same actions, and a law holds the two together.
"""

from firefight.core.pursuit.objectives import JUST_FIGHT
from firefight.core.space.sightings import look_around
from firefight.core.state import NOBODY, Tactic
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import Combatant, Fight
from firefight.games.sins.state.briefing import Ground
from firefight.games.sins.tactics import presets
from firefight.games.sins.tactics.chases import looming_blade
from firefight.games.sins.tactics.first_aid import patient_under_fire
from firefight.games.sins.tactics.movement import patience, should_close
from firefight.games.sins.tactics.planning import steady_target
from firefight.games.sins.tactics.posture import lies_low, should_evade


def routine_target(fight: Fight, actor: Combatant) -> int:
    """Whom it will shoot, if it has nothing else to think about. Or else `NOBODY`."""
    if actor.tactic == Tactic.TRADE or actor.morale != 0 or fight.mission.has_goals:
        return NOBODY
    if len(actor.abilities) > 0 or actor.grabbed_by != NOBODY:
        return NOBODY
    if not (fight.map.is_open_ground or actor.aim_bonus > 0):
        return NOBODY  # it may want cover
    look_around(fight)
    if actor.prone != lies_low(fight, actor, JUST_FIGHT) or patient_under_fire(fight, actor) != NOBODY:
        return NOBODY
    target = steady_target(fight, actor)
    if target == NOBODY or actor.weapons[actor.in_hand].telescopic:
        return NOBODY
    shot = Shot(actor, actor, actor.weapons[actor.in_hand], fight.combatants[target])
    return target if actor.prone or not should_close(fight, shot, max(1.0, patience(actor))) else NOBODY


def aims_again(fight: Fight, actor: Combatant, target: Combatant) -> bool:
    """After that shot."""
    could_have_changed = fight.triggers.in_play or fight.mission.is_set or fight.anyone_ready
    if could_have_changed or not target.fighting or actor.aim_next > 0:
        return False
    if actor.shields < actor.full_shields or actor.ionized or should_evade(fight, actor):
        return False
    return actor.prone or (presets.ground(actor) != Ground.KEEP_OFF and looming_blade(fight, actor) == NOBODY)
