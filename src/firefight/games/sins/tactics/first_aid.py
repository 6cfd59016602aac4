"""Who goes to a Dying friend, under fire and after it."""

from firefight.core.space import NO_WAY
from firefight.core.space.moves import can_walk_to, way_length
from firefight.core.space.sight import in_reach
from firefight.core.state import NOBODY, Health, Tactic
from firefight.games.sins.actions.first_aid import FORCE_HEAL, MEDPAC, STABILIZE
from firefight.games.sins.actions.kinds import Action, allowed
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.rules.movement import ARMS_LENGTH, speed
from firefight.games.sins.state import CLOSE_RANGE, Combatant, Fight, Station
from firefight.games.sins.tactics.movement import approach

MEDIC_RANKS = 5  # about one chance in three


def nearest_patient(fight: Fight, medic: Combatant) -> int:
    """Someone aboard a vehicle looks only to those aboard with it."""
    patient, nearest = NOBODY, NO_WAY
    for other in fight.combatants:
        if other.health == Health.DYING and other.side == medic.side and not other.removed:
            reachable = medic.aboard == NOBODY or other.aboard == medic.aboard
            metres = way_length(fight, medic, other, opens_doors=True) if reachable else NO_WAY
            if metres < nearest:
                patient, nearest = other.index, metres
    return patient


def aid(fight: Fight, medic: Combatant, patient: Combatant) -> Action:
    if not in_reach(fight, medic, patient, CLOSE_RANGE):
        return approach(fight, medic, patient, ARMS_LENGTH)
    for kind in (FORCE_HEAL, MEDPAC, STABILIZE):
        # The Force takes only the Move, which leaves the Standard for a surer way.
        if allowed(fight, medic, Action(kind, patient.index)) and (
            kind is not FORCE_HEAL or medic.medpacs == 0 or medic.standards == 0
        ):
            return Action(kind, patient.index)
    return PASS


def aid_under_fire(fight: Fight, medic: Combatant) -> Action:
    """Only a medic tries, only if it can get there in time, and not if it is the last gun firing."""
    trained = medic.medpacs > 0 or medic.skills.treatment >= MEDIC_RANKS
    if not trained or medic.vehicle or medic.tactic == Tactic.AGGRESSIVE or medic.station == Station.PILOT:
        return PASS
    found = nearest_patient(fight, medic)
    if found == NOBODY or not _has_comrade(fight, medic):
        return PASS
    patient, moves = fight.combatants[found], 3 if medic.tactic == Tactic.CAUTIOUS else 1
    in_time = can_walk_to(fight, medic, patient, CLOSE_RANGE + moves * speed(medic))
    return aid(fight, medic, patient) if in_time else PASS


def _has_comrade(fight: Fight, actor: Combatant) -> bool:
    return any(other.side == actor.side and other.acts and other is not actor for other in fight.combatants)


def tend(fight: Fight, actor: Combatant) -> Action:
    """The next action toward saving the nearest Dying friend, once the shooting has stopped."""
    patient = NOBODY if actor.vehicle else nearest_patient(fight, actor)
    action = PASS if patient == NOBODY else aid(fight, actor, fight.combatants[patient])
    return action if allowed(fight, actor, action) else PASS
