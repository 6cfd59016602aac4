"""Whose eyes the players look through, and what those eyes pass in the course of a command."""

from collections.abc import Sequence
from typing import NamedTuple

from firefight.core.space import Point, can_see
from firefight.core.space.sight import Figure, figure_of
from firefight.core.state import Combatant, Fight
from firefight.core.terrain import Map


class Walked(NamedTuple):
    points: list[Point]
    flying: bool


class Glimpse(NamedTuple):
    """The map at one moment, where the party stood on it, and the ways by which it had just come."""

    terrain: Map
    figures: Sequence[Figure] = ()
    walks: Sequence[Walked] = ()


def has_a_party(fight: Fight) -> bool:
    return any(who.player and not who.removed for who in fight.combatants)


def eyes_of(fight: Fight, player: int | None = None) -> list[Combatant]:
    """The party shares what it sees, but a hidden member sees alone. With no party, everyone's eyes will do.

    Those who are down see nothing while anyone is up. After that, the players still see who stands over them.
    """
    anyone = not has_a_party(fight)
    members = [who for who in fight.combatants if (who.player or anyone) and who.present]
    members = [who for who in members if not who.hidden or who.index == player]
    return [who for who in members if who.fighting] or members


def is_shown(fight: Fight, eyes: Sequence[Combatant], who: Combatant) -> bool:
    """Of someone who is not hidden. The party always knows where its own members are."""
    return not fight.map.fog or who.player or any(can_see(fight, watcher, who) for watcher in eyes)


def glimpse_of(fight: Fight, eyes: Sequence[Combatant], walks: Sequence[Walked] = ()) -> Glimpse:
    return Glimpse(fight.map.frozen(), [figure_of(who, who) for who in eyes], walks)
