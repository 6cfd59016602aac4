"""The GM's named effects, as the rules of any game meet them. Compiled along with those rules."""

from collections.abc import Callable
from typing import Any

from firefight.core.state import NOBODY, Combatant, Effect, Tick
from firefight.core.table import Table
from firefight.core.when_if_do import Shown

ANY_ROLL = 0
Timer = Callable[[Any], Effect]  # a duration as it was typed: for each bearer, an effect with only a timer


def effects_on(who: Combatant, stat: int, table: Table) -> int:
    """What effects add to one of the combatant's numbers. A one-off modifier is used up by this."""
    bonus = 0
    for effect in who.effects:
        if effect.left > 0 and effect.stat == stat and effect.amount != 0:
            bonus += table.add(effect.label, effect.amount)
            if effect.ends_on == Tick.USE and table.for_real:
                effect.left = 0
    return bonus


def effects_on_roll(who: Combatant, stat: int, table: Table) -> int:
    bonus = 0 if stat == ANY_ROLL else effects_on(who, stat, table)
    return bonus + effects_on(who, ANY_ROLL, table)


def use_up(who: Combatant, stat: int) -> None:
    for effect in who.effects:
        if effect.stat == stat and effect.ends_on == Tick.USE:
            effect.left = 0


def effect_for(who: Combatant, key: int, stat: int, condition: int) -> Effect | None:
    """Whether it is running or only waits to be given."""
    for effect in who.effects:
        if effect.key == key and effect.stat == stat and effect.condition == condition:
            return effect
    return None


def is_under(who: Combatant, key: int) -> bool:
    return any(effect.key == key and effect.left > 0 for effect in who.effects)


def effect_on(who: Combatant, stat: int) -> Effect | None:
    """The strongest, for a stat on which effects do not add up."""
    best: Effect | None = None
    for effect in who.effects:
        if effect.left > 0 and effect.stat == stat and effect.amount > (0 if best is None else best.amount):
            best = effect
    return best


def extremes_on(who: Combatant, stat: int) -> int:
    """The best and the worst together, for a stat on which effects do not add up."""
    best, worst = 0, 0
    for effect in who.effects:
        if effect.left > 0 and effect.stat == stat:
            best, worst = max(best, effect.amount), min(worst, effect.amount)
    return best + worst


def tell_of_its_end(who: Combatant, effect: Effect, table: Table) -> None:
    """An ability's effect on several numbers ends once, with the last of them."""
    goes_on = effect.giver != NOBODY and any(
        one.key == effect.key and one.left > 0 and one.shown == effect.shown and one is not effect
        for one in who.effects
    )
    if effect.shown != Shown.NOT_AT_ALL and not goes_on:
        table.line("{} ends for {}.", effect.label, who)


def runs_out(effect: Effect, tick: Tick, whose: int) -> bool:
    """Counts one tick off the effect if it is the kind that it waits for, and says whether that ended it."""
    if effect.left <= 0 or effect.ends_on != tick or effect.whose != whose:
        return False
    effect.left -= 1
    return effect.left == 0


def is_on_a_timer(who: Combatant, condition: int) -> bool:
    """Whether the GM has said how long it lasts, in place of the rules."""
    return any(effect.condition == condition and effect.left > 0 for effect in who.effects)
