"""When a combatant has had enough."""

from firefight.core.pursuit.objectives import Duty, Objective
from firefight.core.seldom import seldom
from firefight.core.space import distance
from firefight.core.state import NOBODY, UNLIMITED, Tactic
from firefight.core.triggers.goals import has_an_open_goal
from firefight.core.triggers.victory import morale_broken
from firefight.games.sins.actions.attacks import ATTACK
from firefight.games.sins.actions.holds import ESCAPE, RELEASE
from firefight.games.sins.actions.kinds import Action, can_afford, shot_of
from firefight.games.sins.actions.movement import FLEE, away_from
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.rules.crews import carrier, driven, weapon_count
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import Combatant, Cost, Fight
from firefight.games.sins.tactics.chases import could_charge, has_cover, is_a_vain_chase, pace
from firefight.games.sins.tactics.first_aid import is_a_medic
from firefight.games.sins.tactics.posture import could_fire_on, should_evade
from firefight.games.sins.tactics.scoring import needed_face, needed_with_aim, worth
from firefight.games.sins.tactics.targets import can_hurt, can_hurt_anyone, is_target

_NO_HOPE = 0.01


@seldom
def leave(fight: Fight, actor: Combatant) -> Action:
    mover = driven(fight, actor)
    if mover.aboard != NOBODY or mover.immobile:
        return PASS
    return Action(ESCAPE if mover.grabbed_by != NOBODY else RELEASE if mover.grapples else FLEE)


def wants_out(fight: Fight, actor: Combatant) -> bool:
    return morale_broken(fight, actor) or (
        _threat_if_helpless(fight, actor) != NOBODY and _is_outmatched(fight, actor)
    )


@seldom
def withdraw(fight: Fight, actor: Combatant, objective: Objective, is_idle: bool) -> Action:
    """For someone who can be hurt, and can hurt nobody. `is_idle` is with no ion or beam to help by, either.

    If its friends can do no more, it leaves. While they can, it backs out of range, and leaves only once
    it is hurt or aimed at. A medic stays by them.
    """
    can_wait = can_afford(fight, actor, Cost.FULL_ROUND) and not driven(fight, actor).evasive
    if can_wait and should_evade(fight, actor):
        return PASS  # evading may be enough to make it safe
    found = _threat_if_helpless(fight, actor)
    if found == NOBODY:
        return PASS
    if _is_outmatched(fight, actor):
        return leave(fight, actor)
    if not is_idle or actor.aboard != NOBODY or actor.briefing.draws_fire or objective.duty != Duty.FIGHT:
        return PASS
    threat = fight.combatants[found]
    if actor.injuries > 0 or any(_aims_at(fight, other, actor) for other in fight.combatants):
        return leave(fight, actor)
    is_exposed = could_fire_on(fight, carrier(fight, threat), actor) and not has_cover(fight, actor, threat)
    # With the last of its turn, so that evading comes first.
    backs_off = is_exposed and actor.moves == 0 and not is_a_medic(actor)
    return away_from(fight, actor, threat) if backs_off else PASS


@seldom
def is_kept_at_bay(fight: Fight, actor: Combatant) -> bool:
    """It can hurt nobody, and a vehicle will keep ahead of its blade. A boost might catch someone on foot."""
    found = _threat_if_helpless(fight, actor)
    if found == NOBODY or actor.in_hand == NOBODY or not carrier(fight, fight.combatants[found]).vehicle:
        return False
    return is_a_vain_chase(fight, shot_of(fight, actor, Action(ATTACK, found, actor.in_hand)))


@seldom
def is_a_hopeless_charge(fight: Fight, shot: Shot) -> bool:
    """For the last of a side, with only blades, across open ground at someone who holds a gun.

    It must last through the run, and then win an exchange in which each wound makes the next one worse.
    """
    actor, target = shot.attacker, shot.target
    is_bound = actor.tactic == Tactic.AGGRESSIVE or fight.mission.has_goals or actor.briefing.draws_fire
    if is_bound or not fight.map.is_open_ground or could_charge(actor, target) or pace(fight, actor) == 0:
        return False
    if len(actor.abilities) > 0 or not 0 <= target.in_hand < len(target.weapons) or not target.acts:
        return False
    gun = target.weapons[target.in_hand]
    if gun.close or gun.uses != UNLIMITED or any(not one.close and one.uses != 0 for one in actor.weapons):
        return False
    if any(
        one.side == actor.side and one is not actor and (one.acts or one.awaited) for one in fight.combatants
    ):
        return False
    fire, run = Shot(target, target, gun, actor), min(distance(actor, target), gun.long)
    theirs = worth(fight, fire, needed_face(fight, fire, run / 2))
    ours = worth(fight, shot, needed_with_aim(fight, shot, 0.0))
    if theirs == 0:
        return False
    chance = ours * ours / (ours * ours + theirs * theirs)
    for _ in range(int(run / pace(fight, actor))):
        chance *= max(0.0, 1 - theirs)
    return chance < _NO_HOPE


def _threat_if_helpless(fight: Fight, actor: Combatant) -> int:
    """An enemy in sight who can hurt it, if it is free to go and can hurt nobody. Or else `NOBODY`."""
    body = carrier(fight, actor)
    if actor.tactic == Tactic.AGGRESSIVE or has_an_open_goal(fight, actor.side) or body.speed == 0:
        return NOBODY
    if fight.mission.has_goals and weapon_count(fight, actor) == 0:
        return NOBODY  # it is likely to be what the fight is about
    for other in fight.combatants:
        if other.acts and is_target(fight, actor, carrier(fight, other)) and can_hurt(fight, other, body):
            return NOBODY if can_hurt_anyone(fight, actor) else other.index
    return NOBODY


def _is_outmatched(fight: Fight, actor: Combatant) -> bool:
    """None of its side can hurt anyone, and no help is on the way."""
    return not any(
        other.side == actor.side and (other.awaited or (other.acts and can_hurt_anyone(fight, other)))
        for other in fight.combatants
    )


def _aims_at(fight: Fight, other: Combatant, actor: Combatant) -> bool:
    return other.aim_at == actor.index and is_target(fight, actor, carrier(fight, other))
