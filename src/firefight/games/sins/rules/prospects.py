"""Rough scores of a shot, from the rules' own numbers. They decide what to try, never what happens."""

from firefight.core.state import Tactic, distance, within
from firefight.core.table import GLANCE
from firefight.games.sins.rules.attack import Hit, judge
from firefight.games.sins.rules.burst import GROUND_ZERO_DC
from firefight.games.sins.rules.crews import is_enclosed, platform_of, weapon_count, weapon_of
from firefight.games.sins.rules.damage import toughness
from firefight.games.sins.rules.defense import defense_against
from firefight.games.sins.rules.efforts import AIM_BONUS, SIGHT_BONUS
from firefight.games.sins.rules.hits import crit_injures, damage_dc, is_impervious
from firefight.games.sins.rules.shot import (
    Shot,
    firer_bonus,
    gate_is_open,
    plain_shot,
    strongest_rank,
    target_bonus,
)
from firefight.games.sins.rules.state import Combatant, Fight


def is_target(fight: Fight, actor: Combatant, other: Combatant) -> bool:
    """An enemy worth attacking: not an empty vehicle, and not someone shut inside one."""
    if other.side == actor.side or not other.fighting or is_enclosed(fight, other):
        return False
    if other.acts:
        return True
    for member in fight.combatants:
        if member.aboard == other.index and member.fighting:
            return True
    return False


def needed_face(fight: Fight, shot: Shot, metres: float) -> int:
    bonus = firer_bonus(shot, metres, GLANCE)
    if shot.weapon.firing.burst > 0:
        return GROUND_ZERO_DC - bonus
    return defense_against(fight, shot, GLANCE) - bonus - target_bonus(fight, shot, GLANCE)


def save_shortfall(fight: Fight, shot: Shot, critical: bool) -> int:
    """The DC less the target's bonus: a save fails on any face below this."""
    multiattack = 2 if shot.weapon.firing.multiattack and critical else 0
    dc = damage_dc(shot, strongest_rank(shot), critical, multiattack, GLANCE)
    return dc - toughness(fight, shot.target, shot.part, shot.weapon.firing.penetrating, GLANCE)


def can_matter(fight: Fight, shot: Shot) -> bool:
    mode, rank = shot.weapon.firing, strongest_rank(shot)
    if mode.tow_cable:
        return shot.target.traits.cable_vulnerability
    if not gate_is_open(fight, shot, rank):
        return False
    return mode.ion or mode.tractor or mode.weaken > 0 or not is_impervious(shot, rank)


def promise(fight: Fight, shot: Shot, metres: float) -> float:
    """About the chance to hit, times how badly the save would fail. 0 is hopeless."""
    mode, target = shot.weapon.firing, shot.target
    if not can_matter(fight, shot):
        return 0.0
    if mode.tow_cable:
        return 0.0 if target.tripped_turns > 0 else 5.0
    needed = needed_face(fight, shot, metres)
    if judge(20, 20 - needed, shot.weapon.crit_from, fight.rulings) == Hit.MISS and mode.burst == 0:
        return 0.001  # worth closing in or aiming for
    hits = min(20, max(1, 21 - needed)) / 20
    if mode.tractor:
        return hits * (1.0 if shot.platform.grabbing < 0 and target.grabbed_by < 0 else 0.0)
    if mode.ion:
        return hits * (target.shields / 2 if target.shields_off_turns == 0 else 0.0)
    shortfall = save_shortfall(fight, shot, False)
    if shortfall <= 1:
        return 0.01 if _crit_can_hurt(fight, shot) else 0.0
    return hits * (shortfall * shortfall / 40 if shortfall < 20 else min(20, shortfall - 10))


def could_ever_hurt(fight: Fight, shot: Shot) -> bool:
    """Errs toward yes: it grants the best range, aim and luck that the attacker's tactic could get."""
    mode, target = shot.weapon.firing, shot.target
    if shot.weapon.uses == 0 or shot.weapon.knocked_out or mode.tractor or not can_matter(fight, shot):
        return False
    stands_still = shot.attacker.tactic == Tactic.TRADE and target.tactic == Tactic.TRADE
    metres = distance(shot.platform, target) if stands_still else 0.0
    if not within(metres, shot.weapon.long):
        return False
    if mode.tow_cable or mode.ion or mode.weaken > 0:
        return True
    if mode.burst == 0 and not _could_ever_hit(fight, shot, metres):
        return False
    return _crit_can_hurt(fight, shot) or (fight.rulings.shields_first_hit and target.shields > 0)


def anyone_can_be_hurt(fight: Fight) -> bool:
    for actor in fight.combatants:
        for other in fight.combatants:
            if actor.acts and is_target(fight, actor, other) and can_hurt(fight, actor, other):
                return True
    return False


def can_hurt(fight: Fight, actor: Combatant, target: Combatant) -> bool:
    found = False
    for number in range(weapon_count(fight, actor)):
        weapon = weapon_of(fight, actor, number)
        shot, mode = plain_shot(actor, platform_of(fight, actor, number), weapon, target), weapon.mode
        for other_mode in range(len(weapon.modes)):
            weapon.mode = other_mode
            tried = other_mode == mode or actor.tactic != Tactic.TRADE
            found = found or (tried and could_ever_hurt(fight, shot))
        weapon.mode = mode
    return found


def _could_ever_hit(fight: Fight, shot: Shot, metres: float) -> bool:
    target = shot.target
    if target.evasive or target.prone or len(target.effects) > 0 or len(shot.attacker.effects) > 0:
        return True  # these pass
    aim = 0 if shot.attacker.tactic == Tactic.TRADE else SIGHT_BONUS if shot.weapon.telescopic else AIM_BONUS
    margin = 20 + aim - needed_face(fight, shot, metres)
    return judge(20, margin, shot.weapon.crit_from, fight.rulings) != Hit.MISS


def _crit_can_hurt(fight: Fight, shot: Shot) -> bool:
    crits = shot.weapon.firing.burst == 0
    return save_shortfall(fight, shot, crits) > 1 or (crits and crit_injures(fight, shot))
