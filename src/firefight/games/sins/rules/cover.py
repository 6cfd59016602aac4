"""Cover: whom it counts against, and what shooting from it costs. All but the penalties are House."""

from firefight.core.space import cover_between, distance, within
from firefight.core.space.geometry import is_near
from firefight.core.space.sight import NO_SHELTER, Shelter
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.terrain import Cover
from firefight.games.sins.state import CLOSE_RANGE, Combatant, Fight


def cover_against(fight: Fight, attacker: Combatant, target: Combatant, metres: float) -> Shelter:
    """The better of the map's and the declared, with the attacker so far away.

    Someone at close range has got round declared cover, and someone who has yet to get there will have got
    round the map's as well.
    """
    is_close = within(metres, CLOSE_RANGE)
    if is_close and not is_near(attacker, target, CLOSE_RANGE):
        return NO_SHELTER
    found = cover_between(fight, attacker, target)
    declared = Cover.HEAVY if target.cover == Cover.TOTAL and target.exposed_by != NOBODY else target.cover
    return found if is_close or found.ruled or found.cover >= declared else Shelter(declared)


def is_in_total_cover(fight: Fight, attacker: Combatant, target: Combatant) -> bool:
    return cover_against(fight, attacker, target, distance(attacker, target)).cover == Cover.TOTAL


def cover_penalty(cover: Cover) -> int:
    return 0 if cover == Cover.NONE else -2 if cover == Cover.LIGHT else -5


def lean_out(attacker: Combatant, platform: Combatant, table: Table) -> None:
    if platform.cover == Cover.TOTAL and platform.exposed_by == NOBODY:
        platform.exposed_by = attacker.index
        table.line("{} leans out, and has only heavy cover until {}'s next turn.", platform, attacker)
