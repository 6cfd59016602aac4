"""Rough worth of a shot, from the rules' own numbers. It decides what to try, never what happens.

Worth is about the share of a takedown that the shot can be expected to bring, and 0 only if it is futile.
"""

from firefight.core.space import distance
from firefight.core.state import NOBODY, Tactic
from firefight.core.table import GLANCE
from firefight.games.sins.actions.efforts import AIM_BONUS, SIGHT_BONUS
from firefight.games.sins.rules.attack import MULTIATTACK_BONUS, Hit, can_crit, judge, multiattack_bonus
from firefight.games.sins.rules.burst import GROUND_ZERO_DC, dive_dc, dodge_save_bonus, halved
from firefight.games.sins.rules.checks import fort_bonus, save_face
from firefight.games.sins.rules.damage import (
    BASE_DC,
    margin_for,
    margin_to_fell,
    shields_up,
    toughness,
    turret_toughness,
)
from firefight.games.sins.rules.defense import defense_against, deflects
from firefight.games.sins.rules.equipment import attack_with
from firefight.games.sins.rules.hits import CRIT_BONUS, crit_injures, damage_dc, fort_dc, is_impervious
from firefight.games.sins.rules.shot import (
    Shot,
    crit_from,
    firer_bonus,
    gate_is_open,
    penetration,
    scale_shift,
    target_bonus,
    unscaled_rank,
)
from firefight.games.sins.rules.tow_cable import FALL_DC, flying, footing, trips
from firefight.games.sins.state import Combatant, Fight, Mode, Part

FACES = 20
# What each rung of the ladder adds, in hundredths of a takedown.
INJURY = 12
DAZE = 4
STAGGER = 30
FALL = 54
_PER_POINT = 1 / (100 * FACES)  # of those, on one face of the save
SHIELD_RANK = 0.03
SOFTENING = 0.1  # of a hold or a Weaken, which only help the next shot
TURRET = 0.3  # of what the same failure would be worth on the hull
_LEAST_MENACE = 0.3


def needed_face(fight: Fight, shot: Shot, metres: float) -> int:
    bonus = firer_bonus(shot, metres, GLANCE)
    if shot.weapon.firing.burst > 0:
        return GROUND_ZERO_DC - bonus
    return (
        defense_against(fight, shot, deflects(shot, GLANCE), GLANCE)
        - bonus
        - target_bonus(fight, shot, metres, GLANCE)
    )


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
    damage = mode.damage + (who.strength if mode.strength_based else 0)
    damage += MULTIATTACK_BONUS if mode.multiattack else 0
    return max(_LEAST_MENACE, max(0, attack_with(who, weapon, GLANCE) + 10) * (damage + 2) * (1 / 120))


def hitting_faces(fight: Fight, needed: int) -> int:
    """Only the two ends of the die have rules of their own."""
    between = min(FACES - 2, max(0, FACES - needed))
    return between + _hits(fight, 1, needed) + _hits(fight, FACES, needed)


def _hits(fight: Fight, face: int, needed: int) -> int:
    return 0 if judge(face, face - needed, FACES, fight.rulings) == Hit.MISS else 1


def failing_faces(fight: Fight, shortfall: int, margin: int = 1) -> int:
    """Those on which a save fails by the margin or more. `shortfall` is its DC less its bonus."""
    highest = shortfall - margin
    return min(FACES - 1, max(0, highest)) + (1 if save_face(fight, FACES, GLANCE) <= highest else 0)


def worth(fight: Fight, shot: Shot, needed: int, softened: int = 0) -> float:
    """To its own target. `softened` is Toughness that the target might be made to lose first."""
    mode, target = shot.weapon.firing, shot.target
    if mode.tow_cable:
        return _of_cable(fight, shot)
    if mode.burst > 0:
        return landing_chance(fight, needed) * of_blast(fight, shot, softened)
    if target.evasive and target.vehicle and needed > FACES:
        # A glance sees a middling evasion, and the die could be a 1.
        needed = max(FACES, needed - GLANCE.roll(FACES, "", target) + 1)
    faces = hitting_faces(fight, needed)
    if faces == 0:
        return 0.0
    if not only_softens(mode):
        return _of_hit(fight, shot, max(unscaled_rank(shot, GLANCE), mode.linked), needed, softened)
    softening = faces / FACES * _of_softening(fight, shot)
    return softening + (_of_hit(fight, shot, mode.linked, needed, softened) if mode.linked > 0 else 0.0)


def chance_to_hurt(fight: Fight, shot: Shot) -> float:
    """By a plain hit from here. It is much quicker to work out than the shot's worth."""
    rank = unscaled_rank(shot, GLANCE)
    if only_softens(shot.weapon.firing) or shot.weapon.firing.tow_cable or not _bites(fight, shot, rank):
        return 0.0
    hits = hitting_faces(fight, needed_face(fight, shot, distance(shot.attacker, shot.target)))
    return hits * failing_faces(fight, _shortfall(fight, shot, rank)) * (1 / (FACES * FACES))


def only_softens(mode: Mode) -> bool:
    """Whether it does no Damage, leaving aside any that is Linked."""
    return mode.ion or mode.tractor or (mode.weaken > 0 and mode.damage == 0)


def landing_chance(fight: Fight, needed: int) -> float:
    """Never 0, since a Burst that goes wide can still catch someone."""
    return max(1, hitting_faces(fight, needed)) / FACES


def of_blast(fight: Fight, shot: Shot, softened: int = 0) -> float:
    """To a target that is caught in it."""
    rank = unscaled_rank(shot, GLANCE)
    if shot.weapon.firing.ion:
        return _of_softening(fight, shot)
    if not _bites(fight, shot, rank):
        return 0.0
    to_dive = dive_dc(shot, rank, GLANCE) - dodge_save_bonus(fight, shot.target, GLANCE)
    dives, half = (FACES - failing_faces(fight, to_dive)) / FACES, halved(rank)
    in_full = _of_save(fight, shot, _shortfall(fight, shot, rank) + softened)
    in_half = (
        _of_save(fight, shot, _shortfall(fight, shot, half) + softened) if _bites(fight, shot, half) else 0
    )
    return (dives * in_half + (1 - dives) * in_full) * _PER_POINT


def of_damage(fight: Fight, who: Combatant, rank: int) -> float:
    """That needs no attack."""
    shortfall = BASE_DC + rank - toughness(fight, who, Part.BODY, 0, GLANCE)
    return _of_save(fight, Shot(who, who, who.hands, who), shortfall) * _PER_POINT


def fort_fails(fight: Fight, shot: Shot, rank: int) -> float:
    return failing_faces(fight, fort_dc(shot, rank, GLANCE) - fort_bonus(shot.target, GLANCE)) / FACES


def _bites(fight: Fight, shot: Shot, rank: int) -> bool:
    return gate_is_open(fight, shot, rank) and not is_impervious(shot, rank)


def _shortfall(fight: Fight, shot: Shot, rank: int) -> int:
    saves = toughness(fight, shot.target, shot.part, penetration(shot), GLANCE)
    return damage_dc(shot, rank, GLANCE) - saves


def _of_hit(fight: Fight, shot: Shot, rank: int, needed: int, softened: int) -> float:
    """It counts a crit for one more Injury, and every hit for the best Multiattack that any could get."""
    if not _bites(fight, shot, rank):
        return 0.0
    if shot.part == Part.TURRET:
        shortfall = damage_dc(shot, rank, GLANCE) - turret_toughness(shot.target.weapons[shot.turret], GLANCE)
    else:
        shortfall = _shortfall(fight, shot, rank) + softened
    if shot.weapon.firing.multiattack:
        shortfall += multiattack_bonus(FACES, FACES - needed, fight.rulings)
    total = hitting_faces(fight, needed) * _of_save(fight, shot, shortfall)
    if needed <= FACES and can_crit(shot):
        injures = shot.part != Part.TURRET and crit_injures(fight, shot)
        crits = FACES + 1 - max(needed, crit_from(shot))
        total += crits * INJURY * (FACES if injures else failing_faces(fight, shortfall + CRIT_BONUS))
    return total * (_PER_POINT / FACES) * (TURRET if shot.part == Part.TURRET else 1.0)


def _of_save(fight: Fight, shot: Shot, shortfall: int) -> int:
    """Counts the faces that reach each rung. The wounded are worth more, as they fall sooner."""
    return (
        INJURY * failing_faces(fight, shortfall, margin_for(fight, 1))
        + DAZE * failing_faces(fight, shortfall, margin_for(fight, 2))
        + STAGGER * failing_faces(fight, shortfall, margin_for(fight, 3))
        + FALL * failing_faces(fight, shortfall, margin_to_fell(fight, shot.target, shot.part))
    )


def _of_softening(fight: Fight, shot: Shot) -> float:
    mode, target = shot.weapon.firing, shot.target
    rank = unscaled_rank(shot, GLANCE) if mode.tractor or mode.ion else mode.weaken
    if not gate_is_open(fight, shot, rank):
        return 0.0
    if mode.tractor:
        free = shot.platform.grabbing == NOBODY and target.grabbed_by == NOBODY
        return SOFTENING if free and target.evasive else 0.0
    if mode.ion:
        return fort_fails(fight, shot, rank) * SHIELD_RANK * shields_up(fight, target)
    return fort_fails(fight, shot, rank) * SOFTENING if target.weakened < rank + scale_shift(shot) else 0.0


def _of_cable(fight: Fight, shot: Shot) -> float:
    walker = shot.target
    if not walker.traits.cable_vulnerability or walker.tripped_turns > 0:
        return 0.0
    fall = _of_save(fight, shot, FALL_DC - toughness(fight, walker, Part.BODY, 0, GLANCE))
    return tripping_chance(fight, shot) * (SOFTENING + fall * _PER_POINT)


def tripping_chance(fight: Fight, shot: Shot) -> float:
    """Over every gap between the two dice of the contest."""
    edge = flying(fight, shot.platform, GLANCE) - footing(fight, shot.target, GLANCE)
    return sum(FACES - abs(gap) for gap in range(1 - FACES, FACES) if trips(edge + gap)) / (FACES * FACES)
