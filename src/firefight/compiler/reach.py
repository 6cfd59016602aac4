"""Everything that a rule reaches, read from the live objects.

Files would not do: one can be edited after it was imported, and most of a file never reaches machine code.
"""

import dataclasses
import inspect
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from types import CodeType
from typing import Any, get_args

from firefight.compiler.layout import fields_of, hints_of
from firefight.core.lifetimes import lifetime_of

Rule = Callable[..., Any]


def is_constant_class(kind: Any) -> bool:
    return hasattr(kind, "__dataclass_params__") and kind.__dataclass_params__.frozen


def with_inner(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from with_inner(constant)


class Reach:
    """A member of a class or of a constant is followed only if some rule reads a member of that name."""

    def __init__(self, *roots: Any) -> None:
        self.description: list[str] = []  # differs whenever the machine code could
        self.constants: list[Any] = []
        self._seen: dict[int, tuple[int, Any]] = {}  # holding the value keeps its id from being used again
        self._names = {"__bool__", "__len__"}
        self._unread: list[dict[str, Any]] = []
        waiting = list(roots)
        while waiting:
            while waiting:
                waiting += self._visit(waiting.pop())
            for number, members in enumerate(self._unread):
                for name in sorted(members.keys() & self._names):
                    self.description.append(f"{name} of holder {number}")
                    waiting.append(members.pop(name))

    def _visit(self, value: Any) -> list[Any]:
        if id(value) in self._seen:
            self.description.append(f"again {self._seen[id(value)][0]}")
            return []
        if inspect.isfunction(value) or inspect.isclass(value) or is_constant_class(type(value)):
            self._seen[id(value)] = len(self._seen), value
        text, parts = self._take_apart(value)
        self.description.append(f"{text} of {len(parts)}")
        return parts

    def _take_apart(self, value: Any) -> tuple[str, list[Any]]:
        if value is None or isinstance(value, int | float | str):
            return repr(value), [type(value)]
        if inner := getattr(value, "memoizes", None):
            return "memoized", [inner]
        if inspect.isfunction(value):
            hints, defaults = hints_of(value), (value.__defaults__, value.__kwdefaults__)
            return str([*hints, *vars(value)]), [
                value.__code__,
                *defaults,
                *hints.values(),
                *_named_by(value),
            ]
        if isinstance(value, CodeType):
            self._names.update(value.co_names)
            takes = value.co_argcount, value.co_kwonlyargcount, value.co_flags
            return str((value.co_code, value.co_names, value.co_varnames, takes)), [*value.co_consts]
        if isinstance(value, property):
            return "property", [value.fget]
        if get_args(value):
            return str(value), [*get_args(value)]
        if inspect.isclass(value):
            return self._take_class_apart(value)
        if isinstance(value, tuple | list):
            return "items", [type(value), *value]
        if isinstance(value, Mapping):
            return "pairs", [*value.items()]
        if is_constant_class(type(value)):
            self.constants.append(value)
            fields = dataclasses.fields(value)
            self._unread.append({field.name: getattr(value, field.name) for field in fields})
        return getattr(value, "__qualname__", ""), [type(value)]

    def _take_class_apart(self, kind: type) -> tuple[str, list[Any]]:
        if kind.__module__ == "builtins":
            return kind.__qualname__, []
        own = [base for base in kind.__mro__ if base.__module__ not in ("builtins", "enum", "typing")]
        self._unread.append({name: member for base in own[::-1] for name, member in vars(base).items()})
        if issubclass(kind, Enum):
            return str({name: member.value for name, member in kind.__members__.items()}), []
        if dataclasses.is_dataclass(kind):
            fields = fields_of(kind)
            layout = [
                (name, field.usually, field.plainly, lifetime_of(kind, name))
                for name, field in fields.items()
            ]
            return str((layout, kind.__eq__ is object.__eq__)), [*own, *(f.hint for f in fields.values())]
        hints = hints_of(kind) if issubclass(kind, tuple) else {}
        return str((kind.__qualname__, [*hints])), [*hints.values(), getattr(kind, "_field_defaults", None)]


def _named_by(rule: Rule) -> list[Any]:
    """The values that a rule names: globals, what it closes over, and the members of modules among them."""
    names = [name for code in with_inner(rule.__code__) for name in code.co_names]
    found = [rule.__globals__[name] for name in names if name in rule.__globals__]
    found += [cell.cell_contents for cell in rule.__closure__ or ()]
    modules: list[Any] = []
    for value in found:  # which grows, for a module within a module
        if inspect.ismodule(value) and value not in modules:
            modules.append(value)
            found.extend(vars(value)[name] for name in names if name in vars(value))
    return [value for value in found if not inspect.ismodule(value)]
