"""The turn that most turns are: a shot from where it stands, and an aim at the same target.

It only saves time. `policy.choose` would come to the same actions, and a law holds the two together.
"""

from firefight.core.pursuit.objectives import JUST_FIGHT
from firefight.core.space.sightings import look_around
from firefight.core.state import NOBODY, Tactic
from firefight.core.table import Table
from firefight.core.triggers.victory import morale_broken
from firefight.games.sins.actions.attacks import ATTACK
from firefight.games.sins.actions.efforts import AIM, PUSH
from firefight.games.sins.actions.kinds import Action, allowed, can_afford, shot_of
from firefight.games.sins.actions.movement import GO_PRONE
from firefight.games.sins.actions.performing import take
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import Combatant, Cost, Fight, Push
from firefight.games.sins.state.briefing import Ground
from firefight.games.sins.tactics import presets
from firefight.games.sins.tactics.chases import looming_blade
from firefight.games.sins.tactics.first_aid import patient_under_fire
from firefight.games.sins.tactics.movement import patience, should_close
from firefight.games.sins.tactics.planning import steady_target
from firefight.games.sins.tactics.posture import lies_low, should_evade
from firefight.games.sins.tactics.pushes import push_for


def play_routine(fight: Fight, actor: Combatant, table: Table) -> Action:
    """As much of the turn as is routine. It gives the last action taken, or `PASS`."""
    target = _target(fight, actor) if can_afford(fight, actor, Cost.STANDARD) else NOBODY
    if target == NOBODY:
        return PASS
    attack, aim = Action(ATTACK, target, actor.in_hand), Action(AIM, target)
    if actor.staggered and not actor.prone:
        take(fight, actor, Action(GO_PRONE), table)
    if (push := push_for(shot_of(fight, actor, attack))) != Push.NONE:
        take(fight, actor, Action(PUSH, option=push), table)
    take(fight, actor, attack, table)
    if not (_aims_again(fight, actor, fight.combatants[target]) and allowed(fight, actor, aim)):
        return attack
    take(fight, actor, aim, table)
    return aim


def _target(fight: Fight, actor: Combatant) -> int:
    """Whom it will shoot, if it has nothing else to think about. Or else `NOBODY`."""
    if actor.tactic == Tactic.TRADE or fight.mission.has_goals or morale_broken(fight, actor):
        return NOBODY
    if len(actor.abilities) > 0 or actor.grabbed_by != NOBODY:
        return NOBODY
    if not (fight.map.is_open_ground or actor.aim_bonus > 0):
        return NOBODY  # it may want cover
    look_around(fight)
    is_down = actor.prone or actor.staggered
    if is_down != lies_low(fight, actor, JUST_FIGHT) or patient_under_fire(fight, actor) != NOBODY:
        return NOBODY
    target = steady_target(fight, actor)
    if target == NOBODY or actor.weapons[actor.in_hand].telescopic:
        return NOBODY
    shot = Shot(actor, actor, actor.weapons[actor.in_hand], fight.combatants[target])
    return target if is_down or not should_close(fight, shot, max(1.0, patience(actor))) else NOBODY


def _aims_again(fight: Fight, actor: Combatant, target: Combatant) -> bool:
    if fight.triggers.in_play or fight.mission.is_set or fight.anyone_ready:
        return False  # the shot may have set off anything
    if not (target.fighting and can_afford(fight, actor, Cost.MOVE)) or actor.aim_next > 0:
        return False
    if actor.shields < actor.full_shields or actor.ionized or should_evade(fight, actor):
        return False
    return actor.prone or (presets.ground(actor) != Ground.KEEP_OFF and looming_blade(fight, actor) == NOBODY)
