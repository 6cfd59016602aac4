"""How long each field of the state lasts. A state class is put together from one part for each lifetime."""

import dataclasses
from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any, NamedTuple, TypeVar, dataclass_transform, get_args, get_type_hints

T = TypeVar("T")


class Lifetime(Enum):
    SHEET = "fixed in a fight: only the GM changes it"
    WEAR = "changes in a fight, and outlasts it"
    TURN = "ends with the fight"


class WrittenAs(NamedTuple):
    """In a field's annotation: the fields of a user's file that state it, where that is not its own name."""

    keys: tuple[str, ...]


class SetByEvents:
    """In the annotation of a sheet's field that an event may change, as the GM could."""


def written_as(*keys: str) -> WrittenAs:
    return WrittenAs(keys)


@dataclass_transform(kw_only_default=True, eq_default=False, field_specifiers=(dataclasses.field,))
def part(lifetime: Lifetime) -> Callable[[type[T]], type[T]]:
    """Makes a dataclass of fields that share a lifetime, to be used alone or inherited with others."""

    def make(declared: type[T]) -> type[T]:
        declared._lifetime = lifetime  # type: ignore[attr-defined]
        return dataclasses.dataclass(kw_only=True, eq=False)(declared)

    return make


def lifetime_of(kind: type, field: str) -> Lifetime | None:
    """None for a field that is in no part."""
    holder = next((base for base in kind.__mro__ if field in vars(base).get("__annotations__", ())), object)
    return vars(holder).get("_lifetime")


def fields_lasting(kind: type, lifetime: Lifetime) -> list[str]:
    return [name for name, lasts in _lifetimes(kind).items() if lasts == lifetime]


@cache
def _lifetimes(kind: type) -> dict[str, Lifetime | None]:
    return {field.name: lifetime_of(kind, field.name) for field in dataclasses.fields(kind)}


def file_fields(kind: type, lifetime: Lifetime) -> dict[str, tuple[str, ...]]:
    """Each field of that lifetime, with the fields of a user's file that state it."""
    written = marked(kind, WrittenAs)
    return {
        name: written[name].keys if name in written else (name,) for name in fields_lasting(kind, lifetime)
    }


@cache
def marked(kind: type, marker: type) -> dict[str, Any]:
    """The fields whose annotations hold a marker of this class, each with that marker."""
    hints = get_type_hints(kind, include_extras=True)
    return {name: mark for name, hint in hints.items() for mark in get_args(hint) if isinstance(mark, marker)}
