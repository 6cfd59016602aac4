"""A command that has stopped to ask something, and what each viewer is told of it.

The fight stays as it was before the command, and keeps what is needed to run it again: its words, its dice
and the answers so far. So a question is saved, undone and exported like any other fact.
"""

import msgspec

from firefight.app.view_types import ShownQuestion
from firefight.core.dice import Rolled
from firefight.core.grammar import Field
from firefight.core.lines import Line, Phrase, phrase
from firefight.core.state import NOBODY, Fight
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
        named |= {asked.who, *asked.words.involved, *(one for line in asked.so_far for one in line.involved)}
    waits = asked is not None or pending.dice_for is not None
    return waits and named <= set(range(len(fight.combatants)))


def may_answer(viewer: Viewer, pending: Pending) -> bool:
    asked = pending.question.who if pending.question and pending.dice_for is None else NOBODY
    return viewer.gm or viewer.role.player == asked


def question_for(viewer: Viewer) -> ShownQuestion | None:
    """It is kept from enemies, as its owner's numbers are. Whoever it holds up hears only that."""
    if (pending := pending_in(viewer.fight)) is None:
        return None
    asked, everyone = pending.question, viewer.fight.combatants
    if pending.dice_for is None and asked and viewer.knows(asked.who):
        so_far = viewer.read(asked.so_far)
        return {"who": viewer.name(everyone[asked.who]), "text": viewer.words(asked.words), "lines": so_far}
    if pending.dice_for is not None and viewer.gm:
        said = ("yes" if pending.answers[-1] else "no") if pending.answers else " ".join(pending.words)
        words = phrase("{} needs your dice for `{}`. Roll?", everyone[pending.dice_for], said)
        return {"who": None, "text": viewer.words(words), "lines": []}
    if pending.involves(viewer.role.player):
        waiting = "the GM's dice" if viewer.role.player == pending.dice_for else "the GM"
        return {"who": None, "text": f"Waiting for {waiting}.", "lines": []}
    return None
