"""Reads and writes the state, as laid out by `layout`, and remembers which fields are ever written."""

import dataclasses
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from firefight.compiler.builder import Builder
from firefight.compiler.constants import Constants
from firefight.compiler.errors import Unsupported
from firefight.compiler.layout import classes_in, fields_of, is_scalar, item_of, size_of
from firefight.compiler.values import BOOL, FLOAT, INT, TEXT, UNKNOWN, List, Number, State, Value, integer
from firefight.core.lifetimes import Lifetime, SetByEvents, lifetime_of, marked
from firefight.core.state import Effect

FieldName = tuple[type, str]
RARE_FIELD_CHANGED = "@rare_field_changed"  # in a plain fight, ever


class Place(NamedTuple):
    """A field, or an item of a list."""

    pointer: Value
    hint: Any
    fields: frozenset[FieldName]  # those that it may belong to
    usually: bool | None = None
    plainly: Any = None


def field_of(code: Builder, owner: Value, name: str) -> Place:
    field = fields_of(owner.type.cls).get(name)
    if not field:
        raise Unsupported(f"{owner.type} has no field `{name}` of a type that compiled rules can use.")
    fields = frozenset([(owner.type.cls, name)])
    return Place(code.step(owner, field.word), field.hint, fields, field.usually, field.plainly)


def length_of(code: Builder, items: Value) -> Value:
    return _header(code, items, 1) if items.known is UNKNOWN else integer(0)


def item_at(code: Builder, items: Value, index: Value) -> Place:
    assert isinstance(items.type, List)
    first = code.step(items, _header(code, items, 0))
    pointer = code.step(first, code.binary("mul nsw", index, size_of(items.type.item)))
    return Place(pointer, items.type.item, items.type.fields)


def each_item(code: Builder, items: Value) -> Iterator[Place]:
    assert isinstance(items.type, List)
    if items.known is not UNKNOWN:
        return
    hint, first = items.type.item, code.step(items, _header(code, items, 0))
    end = code.step(first, code.binary("mul nuw nsw", length_of(code, items), size_of(hint)))
    usually = False if hint is Effect else None  # most combatants bear none
    for pointer in code.count(first, end, size_of(hint), "ne", usually):
        yield Place(pointer, hint, items.type.fields)


def _header(code: Builder, items: Value, word: int) -> Value:
    return code.emit(INT, f"load i64, {code.step(items, word)}, !invariant.load !{{}}")


@cache
def _family(owner: type, name: str) -> FieldName:
    """A field is the same one whether it is reached through a class or through its base."""
    return [base for base in owner.__mro__ if dataclasses.is_dataclass(base) and name in fields_of(base)][
        -1
    ], name


class Memory:
    def __init__(self, constants: Constants, is_plain: bool) -> None:
        self._constants, self._is_plain = constants, is_plain
        self._written: set[FieldName] = set()
        self._tags: dict[FieldName, int] = {}

    def read(self, code: Builder, place: Place) -> Value:
        if place.hint is str:
            return Value(TEXT)
        is_settled = self._is_plain and place.plainly is not None
        if item := item_of(place.hint):
            return Value(List(list, item, place.fields), place.pointer.ir, () if is_settled else UNKNOWN)
        if is_settled:
            return self._constants.value(place.plainly)
        if not is_scalar(place.hint):
            return Value(State(place.hint), place.pointer.ir)
        kind = INT if place.hint is bool else Number(place.hint)
        word = code.emit(kind, f"load {kind.ir}, {place.pointer}{self._tag(place)}")
        return code.binary("icmp ne", word, 0)._replace(usually=place.usually) if place.hint is bool else word

    def write(self, code: Builder, place: Place, value: Value) -> None:
        value = code.present(value)
        for owner, name in place.fields:
            if not is_scalar(place.hint):
                raise Unsupported(f"Compiled rules can set only numbers, flags and enums, and not `{name}`.")
            if lifetime_of(owner, name) == Lifetime.SHEET and name not in marked(owner, SetByEvents):
                raise Unsupported(f"`{name}` is on the sheet, which is fixed in a fight.")
            narrows = value.type == FLOAT if place.hint is not bool else value.type != BOOL
            if not isinstance(value.type, Number) or (narrows and place.hint is not float):
                raise Unsupported(f"`{name}` holds `{place.hint.__name__}`, and this is {value.type}.")
        word = code.convert(value, FLOAT if place.hint is float else INT)
        if self._is_plain and place.plainly is not None:
            self._note_any_change(code, word, code.convert(self._constants.value(place.plainly), word.type))
        else:
            self._written.update(_family(*field) for field in place.fields)
            code.do(f"store {word}, {place.pointer}{self._tag(place)}")

    def _note_any_change(self, code: Builder, word: Value, usual: Value) -> None:
        changed, same = code.new_block(), code.new_block()
        differs = code.binary("fcmp une" if word.type == FLOAT else "icmp ne", word, usual)
        code.branch(differs._replace(usually=False), changed, same)
        code.enter(changed)
        code.do(f"store atomic i64 1, ptr {RARE_FIELD_CHANGED} unordered, align 8")
        code.enter(same)

    def restore(self, code: Builder, state: Value, start: Value) -> None:
        """Copies back from the start of the fight just those fields that some rule writes."""
        for name, field in fields_of(state.type.cls).items():
            if not field.derived and self._changes(state.type.cls, name, item_of(field.hint) or field.hint):
                self._restore_place(code, field_of(code, state, name), code.step(start, field.word))

    def _restore_place(self, code: Builder, place: Place, start: Value) -> None:
        if is_scalar(place.hint):
            word = code.emit(INT, f"load i64, {start}, !invariant.load !{{}}")
            code.do(f"store {word}, {place.pointer}{self._tag(place)}")
        elif item_of(place.hint):
            items = self.read(code, place)
            for index in code.count(Value(INT), length_of(code, items), 1):
                original = item_at(code, items._replace(ir=start.ir), index)
                self._restore_place(code, item_at(code, items, index), original.pointer)
        else:
            self.restore(code, self.read(code, place), start)

    def _changes(self, owner: type, name: str, hint: Any) -> bool:
        if is_scalar(hint) or hint is str:
            return _family(owner, name) in self._written
        inside = (_family(kind, held) for kind in classes_in(hint) for held in fields_of(kind))
        return not self._written.isdisjoint(inside)

    def _tag(self, place: Place) -> str:
        field, *others = {_family(*field) for field in place.fields}
        return "" if others else f", !tbaa !{self._tags.setdefault(field, len(self._tags))}"

    def metadata(self) -> Iterator[str]:
        """Tells LLVM that different fields never overlap, and which of them never change."""
        for field, number in self._tags.items():
            kind = f'!{{!"{field[1]} {number}", !{{!"words"}}, i64 0}}'
            yield f"!{number} = !{{{kind}, {kind}, i64 0, i64 {int(field not in self._written)}}}"
