"""Rough scores of attacks, from the rules' own numbers. They decide what to try, never what happens."""

from typing import NamedTuple

from firefight.core.space import distance, within
from firefight.core.state import NOBODY, Health, Tactic
from firefight.core.table import GLANCE
from firefight.games.sla.rules.ebb import blast_bonus, blast_impact
from firefight.games.sla.rules.gear import hands_are_full, needs_drawing, next_clip, weapon_of
from firefight.games.sla.rules.grenades import blast_at, free_slot
from firefight.games.sla.rules.harm import Impact, armor_pv, damage_through, impact_of, impact_with, outer_pv
from firefight.games.sla.rules.legality import No, is_spent, why_not_wield
from firefight.games.sla.rules.modifiers import (
    Band,
    Shot,
    aim_bonus,
    aim_limit,
    attack_bonus,
    band_of,
    in_reach,
    is_engaged,
    location_bonus,
    rof_bonus,
    rows_for,
    to_beat,
)
from firefight.games.sla.rules.movement import can_run, speed
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Do, Fight, Kind, Part, Posture, Weapon

FAINT_HOPE = 1e-4  # the chance granted to a shot that only closing in can make possible
CROWDING = 0.5  # how much less a target is worth for each friend already on it
CHANGE_OF_CLIP = 0.7  # what a shot is worth if a loaded clip must be thrown away for it
SAFETY_MARGIN = 2.0  # metres between a friend and the edge of a blast


class Prospect(NamedTuple):
    score: float  # about how much of an enemy it takes down for each acting phase; 0 is hopeless
    needed: int  # on the dice
    kind: Do
    target: int
    item: int
    part: Part
    aims: int
    option: int


def nothing() -> Prospect:
    return Prospect(0.0, 0, Do.NOTHING, NOBODY, EMPTY_HANDS, Part.UNCALLED, 0, 0)


def chance(needed: int) -> float:
    """Of at least this on 2d10."""
    if needed <= 11:
        return 1.0 if needed <= 2 else 1 - (needed - 2) * (needed - 1) / 200
    return 0.0 if needed > 20 else (21 - needed) * (22 - needed) / 200


def worth(fight: Fight, target: Combatant, part: Part, impact: Impact, rounds: float) -> float:
    """How much of the target a hit would take down. Stripping armor counts for a little."""
    location, outer = target.body[max(0, part.value)], outer_pv(fight, target, impact)
    hits = max(1, min(target.hits, location.hits) if part == Part.HEAD else target.hits)
    damage = damage_through(target, impact, outer + armor_pv(target, Part.TORSO if part < 0 else part))
    if damage > 0 or location.id <= 0:
        return min(1.0, rounds * damage / hits)
    stripped = min(1.0, rounds * max(0, impact.ad) / location.id)
    return stripped * min(1.0, damage_through(target, impact, outer) / hits) / 2


def is_enemy(who: Combatant, other: Combatant) -> bool:
    return other.side != who.side and other.fighting


def is_usable(fight: Fight, who: Combatant, weapon: Weapon) -> bool:
    return not is_spent(weapon) and why_not_wield(fight, who, weapon) == No.REASON


def plain_attack(fight: Fight, who: Combatant) -> Prospect:
    """The nearest enemy that it can hurt from where it stands, with the first weapon that can."""
    best, nearest, engaged = nothing(), 0.0, is_engaged(fight, who)
    for other in fight.combatants:
        if is_enemy(who, other) and (best.target == NOBODY or distance(who, other) < nearest):
            for item in range(len(who.weapons) + 1):
                weapon = weapon_of(who, item)
                if is_usable(fight, who, weapon) and _could_hurt(
                    fight, Shot(who, weapon, other, Part.UNCALLED, 1, weapon.rof, engaged)
                ):
                    kind = Do.THROW if weapon.kind == Kind.GRENADE else Do.ATTACK
                    aims = 1 if weapon.kind == Kind.GUN else 0
                    best = Prospect(1.0, 0, kind, other.index, item, Part.UNCALLED, aims, 0)
                    nearest = distance(who, other)
                    break
    return best


def _could_hurt(fight: Fight, shot: Shot) -> bool:
    who, weapon, target = shot.attacker, shot.weapon, shot.target
    if worth(fight, target, Part.UNCALLED, impact_of(fight, who, weapon), 1.0) == 0:
        return False
    if weapon.kind == Kind.GRENADE:
        return within(distance(who, target), weapon.range)
    if weapon.kind == Kind.MELEE:
        return in_reach(fight, who, target) and _needed(fight, shot) <= 20
    return band_of(fight, weapon, distance(who, target)) != Band.TOO_FAR and _needed(fight, shot) <= 20


def _needed(fight: Fight, shot: Shot) -> int:
    return to_beat(fight, shot.target, shot.weapon.kind == Kind.MELEE, GLANCE) - attack_bonus(
        fight, shot, GLANCE
    )


def best_attack(fight: Fight, who: Combatant) -> Prospect:
    """It keeps to the target that it has in its sights, unless an enemy is on top of it."""
    engaged = is_engaged(fight, who)
    if who.bearing != NOBODY and not engaged and is_enemy(who, fight.combatants[who.bearing]):
        kept = _best_against(fight, who, fight.combatants[who.bearing], engaged)
        if kept.score > FAINT_HOPE:
            return kept
    best, most = nothing(), 0.0
    for other in fight.combatants:
        if is_enemy(who, other):
            prospect = _best_against(fight, who, other, engaged)
            if prospect.score > most:
                share = prospect.score / (1 + CROWDING * _friends_on(fight, who, other))
                if share > most:
                    best, most = prospect, share
    return best


def _friends_on(fight: Fight, who: Combatant, target: Combatant) -> int:
    count = 0
    for other in fight.combatants:
        order = other.order
        on_it = other.bearing == target.index if order.kind == Do.NOTHING else order.target == target.index
        if on_it and other.side == who.side and other is not who:
            count += 1
    return count


def _best_against(fight: Fight, who: Combatant, target: Combatant, engaged: bool) -> Prospect:
    best = _best_blast(fight, who, target) if who.flux > 0 else nothing()
    for item in range(len(who.weapons) + 1):
        weapon = weapon_of(who, item)
        afterthought = weapon is who.hands and best.score > 0 and not engaged
        if afterthought or not is_usable(fight, who, weapon):
            continue
        if weapon.kind == Kind.MELEE and not in_reach(fight, who, target) and not can_run(fight, who):
            continue
        if weapon.kind == Kind.GRENADE:
            prospect = _throw(fight, who, target, item)
        else:
            shot = Shot(who, weapon, target, Part.UNCALLED, 1, _widest(who, weapon), engaged)
            prospect = _best_use(fight, shot, item, impact_of(fight, who, weapon))
            if len(weapon.ammo) > 1:
                prospect = _best_ammunition(fight, shot, item, prospect)
        if prospect.score > best.score:
            best = prospect
    return best


def _best_ammunition(fight: Fight, shot: Shot, item: int, as_loaded: Prospect) -> Prospect:
    gun, best = shot.weapon, as_loaded
    if gun.rounds == 0 and gun.ammo[gun.loaded].clips == 0:
        best = nothing()
    for kind in range(len(gun.ammo)):
        if kind != gun.loaded and gun.ammo[kind].clips != 0:
            other = _best_use(fight, shot, item, impact_with(fight, shot.attacker, gun, kind))
            score = other.score * (1.0 if gun.rounds == 0 else CHANGE_OF_CLIP)
            if score > best.score:
                best = Prospect(score, other.needed, Do.RELOAD, other.target, item, Part.UNCALLED, 0, kind)
    return best


def _widest(who: Combatant, weapon: Weapon) -> int:
    """The longest burst, unless that would empty the last clip."""
    if weapon.kind != Kind.GUN:
        return 1
    shortest = longest = weapon.rofs[0]
    for mode in weapon.rofs:
        shortest, longest = min(shortest, mode), max(longest, mode)
    last_rounds = 0 < weapon.rounds <= longest and next_clip(weapon) == NOBODY
    return shortest if last_rounds and who.tactic != Tactic.AGGRESSIVE else longest


def _best_use(fight: Fight, shot: Shot, item: int, impact: Impact) -> Prospect:
    """Tries the torso, the head, an arm and a leg, with each number of aims."""
    who, weapon, target = shot.attacker, shot.weapon, shot.target
    gun, metres, rows = weapon.kind == Kind.GUN, distance(who, target), rows_for(fight, weapon)
    plain = _needed(fight, shot)
    held = who.aims if gun and who.bearing == target.index else 0
    most = aim_limit(fight, who) if gun else 0
    most = min(most, max(held, 1)) if who.tactic == Tactic.AGGRESSIVE else most
    least = min(most, max(held, 1 if who.tactic == Tactic.CAUTIOUS else 0))
    phases, rounds = _phases_to_attack(fight, shot, item), _rounds_landing(fight, shot)
    too_far = gun and band_of(fight, weapon, metres) == Band.TOO_FAR
    hope = _hope(fight, who, metres) if gun and metres >= fight.tables.ranges.point_blank else 0.0
    best, torso = nothing(), 0.0
    for part in (Part.UNCALLED, Part.HEAD, Part.RIGHT_ARM, Part.RIGHT_LEG):
        value = worth(fight, target, part, impact, rounds)
        if value <= torso:
            continue
        torso = value if part == Part.UNCALLED else torso
        called = plain - location_bonus(rows, part, GLANCE)
        for aims in range(max(least, 1) if gun and part != Part.UNCALLED else least, most + 1):
            needed = (
                99 if too_far else called - (aim_bonus(fight.tables.shooting, aims, GLANCE) if gun else 0)
            )
            score = max(hope, chance(needed)) * value / (phases + aims - held)
            if score > best.score:
                best = Prospect(
                    score, needed, Do.ATTACK, target.index, item, part, aims, shot.rounds if gun else 0
                )
    return best


def _hope(fight: Fight, who: Combatant, metres: float) -> float:
    return FAINT_HOPE / (1 + metres) if can_run(fight, who) else 0.0


def _phases_to_attack(fight: Fight, shot: Shot, item: int) -> float:
    """Getting ready counts for less than it costs, since it serves the attacks after this one too."""
    who, weapon = shot.attacker, shot.weapon
    phases = 1.0
    if needs_drawing(who, item):
        phases += 0.8 if hands_are_full(who) else 0.4
    if weapon.kind == Kind.GUN:
        return (
            phases + (0.0 if who.bearing == shot.target.index else 0.7) + (0.5 if weapon.rounds == 0 else 0.0)
        )
    gap = max(0.0, distance(who, shot.target) - fight.tables.ranges.reach)
    return phases + gap / max(0.01, speed(fight, who, Posture.RUNNING))


def _rounds_landing(fight: Fight, shot: Shot) -> float:
    if shot.rounds == 1:
        return 1.0
    margin = shot.attacker.ranks.auto_support + rof_bonus(fight.tables.shooting, shot.rounds, GLANCE)
    return min(float(shot.rounds), 1.25 + max(0, margin) / fight.tables.fan.burst_points_per_round)


def _best_blast(fight: Fight, who: Combatant, target: Combatant) -> Prospect:
    """The weakest level that does as well as any it can pay for."""
    best, metres = nothing(), distance(who, target)
    needed = to_beat(fight, target, False, GLANCE) - blast_bonus(fight, who, target, Part.UNCALLED, GLANCE)
    hits = chance(needed)
    if not within(metres, fight.tables.fan.blast_range):
        needed, hits = 99, hits * _hope(fight, who, metres)
    for level in range(1, len(fight.tables.blast) + 1):
        score = hits * worth(fight, target, Part.UNCALLED, blast_impact(fight, who, level), 1.0)
        if fight.tables.blast[level - 1].flux <= who.flux and score > best.score:
            best = Prospect(score, needed, Do.BLAST, target.index, EMPTY_HANDS, Part.UNCALLED, 0, level)
    return best


def _throw(fight: Fight, who: Combatant, target: Combatant, item: int) -> Prospect:
    """Hopeless if a friend is near the blast, or if the target will have run out of it."""
    weapon, value = who.weapons[item], 0.0
    if target.course.moved or free_slot(who) == NOBODY or not within(distance(who, target), weapon.range):
        return nothing()
    full = impact_of(fight, who, weapon)
    for other in fight.combatants:
        metres = distance(target, other)
        if is_enemy(who, other):
            impact = blast_at(fight, full, metres)
            value += worth(fight, other, Part.TORSO, impact, 1.0) if impact.damage > 0 else 0.0
        friend = other.side == who.side and other.present and other.health != Health.DEAD
        if friend and blast_at(fight, full, max(0.0, metres - SAFETY_MARGIN)).damage > 0:
            return nothing()
    return Prospect(
        value * min(0.9, 0.5 + weapon.rank / 20) / 3, 0, Do.THROW, target.index, item, Part.UNCALLED, 0, 0
    )
