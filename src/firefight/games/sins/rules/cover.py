"""Cover: whom it counts against, and what shooting from it costs. All but the penalties are House."""

from firefight.core.space import cover_between, distance, within
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.games.sins.state import CLOSE_RANGE, Combatant, Cover, Fight


def cover_against(fight: Fight, attacker: Combatant, target: Combatant, metres: float) -> Cover:
    """With the attacker so far away. Someone at close range has got round it."""
    cover = Cover.NONE if within(metres, CLOSE_RANGE) else Cover(cover_between(fight, attacker, target))
    return Cover.HEAVY if cover == Cover.TOTAL and target.exposed_by != NOBODY else cover


def is_in_total_cover(fight: Fight, attacker: Combatant, target: Combatant) -> bool:
    return cover_against(fight, attacker, target, distance(attacker, target)) == Cover.TOTAL


def cover_penalty(cover: Cover) -> int:
    return 0 if cover == Cover.NONE else -2 if cover == Cover.LIGHT else -5


def lean_out(attacker: Combatant, platform: Combatant, table: Table) -> None:
    if platform.cover == Cover.TOTAL and platform.exposed_by == NOBODY:
        platform.exposed_by = attacker.index
        table.line("{} leans out, and has only heavy cover until {}'s next turn.", platform, attacker)
