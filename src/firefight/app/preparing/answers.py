"""What a file says, as answers to a form. What the form does not ask about is kept as it was written."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, get_args, get_origin

from firefight.core.character_forms import Answers, Asked, Question
from firefight.core.errors import BadInput
from firefight.core.quantities import read_flag
from firefight.loading.base_sheets import Sheet
from firefight.loading.field_types import pairs_of, parts_of, text_of
from firefight.loading.nodes import Fields, Node, Text, entries, plain
from firefight.loading.traits import Takes, TraitList

_PLAIN = r"true|false|0|-?[1-9][0-9]{0,11}|-?(0|[1-9][0-9]{0,5})\.(?!0000)[0-9]{0,5}[1-9]"


def answers_in(written: Node, sheet: type[Sheet], questions: Sequence[Question]) -> Answers:
    asked = {sheet.field_called(question.key): question for question in questions}
    answers: Answers = {}
    for key, node in sheet.as_fields(written).pairs:
        field = sheet.field_for(key, node)
        name = asked[field].key if field in asked else field
        if field is None or name is None or name in answers:
            answers[key.text] = _typed(plain(node))
        elif field in asked:
            answers[name] = _answer(node, asked[field], sheet_in(sheet, field))
        else:
            answers[name] = _typed(plain(node))
    return answers


def answers_of(sheet: Sheet, questions: Sequence[Question]) -> Answers:
    """All that a sheet has, from its templates too, for a form to show under a record that is built on it."""
    answers: Answers = {}
    for question in questions:
        field = sheet.field_called(question.key) or ""
        value = getattr(sheet, field) if sheet.given(field) else None
        # These two may be more than any one line says: traits add up, and a package raises skills.
        if isinstance(value, dict) and question.kind == "list":
            answers[question.key] = _traits(value, type(sheet), field)
        elif isinstance(value, dict) and question.kind == "ranks":
            answers[question.key] = value
        elif node := sheet.written(field):
            answers[question.key] = _answer(node, question, sheet_in(type(sheet), field))
    return answers


def sheet_in(sheet: type[Sheet], key: str) -> type[Sheet] | None:
    """The sheet that a field holds, alone or in any list or table."""

    def found(annotation: Any) -> type[Sheet] | None:
        if get_origin(annotation) is None and isinstance(annotation, type) and issubclass(annotation, Sheet):
            return annotation
        return next(filter(None, map(found, get_args(annotation))), None)

    field = sheet.model_fields[key]
    shapes = (mark.shape for mark in field.metadata if isinstance(mark, Asked))
    return found(next(shapes, None) or field.annotation)


def _answer(node: Node, question: Question, inner: type[Sheet] | None) -> Any:
    with suppress(BadInput):  # then it stays as it was, and the check says what is wrong with it
        if inner and question.kind == "record":
            return answers_in(node, inner, question.columns)
        if inner and question.kind == "rows":
            rows = parts_of(node) if isinstance(node, Text) else entries(node)
            return [answers_in(row, inner, question.columns) for row in rows]
        if question.kind == "table":
            return {name.text: _answer(one, question.columns[0], inner) for name, one in pairs_of(node)}
        if question.kind == "ranks":
            return {name.text: _typed(plain(rank) or "1") for name, rank in pairs_of(node)}
        if inner and question.kind == "list":
            return [_typed(plain(part)) for part in parts_of(node)]
        if question.kind == "list":
            return [item for part in parts_of(node) for item in _items(part)]
        if question.kind == "flag":
            return read_flag(text_of(node))
        if question.choices == ("yes", "no"):
            return "yes" if read_flag(text_of(node)) else "no"
    return _typed(plain(node))


def _items(part: Node) -> list[Any]:
    """`{burst: 2, tall: no}` is the same as `[burst 2, tall 0]`."""
    if not isinstance(part, Fields):
        return [_typed(plain(part))]
    items = []
    for name, value in part.pairs:
        amount = text_of(value)
        items.append(f"{name.text} {int(read_flag(amount)) if amount.isalpha() else amount}".strip())
    return items


def _traits(amounts: dict[str, float], sheet: type[Sheet], field: str) -> list[str]:
    takes = next(mark.known for mark in sheet.model_fields[field].metadata if isinstance(mark, TraitList))
    return [
        name if takes[name] is Takes.NOTHING else f"{name} {amount:g}"
        for name, amount in amounts.items()
        if amount
    ]


def _typed(value: Any) -> Any:
    """Numbers and flags as such, so that they are saved without quotes. A name such as 007 is left alone."""
    if isinstance(value, list):
        return list(map(_typed, value))
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    is_plain = isinstance(value, str) and re.fullmatch(_PLAIN, value)
    return json.loads(value) if is_plain else value
