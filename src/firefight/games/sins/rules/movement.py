"""Speed and position."""

from firefight.core.effects import effects_on
from firefight.core.space import Point, distance
from firefight.core.table import GLANCE, Table
from firefight.games.sins.rules.conditions import is_hindered, is_immobile, lose_aim
from firefight.games.sins.rules.state import Combatant, Cover, Fight, Stat

ARMS_LENGTH = 1.5  # where a move toward someone stops


def speed(who: Combatant) -> float:
    if is_immobile(who):
        return 0.0
    metres = max(0.0, who.speed + effects_on(who, Stat.SPEED, GLANCE))
    return metres / 2 if who.prone or is_hindered(who) else metres


def closing(one: Combatant, other: Combatant, gap: float, most: float) -> float:
    """How many metres to cover, up to `most`, for the two to end `gap` apart."""
    return min(most, max(0.0, distance(one, other) - gap))


def step_toward(who: Combatant, x: float, y: float, metres: float) -> tuple[float, float]:
    """Where it would be after going so far toward a point, or away from it when that is negative."""
    gap = distance(who, Point(x, y))
    if gap == 0:
        return who.x - min(0.0, metres), who.y
    if metres >= gap:
        return x, y
    return who.x + (x - who.x) * metres / gap, who.y + (y - who.y) * metres / gap


def put(fight: Fight, who: Combatant, x: float, y: float) -> None:
    who.x, who.y = x, y
    if who.vehicle:
        for member in fight.combatants:
            if member.aboard == who.index:
                member.x, member.y = x, y


def shift(fight: Fight, who: Combatant, x: float, y: float) -> None:
    """Moving loses cover, aim and a brace."""
    put(fight, who, x, y)
    who.cover, who.braced = Cover.NONE, False
    lose_aim(who)


def move(fight: Fight, who: Combatant, x: float, y: float, table: Table) -> None:
    table.line("{} moves {} m to {},{}.", who, distance(who, Point(x, y)), x, y)
    if who.cover != Cover.NONE:
        table.say("That gives up {} cover.", who.cover)
    shift(fight, who, x, y)
