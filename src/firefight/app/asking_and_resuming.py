"""Running a command as far as its next question, and running it again with the answer."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from firefight.app.commands import dispatch
from firefight.app.games import GameCall
from firefight.app.pending_question import Pending, Question, keep_pending, pending_in
from firefight.core.ability import When
from firefight.core.ability_sentences import AbilityWords
from firefight.core.dice import Dice
from firefight.core.errors import DieNeeded
from firefight.core.lines import Phrase, joined, paragraphs, phrase
from firefight.core.recorder import Asked
from firefight.core.state import NOBODY, Fight

Fresh = Callable[[int | None, Dice], GameCall]  # a call by that player, on a new copy of the fight
_FAILED = (When.FAILED_TOUGHNESS, When.FAILED_SAVE, When.FAILED_CHECK)


def play(fresh: Fresh, words: list[str], player: int | None, dice: Dice, gm_rolls: bool = False) -> GameCall:
    """Gives the call whose fight, lines and dice are to be saved. No words at all begin the fight.

    With `gm_rolls`, a die that is needed is asked of the GM, and is no error.
    """
    call = fresh(player, dice)
    waiting = pending_in(call.fight)
    if waiting is None:
        return _attempt(fresh, call, Pending.of(words, player), player if gm_rolls else None)
    dispatch.run(call, words)
    if call.reply is None:
        return call
    if waiting.dice_for is None:
        waiting = replace(waiting, answers=[*waiting.answers, call.reply])
    elif not call.reply:
        asked_again = replace(waiting, answers=waiting.answers[:-1], dice_for=None)
        keep_pending(call.fight, asked_again if waiting.question else None)
        return call
    faces: Sequence[int | None] = [*waiting.faces, *dice.entered]
    again = fresh(waiting.speaker, Dice(dice.stream, faces, dice.all_by_hand, earlier=waiting.rolled))
    keep_pending(again.fight, None)
    again.repeated = True
    return _attempt(fresh, again, waiting, player if gm_rolls else None)


def _attempt(fresh: Fresh, call: GameCall, pending: Pending, dice_for: int | None) -> GameCall:
    table, dice = call.table, call.table.dice
    table.answers = list(pending.answers) if call.fight.asks else None
    try:
        if pending.command:
            dispatch.run(call, pending.words)
        else:
            call.game.engine.begin(call.fight, table)
    except Asked as asked:
        *whole, so_far = paragraphs(table.new_lines) or [[]]
        words = _words(call.fight, call.game.ability_words, asked)
        question = Question(asked.situation.owner, words, so_far)
        rolled, faces = [*dice.earlier, *dice.rolled], list(dice.entered[len(dice.rolled) :])
        pending = replace(pending, rolled=rolled, faces=faces, question=question, dice_for=None)
        call = fresh(None, Dice(dice.stream, rolled=dice.rolled))
        call.table.lines = [line for paragraph in whole for line in paragraph]
    except DieNeeded:
        if dice_for is None:
            raise
        call, pending = fresh(None, Dice(dice.stream)), replace(pending, dice_for=dice_for)
    else:
        table.lines = table.new_lines
        return call
    keep_pending(call.fight, pending)
    return call


def _words(fight: Fight, words: AbilityWords, asked: Asked) -> Phrase:
    """Such as "Tik fails by 11. Use Lucky?" """
    at, everyone = asked.situation, fight.combatants
    subject = at.owner if at.friend == NOBODY else at.friend
    happens, toward = words.happens(asked.when)
    parts = [
        phrase("{} {}", everyone[subject], f"fails by {at.amount}" if asked.when in _FAILED else happens)
    ]
    if toward is not None and at.target not in (NOBODY, subject):
        parts.append(phrase(f"{toward} {{}}".strip(), everyone[at.target]))
    if asked.when in (When.HARMING, When.HARMED):
        parts.append(phrase("({})", words.harm(at.amount)))
    use = (
        phrase("Use {}?", asked.name)
        if subject == at.owner
        else phrase("Use {}'s {}?", everyone[at.owner], asked.name)
    )
    return joined([joined(parts, " "), use], ". ")
