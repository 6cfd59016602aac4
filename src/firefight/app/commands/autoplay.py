"""Letting the tactics play."""

from collections.abc import Callable

from firefight.app.games import GameCall
from firefight.core.commands import Forms
from firefight.core.lines import Line, phrase
from firefight.core.mission import DRAW, UNDECIDED
from firefight.core.state import LAST_ROUND, NOBODY
from firefight.core.triggers.victory import conclude, is_over, winner

FORMS = Forms("Letting the tactics play", gm_only=True)

_QUIET_ROUNDS_TOLD = 3
_MOST_FUTILE_ROUNDS = 100


@FORMS("auto", "Play the current turn by the tactic, and go on to the next")
def auto(call: GameCall) -> None:
    if call.out_of_turn:
        call.refuse("`auto` plays whoever is up, and that is not {}.", call.actor)
    call.game.auto(call)


@FORMS("auto npcs|enemies", "Keep going until a player is up")
def auto_npcs(call: GameCall) -> None:
    def a_player_is_up() -> bool:
        turn: int = call.fight.turn
        return turn != NOBODY and call.fight.combatants[turn].player

    if a_player_is_up():
        call.refuse("{} is up, and is a player. Try: auto", call.actor)
    _keep_going(call, a_player_is_up, lambda: call.game.auto(call))


@FORMS("auto round", "Keep going to the end of the round")
def auto_round(call: GameCall) -> None:
    first = call.fight.round
    _keep_going(call, lambda: call.fight.round != first, lambda: call.game.auto(call))


@FORMS("auto all|fight", "Keep going to the end of the fight, or until 100 rounds of dice have hurt nobody")
def auto_all(call: GameCall) -> None:
    _keep_going(call, lambda: False, lambda: call.game.engine.auto(call.fight, call.table))


@FORMS("aftermath", "Once it is won: the winners give first aid, and the last saves are played out")
def aftermath(call: GameCall) -> None:
    victor = winner(call.fight)
    if victor == UNDECIDED:
        call.object(phrase("The fight is still on."), "auto all")
        victor = DRAW
    conclude(call.fight)
    call.game.engine.aftermath(call.fight, victor, call.table)
    call.table.line("The aftermath is over.")


def _keep_going(call: GameCall, done: Callable[[], bool], play: Callable[[], None]) -> None:
    fight = call.fight
    if is_over(fight):
        call.refuse("The fight is over. Try: aftermath")
    last_round, lull = fight.round + LAST_ROUND, _Lull(call)
    while not is_over(fight) and not done():
        before = fight.round
        play()
        if fight.round != before:
            lull.end_round()
        if fight.stalemate or fight.round >= last_round:
            call.table.whisper("Nobody can win this by the tactics, so they stop here.")
            return
        if lull.futile_rounds >= _MOST_FUTILE_ROUNDS:
            call.table.whisper(
                "Nobody has been hurt in {} rounds, so the tactics stop here.", lull.futile_rounds
            )
            return


class _Lull:
    """Watches the rounds go by, and keeps a long chase or search from filling the log."""

    def __init__(self, call: GameCall) -> None:
        self._fight, self._table = call.fight, call.table
        self.futile_rounds = 0  # in which dice were rolled, since anyone was last hurt
        self._quiet: list[
            tuple[int, int]
        ] = []  # the round and line at which each of a run of quiet rounds ends
        self._before = self._look()

    def end_round(self) -> None:
        (dice, harm), (dice_before, harm_before) = (now := self._look()), self._before
        self._before, lines = now, self._table.lines
        self.futile_rounds = 0 if harm != harm_before else self.futile_rounds + (dice != dice_before)
        self._quiet = (
            [*self._quiet, (self._fight.round, len(lines))] if now == (dice_before, harm_before) else []
        )
        if len(self._quiet) > _QUIET_ROUNDS_TOLD + 1:
            (_, start), (last, end) = self._quiet[_QUIET_ROUNDS_TOLD - 1], self._quiet[-2]
            lines[start:end] = [Line([phrase("No die is rolled from here to round {}.", last)])]
            self._quiet[_QUIET_ROUNDS_TOLD:] = [(self._fight.round, len(lines))]

    def _look(self) -> tuple[int, list[tuple[int, ...]]]:
        everyone = self._fight.combatants
        states: list[tuple[int, ...]] = [
            (who.harm_done, who.fighting, sum(one.left > 0 for one in who.effects)) for who in everyone
        ]
        states.append(tuple(task.progress for task in self._fight.mission.tasks))
        return self._table.dice.repeated + len(self._table.dice.rolled), states
