"""What a hit does: Damage, ion and Weaken, each resisted."""

from firefight.core.ability import When
from firefight.core.table import Table
from firefight.core.triggers.moments import set_off_both
from firefight.games.sins.rules.checks import PUSH_BONUS, degrees, fails_by, fort_save
from firefight.games.sins.rules.conditions import through_next_turn
from firefight.games.sins.rules.damage import (
    BASE_DC,
    injure,
    suffer,
    toughness_save,
    turret_save,
    turret_suffers,
)
from firefight.games.sins.rules.shot import (
    Shot,
    gate_is_open,
    penetration,
    scale_shift,
    situation_of,
    strongest_rank,
    target_scale,
)
from firefight.games.sins.state import Combatant, Fight, Harm, Part, Push

CRIT_BONUS = 5


def is_impervious(shot: Shot, rank: int) -> bool:
    hull = shot.part not in (Part.TURRET, Part.RIDER)
    return hull and rank + scale_shift(shot) <= (shot.target.traits.impervious + 1) // 2


def can_matter(fight: Fight, shot: Shot) -> bool:
    """Whether scale and Impervious let it do anything at all."""
    mode, rank = shot.weapon.firing, strongest_rank(shot)
    if mode.tow_cable:
        return shot.target.traits.cable_vulnerability
    if not gate_is_open(fight, shot, rank):
        return False
    return mode.ion or mode.tractor or mode.weaken > 0 or not is_impervious(shot, rank)


def damage_dc(shot: Shot, rank: int, table: Table, critical: bool = False, multiattack: int = 0) -> int:
    """The caller has already named the terms of `rank` on the table."""
    dc = (
        rank
        + table.base("base", BASE_DC)
        + table.add("scale", scale_shift(shot))
        + table.add("crit", CRIT_BONUS if critical else 0)
        + table.add("Multiattack", multiattack)
        + table.add("Push", PUSH_BONUS if shot.attacker.push == Push.DC else 0)
    )
    return table.against("DC", dc, shot.attacker)


def gets_through(fight: Fight, shot: Shot, rank: int, table: Table) -> bool:
    if not gate_is_open(fight, shot, rank):
        table.follow(shot.target, "It is too slight to matter.")
        return False
    if is_impervious(shot, rank):
        table.follow(shot.target, "It is stopped by Impervious armor.")
        return False
    return True


def resist_damage(fight: Fight, shot: Shot, dc: int, critical: bool, table: Table) -> Harm:
    target = shot.target
    if shot.part == Part.TURRET:
        turret = target.weapons[shot.turret]
        return turret_suffers(fight, target, turret, dc - turret_save(fight, target, turret, table), table)
    saved = toughness_save(fight, target, shot.part, penetration(shot), table)
    failed_by = fails_by(fight, target, saved, dc, When.FAILED_TOUGHNESS, shot.attacker.index, table)
    if failed_by <= 0 and critical and crit_injures(fight, shot):
        table.say("saves, but a crit still leaves an Injury.")
        injure(target)
        set_off_both(fight, When.INJURING, situation_of(shot, int(Harm.INJURED)), table)
        return Harm.INJURED
    return suffer(fight, target, shot.part, failed_by, situation_of(shot), table)


def crit_injures(fight: Fight, shot: Shot) -> bool:
    return fight.rulings.crit_injury and not fight.rulings.mm3e and target_scale(shot) <= shot.platform.scale


def resist_ion(fight: Fight, shot: Shot, rank: int, table: Table) -> Harm:
    ship = shot.target
    if not ship.vehicle and ship.full_shields == 0:
        table.follow(ship, "There are no systems for ion to disrupt.")
        return Harm.NO_EFFECT
    failed_by = _fort_fails_by(fight, shot, rank, table)
    if failed_by <= 0:
        return Harm.NO_EFFECT
    rounds = degrees(failed_by)
    turns = rounds + through_next_turn(fight, shot.attacker) - 1
    if turns >= ship.shields_off_turns:
        ship.shields_off_turns, ship.ionized_by = turns, shot.attacker.index
    ship.ionized = True
    table.say("shields off for {} {}.", rounds, "round" if rounds == 1 else "rounds")
    return Harm.IONIZED


def resist_weaken(fight: Fight, shot: Shot, rank: int, table: Table) -> Harm:
    failed_by = _fort_fails_by(fight, shot, rank, table)
    if failed_by <= 0:
        return Harm.NO_EFFECT
    target = shot.target
    target.weakened = max(target.weakened, min(target.weakened + failed_by, rank + scale_shift(shot)))
    table.say("Weakened.")
    table.aside(target, "Toughness is down by {}.", target.weakened)
    return Harm.WEAKENED


def note_hit(fight: Fight, target: Combatant) -> None:
    target.hit_in_round, target.hit_since_turn = fight.round, True


def credit(attacker: Combatant, target: Combatant, injuries_before: int, had_fallen: bool) -> None:
    """An enemy is one takedown, however often it gets up again."""
    if target.side != attacker.side:
        attacker.harm_done += target.injuries - injuries_before
        attacker.takedowns += 1 if target.ever_down and not had_fallen else 0


def fort_dc(shot: Shot, rank: int, table: Table) -> int:
    dc = table.base("base", 10) + table.base("Rank", rank) + table.add("scale", scale_shift(shot))
    dc += table.add("Push", PUSH_BONUS if shot.attacker.push == Push.DC else 0)
    return table.against("DC", dc, shot.attacker)


def _fort_fails_by(fight: Fight, shot: Shot, rank: int, table: Table) -> int:
    table.follow(shot.target, "Fort")
    saved = fort_save(fight, shot.target, table)
    dc = fort_dc(shot, rank, table)
    failed_by = fails_by(fight, shot.target, saved, dc, When.FAILED_SAVE, shot.attacker.index, table)
    if failed_by <= 0:
        table.say("no effect.")
    else:
        table.aside(shot.target, "fails by {}:", failed_by)
    return failed_by
