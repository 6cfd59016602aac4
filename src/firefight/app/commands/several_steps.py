"""Several steps of one turn as one command: `move to 4,2; attack Trooper 2; next`."""

import re
from collections.abc import Sequence

from firefight.app.commands.registry import forms_of, verbs_of
from firefight.app.games import AnyGame
from firefight.core.commands.grammar import typed_words
from firefight.core.state import NOBODY, Fight
from firefight.core.triggers.victory import is_over

BETWEEN, END = "; ", "next"
_BREAK = re.compile(r"; ?(?P<verb>[^ ;]+)")
_FREE_TEXT = re.compile(r"\b(TEXT|LABEL|VALUE)\b")


def steps_of(game: AnyGame, words: Sequence[str]) -> list[list[str]]:
    """A semicolon before a verb starts a step, unless it is in quotes or in a command that takes any text."""
    text, steps, start = " ".join(words), [], 0
    if ";" not in text or typed_words(words) < len(words):
        return [list(words)]
    verbs = verbs_of(game)
    for found in _BREAK.finditer(text):
        step = text[start : found.start()]
        is_break = found["verb"].lower() in verbs and step.strip() and step.count('"') % 2 == 0
        if is_break and not _takes_any_text(game, step.split()[0]):
            steps.append(step)
            start = found.start("verb")
    return [step.split() for step in (*steps, text[start:])]


def _takes_any_text(game: AnyGame, verb: str) -> bool:
    return any(_FREE_TEXT.search(form.usage) for form in forms_of(game) if verb.lower() in form.verbs)


def why_stop(before: Fight, now: Fight, *needed: int) -> str:
    """What has happened since the turn was planned that makes its next step senseless, if anything has.

    `needed` are those who must still be fighting.
    """
    if is_over(now) and not is_over(before):
        return "The fight is over."
    if (now.turn, now.round) != (before.turn, before.round):
        return "The turn is over."
    for index in needed:
        if index != NOBODY and before.combatants[index].fighting and not now.combatants[index].fighting:
            return f"{now.combatants[index].name} is out of the fight."
    return ""
