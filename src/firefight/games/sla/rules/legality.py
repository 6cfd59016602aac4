"""The one check of whether an order makes sense. Commands, buttons, tactics and the clock all ask it."""

from enum import IntEnum

from firefight.core.space import Point, distance, within
from firefight.core.state import NOBODY, UNLIMITED, Health
from firefight.games.sla.rules.ebb import flux_cost
from firefight.games.sla.rules.gear import (
    hands_are_full,
    has_arms_for,
    held_grenade,
    is_lame,
    next_clip,
    weapon_of,
)
from firefight.games.sla.rules.grenades import free_slot, mark_of
from firefight.games.sla.rules.medicine import hits_to_mend
from firefight.games.sla.rules.modifiers import Band, aim_limit, band_of, in_reach
from firefight.games.sla.rules.orders import is_hostile
from firefight.games.sla.state import Combatant, Do, Fight, Kind, Order, Part, Weapon


class No(IntEnum):
    """Why not, named to read in the log. The GM can overrule any from `TARGET_DEAD` on."""

    REASON = 0
    OUT_OF_THE_FIGHT = 1
    TARGET_GONE = 2
    OWN_TARGET = 3
    NOT_A_GUN = 4
    NOT_A_GRENADE = 5
    NO_CLIP = 6
    NOTHING_IN_HAND = 7
    ALREADY_SO = 8
    NOTHING_TO_HEAL = 9
    TOO_MANY_GRENADES = 10
    PATIENT_DEAD = 11

    TARGET_DEAD = 30
    OUT_OF_RANGE = 31
    OUT_OF_REACH = 32
    OUT_OF_AMMUNITION = 33
    USELESS_ARM = 34
    USELESS_LEG = 35
    WEAPON_LEFT_BEHIND = 36
    TOO_MANY_AIMS = 37
    CALLED_WITHOUT_AIM = 38
    NO_SUCH_FIRE_MODE = 39
    NOT_AUTOMATIC = 40
    NO_FIRING_STANCE = 41
    NO_DOSES = 42
    NO_EBB = 43
    TOO_LITTLE_FLUX = 44


def why_not(fight: Fight, who: Combatant, order: Order) -> No:
    """`No.REASON` when nothing is against it. Each check puts what cannot be overruled first."""
    kind = order.kind
    if not who.fighting:
        return No.OUT_OF_THE_FIGHT
    if order.target != NOBODY and not fight.combatants[order.target].present:
        return No.TARGET_GONE
    if is_hostile(kind) and order.target == who.index:
        return No.OWN_TARGET
    if kind == Do.THROW or kind == Do.PRIME:
        return _grenade(fight, who, order)
    if Do.ATTACK <= kind <= Do.DRAW:
        return _weapon(fight, who, order)
    if Do.PUT_AWAY <= kind <= Do.DIVE:
        return _stance(who, order)
    if Do.FIRST_AID <= kind <= Do.EBB:
        reason = No.REASON if kind == Do.EBB else _on_someone(fight, who, order)
        return _flux(fight, who, order) if reason == No.REASON and kind >= Do.BLAST else reason
    return No.USELESS_LEG if kind == Do.FLEE and is_lame(who) else No.REASON


def stands(order: Order, reason: No) -> bool:
    return reason == No.REASON or (order.forced and reason >= No.TARGET_DEAD)


def why_not_wield(fight: Fight, who: Combatant, weapon: Weapon) -> No:
    if not has_arms_for(who, weapon):
        return No.USELESS_ARM
    if weapon.dropped and not within(distance(who, weapon), fight.tables.ranges.reach):
        return No.WEAPON_LEFT_BEHIND
    return No.REASON


def is_spent(weapon: Weapon) -> bool:
    return weapon.rounds == 0 and (weapon.kind == Kind.GRENADE or next_clip(weapon) == NOBODY)


def _weapon(fight: Fight, who: Combatant, order: Order) -> No:
    weapon, reason = weapon_of(who, order.item), No.REASON
    if order.kind == Do.DRAW:
        if order.item == who.in_hand or order.item == who.grenade_out or weapon.natural:
            return No.ALREADY_SO
    elif weapon.kind == Kind.GUN:
        reason = _loading(order, weapon) if order.kind >= Do.RELOAD else _firing(fight, who, order, weapon)
    elif order.kind != Do.ATTACK or weapon.kind == Kind.GRENADE:
        return No.NOT_A_GUN
    elif not order.closes and not _can_reach(fight, who, order):
        reason = No.OUT_OF_REACH
    if (
        reason == No.REASON
        and order.target != NOBODY
        and fight.combatants[order.target].health == Health.DEAD
    ):
        return No.TARGET_DEAD
    return why_not_wield(fight, who, weapon) if reason == No.REASON else reason


def _can_reach(fight: Fight, who: Combatant, order: Order) -> bool:
    return in_reach(fight, who, fight.combatants[order.target])


def _loading(order: Order, gun: Weapon) -> No:
    if order.kind == Do.FIRE_MODE:
        return No.ALREADY_SO if gun.rof == order.option else _fire_mode(order, gun)
    if gun.clip == UNLIMITED and gun.loaded == order.option:
        return No.NO_CLIP
    if gun.rounds == gun.clip and gun.loaded == order.option:
        return No.ALREADY_SO
    return No.OUT_OF_AMMUNITION if gun.ammo[order.option].clips == 0 else No.REASON


def _fire_mode(order: Order, gun: Weapon) -> No:
    for rof in gun.rofs:
        if order.option == 0 or order.option == rof or order.option == gun.rof:
            return No.REASON
    return No.NO_SUCH_FIRE_MODE


def _firing(fight: Fight, who: Combatant, order: Order, gun: Weapon) -> No:
    x, y = mark_of(fight, order)
    if band_of(fight, gun, distance(who, Point(x, y))) == Band.TOO_FAR:
        return No.OUT_OF_RANGE
    if is_spent(gun):
        return No.OUT_OF_AMMUNITION
    if order.aims > aim_limit(fight, who):
        return No.TOO_MANY_AIMS
    if order.part > Part.TORSO and order.aims == 0 and (who.bearing != order.target or who.aims == 0):
        return No.CALLED_WITHOUT_AIM
    if order.kind == Do.SUPPRESS and (order.option if order.option > 0 else gun.rof) < 2:
        return No.NOT_AUTOMATIC
    return _fire_mode(order, gun)


def _grenade(fight: Fight, who: Combatant, order: Order) -> No:
    weapon, primed = weapon_of(who, order.item), held_grenade(who) != NOBODY
    if weapon.kind != Kind.GRENADE:
        return No.NOT_A_GRENADE
    if primed and order.kind == Do.PRIME:
        return No.ALREADY_SO
    if not primed and free_slot(who) == NOBODY:
        return No.TOO_MANY_GRENADES
    if not primed and is_spent(weapon):
        return No.OUT_OF_AMMUNITION
    x, y = mark_of(fight, order)
    if order.kind == Do.THROW and not within(distance(who, Point(x, y)), weapon.range):
        return No.OUT_OF_RANGE
    return why_not_wield(fight, who, weapon)


def _stance(who: Combatant, order: Order) -> No:
    kind = order.kind
    if kind == Do.PUT_AWAY:
        return No.REASON if hands_are_full(who) else No.NOTHING_IN_HAND
    if kind == Do.STANCE:
        return No.ALREADY_SO if who.firing_stance else No.REASON
    if kind == Do.BRACE:
        return No.ALREADY_SO if who.rest else No.REASON if who.firing_stance else No.NO_FIRING_STANCE
    if kind == Do.TAKE_COVER:
        return No.ALREADY_SO if who.cover == order.option else No.REASON
    if kind == Do.POSTURE and who.posture == order.option:
        return No.ALREADY_SO
    return No.USELESS_LEG if is_lame(who) else No.REASON


def _on_someone(fight: Fight, who: Combatant, order: Order) -> No:
    target = fight.combatants[order.target]
    if order.kind == Do.BLAST:
        if target.health == Health.DEAD:
            return No.TARGET_DEAD
        return No.REASON if within(distance(who, target), fight.tables.fan.blast_range) else No.OUT_OF_RANGE
    if target.health == Health.DEAD:
        return No.PATIENT_DEAD
    if (
        order.kind != Do.INJECT
        and target.wounds == 0
        and (order.kind != Do.HEAL or hits_to_mend(target) == 0)
    ):
        return No.NOTHING_TO_HEAL
    if order.kind == Do.INJECT and who.drugs[order.item].doses == 0:
        return No.NO_DOSES
    return No.REASON if order.closes or _can_reach(fight, who, order) else No.OUT_OF_REACH


def _flux(fight: Fight, who: Combatant, order: Order) -> No:
    if order is who.calculated:
        return No.REASON  # it has been paid for
    if who.full_flux == 0 and who.flux == 0:
        return No.NO_EBB
    return No.TOO_LITTLE_FLUX if who.flux < flux_cost(fight, order) else No.REASON
