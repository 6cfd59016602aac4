"""The one check of whether an action is allowed. Commands, buttons and tactics all ask it."""

from firefight.core.space import distance, within
from firefight.core.state import NOBODY, Health
from firefight.games.sins.rules.actions import Action, Do, can_afford, cost_of, shot_of
from firefight.games.sins.rules.conditions import EXHAUSTED, is_immobile, is_vulnerable
from firefight.games.sins.rules.crews import carrier, driven, is_enclosed, weapon_count, weapon_of
from firefight.games.sins.rules.medicine import REVIVE_AFTER_SECONDS, REVIVIFY_MEDPACS, revivify_window
from firefight.games.sins.rules.movement import speed
from firefight.games.sins.rules.reasons import No
from firefight.games.sins.rules.shot import Part, Shot
from firefight.games.sins.rules.state import CLOSE_RANGE, Combatant, Cover, Fight, Push, Station

BOARDING_RANGE = 5.0  # House: positions are centres, and a vehicle is wide


def why_not(fight: Fight, actor: Combatant, action: Action) -> No:
    """`No.REASON` when nothing is against it."""
    reason = against_the_rules(fight, actor, action)
    if reason == No.REASON and not can_afford(fight, actor, cost_of(actor, action)):
        return No.NO_ACTIONS
    return reason


def allowed(fight: Fight, actor: Combatant, action: Action) -> bool:
    return why_not(fight, actor, action) == No.REASON


def against_the_rules(fight: Fight, actor: Combatant, action: Action) -> No:
    """Everything but the cost. Each check puts what makes no sense before what can be overruled."""
    kind = action.kind
    if kind == Do.END_TURN:
        return No.REASON
    if action.target != NOBODY and not fight.combatants[action.target].present and not is_aid(kind):
        reason = No.TARGET_GONE
    elif kind <= Do.GRAPPLE:
        reason = _attacking(fight, actor, action)
    elif is_aid(kind):
        reason = _aiding(fight, actor, fight.combatants[action.target], kind)
    elif kind == Do.MOVE or kind == Do.FLEE or kind == Do.EVADE or kind == Do.STAND:
        reason = _moving(fight, actor, action)
    elif kind == Do.ESCAPE or kind == Do.DRAG or kind == Do.RELEASE:
        reason = _wrestling(fight, actor, action)
    elif kind == Do.AIM or kind == Do.SIGHT or kind == Do.OUTMANEUVER:
        reason = _lining_up(fight, actor, action)
    elif kind == Do.RECHARGE or kind == Do.REPAIR:
        reason = _mending(fight, carrier(fight, actor), kind)
    elif kind == Do.BOARD:
        reason = _boarding(fight, actor, fight.combatants[action.target], action.option)
    else:
        reason = _readying(fight, actor, action)
    return No.DOWN if (reason == No.REASON or reason > No.DOWN) and not actor.fighting else reason


def is_aid(kind: Do) -> bool:
    return Do.STABILIZE <= kind <= Do.REVIVE or kind == Do.FORCE_HEAL or kind == Do.REVIVIFY


def has_part(shot: Shot) -> bool:
    target, part = shot.target, shot.part
    if part == Part.BODY:
        return True
    mode = shot.weapon.firing
    if mode.burst > 0 or mode.tow_cable:
        return False
    if (mode.ion or mode.tractor or mode.weaken > 0) and (part == Part.TURRET or part == Part.RIDER):
        return False  # these work on the whole vehicle, so they must meet it at its own scale
    if part == Part.TURRET:
        return target.weapons[shot.turret].turret > 0 and not target.weapons[shot.turret].knocked_out
    if part == Part.RIDER:
        return target.traits.exposed_rider and target.own_crew
    return target.traits.weak_neck if part == Part.NECK else target.traits.joints


def why_not_fire(fight: Fight, actor: Combatant, shot: Shot) -> No:
    """What stops the weapon being used at all, whatever it is pointed at."""
    weapon = shot.weapon
    if weapon.knocked_out or not shot.platform.fighting:
        return No.KNOCKED_OUT
    if weapon.uses == 0:
        return No.USED_UP
    if shot.platform is not actor and actor.station == Station.PASSENGER:
        return No.NOT_AT_A_GUN
    if shot.platform.vehicle and weapon.fired_in_round == fight.round:
        return No.ALREADY_FIRED
    if shot.platform is actor and is_enclosed(fight, actor) and shot.target.aboard != actor.aboard:
        return No.ENCLOSED
    if weapon.needs_brace and not shot.platform.vehicle and not actor.braced:
        return No.NOT_BRACED
    return No.REASON


def _attacking(fight: Fight, actor: Combatant, action: Action) -> No:
    shot = shot_of(fight, actor, action)
    target, weapon = shot.target, shot.weapon
    at_a_point = action.kind == Do.BOMBARD
    if at_a_point and weapon.firing.burst == 0:
        return No.NOT_A_BURST
    if not at_a_point and (target is actor or target is shot.platform):
        return No.SELF
    if not has_part(shot):
        return No.NO_SUCH_PART
    if weapon is actor.hands and (actor.vehicle or (target.vehicle and action.kind == Do.GRAPPLE)):
        return No.A_VEHICLE
    reason = why_not_fire(fight, actor, shot)
    if reason != No.REASON:
        return reason
    metres = distance(actor, action) if at_a_point else distance(actor, target)
    if not within(metres, weapon.long):
        return No.OUT_OF_RANGE
    return No.REASON if at_a_point else _out_of_harms_way(fight, shot)


def _out_of_harms_way(fight: Fight, shot: Shot) -> No:
    target, mode = shot.target, shot.weapon.firing
    if target.health == Health.DEAD:
        return No.TARGET_DEAD
    if is_enclosed(fight, target) and (target.aboard != shot.attacker.aboard or shot.platform.vehicle):
        return No.TARGET_ENCLOSED
    if target.cover == Cover.TOTAL and mode.burst == 0:
        return No.TOTAL_COVER
    if shot.part == Part.JOINT and not is_vulnerable(target):
        return No.NOT_VULNERABLE
    return No.NO_LEGS if mode.tow_cable and not target.traits.cable_vulnerability else No.REASON


def _aiding(fight: Fight, medic: Combatant, patient: Combatant, kind: Do) -> No:
    if patient.vehicle or medic.vehicle:
        return No.A_VEHICLE
    if kind == Do.REVIVIFY:
        reason = _revivifying(fight, medic, patient)
    elif kind == Do.REVIVE:
        reason = _reviving(fight, medic, patient)
    else:
        mends = kind == Do.FORCE_HEAL and medic.traits.dedicated_healer and patient.injuries > 0
        if patient.health == Health.DEAD or (patient.health != Health.DYING and not mends):
            return No.NOT_DYING
        reason = No.REASON
        if kind == Do.MEDPAC and medic.medpacs == 0:
            reason = No.NO_MEDPAC
        elif kind == Do.FORCE_HEAL and not (medic.traits.force_healing or medic.traits.dedicated_healer):
            reason = No.NO_TALENT
    if reason == No.REASON and not within(distance(medic, patient), CLOSE_RANGE):
        return No.OUT_OF_REACH
    return reason


def _reviving(fight: Fight, medic: Combatant, patient: Combatant) -> No:
    if patient.health != Health.DOWN:
        return No.NOT_INCAPACITATED
    if medic.stimpacks == 0:
        return No.NO_STIMPACK
    return No.TOO_SOON if fight.clock - patient.down_since < REVIVE_AFTER_SECONDS else No.REASON


def _revivifying(fight: Fight, medic: Combatant, patient: Combatant) -> No:
    if patient.health != Health.DEAD:
        return No.NOT_DEAD
    if fight.clock - patient.died_at > revivify_window(medic):
        return No.TOO_LATE
    if medic.medpacs < REVIVIFY_MEDPACS:
        return No.NO_MEDPAC
    return No.NO_HERO_POINT if medic.hero_points == 0 else No.REASON


def _moving(fight: Fight, actor: Combatant, action: Action) -> No:
    mover = driven(fight, actor)
    if mover.aboard != NOBODY and not (action.kind == Do.STAND and mover.prone):
        return No.NOT_THE_PILOT
    if action.kind == Do.STAND:
        return No.NOT_PRONE if not mover.prone else No.IMMOBILE if mover.tripped_turns > 0 else No.REASON
    if action.kind == Do.MOVE and distance(mover, action) == 0 and not is_immobile(mover):
        return No.ALREADY
    if is_immobile(mover) or not mover.fighting:
        return No.IMMOBILE
    if mover.grabbing != NOBODY and mover.tractor_rank == 0:
        return No.HOLDING
    too_far = action.kind == Do.MOVE and not within(distance(mover, action), speed(mover))
    return No.TOO_FAR if too_far else No.REASON


def _wrestling(fight: Fight, actor: Combatant, action: Action) -> No:
    if action.kind == Do.ESCAPE:
        return No.NOT_GRABBED if held_for(fight, actor).grabbed_by == NOBODY else No.REASON
    holder = holder_for(fight, actor)
    if holder.grabbing == NOBODY:
        return No.NOT_GRABBING
    if action.kind == Do.RELEASE or holder.tractor_rank > 0:
        return No.REASON
    if holder.aboard != NOBODY:
        return No.ABOARD
    if is_immobile(holder):
        return No.IMMOBILE
    return No.REASON if within(distance(holder, action), speed(holder)) else No.TOO_FAR


def holder_for(fight: Fight, actor: Combatant) -> Combatant:
    """Itself, or the ship whose tractor beam it works."""
    return actor if actor.grabbing != NOBODY else carrier(fight, actor)


def held_for(fight: Fight, actor: Combatant) -> Combatant:
    """Itself, or the vehicle that it pilots."""
    return actor if actor.grabbed_by != NOBODY else driven(fight, actor)


def _lining_up(fight: Fight, actor: Combatant, action: Action) -> No:
    target = fight.combatants[action.target]
    if carrier(fight, target) is carrier(fight, actor):
        return No.SELF
    if action.kind == Do.OUTMANEUVER:
        mover = driven(fight, actor)
        if mover.aboard != NOBODY:
            return No.NOT_THE_PILOT
        if is_immobile(mover):
            return No.IMMOBILE
        return No.TARGET_DEAD if carrier(fight, target).health == Health.DEAD else No.REASON
    if action.kind == Do.SIGHT and not has_sight(fight, actor):
        return No.NO_SIGHT
    if target.health == Health.DEAD:
        return No.TARGET_DEAD
    if is_enclosed(fight, target):
        return No.TARGET_ENCLOSED
    return No.TOTAL_COVER if target.cover == Cover.TOTAL else No.REASON


def has_sight(fight: Fight, actor: Combatant) -> bool:
    for number in range(weapon_count(fight, actor)):
        to_hand = actor.vehicle or number == actor.in_hand or number >= len(actor.weapons)
        if to_hand and weapon_of(fight, actor, number).telescopic:
            return True
    return False


def _mending(fight: Fight, ship: Combatant, kind: Do) -> No:
    if kind == Do.REPAIR:
        return No.REASON if ship.ionized else No.NOT_IONIZED
    if ship.shields >= ship.full_shields:
        return No.SHIELDS_FULL
    if ship.hit_since_turn:
        return No.WAS_HIT
    return No.ALREADY_RECHARGED if ship.recharged_in_round == fight.round else No.REASON


def _boarding(fight: Fight, actor: Combatant, vehicle: Combatant, station: int) -> No:
    if actor.vehicle:
        return No.A_VEHICLE
    if not vehicle.vehicle:
        return No.NOT_A_VEHICLE
    if vehicle.health != Health.UP:
        return No.TARGET_GONE
    if actor.aboard == vehicle.index and actor.station == station:
        return No.ALREADY
    if is_immobile(actor):
        return No.IMMOBILE
    if actor.grabbing != NOBODY:
        return No.HOLDING
    if not within(distance(actor, vehicle), BOARDING_RANGE):
        return No.OUT_OF_REACH
    piloted = vehicle.pilot != NOBODY and fight.combatants[vehicle.pilot].fighting
    if vehicle.side != actor.side and (piloted or vehicle.own_crew):
        return No.ENEMY_VEHICLE
    return No.SEAT_TAKEN if station == Station.PILOT and piloted else No.REASON


def _readying(fight: Fight, actor: Combatant, action: Action) -> No:
    kind = action.kind
    if kind == Do.PUSH:
        return (
            No.EXHAUSTED
            if actor.fatigue >= EXHAUSTED
            else No.ALREADY_PUSHED
            if actor.push != Push.NONE
            else No.REASON
        )
    if kind == Do.BOOST:
        return No.NO_TALENT if actor.traits.force_boost == 0 else No.REASON
    if kind == Do.LEAVE:
        return No.NOT_ABOARD if actor.aboard == NOBODY else No.REASON
    if kind == Do.SWITCH_MODE:
        return No.ALREADY if weapon_of(fight, actor, action.weapon).mode == action.option else No.REASON
    if kind == Do.TAKE_COVER:
        return No.NOT_THE_PILOT if driven(fight, actor).aboard != NOBODY else No.REASON
    if kind == Do.WORK:
        near = action.target == NOBODY or within(
            distance(actor, fight.combatants[action.target]), CLOSE_RANGE
        )
        return No.REASON if near else No.OUT_OF_REACH
    if actor.vehicle or (kind == Do.DRAW and action.weapon >= len(actor.weapons)):
        return No.A_VEHICLE
    if kind == Do.DROP and (actor.in_hand == NOBODY or len(actor.weapons) == 0):
        return No.EMPTY_HANDED
    already = (kind == Do.DRAW and action.weapon == actor.in_hand) or (kind == Do.GO_PRONE and actor.prone)
    return No.ALREADY if already or (kind == Do.BRACE and actor.braced) else No.REASON
