"""Putting two people's changes to one sheet together."""

from copy import deepcopy
from dataclasses import fields, is_dataclass
from typing import Any

import msgspec

from firefight.core.lifetimes import Lifetime, lifetime_of
from firefight.core.namesakes import with_namesakes


def differ(one: object, other: object) -> bool:
    return bool(msgspec.to_builtins(one) != msgspec.to_builtins(other))


def are_named(*lists: Any) -> bool:
    """Whether these are lists of weapons or the like."""
    return all(isinstance(one, list) and all(hasattr(thing, "name") for thing in one) for one in lists)


def with_changes(value: Any, old: Any, new: Any) -> Any:
    """A copy of `value`, changed wherever `new` differs from `old`. Weapons and the like go by name."""
    if not differ(old, new):
        return deepcopy(value)
    if is_dataclass(value):
        merged = deepcopy(value)
        for name in (field.name for field in fields(value)):
            if lifetime_of(type(merged), name) != Lifetime.TURN:
                setattr(merged, name, with_changes(*(getattr(one, name) for one in (value, old, new))))
        return merged
    if isinstance(value, dict):
        kept = {key: item for key, item in value.items() if key in new or key not in old}
        return kept | {key: item for key, item in new.items() if old.get(key) != item}
    if are_named(value, old, new):
        return _named_with_changes(value, old, new)
    if isinstance(value, list) and len(value) == len(old) == len(new) and is_dataclass(value[0]):
        return list(map(with_changes, value, old, new))  # such as the parts of a body
    return deepcopy(new)


def _named_with_changes(things: list[Any], old: list[Any], new: list[Any]) -> list[Any]:
    became = {id(was): now for was, now in with_namesakes(old, new)}
    kept = [
        with_changes(thing, was, became[id(was)]) if was else deepcopy(thing)
        for thing, was in with_namesakes(things, old)
        if was is None or became[id(was)]
    ]
    return kept + [deepcopy(thing) for thing, was in with_namesakes(new, old) if was is None]
