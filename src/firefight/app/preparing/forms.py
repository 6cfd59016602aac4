"""The questions that fill in a sheet, worked out from the types of its fields.

A new field of any sheet is asked with no further work, however deeply it nests:

    a Sheet -> record        Listed[a Sheet] -> rows        Listed[anything else] -> list
    Table[Whole] -> ranks    Table[anything else] -> table  Unread -> not asked

`Asked`, in a field's annotation, changes whatever comes out wrong.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum
from functools import cache
from typing import Annotated, Any, get_args, get_origin

from pydantic import TypeAdapter

from firefight.app.preparing.answers import answers_of, sheet_in
from firefight.core.character_forms import Answers, Asked, Question
from firefight.core.names import member_words
from firefight.loading.base_sheets import NamedSheet, Sheet
from firefight.loading.catalogue import Catalogue
from firefight.loading.nodes import Node, Text
from firefight.loading.problems import Problems
from firefight.loading.sheet_reader import Reader
from firefight.loading.spelling import spelling
from firefight.loading.triggers.choices import words_for

Schema = Mapping[str, Any]

_MOST_UNFOLDED = 8  # fields of a record that is inside another


def form_for(
    sheet: type[Sheet], reader: Reader[Any, Any, Any], first: Sequence[Question] = ()
) -> list[Question]:
    """A question for every field. Given some to come `first`, such as a game's own, it folds the rest."""
    return _with_catalogue(sheet, _merged(sheet, first, questions_for(sheet)), reader)


@cache
def questions_for(sheet: type[Sheet], within: tuple[type[Sheet], ...] = ()) -> tuple[Question, ...]:
    """`within` is the sheets that hold this one. A sheet that holds itself is asked two deep."""
    sheet.model_rebuild()  # or its own name, in a field's type, would still be a string
    path, asked, descriptions = (*within, sheet), [], sheet.descriptions()
    is_wide = bool(within) and len(sheet.model_fields) > _MOST_UNFOLDED
    for key, field in (item for item in sheet.model_fields.items() if item[0] not in sheet.unoffered):
        # What a catalogue entry leaves out is up to its template.
        usual = None if issubclass(sheet, NamedSheet) else _in_words(field.default)
        blank = Question(key, key.replace("_", " ").capitalize(), "text", default=usual, open=True)
        changes = next((mark for mark in field.metadata if isinstance(mark, Asked)), Asked())
        if (changes.shape or field.annotation != Node | None) and path.count(sheet_in(sheet, key)) < 2:
            question = _shaped(blank, changes.shape or field.rebuild_annotation(), path)
            question = replace(question, adds=key in sheet.adding, folded=is_wide and key != "name")
            meaning = descriptions.get(key, "").replace("`", "")
            asked.append(replace(question, meaning=meaning, **changes.fields))
    return tuple(asked)


def _shaped(question: Question, annotation: Any, within: tuple[type[Sheet], ...]) -> Question:
    bare = _bare(annotation)
    container, held = get_origin(bare), (get_args(bare) or [None])[-1]
    if _is_a_sheet(bare):
        return replace(question, kind="record", columns=questions_for(bare, within))
    if container is list and _is_a_sheet(_bare(held)):
        return replace(question, kind="rows", columns=questions_for(_bare(held), within))
    if container is dict and _bare(held) is int:
        return replace(question, kind="ranks")
    if container is dict and _bare(held) is not float:
        return replace(question, kind="table", columns=[_shaped(question, held, within)])
    if container is dict:  # traits, which are written as a list
        return replace(question, kind="list", choices=_words_in(TypeAdapter(annotation).json_schema()))
    if container is list and _bare(held) is not int:
        choices = _single(question, held).choices if get_origin(held) is Annotated else ()
        return replace(question, kind="list", choices=choices)
    return _single(question, annotation)


def _single(question: Question, annotation: Any) -> Question:
    """One value, as its JSON Schema describes it."""
    adapter, bare = TypeAdapter[Any](annotation), _bare(annotation)
    schema = adapter.json_schema()
    words, first = _words_in(schema), schema.get("anyOf", [schema])[0]
    if bare is bool:
        return replace(question, kind="choice", choices=("yes", "no"), open=False)
    if "enum" in schema:
        # Several words may mean the same, and a form wants only the first.
        meant = {word: adapter.validate_python(Text(word), context=Problems()) for word in words}
        usual = [next(word for word in words if meant[word] == one) for one in dict.fromkeys(meant.values())]
        return replace(question, kind="choice", choices=usual, open=False)
    if bare in (int, float) and not words:
        return replace(question, kind="number", least=first.get("minimum"), most=first.get("maximum"))
    return replace(question, choices=words)


def _words_in(schema: Schema) -> list[str]:
    """Those that it lists, each in its first spelling."""

    def found(part: Schema) -> Iterator[str]:
        yield from (word for word in part.get("enum", ()) if isinstance(word, str))
        for inner in (*part.get("anyOf", ()), *filter(None, [part.get("items")])):
            yield from found(inner)

    first: dict[str, str] = {}
    for word in found(schema):
        first.setdefault(spelling(word), word)
    return list(first.values())


def _merged(sheet: type[Sheet], first: Sequence[Question], usual: Sequence[Question]) -> list[Question]:
    rest = {question.key: question for question in usual}
    merged = []
    for question in first:
        field = sheet.field_called(question.key)
        if field and field in rest:
            twin, inner = rest[field], sheet_in(sheet, field)
            columns = question.columns
            if inner and question.kind == twin.kind:
                columns = _merged(inner, question.columns, twin.columns)
            merged.append(
                replace(
                    question, columns=columns, adds=twin.adds, read_back=twin.read_back, meaning=twin.meaning
                )
            )
    taken = {sheet.field_called(question.key) for question in merged}
    return [
        *merged,
        *(replace(one, folded=one.folded or bool(first)) for key, one in rest.items() if key not in taken),
    ]


def _with_catalogue(
    sheet: type[Sheet],
    questions: Sequence[Question],
    reader: Reader[Any, Any, Any],
    naming: Sequence[str] = (),
) -> list[Question]:
    """A field offers the entries of the kind that it is named for, and `template` those like the sheet.

    `naming` is the kinds that the sheet's `name` may be one of, as a weapon's may.
    """
    catalogue, words = reader.catalogue, words_for(sheet, reader.format.vocabulary)
    alike = [kind for kind, its_sheet in catalogue.kinds.items() if its_sheet is sheet]
    done = []
    for question in questions:
        field = sheet.field_called(question.key) or question.key
        named_for = [kind for kind in catalogue.kinds if kind in (field, f"{field}s")]
        kinds = {"template": alike, "name": naming}.get(field, named_for)
        changes: dict[str, Any] = {}
        if question.kind in ("rows", "record") and (inner := sheet_in(sheet, field)):
            changes["columns"] = _with_catalogue(inner, question.columns, reader, kinds)
        elif field in words:
            changes["choices"] = words[field]
        elif kinds:
            changes["choices"] = question.choices or catalogue.names(*kinds)
        if field in ("template", "name") and kinds:
            changes["bases"] = _bases(catalogue, kinds, questions)
        done.append(replace(question, **changes))
    return done


def _bases(catalogue: Catalogue, kinds: Sequence[str], questions: Sequence[Question]) -> dict[str, Answers]:
    return {
        name: answers_of(catalogue.sheet(entry, NamedSheet), questions)
        for entry in catalogue.entries(*kinds)
        for name in (entry.name, *entry.aka)
    }


def _bare(annotation: Any) -> Any:
    return get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation


def _is_a_sheet(bare: Any) -> bool:
    return get_origin(bare) is None and isinstance(bare, type) and issubclass(bare, Sheet)


def _in_words(default: object) -> str | None:
    if isinstance(default, bool):
        return "yes" if default else "no"
    if isinstance(default, Enum):
        return member_words(default)
    return str(default).removesuffix(".0") if isinstance(default, int | float | str) else None
