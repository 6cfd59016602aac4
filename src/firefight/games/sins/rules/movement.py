"""Speed, and what moving does to a combatant."""

from firefight.core.carrying import go_to, laden_speed
from firefight.core.effects import effects_on
from firefight.core.space import Point
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE
from firefight.core.terrain import Cover
from firefight.games.sins.rules.conditions import lose_aim
from firefight.games.sins.state import Combatant, Fight, Stat

ARMS_LENGTH = 1.5  # where a move toward someone stops


def speed(who: Combatant) -> float:
    if who.is_immobile:
        return 0.0
    metres = laden_speed(who, max(0.0, who.speed + effects_on(who, Stat.SPEED, GLANCE)))
    return metres / 2 if who.prone or who.is_hindered else metres


def put(fight: Fight, who: Combatant, spot: Point) -> None:
    go_to(fight, who, spot)
    if who.vehicle:
        for member in fight.combatants:
            if member.aboard == who.index:
                member.x, member.y = spot


def shift(fight: Fight, who: Combatant, spot: Point) -> None:
    """Moving loses cover, aim and a brace."""
    put(fight, who, spot)
    unsettle(who)
    if who.carrying != NOBODY:
        unsettle(fight.combatants[who.carrying])


def unsettle(who: Combatant) -> None:
    who.cover, who.braced = Cover.NONE, False
    lose_aim(who)
