"""Grenades and other Bursts: scatter, and who is caught."""

from firefight.core.space import Point, distance, within
from firefight.core.state import Health
from firefight.core.table import GLANCE, Table
from firefight.games.sins.rules.checks import save_circumstances, save_die
from firefight.games.sins.rules.crews import abandon, is_enclosed
from firefight.games.sins.rules.defense import dodge
from firefight.games.sins.rules.hits import (
    credit,
    damage_dc,
    gets_through,
    note_hit,
    resist_damage,
    resist_ion,
)
from firefight.games.sins.rules.shot import Shot, gate_is_open, plain_shot
from firefight.games.sins.rules.state import Combatant, Fight, Harm, Stat

GROUND_ZERO_DC = 15
_SLANT = 0.7071067811865476
# A d8, clockwise from north.
_EAST = (0.0, _SLANT, 1.0, _SLANT, 0.0, -_SLANT, -1.0, -_SLANT)
_NORTH = (1.0, _SLANT, 0.0, -_SLANT, -1.0, -_SLANT, 0.0, _SLANT)


def scatter(thrower: Combatant, x: float, y: float, missed_by: int, table: Table) -> tuple[float, float]:
    metres = 5.0 if missed_by >= 5 else 2.0
    table.say("wide. Scatter")
    direction = table.total(table.roll(8, "scatter", thrower), thrower) - 1
    x, y = x + metres * _EAST[direction], y + metres * _NORTH[direction]
    table.say("it lands {} m off, at {},{}.", metres, x, y)
    return x, y


def is_caught(fight: Fight, who: Combatant, x: float, y: float, radius: float) -> bool:
    exposed = who.present and who.health != Health.DEAD and not is_enclosed(fight, who)
    return exposed and within(distance(who, Point(x, y)), radius)


def explode(fight: Fight, shot: Shot, x: float, y: float, radius: float, rank: int, table: Table) -> Harm:
    """Goes off at a point. Returns what it did to the shot's own target."""
    to_target = Harm.MISS
    for who in fight.combatants:
        if is_caught(fight, who, x, y, radius):
            harm = _catch(fight, plain_shot(shot.attacker, shot.platform, shot.weapon, who), rank, table)
            to_target = harm if who is shot.target else to_target
    # Only now, so that a crew is not thrown clear into the blast that wrecked its vehicle.
    for who in fight.combatants:
        abandon(fight, who, table)
    return to_target


def _catch(fight: Fight, shot: Shot, rank: int, table: Table) -> Harm:
    who = shot.target
    table.line("{} is in the blast.", who)
    if gate_is_open(fight, shot, rank) and _dives_clear(fight, shot, rank, table):
        rank //= 2
    if not gets_through(fight, shot, rank, table):
        return Harm.NO_EFFECT
    injuries, was_up = who.injuries, who.health == Health.UP
    if shot.weapon.firing.ion:
        harm = resist_ion(fight, shot, rank, table)
    else:
        table.follow(who, "Toughness")
        harm = resist_damage(
            fight, shot, damage_dc(shot, table.base("Damage", rank), False, 0, table), False, table
        )
    note_hit(fight, who)
    credit(shot.attacker, who, injuries, was_up)
    return harm


def dodge_save(fight: Fight, who: Combatant, table: Table) -> int:
    roll = save_die(fight, who, "Dodge save", table) + table.add("Dodge", dodge(fight, who, GLANCE) - 10)
    return table.total(roll + save_circumstances(who, Stat.ROLL, table), who)


def _dives_clear(fight: Fight, shot: Shot, rank: int, table: Table) -> bool:
    who = shot.target
    table.say("Dodge")
    saved = dodge_save(fight, who, table)
    clear = saved >= table.against("DC", table.base("base", 10) + table.base("Damage", rank), shot.attacker)
    table.say("half Damage." if clear else "full Damage.")
    return clear
