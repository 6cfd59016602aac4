"""One attack's who, what and where, and the numbers that follow from them before any die is rolled."""

from typing import NamedTuple

from firefight.core.ability import When
from firefight.core.effects import effect_on, effects_on
from firefight.core.space import distance, within
from firefight.core.space.sight import cover_label
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE, Table
from firefight.core.terrain import Cover
from firefight.core.triggers.moments import set_off_both
from firefight.core.when_if_do import NO_GEAR, Situation
from firefight.games.sins.rules.checks import PUSH_BONUS, circumstances
from firefight.games.sins.rules.cover import cover_against, cover_penalty
from firefight.games.sins.rules.equipment import attack_with
from firefight.games.sins.rules.scale import damage_shift, table_forbids, to_hit_shift
from firefight.games.sins.state import Combatant, Fight, Part, Push, Scale, Stat, Weapon


class Shot(NamedTuple):
    attacker: Combatant
    platform: Combatant  # what the weapon belongs to: the attacker, or the vehicle whose gun it works
    weapon: Weapon
    target: Combatant
    part: Part = Part.BODY
    turret: int = 0  # which of the target's weapons, for `Part.TURRET`


def situation_of(shot: Shot, amount: int = 0) -> Situation:
    """For abilities, as the attacker has it."""
    weapon = shot.weapon
    return Situation(
        shot.attacker.index,
        shot.target.index,
        weapon.firing.key or NO_GEAR,
        weapon.close,
        amount,
        weapon=weapon.name_key,
        called=shot.part,
    )


def begin_attack(fight: Fight, shot: Shot, table: Table) -> None:
    """Puts on the modifiers of both sides' abilities, until `end_attack`. A tactic does it with `GLANCE`."""
    set_off_both(fight, When.ATTACKING, situation_of(shot), table)


def penetration(shot: Shot) -> int:
    return shot.weapon.firing.penetrating + effects_on(shot.attacker, Stat.PENETRATING, GLANCE)


def crit_from(shot: Shot) -> int:
    return shot.weapon.crit_from - effects_on(shot.attacker, Stat.CRIT_RANGE, GLANCE)


def has_part(shot: Shot) -> bool:
    target, part, mode = shot.target, shot.part, shot.weapon.firing
    if part == Part.BODY:
        return True
    if mode.burst > 0 or mode.tow_cable:
        return False
    if (mode.ion or mode.tractor or mode.weaken > 0) and part in (Part.TURRET, Part.RIDER):
        return False  # these work on the whole vehicle, so they must meet it at its own scale
    if part == Part.TURRET:
        return target.weapons[shot.turret].turret > 0 and not target.weapons[shot.turret].knocked_out
    if part == Part.RIDER:
        return target.traits.exposed_rider and target.own_crew
    return target.traits.weak_neck if part == Part.NECK else target.traits.joints


def target_scale(shot: Shot) -> Scale:
    if shot.part == Part.RIDER:
        return Scale.PERSONAL
    if shot.part == Part.JOINT:
        return Scale.VEHICLE
    return Scale.STARFIGHTER if shot.part == Part.TURRET else shot.target.scale


def unscaled_rank(shot: Shot, table: Table) -> int:
    mode, attacker = shot.weapon.firing, shot.attacker
    return (
        table.base("Damage", mode.damage)
        + table.base("STR", attacker.strength if mode.strength_based else 0)
        + effects_on(attacker, Stat.DAMAGE, table)
    )


def scale_shift(shot: Shot) -> int:
    return damage_shift(shot.platform.scale, target_scale(shot), shot.weapon.firing)


def gate_is_open(fight: Fight, shot: Shot, rank: int) -> bool:
    """Whether an effect of this unscaled Rank can do anything to the target at all."""
    forbidden = table_forbids(shot.platform.scale, target_scale(shot), shot.weapon.firing, fight.rulings)
    return rank + scale_shift(shot) > 0 and not forbidden


def strongest_rank(shot: Shot) -> int:
    mode = shot.weapon.firing
    return max(unscaled_rank(shot, GLANCE), mode.weaken, mode.linked)


def range_penalty(weapon: Weapon, metres: float) -> int:
    if within(metres, weapon.short):
        return 0
    return -2 if within(metres, weapon.medium) else -5


def firer_bonus(shot: Shot, metres: float, table: Table) -> int:
    """The modifiers that do not depend on whom the attack is at. They are all that a Burst takes."""
    attacker, weapon = shot.attacker, shot.weapon
    accuracy = 2 * weapon.firing.accurate
    if shot.platform is not attacker:
        skill = table.add("Gunnery", attacker.skills.gunnery)
    else:
        skill = attack_with(attacker, weapon, table)
    return (
        skill
        + table.add("Accurate", max(0, accuracy))
        + table.add("Inaccurate", min(0, accuracy))
        + table.add("range", 0 if weapon.close else range_penalty(weapon, metres))
        + table.add("aim", attacker.aim_bonus if attacker.aim_at == shot.target.index else 0)
        + table.add("prone", -5 if weapon.close and attacker.prone else 0)
        + table.add("Push", PUSH_BONUS if attacker.push == Push.ATTACK else 0)
        + circumstances(attacker, Stat.ATTACK, table)
    )


def target_bonus(fight: Fight, shot: Shot, metres: float, table: Table) -> int:
    target, scale = shot.target, shot.platform.scale
    carrier = target if target.aboard == NOBODY else fight.combatants[target.aboard]
    shelter = cover_against(fight, shot.platform, target, metres)
    tall = target.traits.tall and scale >= Scale.STARFIGHTER and shelter.cover == Cover.NONE
    return (
        table.add(cover_label(fight, shelter), cover_penalty(shelter.cover))
        + (0 if shelter.cover == Cover.NONE else _past_cover(shot.attacker, shelter.cover, table))
        + table.add("scale", to_hit_shift(scale, target_scale(shot), shot.weapon.firing, fight.rulings))
        + table.add("evasive", -5 if carrier.evasive and scale > target_scale(shot) else 0)
        + table.add("target prone", 0 if not target.prone else 5 if shot.weapon.close else -5)
        + table.add("rider", -2 if shot.part == Part.RIDER or target.aboard != NOBODY else 0)
        + table.add("called shot", -5 if shot.part == Part.NECK else 0)
        + table.add("Tall", 5 if tall else 0)
    )


def _past_cover(attacker: Combatant, cover: Cover, table: Table) -> int:
    effect = effect_on(attacker, Stat.COVER_IGNORED)
    return 0 if effect is None or effect.amount < cover else table.add(effect.label, -cover_penalty(cover))


def attack_bonus(fight: Fight, shot: Shot, table: Table) -> int:
    metres = distance(shot.platform, shot.target)
    return firer_bonus(shot, metres, table) + target_bonus(fight, shot, metres, table)
