"""Rough worth of a shot, from the rules' own numbers. It decides what to try, never what happens.

Worth is about the share of a takedown that the shot can be expected to bring, and 0 only if it is futile.
"""

from firefight.core.state import NOBODY, Tactic
from firefight.core.table import GLANCE
from firefight.games.sins.rules.attack import Hit, judge, multiattack_bonus
from firefight.games.sins.rules.burst import GROUND_ZERO_DC
from firefight.games.sins.rules.checks import at_the_controls, handling
from firefight.games.sins.rules.contests import FALL_DC
from firefight.games.sins.rules.damage import shields_up, toughness
from firefight.games.sins.rules.defense import defense_against, dodge
from firefight.games.sins.rules.efforts import AIM_BONUS, SIGHT_BONUS
from firefight.games.sins.rules.hits import CRIT_BONUS, crit_injures, damage_dc, is_impervious
from firefight.games.sins.rules.shot import (
    Part,
    Shot,
    firer_bonus,
    gate_is_open,
    scale_shift,
    target_bonus,
    unscaled_rank,
)
from firefight.games.sins.rules.state import Combatant, Fight, Mode

# What each rung of the ladder adds, in hundredths of a takedown.
INJURY = 12
DAZE = 4
STAGGER = 30
FALL = 54
_PER_POINT = 1 / (100 * 20)  # of those, on one face of the save

SHIELD_RANK = 0.03
SOFTENING = 0.1  # of a hold or a Weaken, which only help the next shot
TURRET = 0.3  # of what the same failure would be worth on the hull
_LEAST_MENACE = 0.3
_WORST_EVASION = 9  # below the middling roll that a glance sees


def needed_face(fight: Fight, shot: Shot, metres: float) -> int:
    bonus = firer_bonus(shot, metres, GLANCE)
    if shot.weapon.firing.burst > 0:
        return GROUND_ZERO_DC - bonus
    return defense_against(fight, shot, GLANCE) - bonus - target_bonus(fight, shot, GLANCE)


def needed_with_aim(fight: Fight, shot: Shot, metres: float) -> int:
    """With the best aim that the attacker's tactic could take."""
    attacker = shot.attacker
    aim = 0 if attacker.tactic == Tactic.TRADE else SIGHT_BONUS if shot.weapon.telescopic else AIM_BONUS
    taken = attacker.aim_bonus if attacker.aim_at == shot.target.index else 0
    return needed_face(fight, shot, metres) - max(0, aim - taken)


def menace(who: Combatant) -> float:
    """How much it matters to stop it, by the weapon in its hands. A trooper with a rifle is about 1."""
    if not 0 <= who.in_hand < len(who.weapons) or who.weapons[who.in_hand].uses == 0:
        return _LEAST_MENACE
    weapon = who.weapons[who.in_hand]
    mode = weapon.firing
    damage = mode.damage + (2 if mode.multiattack else 0) + (who.strength if mode.strength_based else 0)
    return max(_LEAST_MENACE, max(0, weapon.attack + 10) * (damage + 2) * (1 / 120))


def faces_from(needed: int) -> int:
    return min(20, max(0, 21 - needed))


def worth(fight: Fight, shot: Shot, needed: int, softened: int) -> float:
    """To its own target. `softened` is Toughness that the target might be made to lose first."""
    mode, target = shot.weapon.firing, shot.target
    if mode.tow_cable:
        return _of_cable(fight, shot)
    if mode.burst > 0:
        return max(1, faces_from(needed)) / 20 * of_blast(fight, shot, softened)
    if target.evasive and target.vehicle and needed > 20:
        needed = max(20, needed - _WORST_EVASION)
    faces = faces_from(needed)
    if faces == 0 and judge(20, 20 - needed, shot.weapon.crit_from, fight.rulings) == Hit.MISS:
        return 0.0
    if only_softens(mode):
        softening, rank = max(1, faces) / 20 * _of_softening(fight, shot), mode.linked
        if rank == 0:
            return softening
    else:
        softening, rank = 0.0, max(unscaled_rank(shot, GLANCE), mode.linked)
    return softening + _of_hit(fight, shot, rank, needed, softened)


def only_softens(mode: Mode) -> bool:
    """Whether it does no Damage, leaving aside any that is Linked."""
    return mode.ion or mode.tractor or (mode.weaken > 0 and mode.damage == 0)


def of_blast(fight: Fight, shot: Shot, softened: int) -> float:
    """To a target that is caught in it."""
    rank = unscaled_rank(shot, GLANCE)
    if shot.weapon.firing.ion:
        return _of_softening(fight, shot)
    if not _bites(fight, shot, rank):
        return 0.0
    shortfall = _shortfall(fight, shot, rank) + softened
    dives = faces_from(20 + rank - dodge(fight, shot.target, GLANCE)) / 20
    halved = _of_save(shot, shortfall - rank + rank // 2) if _bites(fight, shot, rank // 2) else 0
    return (dives * halved + (1 - dives) * _of_save(shot, shortfall)) * _PER_POINT


def _bites(fight: Fight, shot: Shot, rank: int) -> bool:
    return gate_is_open(fight, shot, rank) and not is_impervious(shot, rank)


def _shortfall(fight: Fight, shot: Shot, rank: int) -> int:
    """The DC less the target's bonus: the save fails on any face below this."""
    saves = toughness(fight, shot.target, shot.part, shot.weapon.firing.penetrating, GLANCE)
    return damage_dc(shot, rank, False, 0, GLANCE) - saves


def _of_hit(fight: Fight, shot: Shot, rank: int, needed: int, softened: int) -> float:
    mode, target = shot.weapon.firing, shot.target
    if not _bites(fight, shot, rank):
        return 0.0
    shortfall = _shortfall(fight, shot, rank) + softened
    if shot.part == Part.TURRET:
        turret = target.weapons[shot.turret]
        shortfall = damage_dc(shot, rank, False, 0, GLANCE) - turret.turret + turret.turret_injuries
    if mode.multiattack:
        shortfall += multiattack_bonus(20, 20 - needed, fight.rulings)
    faces = faces_from(needed)
    total = max(1, faces) * _of_save(shot, shortfall)
    if faces > 0 and not (shot.attacker.minion and target.player):
        injures = shot.part != Part.TURRET and crit_injures(fight, shot)
        crits = min(faces, 21 - shot.weapon.crit_from)
        total += crits * INJURY * (20 if injures else _faces_below(shortfall + CRIT_BONUS - 1))
    return total * (_PER_POINT / 20) * (TURRET if shot.part == Part.TURRET else 1.0)


def _of_save(shot: Shot, shortfall: int) -> int:
    """Counts the faces that fail by at least each rung. The wounded are worth more, as they fall sooner."""
    fells = shortfall - (10 if shot.target.staggered or shot.part == Part.NECK else 15)
    return (
        INJURY * _faces_below(shortfall - 1)
        + DAZE * _faces_below(shortfall - 5)
        + STAGGER * _faces_below(shortfall - 10)
        + FALL * _faces_below(fells)
    )


def _faces_below(count: int) -> int:
    return min(20, max(0, count))


def _of_softening(fight: Fight, shot: Shot) -> float:
    mode, target = shot.weapon.firing, shot.target
    rank = unscaled_rank(shot, GLANCE) if mode.tractor or mode.ion else mode.weaken
    if not gate_is_open(fight, shot, rank):
        return 0.0
    if mode.tractor:
        free = shot.platform.grabbing == NOBODY and target.grabbed_by == NOBODY
        return SOFTENING if free and target.evasive else 0.0
    fails = _faces_below(9 + rank + scale_shift(shot) - target.fort) / 20
    if mode.ion:
        return fails * SHIELD_RANK * shields_up(fight, target)
    return fails * SOFTENING if target.weakened < rank + scale_shift(shot) else 0.0


def _of_cable(fight: Fight, shot: Shot) -> float:
    walker = shot.target
    if not walker.traits.cable_vulnerability or walker.tripped_turns > 0:
        return 0.0
    edge = at_the_controls(fight, shot.platform).skills.pilot
    edge -= at_the_controls(fight, walker).skills.pilot + handling(fight, walker)
    trips = 0.0 if edge < -14 else min(0.95, max(0.02, 0.3 + edge / 22))
    fall = _of_save(shot, FALL_DC - toughness(fight, walker, Part.BODY, 0, GLANCE))
    return trips * (SOFTENING + fall * _PER_POINT)
