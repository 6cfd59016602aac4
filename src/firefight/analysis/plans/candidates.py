"""The decisions worth trying. They are for the whole side or for a few parts of it, however large it is."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from statistics import fmean
from typing import Any

from firefight.analysis.plans.decisions import TARGETS, Decision, holder_of, matters_of
from firefight.analysis.tally import Tally
from firefight.core.names import split_number
from firefight.core.space import distance
from firefight.core.state import Combatant, Fight
from firefight.game_interface import Game

_MOST_PARTS = 6
_LONGEST_FOCUS = 3  # parts of the enemy, since a longer list is not remembered at the table

Part = list[Combatant]


def candidates(game: Game[Any, Any], fight: Fight, members: Part, trial: Tally) -> list[Decision]:
    """`trial` holds some fights with no plan, which show who is dangerous and who falls easily."""
    scopes = [members, *_parts_of(members)]
    found = [
        Decision(told, matter.field, value)
        for matter in matters_of(game)
        for concerned in [{who.index for who in members if matter.applies(fight, who)}]
        for value in matter.words
        for scope in scopes
        if (told := _indexes([who for who in scope if who.index in concerned], matter.field, value))
    ]
    return list(dict.fromkeys([*found, *_ways_to_focus(fight, members, trial)]))


def _indexes(scope: Part, field: str, value: object) -> tuple[int, ...]:
    """Of those to whom it would be news."""
    return tuple(who.index for who in scope if getattr(holder_of(who, field), field) != value)


def _ways_to_focus(fight: Fight, members: Part, trial: Tally) -> Iterator[Decision]:
    side = members[0].side
    enemies = [who for who in fight.combatants if who.side != side and (who.fighting or who.awaited)]
    if len(enemies) < 2:
        return

    def danger(part: Part) -> float:
        return fmean(trial.fates[who.index].harm_done for who in part)

    def frailty(part: Part) -> float:
        return fmean(trial.fates[who.index].down for who in part)

    def nearness(part: Part) -> float:
        return -fmean(distance(who, member) for who in part for member in members)

    def focus(scope: Part, order: Sequence[Part]) -> Decision:
        targets = list(chain(*order))
        named = list(dict.fromkeys(map(_entry, targets)))[:_MOST_PARTS]
        indexes = tuple(who.index for who in targets if _entry(who) in named)
        return Decision(tuple(who.index for who in scope), TARGETS, indexes)

    parts = _parts_of(enemies)
    for merit in (danger, frailty, nearness, lambda part: danger(part) * frailty(part)):
        yield focus(members, sorted(parts, key=merit, reverse=True)[:_LONGEST_FOCUS])
    for scope in (members, *_parts_of(members)):
        yield from (focus(scope, [part]) for part in parts)


def _parts_of(members: Part) -> list[Part]:
    """Each alone if they are few. Otherwise the copies of each entry, or those who are armed alike."""
    if len(members) <= _MOST_PARTS:
        return [[who] for who in members]
    parts = _sorted_by(members, _entry)
    if len(parts) > _MOST_PARTS:
        parts = _sorted_by(members, lambda who: [weapon.name for weapon in who.every_weapon])
    if len(parts) > _MOST_PARTS:
        parts[_MOST_PARTS - 1 :] = [sorted(chain(*parts[_MOST_PARTS - 1 :]), key=members.index)]
    return parts if len(parts) > 1 else [members[: len(members) // 2], members[len(members) // 2 :]]


def _entry(who: Combatant) -> str:
    return split_number(who.name)[0]


def _sorted_by(members: Part, likeness: Callable[[Combatant], object]) -> list[Part]:
    """The largest part first."""
    parts: dict[str, Part] = {}
    for who in members:
        parts.setdefault(str(likeness(who)), []).append(who)
    return sorted(parts.values(), key=len, reverse=True)
