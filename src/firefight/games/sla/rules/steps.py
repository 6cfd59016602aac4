"""Breaks an order down into the actions of single phases, and says what each costs and when it comes."""

from enum import IntEnum

from firefight.core.state import NOBODY
from firefight.games.sla.rules.gear import hands_are_full, held_grenade, needs_drawing, weapon_of
from firefight.games.sla.rules.movement import is_closing, must_get_up
from firefight.games.sla.state import Combatant, Do, Fight, Kind, Order, Weapon


class Stage(IntEnum):
    """The steps of the sequence in which an acting phase can be spent."""

    DEFENSIVE = 0
    RANGED = 1
    MELEE = 2
    OTHER = 3


class Step(IntEnum):
    """Saved in fight files. Those before `FIRE` only make ready."""

    DONE = 0
    STAND = 1
    PUT_AWAY = 2
    DRAW = 3
    RELOAD = 4
    FIRE_MODE = 5
    BEAR = 6
    AIM = 7
    PRIME = 8

    FIRE = 20
    STRIKE = 21
    SUPPRESS = 22
    THROW = 23
    DEFEND = 24
    INJECT = 25
    CALCULATE = 26
    ACT = 27
    FLEE = 28

    # These go on until something ends them.
    WATCH = 40
    CLOSE_IN = 41
    FIRST_AID = 42
    WAIT = 43


def stage_of(fight: Fight, who: Combatant) -> Stage:
    """Making a weapon ready comes with the attack that it is for."""
    kind = who.order.kind
    if Do.POSTURE <= kind <= Do.DIVE or must_get_up(fight, who):
        return Stage.DEFENSIVE
    if kind == Do.ATTACK and weapon_of(who, who.order.item).kind == Kind.MELEE:
        return Stage.MELEE
    return Stage.RANGED if Do.ATTACK <= kind <= Do.FIRE_MODE else Stage.OTHER


def next_step(fight: Fight, who: Combatant) -> Step:
    kind = who.order.kind
    if Do.POSTURE <= kind <= Do.DIVE:
        return Step.DEFEND
    if must_get_up(fight, who):
        return Step.STAND
    if kind == Do.NOTHING:
        return Step.DONE
    if kind == Do.THROW or kind == Do.PRIME:
        return _with_grenade(who, who.order)
    if kind <= Do.DRAW:
        return _with_weapon(fight, who, who.order)
    if kind == Do.PUT_AWAY:
        return Step.PUT_AWAY if hands_are_full(who) else Step.DONE
    if is_closing(fight, who):
        return Step.CLOSE_IN
    if Do.BLAST <= kind <= Do.EBB:
        return Step.CALCULATE
    if kind <= Do.INJECT:
        return Step.FIRST_AID if kind == Do.FIRST_AID else Step.INJECT
    return Step.ACT if kind == Do.OWN else Step.WAIT if kind == Do.WAIT else Step.FLEE


def _with_grenade(who: Combatant, order: Order) -> Step:
    if held_grenade(who) != NOBODY:
        return Step.THROW if order.kind == Do.THROW else Step.DONE
    return Step.DRAW if needs_drawing(who, order.item) and who.grenade_out != order.item else Step.PRIME


def _with_weapon(fight: Fight, who: Combatant, order: Order) -> Step:
    weapon = weapon_of(who, order.item)
    if needs_drawing(who, order.item) and who.grenade_out != order.item:
        return Step.PUT_AWAY if hands_are_full(who) and weapon.kind != Kind.GRENADE else Step.DRAW
    if order.kind == Do.DRAW:
        return Step.DONE
    if weapon.kind == Kind.MELEE:
        return Step.CLOSE_IN if is_closing(fight, who) else Step.STRIKE
    return _with_gun(who, order, weapon)


def _with_gun(who: Combatant, order: Order, gun: Weapon) -> Step:
    if order.kind == Do.RELOAD or (gun.rounds == 0 and order.kind != Do.FIRE_MODE):
        return Step.RELOAD
    if order.option > 0 and gun.rof != order.option:
        return Step.FIRE_MODE
    if order.kind == Do.FIRE_MODE:
        return Step.DONE
    if order.kind == Do.SUPPRESS or order.kind == Do.OVERWATCH:
        return Step.SUPPRESS if order.kind == Do.SUPPRESS else Step.WATCH
    if who.bearing != order.target:
        return Step.BEAR
    if who.aims < order.aims:
        return Step.AIM
    return Step.FIRE if order.kind == Do.ATTACK else Step.DONE


def cost_of(fight: Fight, who: Combatant, step: Step) -> int:
    """In acting phases, before any DEX roll."""
    costs = fight.tables.costs
    if step == Step.FIRE or step == Step.SUPPRESS or step == Step.STRIKE:
        return costs.strike if step == Step.STRIKE else costs.fire
    if step == Step.BEAR or step == Step.AIM:
        return costs.bear if step == Step.BEAR else costs.aim
    if step == Step.DRAW or step == Step.PUT_AWAY:
        return costs.draw if step == Step.DRAW else costs.put_away
    if step == Step.RELOAD or step == Step.FIRE_MODE:
        return costs.reload if step == Step.RELOAD else costs.change_fire_mode
    if step == Step.PRIME or step == Step.THROW:
        return costs.prime if step == Step.PRIME else costs.throw
    if step == Step.INJECT or step == Step.CALCULATE:
        return costs.inject if step == Step.INJECT else costs.calculate
    if step == Step.STAND or step == Step.DEFEND:
        return costs.change_stance
    return who.order.option if step == Step.ACT else costs.flee if step == Step.FLEE else 1
