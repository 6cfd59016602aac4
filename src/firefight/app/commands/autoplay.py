"""Letting the tactics play."""

from collections.abc import Callable

from firefight.app.games import GameCall
from firefight.core.commands import Forms
from firefight.core.lines import phrase
from firefight.core.state import LAST_ROUND, NOBODY
from firefight.core.victory import DRAW, UNDECIDED, is_over, winner

FORMS = Forms("Letting the tactics play", gm_only=True)


@FORMS("auto", "Play the current turn by the tactic, and go on to the next")
def auto(call: GameCall) -> None:
    if call.out_of_turn:
        call.refuse("`auto` plays whoever is up, and that is not {}.", call.actor)
    call.game.engine.auto(call.fight, call.table)


@FORMS("auto npcs|enemies", "Keep going until a player is up")
def auto_npcs(call: GameCall) -> None:
    def a_player_is_up() -> bool:
        turn: int = call.fight.turn
        return turn != NOBODY and call.fight.combatants[turn].player

    if a_player_is_up():
        call.refuse("{} is up, and is a player. Try: auto", call.actor)
    _keep_going(call, a_player_is_up)


@FORMS("auto round", "Keep going to the end of the round")
def auto_round(call: GameCall) -> None:
    first = call.fight.round
    _keep_going(call, lambda: call.fight.round != first)


@FORMS("auto all|fight", "Keep going to the end of the fight")
def auto_all(call: GameCall) -> None:
    _keep_going(call, lambda: False)


@FORMS("aftermath", "Once it is won: the winners give first aid, and the last saves are played out")
def aftermath(call: GameCall) -> None:
    victor = winner(call.fight)
    if victor == UNDECIDED:
        call.object(phrase("The fight is still on."), "auto all")
        victor = DRAW
    call.game.engine.aftermath(call.fight, victor, call.table)
    call.table.line("The aftermath is over.")


def _keep_going(call: GameCall, done: Callable[[], bool]) -> None:
    engine, fight = call.game.engine, call.fight
    if is_over(fight):
        call.refuse("The fight is over. Try: aftermath")
    last_round = fight.round + LAST_ROUND
    while not is_over(fight) and not done():
        engine.auto(fight, call.table)
        if fight.stalemate or fight.round >= last_round:
            call.table.whisper("Nobody can win this by the tactics, so they stop here.")
            return
