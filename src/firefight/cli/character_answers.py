"""What a player types in answer to a question of a character form, and an answer in words."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from firefight.core.character_forms import Question
from firefight.core.errors import Ambiguous, BadInput
from firefight.core.names import pick_name, read_name
from firefight.core.quantities import read_flag, read_whole
from firefight.loading.field_types import pairs_of, text_of
from firefight.loading.nodes import Text


def read_answer(question: Question, typed: str) -> Any:
    kind = question.kind
    if kind == "number":
        return read_whole(typed)
    if kind == "flag":
        return read_flag(typed)
    if kind == "text":
        return read_name(typed)
    if typed.lower() == "none" and not question.required:
        return None
    if kind == "choice":
        return read_whole(typed) if question.open and typed.isdecimal() else choose(question, typed)
    named = (f"{choose(question, name.text)} {text_of(rank)}".strip() for name, rank in pairs_of(Text(typed)))
    return list(dict.fromkeys(named))


def choose(question: Question, typed: str) -> str:
    try:
        return pick_name(typed, question.choices, "choice")
    except Ambiguous:
        with suppress(BadInput):
            return pick_name(typed, question.preferred, "choice")
        raise
    except BadInput:
        if not question.open:
            raise
        return read_name(typed)


def with_ranks(question: Question, ranks: Mapping[str, int], typed: str) -> dict[str, int]:
    changed = dict(ranks)
    known = replace(question, choices=list(dict.fromkeys([*question.choices, *ranks])))
    for written, rank in pairs_of(Text(typed)):
        name = choose(known, written.text)
        if not text_of(rank):
            raise BadInput(f"Give it a number, like `{name} 2`.")
        changed[name] = read_whole(text_of(rank))
    return {name: rank for name, rank in changed.items() if rank}


def choices_in_words(question: Question) -> str:
    hints = question.hints or {}
    return ", ".join(f"{name} ({hints[name]})" if hints.get(name) else name for name in question.choices)


def in_words(answer: Any) -> str:
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    if isinstance(answer, dict):
        return ", ".join(f"{name} {rank}" for name, rank in answer.items())
    if isinstance(answer, list):
        return ", ".join(_row_in_words(item) if isinstance(item, dict) else item for item in answer)
    return "" if answer is None else str(answer)


def _row_in_words(row: dict[str, Any]) -> str:
    labelled = (f"{key.replace('_', ' ')} {cell}" if type(cell) is int else cell for key, cell in row.items())
    name, *rest = filter(None, map(in_words, labelled))
    return f"{name} ({', '.join(rest)})" if rest else name
