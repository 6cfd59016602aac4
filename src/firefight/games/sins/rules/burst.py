"""Grenades and other Bursts: scatter, and who is caught."""

from firefight.core.ability import When
from firefight.core.space import Point, is_near, scatter
from firefight.core.space.sight import blast_reaches
from firefight.core.state import Health
from firefight.core.table import GLANCE, Table
from firefight.core.triggers.moments import set_off, turned_round
from firefight.games.sins.rules.checks import Roll, fails_by, rolled, save_circumstances, save_die
from firefight.games.sins.rules.crews import abandon, carrier, is_enclosed
from firefight.games.sins.rules.defense import dodge
from firefight.games.sins.rules.hits import (
    credit,
    damage_dc,
    gets_through,
    note_hit,
    resist_damage,
    resist_ion,
)
from firefight.games.sins.rules.objects import blast_objects
from firefight.games.sins.rules.shot import Shot, gate_is_open, situation_of
from firefight.games.sins.state import Combatant, Fight, Harm, Stat

GROUND_ZERO_DC = 15
NEAR_MISS, WIDE_MISS = 2.0, 5.0  # metres


def go_wide(fight: Fight, thrower: Combatant, mark: Point, missed_by: int, table: Table) -> Point:
    metres = WIDE_MISS if missed_by >= 5 else NEAR_MISS
    table.say("wide. Scatter")
    landing = scatter(fight, mark, table.total(table.roll(8, "scatter", thrower), thrower), metres)
    table.say("it lands {} m off, at {},{}.", metres, landing.x, landing.y)
    return landing


def is_open_to_blasts(fight: Fight, who: Combatant) -> bool:
    return who.present and who.health != Health.DEAD and not is_enclosed(fight, who)


def is_caught(fight: Fight, who: Combatant, centre: Point, radius: float) -> bool:
    if not (is_open_to_blasts(fight, who) and is_near(who, centre, radius)):
        return False
    return blast_reaches(fight, centre, carrier(fight, who))


def explode(fight: Fight, shot: Shot, centre: Point, radius: float, rank: int, table: Table) -> Harm:
    """Goes off at a point. Returns what it did to the shot's own target."""
    table.burst(centre.x, centre.y, radius)
    to_target = Harm.MISS
    for who in fight.combatants:
        if is_caught(fight, who, centre, radius) and table.minds(who):
            harm = _catch(fight, Shot(shot.attacker, shot.platform, shot.weapon, who), rank, table)
            to_target = harm if who is shot.target else to_target
    # Only now, so that a crew is not thrown clear into the blast that wrecked its vehicle.
    for who in fight.combatants:
        abandon(fight, who, table)
    blast_objects(fight, shot, centre, radius, rank, table)
    set_off(fight, When.BURSTING, situation_of(shot)._replace(x=centre.x, y=centre.y), table)
    return to_target


def _catch(fight: Fight, shot: Shot, rank: int, table: Table) -> Harm:
    who = shot.target
    table.line("{} is in the blast.", who)
    set_off(fight, When.ATTACKED, turned_round(situation_of(shot)), table)
    set_off(fight, When.HITTING, situation_of(shot, rank), table)
    if rank == 0 and shot.weapon.firing.key != 0:
        return Harm.NO_EFFECT  # it is only there for its abilities
    if gate_is_open(fight, shot, rank) and _dives_clear(fight, shot, rank, table):
        rank = halved(rank)
    if not gets_through(fight, shot, rank, table):
        return Harm.NO_EFFECT
    injuries, fallen = who.injuries, who.ever_down
    if shot.weapon.firing.ion:
        harm = resist_ion(fight, shot, rank, table)
    else:
        table.follow(who, "Toughness")
        harm = resist_damage(fight, shot, damage_dc(shot, table.base("Damage", rank), table), False, table)
    note_hit(fight, who)
    credit(shot.attacker, who, injuries, fallen)
    return harm


def dodge_save_bonus(fight: Fight, who: Combatant, table: Table) -> int:
    return table.add("Dodge", dodge(fight, who, GLANCE) - 10) + save_circumstances(who, Stat.ROLL, table)


def dodge_save(fight: Fight, who: Combatant, table: Table) -> Roll:
    return rolled(save_die(fight, who, "Dodge save", table), dodge_save_bonus(fight, who, table), who, table)


def dive_dc(shot: Shot, rank: int, table: Table) -> int:
    return table.against("DC", table.base("base", 10) + table.base("Damage", rank), shot.attacker)


def halved(rank: int) -> int:
    return rank // 2


def _dives_clear(fight: Fight, shot: Shot, rank: int, table: Table) -> bool:
    table.say("Dodge")
    saved, dc = dodge_save(fight, shot.target, table), dive_dc(shot, rank, table)
    clear = fails_by(fight, shot.target, saved, dc, When.FAILED_SAVE, shot.attacker.index, table) <= 0
    table.say("half Damage." if clear else "full Damage.")
    return clear
