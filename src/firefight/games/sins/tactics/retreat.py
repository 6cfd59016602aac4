"""When a combatant has had enough."""

from firefight.core.pursuit.objectives import Duty, Objective
from firefight.core.seldom import seldom
from firefight.core.state import NOBODY, Tactic
from firefight.core.triggers.goals import has_an_open_goal
from firefight.core.triggers.victory import morale_broken
from firefight.games.sins.actions.holds import ESCAPE, RELEASE
from firefight.games.sins.actions.kinds import Action, can_afford
from firefight.games.sins.actions.movement import FLEE, away_from
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.rules.crews import carrier, driven, weapon_count
from firefight.games.sins.state import Combatant, Cost, Fight
from firefight.games.sins.tactics.chases import has_cover
from firefight.games.sins.tactics.first_aid import is_a_medic
from firefight.games.sins.tactics.posture import could_fire_on, should_evade
from firefight.games.sins.tactics.targets import can_hurt, can_hurt_anyone, is_target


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
