"""One attack, from the gate to the last save."""

from enum import IntEnum
from typing import NamedTuple

from firefight.core.ability import When
from firefight.core.effects import use_up
from firefight.core.seldom import seldom
from firefight.core.space import Point, distance, spot_of
from firefight.core.state import NOBODY, Health
from firefight.core.table import GLANCE, Table
from firefight.core.triggers.moments import end_attack, set_off, set_off_both, turned_round
from firefight.games.sins.rules.burst import GROUND_ZERO_DC, explode, go_wide
from firefight.games.sins.rules.checks import rolled
from firefight.games.sins.rules.conditions import lose_aim
from firefight.games.sins.rules.crews import abandon
from firefight.games.sins.rules.defense import defense_against, deflects
from firefight.games.sins.rules.hits import (
    credit,
    damage_dc,
    gets_through,
    note_hit,
    resist_damage,
    resist_ion,
    resist_weaken,
)
from firefight.games.sins.rules.holds import seize
from firefight.games.sins.rules.shot import (
    Shot,
    attack_bonus,
    begin_attack,
    crit_from,
    firer_bonus,
    gate_is_open,
    situation_of,
    strongest_rank,
    target_scale,
    unscaled_rank,
)
from firefight.games.sins.rules.tow_cable import loop_cable
from firefight.games.sins.state import Fight, Harm, Part, Rulings, Stat

MULTIATTACK_BONUS = 2


class Hit(IntEnum):
    MISS = 0
    ORDINARY = 1
    SECOND_TRY = 2  # a natural 20 that only hits by counting for more
    CRITICAL = 3


class ToHit(NamedTuple):
    hit: Hit
    face: int
    margin: int


def judge(face: int, margin: int, lowest_crit: int, rulings: Rulings) -> Hit:
    """`margin` is the real total less the Defense."""
    if rulings.mm3e and face == 1:
        return Hit.MISS
    if margin >= 0:
        return Hit.CRITICAL if face >= lowest_crit else Hit.ORDINARY
    if face == 20 and (rulings.mm3e or margin + rulings.natural_twenty_as - 20 >= 0):
        return Hit.SECOND_TRY
    return Hit.MISS


def multiattack_bonus(face: int, margin: int, rulings: Rulings) -> int:
    if not rulings.mm3e:
        return MULTIATTACK_BONUS if margin >= 5 else 0
    margin += 5 if face == 20 else 0
    return 5 if margin >= 10 else MULTIATTACK_BONUS if margin >= 5 else 0


def can_crit(shot: Shot) -> bool:
    return not (shot.attacker.minion and shot.target.player)


def announce(hit: Hit, table: Table) -> None:
    if hit == Hit.SECOND_TRY:
        table.say("hit by the natural 20.")
    else:
        table.say("miss." if hit == Hit.MISS else "hit." if hit == Hit.ORDINARY else "critical hit.")


def attack(fight: Fight, shot: Shot, table: Table) -> Harm:
    """Returns the worst that it did to its target."""
    target, mode = shot.target, shot.weapon.firing
    if mode.burst > 0:
        return bombard(fight, shot, spot_of(target), table)
    injuries, fallen = target.injuries, target.ever_down
    begin_attack(fight, shot, table)
    if mode.tow_cable:
        harm = loop_cable(fight, shot.attacker, shot.platform, target, table)
    else:
        harm = _direct(fight, shot, table)
    credit(shot.attacker, target, injuries, fallen)
    lands = harm != Harm.MISS and gate_is_open(fight, shot, strongest_rank(shot))
    if lands and mode.linked > 0 and mode.linked_burst > 0 and not mode.tow_cable:
        harm = max(harm, explode(fight, shot, spot_of(target), mode.linked_burst, mode.linked, table))
    expend(fight, shot)
    end_attack(fight)
    abandon(fight, target, table)
    return harm


@seldom
def bombard(fight: Fight, shot: Shot, mark: Point, table: Table) -> Harm:
    """A Burst, aimed at a point. A shot whose target is its own attacker is at nobody."""
    attacker, weapon = shot.attacker, shot.weapon
    set_off(fight, When.ATTACKING, situation_of(shot), table)
    table.line("{} throws {}" if weapon.thrown else "{} fires {}", attacker, weapon)
    if shot.target is attacker:
        table.say("at {},{}:", mark.x, mark.y)
    else:
        table.say("at {}:", shot.target)
    face = table.roll(20, "attack", attacker)
    margin = table.total(face + firer_bonus(shot, distance(shot.platform, mark), table), attacker)
    margin -= table.against("DC", GROUND_ZERO_DC, attacker)
    if judge(face, margin, weapon.crit_from, fight.rulings) == Hit.MISS:
        mark = go_wide(fight, attacker, mark, -margin, table)
    else:
        table.say("on target.")
    rank = unscaled_rank(shot, GLANCE)
    expend(fight, shot)
    harm = explode(fight, shot, mark, weapon.firing.burst, rank, table)
    end_attack(fight)
    return harm


@seldom
def grapple(fight: Fight, shot: Shot, table: Table) -> Harm:
    """The shot is with bare hands."""
    begin_attack(fight, shot, table)
    table.line("{} grabs at {}:", shot.attacker, shot.target)
    caught = _roll_to_hit(fight, shot, False, table).hit != Hit.MISS
    announce(Hit.ORDINARY if caught else Hit.MISS, table)
    expend(fight, shot)
    end_attack(fight)
    return seize(fight, shot.attacker, shot.target, 0, table) if caught else Harm.MISS


def _direct(fight: Fight, shot: Shot, table: Table) -> Harm:
    attacker, mode = shot.attacker, shot.weapon.firing
    _introduce(shot, table)
    if not gate_is_open(fight, shot, strongest_rank(shot)):
        too_big = target_scale(shot) > shot.platform.scale
        table.say("it glances off without a mark." if too_big else "it cannot touch such a target.")
        table.say("No roll.")
        return Harm.NO_EFFECT
    deflecting = deflects(shot, table)
    hit, face, margin = _roll_to_hit(fight, shot, deflecting, table)
    if hit == Hit.CRITICAL and not can_crit(shot):
        hit = Hit.ORDINARY
    announce(hit, table)
    situation = situation_of(shot, unscaled_rank(shot, GLANCE) if fight.triggers.in_play else 0)
    if hit == Hit.MISS:
        set_off(fight, When.MISSED, turned_round(situation), table)
        if deflecting:
            set_off(fight, When.DEFLECTING, turned_round(situation), table)
        return Harm.MISS
    meant, stand_in = shot.target, set_off_both(fight, When.HITTING, situation, table).stand_in
    if stand_in != NOBODY:
        shot = shot._replace(target=fight.combatants[stand_in], part=Part.BODY)
        table.say("{} takes it instead.", shot.target)
    injuries, fallen = shot.target.injuries, shot.target.ever_down
    multiattack = multiattack_bonus(face, margin, fight.rulings) if mode.multiattack else 0
    harm = _land(fight, shot, hit == Hit.CRITICAL, multiattack, table)
    note_hit(fight, shot.target)
    if shot.target is meant:
        return harm
    credit(attacker, shot.target, injuries, fallen)
    abandon(fight, shot.target, table)
    return Harm.NO_EFFECT


def _roll_to_hit(fight: Fight, shot: Shot, deflecting: bool, table: Table) -> ToHit:
    """After any ability that answers a miss."""
    attacker, defense = shot.attacker, defense_against(fight, shot, deflecting, table)
    face = table.roll(20, "attack", attacker)
    roll = rolled(face, attack_bonus(fight, shot, table), attacker, table)
    margin = roll.total - defense
    if (
        fight.triggers.listens(When.MISSING)
        and judge(face, margin, crit_from(shot), fight.rulings) == Hit.MISS
    ):
        answer = set_off(fight, When.MISSING, situation_of(shot, -margin), table)
        if answer.reroll:
            face = table.roll(20, "reroll", attacker)
            margin = table.total(face + table.add("as before", roll.bonus), attacker) - defense
        elif answer.bonus != 0:
            table.say("+{},", answer.bonus)
            margin += answer.bonus
    return ToHit(judge(face, margin, crit_from(shot), fight.rulings), face, margin)


def _land(fight: Fight, shot: Shot, critical: bool, multiattack: int, table: Table) -> Harm:
    """Each of the weapon's Linked effects in turn."""
    mode, target, rank = shot.weapon.firing, shot.target, unscaled_rank(shot, GLANCE)
    harm = Harm.NO_EFFECT
    if mode.tractor:
        harm = seize(fight, shot.platform, target, max(1, rank), table)
    elif mode.ion:
        harm = resist_ion(fight, shot, rank, table) if gate_is_open(fight, shot, rank) else harm
    elif (mode.damage > 0 or mode.weaken == 0) and gets_through(fight, shot, rank, table):
        table.follow(target, "Toughness")
        dc = damage_dc(shot, unscaled_rank(shot, table), table, critical, multiattack)
        harm = resist_damage(fight, shot, dc, critical, table)
    second_blow = mode.linked > 0 and mode.linked_burst == 0 and target.health != Health.DEAD
    if second_blow and gets_through(fight, shot, mode.linked, table):
        table.follow(target, "Linked: Toughness")
        dc = damage_dc(shot, table.base("Damage", mode.linked), table, multiattack=multiattack)
        harm = max(harm, resist_damage(fight, shot, dc, False, table))
    if mode.weaken > 0 and target.health != Health.DEAD and gate_is_open(fight, shot, mode.weaken):
        harm = max(harm, resist_weaken(fight, shot, mode.weaken, table))
    return harm


def _introduce(shot: Shot, table: Table) -> None:
    table.line("{} strikes" if shot.weapon.close else "{} shoots", shot.attacker)
    if shot.part == Part.TURRET:
        table.say("{}'s {}", shot.target, shot.target.weapons[shot.turret])
    elif shot.part != Part.BODY:
        table.say("{}'s {}", shot.target, shot.part)
    else:
        table.say("{}", shot.target)
    if len(shot.platform.weapons) > 1 or shot.platform is not shot.attacker:
        table.say("with {}", shot.weapon)
    table.say(":")


def expend(fight: Fight, shot: Shot) -> None:
    fight.attacks += 1
    shot.weapon.fired_in_round = fight.round
    shot.weapon.uses -= 1 if shot.weapon.uses > 0 else 0
    shot.attacker.aim_bonus = 0
    # A one-off modifier was for this attack, even if it never came to a roll.
    for stat in (Stat.ROLL, Stat.ATTACK, Stat.DAMAGE):
        use_up(shot.attacker, stat)
    if shot.attacker.aim_at != shot.target.index:
        lose_aim(shot.attacker)
