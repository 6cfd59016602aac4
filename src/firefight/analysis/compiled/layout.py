"""Lays state dataclasses out as 64-bit words.

A whole fight is one block with no pointers in it, so starting it again is one copy. A list or a nested
dataclass is held as an offset from the field itself, which is why no count ever needs a recompile.
Text and dicts are left behind: compiled rules can pass a label along, but not look at it.
"""

import dataclasses
import struct
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

LIST_WORDS = 3  # offset, length and stride; the stride lets a list of a subclass pass as one of its base


class Field(NamedTuple):
    word: int
    hint: Any


@cache
def item_of(hint: Any) -> Any:
    """What a list annotation holds, or None for any other annotation."""
    return get_args(hint)[0] if get_origin(hint) in (list, Sequence) else None


@cache
def is_scalar(hint: Any) -> bool:
    return hint in (int, float, bool) or (isinstance(hint, type) and issubclass(hint, IntEnum))


def _width(hint: Any) -> int:
    if is_scalar(hint) or dataclasses.is_dataclass(hint):
        return 1
    return LIST_WORDS if item_of(hint) and _width(item_of(hint)) == 1 else 0


@cache
def fields_of(kind: type) -> dict[str, Field]:
    """Inherited fields come first, so a subclass passes as its base."""
    hints, word, found = get_type_hints(kind), 0, {}
    for field in dataclasses.fields(kind):
        hint = hints[field.name]
        if _width(hint) or hint is str:
            found[field.name] = Field(word, hint)
        word += _width(hint)
    return found


@cache
def size_of(hint: Any) -> int:
    return 1 if is_scalar(hint) else max(1, sum(_width(field.hint) for field in fields_of(hint).values()))


def pack(state: Any) -> list[int]:
    kind: type = type(state)
    words = [0] * size_of(kind)
    _write(words, 0, state, kind)
    return words


def unpack_into(state: Any, words: Sequence[int], at: int = 0) -> None:
    """Overwrites the state that the words were packed from with what they hold now."""
    kind: type = type(state)
    for name, (word, hint) in fields_of(kind).items():
        place, item = at + word, item_of(hint)
        if is_scalar(hint):
            setattr(state, name, _read(words[place], hint))
        elif item:
            offset, length, stride = words[place : place + LIST_WORDS]
            values = getattr(state, name)
            if item is int:
                values[:] = words[place + offset : place + offset + length]
                continue
            for index in range(length):
                start = place + offset + index * stride
                if is_scalar(item):
                    values[index] = _read(words[start], item)
                else:
                    unpack_into(values[index], words, start)
        elif hint is not str:
            unpack_into(getattr(state, name), words, place + words[place])


def _read(word: int, hint: Any) -> Any:
    return struct.unpack("d", struct.pack("q", word))[0] if hint is float else hint(word)


def _write(words: list[int], at: int, value: Any, hint: Any) -> None:
    if is_scalar(hint):
        words[at] = struct.unpack("q", struct.pack("d", value))[0] if hint is float else int(value)
        return
    for name, field in fields_of(hint).items():
        place, held = at + field.word, getattr(value, name)
        if field.hint is int or field.hint is bool:  # most are, and a batch packs thousands
            words[place] = int(held)
        elif is_scalar(field.hint):
            _write(words, place, held, field.hint)
        elif field.hint is not str:
            item = item_of(field.hint)
            members, kind = (held, item) if item else ([held], field.hint)
            start, stride = len(words), size_of(kind)
            words.extend([0] * (stride * len(members)))
            words[place] = start - place
            if item:
                words[place + 1 : place + LIST_WORDS] = len(members), stride
            if kind is int:
                words[start:] = members
                continue
            for index, member in enumerate(members):
                _write(words, start + index * stride, member, kind)
