"""Lays state dataclasses out as 64-bit words.

A whole fight is one block with no pointers in it, so starting it again is one copy. A nested dataclass
lies in place. A list is held as an offset from the field itself, which is why no count needs a recompile.
Text and dicts are left behind: compiled rules can pass a label along, but not look at it.
"""

import dataclasses
import inspect
from array import array
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import cache, cached_property, reduce
from operator import attrgetter
from struct import Struct
from types import FunctionType, GenericAlias
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints
from weakref import WeakKeyDictionary

from firefight.core.lifetimes import marked
from firefight.core.seldom import IsRare

WORD_BYTES = 8
LIST_WORDS = 2  # offset and length
_HEADER = Struct(f"{LIST_WORDS}q")
_PACKED: WeakKeyDictionary[Any, bytes] = WeakKeyDictionary()  # so that a large map is packed only once


class Field(NamedTuple):
    word: int
    hint: Any
    usually: bool | None  # a flag mostly keeps its default
    plainly: Any = None  # what it is in a plain fight, if it is `Rare`
    derived: bool = False  # a cached property, which is laid out as a list of one and never restored


class _List(NamedTuple):
    members_of: Callable[[Any], Any]
    word: int
    item: Any
    inner: "_Form | None"  # None for a list of numbers
    derived: bool


class _Form(NamedTuple):
    """How to copy one dataclass, worked out once because every batch packs thousands of fields."""

    numbers: Struct  # with a gap for each list
    read: Callable[[Any], tuple[Any, ...]]
    scalars: list[tuple[list[str], str, Any]]  # the way to each one's owner, its name and its type
    lists: list[_List]


@cache
def hints_of(owner: Any) -> dict[str, Any]:
    """None at all where one names what is imported only for mypy, as ordinary Python's may."""
    try:
        return get_type_hints(owner)
    except NameError:
        return {}


def item_of(hint: Any) -> Any:
    """What a list annotation holds, or None for any other annotation."""
    return get_args(hint)[0] if get_origin(hint) in (list, Sequence) else None


def is_scalar(hint: Any) -> bool:
    return hint in (int, float, bool) or (isinstance(hint, type) and issubclass(hint, IntEnum))


def _is_packed(hint: Any) -> bool:
    return is_scalar(hint) or _is_nested(hint)


def _is_nested(hint: Any) -> bool:
    return dataclasses.is_dataclass(hint)


def _width(hint: Any) -> int:
    if _is_packed(hint):
        return size_of(hint)
    return LIST_WORDS if _is_packed(item_of(hint)) else 0


def classes_in(kind: type) -> set[type]:
    """The class, and those of all that it holds."""
    held: Iterator[Any] = (item_of(field.hint) or field.hint for field in fields_of(kind).values())
    return {kind}.union(*(classes_in(hint) for hint in held if not is_scalar(hint) and hint is not str))


def passes_as(kind: type, base: type) -> bool:
    """Whether code made for the base finds the same fields and properties in this class."""
    if not (dataclasses.is_dataclass(base) and issubclass(kind, base)):
        return False
    members = inspect.getmembers(base, lambda member: isinstance(member, property | FunctionType))
    inherited = all(getattr(kind, name) is member for name, member in members if not name.startswith("__"))
    return inherited and all(fields_of(kind).get(name) == field for name, field in fields_of(base).items())


@cache
def fields_of(kind: type) -> dict[str, Field]:
    hints, word, found = hints_of(kind), 0, {}
    rare = marked(kind, IsRare) if hints else {}
    for field in dataclasses.fields(kind):
        hint = hints.get(field.name)
        if _width(hint) or hint is str:
            plainly = (() if item_of(hint) else field.default) if field.name in rare else None
            found[field.name] = Field(word, hint, field.default is True if hint is bool else None, plainly)
        word += _width(hint)
    for name, member in inspect.getmembers(kind, lambda member: isinstance(member, cached_property)):
        found[name] = Field(word, GenericAlias(list, hints_of(member.func)["return"]), None, derived=True)
        word += LIST_WORDS
    return found


@cache
def size_of(hint: Any) -> int:
    return 1 if is_scalar(hint) else max(1, sum(_width(field.hint) for field in fields_of(hint).values()))


def is_plain(state: Any) -> bool:
    """Whether every `Rare` field in it has its default."""
    kind: type = type(state)
    rare, inner = _rare_parts(kind)
    if any(
        len(getattr(state, name)) if usual == () else getattr(state, name) != usual for name, usual in rare
    ):
        return False
    held = (getattr(state, name) for name in inner)
    return all(all(map(is_plain, part)) if isinstance(part, list) else is_plain(part) for part in held)


@cache
def _rare_parts(kind: type) -> tuple[list[tuple[str, Any]], list[str]]:
    """Its own rare fields with their defaults, and the fields that hold more."""
    fields = {name: field for name, field in fields_of(kind).items() if not field.derived}
    holders: dict[str, Any] = {name: item_of(field.hint) or field.hint for name, field in fields.items()}
    return (
        [(name, field.plainly) for name, field in fields.items() if field.plainly is not None],
        [name for name, held in holders.items() if _is_nested(held) and any(_rare_parts(held))],
    )


def pack(state: Any) -> "array[int]":
    kind: type = type(state)
    block = bytearray(size_of(kind) * WORD_BYTES)
    _write(block, 0, state, _form_of(kind))
    return array("q", block)


def unpack_into(state: Any, words: "array[int]") -> None:
    """Overwrites the state that the words were packed from with what they hold now."""
    kind: type = type(state)
    _read(words, 0, state, _form_of(kind))


def _read(words: "array[int]", at: int, state: Any, form: _Form) -> None:
    numbers = form.numbers.unpack_from(words, at * WORD_BYTES)
    if numbers != form.read(state):  # a short batch leaves most of its tally alone
        for (way, name, hint), number in zip(form.scalars, numbers, strict=True):
            setattr(reduce(getattr, way, state), name, hint(number))
    for members_of, word, item, inner, _ in (one for one in form.lists if not one.derived):
        members, place = members_of(state), at + word
        offset, length = words[place : place + LIST_WORDS]
        if inner is None:
            row = _row(item, length).unpack_from(words, (place + offset) * WORD_BYTES)
            members[:] = row if item is int else map(item, row)
        else:
            for index, member in enumerate(members):
                _read(words, place + offset + index * size_of(item), member, inner)


def _write(block: bytearray, at: int, state: Any, form: _Form) -> None:
    form.numbers.pack_into(block, at * WORD_BYTES, *form.read(state))
    for members_of, word, item, inner, derived in form.lists:
        members, place = members_of(state), at + word
        start, stride = len(block) // WORD_BYTES, size_of(item)
        _HEADER.pack_into(block, place * WORD_BYTES, start - place, 1 if derived else len(members))
        if derived:
            block += _PACKED.get(members) or _PACKED.setdefault(members, pack(members).tobytes())
        elif inner is None:
            block += _row(item, len(members)).pack(*members)
        else:
            block += bytes(len(members) * stride * WORD_BYTES)
            for index, member in enumerate(members):
                _write(block, start + index * stride, member, inner)


def _code(hint: Any) -> str:
    return "d" if hint is float else "q"


def _row(item: Any, length: int) -> Struct:
    return Struct(f"{length}{_code(item)}")


@cache
def _form_of(kind: type) -> _Form:
    codes, end, paths, scalars, lists = "", 0, [], [], []
    for path, word, hint, derived in _leaves(kind, [], 0):
        if is_scalar(hint):
            codes += f"{(word - end) * WORD_BYTES}x{_code(hint)}"
            end = word + 1
            paths.append(".".join(path))
            scalars.append((path[:-1], path[-1], hint))
        else:
            item = item_of(hint)
            lists.append(
                _List(
                    attrgetter(".".join(path)),
                    word,
                    item,
                    None if is_scalar(item) else _form_of(item),
                    derived,
                )
            )
    return _Form(Struct(codes), _getter_of_all(paths), scalars, lists)


def _getter_of_all(paths: list[str]) -> Callable[[Any], tuple[Any, ...]]:
    if len(paths) > 1:  # of fewer, `attrgetter` makes no tuple
        return attrgetter(*paths)
    return lambda state: tuple(attrgetter(path)(state) for path in paths)


def _leaves(kind: type, path: list[str], at: int) -> Iterator[tuple[list[str], int, Any, bool]]:
    """Each number and list, down through the nested dataclasses."""
    for name, (word, hint, _, _, derived) in fields_of(kind).items():
        if is_scalar(hint) or item_of(hint):
            yield [*path, name], at + word, hint, derived
        elif hint is not str:
            yield from _leaves(hint, [*path, name], at + word)
