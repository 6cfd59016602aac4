"""The GM's changes to the order of play."""

from firefight.core.ambush import AMBUSH_USAGE, lie_in_wait
from firefight.core.commands import Forms
from firefight.core.state import NOBODY
from firefight.games.sins.actions.family import SinsCall
from firefight.games.sins.rules import order
from firefight.games.sins.rules.ambush import roll_for_surprise
from firefight.games.sins.rules.initiative import roll_initiative, slot_in
from firefight.games.sins.rules.turns import next_turn
from firefight.games.sins.state import Combatant

FORMS = Forms("Turns")


@FORMS("resume NAME", "Someone who delayed steps in: now, or as soon as a turn under way ends", gm_only=True)
def resume(call: SinsCall, name: Combatant) -> None:
    if not name.delaying:
        call.refuse("{} is not delaying.", name)
    if not name.acts:
        call.refuse("{} is out of action.", name)
    up = call.fight.combatants[call.fight.turn]
    order.put_beside(call.fight, name, up, after=up.actions_taken > 0)
    call.table.line("{} steps in.", name)
    if up.actions_taken == 0:
        order.hand_over(call.fight, call.table)


@FORMS(
    "initiative|init GROUP [NUMBER]",
    "One initiative, given or rolled, for someone, all copies or a side",
    gm_only=True,
)
def initiative(call: SinsCall, group: list[Combatant], number: int | None = None) -> None:
    if number is None:
        call.table.line("{} rolls initiative:", group[0])
        number = roll_initiative(group[0], call.table)
        call.table.say(".")
    for who in group:
        who.initiative = number
    fight = call.fight
    fight.order = [index for index in fight.order if fight.combatants[index] not in group]
    for who in group:
        fight.order.append(who.index)
        slot_in(fight, who)
        call.table.whisper("{} now acts on {}.", who, number)
    order.restart_if_unplayed(fight, call.table)


@FORMS(AMBUSH_USAGE, "Before anyone acts: their Stealth against each enemy's Perception", gm_only=True)
def ambush(call: SinsCall, group: list[Combatant]) -> None:
    fight = call.fight
    lie_in_wait(call, group, order.is_unplayed(fight))
    roll_for_surprise(fight, call.table)
    if fight.turn != NOBODY and fight.combatants[fight.turn].surprised:
        next_turn(fight, call.table)


@FORMS("order NAME before OTHER", "Change the order", gm_only=True)
def order_before(call: SinsCall, name: Combatant, other: Combatant) -> None:
    _reorder(call, name, other, after=False)


@FORMS("order NAME after OTHER", "Change the order", gm_only=True)
def order_after(call: SinsCall, name: Combatant, other: Combatant) -> None:
    _reorder(call, name, other, after=True)


def _reorder(call: SinsCall, who: Combatant, other: Combatant, after: bool) -> None:
    if who is other:
        call.refuse("Name two different combatants.")
    order.put_beside(call.fight, who, other, after)
    call.table.line("{} now acts {} {}.", who, "after" if after else "before", other)
    order.restart_if_unplayed(call.fight, call.table)
