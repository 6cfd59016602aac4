"""Everything that a rule reaches, read from the live objects.

Files would not do: one can be edited after it was imported, and most of a file never reaches machine code.
"""

import dataclasses
import inspect
import pickle
from collections.abc import Callable, Iterator
from enum import Enum
from types import CodeType
from typing import Any, get_args, get_type_hints

Rule = Callable[..., Any]


def named_by(rule: Rule) -> list[Any]:
    """The values that a rule names: globals, what it closes over, and the members of modules among them."""
    names = [name for code in _with_inner(rule.__code__) for name in code.co_names]
    found = [rule.__globals__[name] for name in names if name in rule.__globals__]
    found += [cell.cell_contents for cell in rule.__closure__ or ()]
    modules: list[Any] = []
    for value in found:  # which grows, for a module within a module
        if inspect.ismodule(value) and value not in modules:
            modules.append(value)
            found.extend(vars(value)[name] for name in names if name in vars(value))
    return [value for value in found if not inspect.ismodule(value)]


def describe(rule: Rule) -> Iterator[str]:
    """Text that differs whenever the rule's machine code could. Comments and line numbers are not in it."""
    waiting: list[Any] = [rule]
    seen: dict[int, tuple[int, Any]] = {}  # holding the value keeps its id from being used again
    while waiting:
        value = waiting.pop()
        if id(value) in seen:
            yield f"again {seen[id(value)][0]}"
            continue
        if inspect.isfunction(value) or inspect.isclass(value):
            seen[id(value)] = len(seen), value
        text, parts = _take_apart(value)
        yield f"{text} of {len(parts)}"
        waiting += parts


def _with_inner(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_inner(constant)


def _take_apart(value: Any) -> tuple[str, list[Any]]:
    if inspect.isfunction(value):
        hints = get_type_hints(value)
        return str([*hints]), [value.__code__, value.__defaults__, *hints.values(), *named_by(value)]
    if isinstance(value, CodeType):
        return str((value.co_code, value.co_names, value.co_varnames)), [*value.co_consts]
    if get_args(value):
        return str(value), [*get_args(value)]
    if inspect.isclass(value):
        return _take_class_apart(value)
    if isinstance(value, tuple | list):
        return "items", [type(value), *value]
    if value is None or isinstance(value, int | float | str):
        return repr(value), [type(value)]
    return str(pickle.dumps(value)), []


def _take_class_apart(kind: type) -> tuple[str, list[Any]]:
    if issubclass(kind, Enum):
        return str({name: member.value for name, member in kind.__members__.items()}), []
    if not dataclasses.is_dataclass(kind) and not hasattr(kind, "_fields"):
        return kind.__qualname__, []
    properties = inspect.getmembers(kind, lambda member: isinstance(member, property))
    members = get_type_hints(kind) | {name: member.fget for name, member in properties}
    return str([*members]), [*members.values(), getattr(kind, "_field_defaults", None)]
