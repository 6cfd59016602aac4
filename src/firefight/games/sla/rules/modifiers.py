"""The two modifier tables, row by row."""

from enum import IntEnum
from typing import NamedTuple

from firefight.core.effects import effect_on, effects_on, effects_on_roll
from firefight.core.space import Placed, can_see, distance, sight, within
from firefight.core.space.sight import cover_label
from firefight.core.space.zones import darkness_at
from firefight.core.table import Table
from firefight.games.sla.rules.cover import cover_against
from firefight.games.sla.rules.gear import parry_points
from firefight.games.sla.rules.rolls import skill_bonus
from firefight.games.sla.state import ARMS, LEGS, Combatant, Fight, Kind, Part, Posture, Size, Stat, Weapon
from firefight.games.sla.state.tables import MeleeModifiers, ShootingModifiers

UNAIDED_AIMS = 3


class Band(IntEnum):
    POINT_BLANK = 0
    OPTIMUM = 1
    MEDIUM = 2
    LONG = 3
    EXTREME = 4
    TOO_FAR = 5


class Shot(NamedTuple):
    """A shot or a blow. A blow has no aims and is one round."""

    attacker: Combatant
    weapon: Weapon
    target: Combatant
    part: Part
    aims: int
    rounds: int
    engaged: bool  # as `is_engaged` says of the attacker


def aim_limit(fight: Fight, who: Combatant) -> int:
    limit = UNAIDED_AIMS + (1 if fight.rulings.prose_aim_limits else 0)
    if who.firing_stance:
        limit += 2 + max(0, who.ranks.marksman) if who.rest else 1
    return limit


def longest_shot(fight: Fight, gun: Weapon) -> float:
    return gun.range * fight.tables.ranges.extreme


def band_of(fight: Fight, gun: Weapon, metres: float) -> Band:
    ranges = fight.tables.ranges
    if not within(metres, longest_shot(fight, gun)):
        return Band.TOO_FAR
    if not within(ranges.point_blank, metres):
        return Band.POINT_BLANK
    if within(metres, gun.range):
        return Band.OPTIMUM
    if within(metres, gun.range * ranges.medium):
        return Band.MEDIUM
    return Band.LONG if within(metres, gun.range * ranges.long) else Band.EXTREME


def in_reach(fight: Fight, one: Combatant, other: Combatant) -> bool:
    return sight.in_reach(fight, one, other, fight.tables.ranges.reach)


def is_enemy(who: Combatant, other: Combatant) -> bool:
    return other.side != who.side and other.fighting


def engages(fight: Fight, who: Combatant, other: Combatant) -> bool:
    """House: an enemy that it has not seen does not put it off."""
    return is_enemy(who, other) and in_reach(fight, who, other) and can_see(fight, who, other)


def is_engaged(fight: Fight, who: Combatant) -> bool:
    return any(engages(fight, who, other) for other in fight.combatants)


def attack_bonus(fight: Fight, shot: Shot, table: Table) -> int:
    who, weapon = shot.attacker, shot.weapon
    rows = rows_for(fight, weapon)
    bonus = skill_bonus(rows, who, weapon.skill, weapon.rank, table)
    if weapon.kind == Kind.GUN:
        bonus += _gun_bonus(fight, shot, table)
    bonus += location_bonus(rows, shot.part, table) + target_bonus(fight, rows, shot.target, table)
    bonus += table.add("natural weapon", rows.natural_weapon if weapon.natural else 0)
    return bonus + darkness_bonus(fight, rows, weapon, shot.target, table) + attacker_bonus(rows, who, table)


def to_beat(fight: Fight, target: Combatant, melee: bool, table: Table) -> int:
    """Parrying and Gymnastics raise the number to beat, which comes to the same and keeps them private."""
    needed = table.base("base", fight.tables.fan.skill_roll_target)
    if melee:
        needed += table.add("Gymnastics", target.ranks.gymnastics) + table.add("parry", parry_points(target))
    return needed + effects_on(target, Stat.DEFENSE, table)


def rows_for(fight: Fight, weapon: Weapon) -> MeleeModifiers:
    if weapon.kind == Kind.MELEE:
        return fight.tables.melee
    return fight.tables.shooting


def attacker_bonus(rows: MeleeModifiers, who: Combatant, table: Table) -> int:
    running = who.posture in (Posture.RUNNING, Posture.SPRINTING)
    bonus = table.add("running", rows.attacker_running if running else 0)
    return bonus + table.add("parrying", -parry_points(who)) + effects_on_roll(who, Stat.ATTACK, table)


def target_bonus(fight: Fight, rows: MeleeModifiers, target: Combatant, table: Table) -> int:
    posture, swapped, bonus = target.posture, fight.rulings.sprint_harder_to_hit, 0
    if posture == Posture.WALKING:
        bonus = table.add("target walking", rows.target_walking)
    elif posture == Posture.RUNNING:
        bonus = table.add("target running", rows.target_sprinting if swapped else rows.target_running)
    elif posture == Posture.SPRINTING:
        bonus = table.add("target sprinting", rows.target_running if swapped else rows.target_sprinting)
    elif posture == Posture.DIVING:
        bonus = table.add("target diving", rows.target_diving)
    elif posture == Posture.KNEELING:
        bonus = table.add("target kneeling", rows.target_kneeling)
    elif posture == Posture.PRONE:
        bonus = table.add("target prone", rows.target_prone)
    if target.size == Size.SMALL:
        return bonus + table.add("small target", rows.small_target)
    return bonus + table.add("large target", rows.large_target if target.size == Size.LARGE else 0)


def location_bonus(rows: MeleeModifiers, part: Part, table: Table) -> int:
    if part == Part.HEAD:
        return table.add("head", rows.head)
    if part in ARMS:
        return table.add("arm", rows.arm)
    return table.add("leg", rows.leg) if part in LEGS else 0


def darkness_bonus(fight: Fight, rows: MeleeModifiers, weapon: Weapon, mark: Placed, table: Table) -> int:
    """It is the light on the mark that counts."""
    if weapon.ir_sight and not weapon.ir_off:
        return table.add("IR sight", rows.ir_sight)
    darkness = darkness_at(fight, mark, fight.darkness)
    bonus = table.add("darkness", -darkness)
    return bonus + table.add("UV sight", min(darkness, rows.uv_sight) if weapon.uv_sight else 0)


def aim_bonus(rows: ShootingModifiers, aims: int, table: Table) -> int:
    if aims == 0:
        return table.add("wild shot", rows.wild_shot)
    return table.add("aim", rows.per_aim * (aims - 1))


def rof_bonus(rows: ShootingModifiers, rounds: int, table: Table) -> int:
    bonus = 0
    for tier in rows.rof:
        if rounds >= tier.rounds:
            bonus = tier.bonus
    return table.add("ROF", bonus)


def cover_bonus(fight: Fight, who: Combatant, target: Combatant, table: Table) -> int:
    cover = cover_against(fight, who, target)
    per_level, past = fight.tables.shooting.per_cover, effect_on(who, Stat.COVER_IGNORED)
    bonus = table.add(cover_label(fight, cover.shelter), per_level * cover.level)
    return (
        bonus if past is None else bonus + table.add(past.label, -per_level * min(cover.level, past.amount))
    )


def range_bonus(rows: ShootingModifiers, band: Band, table: Table) -> int:
    if band == Band.POINT_BLANK:
        return table.add("point blank", rows.point_blank)
    if band == Band.MEDIUM:
        return table.add("medium range", rows.medium_range)
    if band == Band.LONG:
        return table.add("long range", rows.long_range)
    return 0 if band == Band.OPTIMUM else table.add("extreme range", rows.extreme_range)


def _gun_bonus(fight: Fight, shot: Shot, table: Table) -> int:
    rows, gun = fight.tables.shooting, shot.weapon
    band = band_of(fight, gun, distance(shot.attacker, shot.target))
    bonus = aim_bonus(rows, shot.aims, table) + rof_bonus(rows, shot.rounds, table)
    if shot.engaged:
        bonus += table.add("close combat", rows.close_combat_rifle if gun.rifle else rows.close_combat)
    if not (shot.engaged and band == Band.POINT_BLANK):
        bonus += range_bonus(rows, band, table)
    bonus += table.add("shotgun", rows.shotgun if gun.shotgun else 0)
    bonus += table.add("laser sight", rows.laser_sight if gun.laser_sight and band <= Band.MEDIUM else 0)
    if band >= Band.MEDIUM:
        bonus += table.add("scope", rows.scope if gun.scope else 0)
        bonus += table.add("bipod", rows.bipod if gun.bipod else 0)
        bonus += table.add("no stock", rows.no_stock if gun.no_stock else 0)
    return bonus + cover_bonus(fight, shot.attacker, shot.target, table)
