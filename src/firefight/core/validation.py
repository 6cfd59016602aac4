"""Whether a saved state points only at things that it has. Compiled rules do not check their bounds."""

from collections.abc import Iterator, Sized

from firefight.core.lifetimes import marked
from firefight.core.state import NOBODY, Fight, PointsAtCombatant, Tick

Check = tuple[bool, str]  # whether it holds, and what it is about


def points_at(index: int, things: Sized) -> bool:
    return 0 <= index < len(things)


def link_checks(holder: object, fight: Fight) -> Iterator[Check]:
    """Of each of its fields that is declared as a `Link`."""
    kind: type = type(holder)
    for name in marked(kind, PointsAtCombatant):
        yield NOBODY <= getattr(holder, name) < len(fight.combatants), f"`{name}`"


def base_checks(fight: Fight) -> Iterator[Check]:
    yield fight.round >= 0, "the round"
    yield sorted(fight.order) == list(range(len(fight.combatants))), "the order of play"
    yield len({who.identity for who in fight.combatants} - {""}) == len(fight.combatants), "an identity"
    yield from link_checks(fight, fight)
    for ruling in fight.map.rulings:
        yield points_at(ruling.target, fight.combatants), "a ruling on cover"
    for place, who in enumerate(fight.combatants):
        yield who.index == place, "a combatant's number"
        yield points_at(who.side, fight.sides), "a side"
        yield from link_checks(who, fight)
        for effect in who.effects:
            timed_by_turns = effect.ends_on in (Tick.TURN_START, Tick.TURN_END)
            yield from link_checks(effect, fight)
            yield effect.whose != NOBODY or not timed_by_turns, "an effect's timer"
