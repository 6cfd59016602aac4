"""Damage to doors and other things on the map. All of it is House."""

from firefight.core.space.doors import break_down, feature_of, is_in_blast, state_of
from firefight.core.space.geometry import Point
from firefight.core.table import Table
from firefight.games.sins.rules.damage import BASE_DC, margin_for
from firefight.games.sins.rules.scale import damage_shift
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import Fight, Scale

DOOR_TOUGHNESS = 8
USUAL_LOCK = 20


def object_toughness(fight: Fight, number: int, table: Table) -> int:
    own = feature_of(fight, number).toughness
    bonus = table.add("Toughness", own if own > 0 else DOOR_TOUGHNESS)
    return bonus + table.add("damage", -state_of(fight, number).harm)


def dc_against_object(shot: Shot, rank: int, table: Table) -> int:
    """An object is of personal scale."""
    shift = damage_shift(shot.platform.scale, Scale.PERSONAL, shot.weapon.firing)
    dc = table.base("base", BASE_DC) + table.base("Damage", rank) + table.add("scale", shift)
    return table.against("DC", dc, shot.attacker)


def batter(fight: Fight, shot: Shot, number: int, rank: int, table: Table) -> None:
    """It saves as a turret does: a failure damages it, and one that would Stagger breaks it."""
    table.say("it saves")
    saved = table.roll(20, "damage to an object", shot.attacker) + object_toughness(fight, number, table)
    failed_by = -table.total(saved, shot.attacker) + dc_against_object(shot, rank, table)
    if failed_by >= margin_for(fight, 3):
        break_down(fight, number)
        table.say("it breaks.")
    elif failed_by > 0:
        state_of(fight, number).harm += 1
        table.say("it is damaged.")
    else:
        table.say("no effect.")


def blast_objects(fight: Fight, shot: Shot, centre: Point, radius: float, rank: int, table: Table) -> None:
    if fight.map.is_open_ground or shot.weapon.firing.ion:
        return
    for number in fight.map.layout.breakables:
        if is_in_blast(fight, number, centre, radius):
            table.line("{}'s blast reaches {}:", shot.attacker, feature_of(fight, number))
            batter(fight, shot, number, rank, table)


def lock_dc(fight: Fight, door: int) -> int:
    own = feature_of(fight, door).lock
    return own if own > 0 else USUAL_LOCK
