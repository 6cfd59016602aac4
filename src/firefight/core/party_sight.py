"""Whose eyes the players look through, and what those eyes pass in the course of a command."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from firefight.core.space import Point, can_see, distance, midpoint, spot_of
from firefight.core.space.geometry import along
from firefight.core.space.sight import Figure, figure_of, shelter_from
from firefight.core.space.walls import nearest_point_of
from firefight.core.state import Combatant, Fight
from firefight.core.terrain import Cover, Feature, Map

_IN_FRONT = 0.01  # metres, of a wall


class Walked(NamedTuple):
    points: list[Point]
    flying: bool


class Glimpse(NamedTuple):
    """The map at one moment, where the party stood on it, and the ways by which it had just come."""

    terrain: Map
    figures: Sequence[Figure] = ()
    walks: Sequence[Walked] = ()


def has_a_party(fight: Fight) -> bool:
    return any(who.player and who.takes_part for who in fight.combatants)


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


def sees_spot(fight: Fight, eyes: Sequence[Combatant], spot: Point) -> bool:
    """Or someone who stands on it."""
    there = (who for who in fight.combatants if who.present and not who.hidden and spot_of(who) == spot)
    return (
        not fight.map.fog
        or any(_has_in_sight(fight.map, watcher, spot) for watcher in eyes)
        or any(is_shown(fight, eyes, who) for who in there)
    )


def sees_feature(terrain: Map, eyes: Sequence[Combatant], feature: Feature) -> bool:
    """Its nearest point, or the middle of any stretch of it."""
    middles = [midpoint(start, end) for start, end in pairwise(feature.points)]
    return any(
        distance(spot, watcher) < _IN_FRONT
        or _has_in_sight(terrain, watcher, along(spot, watcher, _IN_FRONT))
        for watcher in eyes
        for spot in (nearest_point_of(feature, watcher), *middles)
    )


def _has_in_sight(terrain: Map, watcher: Combatant, spot: Point) -> bool:
    return shelter_from(terrain, figure_of(watcher, watcher), Figure(*spot)).cover != Cover.TOTAL


def glimpse_of(fight: Fight, eyes: Sequence[Combatant], walks: Sequence[Walked] = ()) -> Glimpse:
    return Glimpse(fight.map.frozen(), [figure_of(who, who) for who in eyes], walks)
