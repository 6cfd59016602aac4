"""What a tactic does besides fight: first aid, filling a vehicle's seats, and breaking off."""

from firefight.core.space import distance, within
from firefight.core.state import NOBODY, Health, Tactic
from firefight.core.victory import morale_broken
from firefight.games.sins.rules.actions import BARE_HANDS, Action, Do, doing, doing_to
from firefight.games.sins.rules.crews import carrier, driven
from firefight.games.sins.rules.footwork import approach
from firefight.games.sins.rules.legality import allowed
from firefight.games.sins.rules.movement import ARMS_LENGTH, speed
from firefight.games.sins.rules.prospects import can_hurt, can_hurt_anyone
from firefight.games.sins.rules.shot import Part
from firefight.games.sins.rules.state import CLOSE_RANGE, Combatant, Fight, Station

MEDIC_RANKS = 5  # about one chance in three


def nearest_patient(fight: Fight, medic: Combatant) -> int:
    """Someone aboard a vehicle looks only to those aboard with it."""
    patient, nearest = NOBODY, 0.0
    for other in fight.combatants:
        if other.health == Health.DYING and other.side == medic.side and not other.removed:
            reachable = medic.aboard == NOBODY or other.aboard == medic.aboard
            if reachable and (patient == NOBODY or distance(medic, other) < nearest):
                patient, nearest = other.index, distance(medic, other)
    return patient


def aid(fight: Fight, medic: Combatant, patient: Combatant) -> Action:
    if not within(distance(medic, patient), CLOSE_RANGE):
        return approach(fight, medic, patient, ARMS_LENGTH)
    for kind in (Do.FORCE_HEAL, Do.MEDPAC, Do.STABILIZE):
        # The Force takes only the Move, which leaves the Standard for a surer way.
        if allowed(fight, medic, doing_to(kind, patient.index)) and (
            kind != Do.FORCE_HEAL or medic.medpacs == 0 or medic.standards == 0
        ):
            return doing_to(kind, patient.index)
    return doing(Do.END_TURN)


def aid_under_fire(fight: Fight, medic: Combatant) -> Action:
    """Only a medic tries, only if it can get there in time, and not if it is the last gun firing."""
    trained = medic.medpacs > 0 or medic.skills.treatment >= MEDIC_RANKS
    if not trained or medic.vehicle or medic.tactic == Tactic.AGGRESSIVE or medic.station == Station.PILOT:
        return doing(Do.END_TURN)
    found = nearest_patient(fight, medic)
    if found == NOBODY or not _has_comrade(fight, medic):
        return doing(Do.END_TURN)
    patient, moves = fight.combatants[found], 3 if medic.tactic == Tactic.CAUTIOUS else 1
    in_time = within(distance(medic, patient), CLOSE_RANGE + moves * speed(medic))
    return aid(fight, medic, patient) if in_time else doing(Do.END_TURN)


def _has_comrade(fight: Fight, actor: Combatant) -> bool:
    for other in fight.combatants:
        if other.side == actor.side and other.acts and other is not actor:
            return True
    return False


def take_a_seat(fight: Fight, actor: Combatant) -> Action:
    """The controls if nobody has them, or a gun if one is going spare."""
    vehicle = carrier(fight, actor)
    flown = vehicle.own_crew if vehicle.pilot == NOBODY else fight.combatants[vehicle.pilot].fighting
    if flown and (
        actor.station != Station.PASSENGER or len(vehicle.weapons) <= 1 + _gunners(fight, vehicle, 0)
    ):
        return doing(Do.END_TURN)
    station = Station.GUNNER if flown else Station.PILOT
    return Action(Do.BOARD, vehicle.index, BARE_HANDS, Part.BODY, station.value, 0.0, 0.0)


def guns_are_spoken_for(fight: Fight, actor: Combatant) -> bool:
    """A pilot leaves a gun for each gunner who has yet to fire."""
    vehicle, unfired = driven(fight, actor), 0
    if vehicle is actor:
        return False
    for weapon in vehicle.weapons:
        ready = weapon.fired_in_round != fight.round and weapon.uses != 0 and not weapon.knocked_out
        unfired += 1 if ready else 0
    return 0 < unfired <= _gunners(fight, vehicle, fight.round)


def _gunners(fight: Fight, vehicle: Combatant, yet_to_act_in: int) -> int:
    """Those who have yet to act in the round, or all of them for round 0."""
    count = 0
    for other in fight.combatants:
        if other.aboard == vehicle.index and other.station == Station.GUNNER and other.fighting:
            count += 1 if yet_to_act_in == 0 or other.had_turn_in_round < yet_to_act_in else 0
    return count


def wants_out(fight: Fight, actor: Combatant) -> bool:
    if morale_broken(fight, actor):
        return True
    return actor.tactic == Tactic.CAUTIOUS and _is_outmatched(fight, actor)


def _is_outmatched(fight: Fight, actor: Combatant) -> bool:
    """Its side can hurt nobody, and it can be hurt."""
    for other in fight.combatants:
        if other.side == actor.side and other.acts and can_hurt_anyone(fight, other):
            return False
    for other in fight.combatants:
        if other.side != actor.side and other.acts and can_hurt(fight, other, carrier(fight, actor)):
            return True
    return False
