"""Who backs away from a blade, and so whom a blade can never catch."""

from firefight.core.seldom import seldom
from firefight.core.space import distance, is_near
from firefight.core.space.sight import cover_between
from firefight.core.space.sightings import is_spotted
from firefight.core.state import NOBODY, Tactic
from firefight.core.terrain import Cover
from firefight.games.sins.rules.checks import at_the_controls
from firefight.games.sins.rules.crews import carrier, driven
from firefight.games.sins.rules.movement import speed
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import CLOSE_RANGE, Combatant, Fight
from firefight.games.sins.state.briefing import Ground
from firefight.games.sins.tactics import presets


def pace(fight: Fight, who: Combatant) -> float:
    """Metres a round when it only moves. One who is held is expected to get free."""
    mover = driven(fight, who)
    if mover.aboard != NOBODY or mover.immobile:
        return 0.0
    metres = mover.speed if mover.is_immobile else speed(mover)
    return metres if mover.staggered else 2 * metres


def has_cover(fight: Fight, who: Combatant, threat: Combatant) -> bool:
    return who.cover != Cover.NONE or cover_between(fight, threat, who).cover != Cover.NONE


def looming_blade(fight: Fight, actor: Combatant) -> int:
    """An enemy with a close weapon that could reach it next turn, or `NOBODY`."""
    return _blade_in_reach(fight, actor) if fight.may_have_blades else NOBODY


@seldom
def _blade_in_reach(fight: Fight, actor: Combatant) -> int:
    for other in fight.combatants:
        if other.side != actor.side and other.fighting and 0 <= other.in_hand < len(other.weapons):
            blade = other.weapons[other.in_hand].close
            if blade and could_charge(other, actor) and is_spotted(fight, other, actor.side):
                return other.index
    return NOBODY


def could_charge(who: Combatant, target: Combatant) -> bool:
    return is_near(who, target, speed(who) + CLOSE_RANGE)


def gives_ground(fight: Fight, who: Combatant, blade: Combatant) -> bool:
    """A shooter does if that puts it out of reach, and costs it no cover or brace."""
    ground, mover = presets.ground(who), driven(fight, who)
    stands = ground == Ground.HOLD or ground == Ground.CLOSE or who.tactic == Tactic.TRADE
    if stands or mover.aboard != NOBODY or any(weapon.close for weapon in who.weapons):
        return False
    gets_clear = distance(who, blade) + speed(mover) > speed(blade) + CLOSE_RANGE
    return ground == Ground.KEEP_OFF or (gets_clear and not has_cover(fight, mover, blade) and not who.braced)


def is_a_vain_chase(fight: Fight, shot: Shot) -> bool:
    return shot.weapon.close and _keeps_ahead(fight, carrier(fight, shot.target), shot.attacker)


@seldom
def _keeps_ahead(fight: Fight, target: Combatant, blade: Combatant) -> bool:
    """With the Move that it has left after firing. On a map, someone on foot can be cornered."""
    if could_charge(blade, target) or not (target.vehicle or fight.map.is_open_ground):
        return False
    driver = at_the_controls(fight, target)
    if target.staggered or driver.staggered or not driver.acts or speed(target) < pace(fight, blade):
        return False
    is_armed = any(weapon.uses != 0 and not weapon.knocked_out for weapon in target.weapons)
    return is_armed and not blade.prone and gives_ground(fight, driver, blade)
