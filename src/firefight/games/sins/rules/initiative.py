"""Rolling initiative, and taking a place in the order."""

from firefight.core.effects import effects_on
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.turn_order import goes_before
from firefight.games.sins.state import Combatant, Fight, Stat

PER_IMPROVED_INITIATIVE = 4


def roll_initiative(who: Combatant, table: Table) -> int:
    roll = table.roll(20, "initiative", who) + table.add("AGI", who.agility)
    roll += table.add("Improved Initiative", PER_IMPROVED_INITIATIVE * who.traits.improved_initiative)
    roll += table.add("bonus", who.extra_initiative)
    return table.total(roll + effects_on(who, Stat.INITIATIVE, table), who)


def settle_initiative(who: Combatant, table: Table) -> None:
    if not who.has_initiative:
        table.line("{} rolls initiative:", who)
        who.initiative, who.has_initiative = roll_initiative(who, table), True
        table.say(".")


def place_of(fight: Fight, index: int) -> int:
    return next((place for place, other in enumerate(fight.order) if other == index), 0)


def slot_in(fight: Fight, who: Combatant) -> None:
    """Puts a combatant where its initiative says, and leaves the others as they are."""
    order, last = fight.order, len(fight.order) - 1
    for place in range(place_of(fight, who.index), last):
        order[place] = order[place + 1]
    slower = next((place for place in range(last) if _yields(fight.combatants[order[place]], who)), last)
    for place in range(last, slower, -1):
        order[place] = order[place - 1]
    order[slower], fight.places_passed = who.index, 0


def _yields(other: Combatant, who: Combatant) -> bool:
    return not other.awaited and goes_before(who, other)


def come_in(fight: Fight, who: Combatant, table: Table) -> None:
    """A newcomer whose place has already gone by waits for the next round."""
    settle_initiative(who, table)
    slot_in(fight, who)
    passed = fight.turn != NOBODY and place_of(fight, who.index) < place_of(fight, fight.turn)
    who.had_turn_in_round = fight.round if passed else fight.round - 1
