"""A command that has stopped to ask something.

The fight stays as it was before the command, and keeps what is needed to run it again: its words, its dice
and the answers so far. So a question is saved, undone and exported like any other fact.
"""

import msgspec

from firefight.core.commands.grammar import Field
from firefight.core.dice import Rolled
from firefight.core.lines import Line, Phrase
from firefight.core.state import NOBODY, Fight
from firefight.core.validation import is_readable
from firefight.core.viewer import Viewer

Word = str | tuple[str, str]  # as it was typed, or a slot and what a form put in it


class Question(msgspec.Struct, frozen=True):
    who: int
    words: Phrase
    so_far: list[Line]  # the paragraph that it interrupts, which is logged once it is whole


class Pending(msgspec.Struct, frozen=True, omit_defaults=True):
    command: list[Word]  # none for the start of the fight
    speaker: int | None = None  # the player who gave it
    rolled: list[Rolled] = []
    faces: list[int | None] = []  # entered by hand, and not reached yet
    answers: list[bool] = []
    question: Question | None = None
    dice_for: int | None = None  # the player whose command, or last answer, waits for the GM's real dice

    @classmethod
    def of(cls, words: list[str], speaker: int | None) -> "Pending":
        return cls([(word.slot, str(word)) if isinstance(word, Field) else word for word in words], speaker)

    @property
    def words(self) -> list[str]:
        return [word if isinstance(word, str) else Field.of(*word) for word in self.command]

    def involves(self, player: int | None) -> bool:
        return player is not None and player in (self.speaker, self.dice_for)


def pending_in(fight: Fight) -> Pending | None:
    return msgspec.convert(fight.pending, Pending) if fight.pending else None


def keep_pending(fight: Fight, pending: Pending | None) -> None:
    fight.pending = msgspec.to_builtins(pending) if pending else {}


def is_sound(fight: Fight) -> bool:
    """Whether it waits for something, and names only those who are there."""
    try:
        pending = pending_in(fight)
    except msgspec.ValidationError:
        return False
    if pending is None:
        return True
    named = {pending.speaker, pending.dice_for} - {None}
    if asked := pending.question:
        named |= {asked.who, *asked.words.involved}
        if not all(is_readable(line, len(fight.combatants)) for line in asked.so_far):
            return False
    waits = asked is not None or pending.dice_for is not None
    return waits and named <= set(range(len(fight.combatants)))


def may_answer(viewer: Viewer, pending: Pending) -> bool:
    asked = pending.question.who if pending.question and pending.dice_for is None else NOBODY
    return viewer.gm or viewer.role.player == asked
