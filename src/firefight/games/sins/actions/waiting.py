"""Ending a turn, and putting it off."""

from collections.abc import Iterator

from firefight.core.commands.families import Offer
from firefight.core.lines import phrase
from firefight.core.table import Table
from firefight.games.sins.actions.family import Family, SinsCall
from firefight.games.sins.actions.kinds import Action, ActionKind
from firefight.games.sins.rules import order
from firefight.games.sins.rules.turns import next_turn
from firefight.games.sins.state import Combatant, Cost, Fight

FAMILY = Family("Turns")


def _end_turn(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    next_turn(fight, table)


END_TURN = ActionKind("end turn", Cost.SWIFT, _end_turn, always_allowed=True)
PASS = Action(END_TURN)


@FAMILY.alone
def _offer_to_end(fight: Fight, actor: Combatant, target: None) -> Iterator[Offer]:
    yield Offer("End turn", phrase("next"), PASS)


@FAMILY("next|done|pass [turn]", "End the turn")
@FAMILY.also("end turn")
def end_turn(call: SinsCall) -> None:
    if call.out_of_turn:
        call.refuse("It is not {}'s turn.", call.actor)
    next_turn(call.fight, call.table)  # not by `act`, since nobody may be up


@FAMILY(
    "delay [until] [after OTHER]", "Act later: after someone, or last in the round. The new place is kept"
)
@FAMILY.also("delay until OTHER")
def delay(call: SinsCall, other: Combatant | None = None) -> None:
    fight, actor = call.fight, call.actor
    if call.out_of_turn:
        call.refuse("It is not {}'s turn.", actor)
    if actor.actions_taken > 0:
        call.object(phrase("{} has already acted.", actor), "next")
    to_come = [who for who in map(fight.combatants.__getitem__, fight.order) if _still_to_act(call, who)]
    if other and other not in to_come:
        call.refuse("{} has no turn still to come this round.", other)
    if not to_come:
        call.refuse("{} is already the last to act this round. Try: next", actor)
    order.put_beside(fight, actor, other or to_come[-1], after=True)
    call.table.line("{} delays.", actor)
    order.hand_over(fight, call.table, by_choice=True)


def _still_to_act(call: SinsCall, who: Combatant) -> bool:
    return who.acts and who.had_turn_in_round < call.fight.round
