"""Levels of cover: the better of what the map gives and what has been declared. The map's are House."""

from typing import NamedTuple

from firefight.core.space.sight import NO_SHELTER, Shelter, cover_between
from firefight.core.terrain import NOTHING, Cover, Kind
from firefight.games.sla.state import BY_COVER, MOST_COVER, Combatant, Fight


class Protection(NamedTuple):
    level: int
    pv: int
    shelter: Shelter  # that gives it


def protection(fight: Fight, target: Combatant, shelter: Shelter) -> Protection:
    """Total cover is the highest level, for a shot that the GM allows all the same."""
    level, per_level = int(shelter.cover), fight.tables.house.pv_per_cover
    if not target.upright and is_heavy_low_wall(fight, shelter):
        level = MOST_COVER
    if shelter.ruled or level > target.cover:
        is_smoke = shelter.cloud or (
            shelter.feature != NOTHING and fight.map.layout.features[shelter.feature].smoke
        )
        return Protection(level, 0 if is_smoke else level * per_level, shelter)
    is_usual = target.cover_pv == BY_COVER or target.cover == 0
    return Protection(target.cover, target.cover * per_level if is_usual else target.cover_pv, NO_SHELTER)


def is_heavy_low_wall(fight: Fight, shelter: Shelter) -> bool:
    is_heavy = shelter.cover == Cover.HEAVY and shelter.feature != NOTHING
    return is_heavy and fight.map.layout.features[shelter.feature].kind == Kind.LOW


def cover_against(fight: Fight, attacker: Combatant, target: Combatant) -> Protection:
    return protection(fight, target, cover_between(fight, attacker, target))


def is_out_of_sight(fight: Fight, attacker: Combatant, target: Combatant) -> bool:
    return cover_between(fight, attacker, target).cover == Cover.TOTAL
