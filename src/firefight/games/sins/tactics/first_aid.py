"""Who goes to a Dying friend, under fire and after it."""

from firefight.core.obstacles import WALL_IN_THE_WAY
from firefight.core.seldom import seldom
from firefight.core.space import NO_WAY
from firefight.core.space.moves import can_walk_to, way_length
from firefight.core.space.sight import in_reach
from firefight.core.state import NOBODY, Health
from firefight.games.sins.actions.first_aid import FORCE_HEAL, MEDPAC, REVIVE, REVIVIFY, STABILIZE
from firefight.games.sins.actions.kinds import OUT_OF_REACH, Action, against_the_rules, allowed, can_afford
from firefight.games.sins.actions.movement import STAND
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.rules.movement import ARMS_LENGTH, speed
from firefight.games.sins.state import CLOSE_RANGE, Combatant, Cost, Fight, Station
from firefight.games.sins.state.briefing import FirstAid
from firefight.games.sins.tactics import presets
from firefight.games.sins.tactics.movement import approach

MEDIC_RANKS = 5  # about one chance in three
_MOVES, _FAR_MOVES = 2, 4  # that a medic will go under fire
_IDLE_MOVES = 10  # and with nothing else to do


def is_a_medic(who: Combatant) -> bool:
    return (who.medpacs > 0 or who.skills.treatment >= MEDIC_RANKS) and not who.vehicle


def nearest_patient(fight: Fight, medic: Combatant) -> int:
    """Someone aboard a vehicle looks only to those aboard with it."""
    patient, nearest = NOBODY, NO_WAY
    for other in fight.combatants:
        if other.side != medic.side or other.removed:
            continue
        if other.health == Health.DYING or (medic.briefing.revives and _can_revive(fight, medic, other)):
            reachable = medic.aboard == NOBODY or other.aboard == medic.aboard
            metres = way_length(fight, medic, other, opens_doors=True) if reachable else NO_WAY
            if metres < nearest:
                patient, nearest = other.index, metres
    return patient


def _revival(patient: Combatant) -> Action:
    return Action(REVIVIFY if patient.health == Health.DEAD else REVIVE, patient.index)


@seldom
def _can_revive(fight: Fight, medic: Combatant, patient: Combatant) -> bool:
    """Once it is there."""
    refusal = against_the_rules(fight, medic, _revival(patient))
    return patient.present and (refusal is None or refusal is OUT_OF_REACH or refusal is WALL_IN_THE_WAY)


@seldom
def aid(fight: Fight, medic: Combatant, patient: Combatant) -> Action:
    if not in_reach(fight, medic, patient, CLOSE_RANGE):
        crawls = can_walk_to(fight, medic, patient, CLOSE_RANGE + speed(medic))
        return Action(STAND) if medic.prone and not crawls else approach(fight, medic, patient, ARMS_LENGTH)
    if patient.health != Health.DYING:
        return _revival(patient)
    for kind in (FORCE_HEAL, MEDPAC, STABILIZE):
        # The Force takes only the Move, which leaves the Standard for a surer way.
        if allowed(fight, medic, Action(kind, patient.index)) and (
            kind is not FORCE_HEAL or medic.medpacs == 0 or medic.standards == 0
        ):
            return Action(kind, patient.index)
    return PASS


def patient_under_fire(fight: Fight, medic: Combatant, is_idle: bool = False) -> int:
    """Only a medic tries, and only if it can get there in time. The last gun on its side keeps firing."""
    if not is_a_medic(medic) or medic.station == Station.PILOT:
        return NOBODY
    found, first_aid = nearest_patient(fight, medic), presets.first_aid(medic)
    if found == NOBODY or not (is_idle or (first_aid != FirstAid.AFTERWARD and _has_comrade(fight, medic))):
        return NOBODY
    moves = _IDLE_MOVES if is_idle else _FAR_MOVES if first_aid == FirstAid.FAR else _MOVES
    return found if _is_within(fight, medic, fight.combatants[found], moves) else NOBODY


def aid_under_fire(fight: Fight, medic: Combatant, is_idle: bool = False) -> Action:
    found = patient_under_fire(fight, medic, is_idle)
    if found == NOBODY:
        return PASS
    patient = fight.combatants[found]
    # Two Moves away, it can do nothing for the patient until its next turn, so it fires before it goes.
    has_time = not is_idle and can_afford(fight, medic, Cost.FULL_ROUND) and not medic.prone
    if has_time and _is_within(fight, medic, patient, 2) and not _is_within(fight, medic, patient, 1):
        return PASS
    return aid(fight, medic, patient)


def _is_within(fight: Fight, medic: Combatant, patient: Combatant, moves: int) -> bool:
    return can_walk_to(fight, medic, patient, CLOSE_RANGE + moves * speed(medic))


def _has_comrade(fight: Fight, actor: Combatant) -> bool:
    return any(other.side == actor.side and other.acts and other is not actor for other in fight.combatants)


def tend(fight: Fight, actor: Combatant) -> Action:
    """The next action toward saving the nearest Dying friend, once the shooting has stopped."""
    patient = NOBODY if actor.vehicle else nearest_patient(fight, actor)
    action = PASS if patient == NOBODY else aid(fight, actor, fight.combatants[patient])
    return action if allowed(fight, actor, action) else PASS
