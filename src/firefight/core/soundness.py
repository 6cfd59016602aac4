"""Whether a saved state points only at things that it has. Compiled rules do not check their bounds."""

from collections.abc import Iterable, Iterator, Sized

from firefight.core.state import NOBODY, Fight, Tick

Check = tuple[bool, str]  # whether it holds, and what it is about


def points_at(index: int, things: Sized) -> bool:
    return 0 <= index < len(things)


def is_anyone_or_nobody(index: int, fight: Fight) -> bool:
    return NOBODY <= index < len(fight.combatants)


def is_everyone(order: Iterable[int], fight: Fight) -> bool:
    return sorted(order) == list(range(len(fight.combatants)))


def base_checks(fight: Fight) -> Iterator[Check]:
    yield len(fight.combatants) > 0, "the list of combatants"
    yield fight.round >= 0, "the round"
    for place, who in enumerate(fight.combatants):
        yield who.index == place, "a combatant's number"
        yield points_at(who.side, fight.sides), "a side"
        for effect in who.effects:
            timed_by_turns = effect.ends_on in (Tick.TURN_START, Tick.TURN_END)
            yield is_anyone_or_nobody(effect.whose, fight), "an effect's timer"
            yield effect.whose != NOBODY or not timed_by_turns, "an effect's timer"
