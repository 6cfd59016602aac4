"""Python objects that rules name, as compiled values and tables of them."""

import inspect
import struct
from collections.abc import Mapping
from types import FunctionType
from typing import Any

from firefight.compiler.builder import Builder
from firefight.compiler.errors import Unsupported
from firefight.compiler.layout import is_scalar
from firefight.compiler.reach import is_constant_class
from firefight.compiler.values import (
    BOOL,
    FLOAT,
    INT,
    ZERO,
    Constant,
    Function,
    Maybe,
    Number,
    Static,
    Tuple,
    Type,
    Value,
    common,
)
from firefight.core.table import Glance

_LONGEST_TABLE = 10_000


class Constants:
    def __init__(self, reached: list[Any]) -> None:
        self._reached = reached
        self._numbers: dict[int, int] = {}
        self.tables: dict[str, str] = {}  # each definition, and its name
        for constant in reached:
            self.number(constant)

    def number(self, thing: Any) -> int:
        """What stands for an int, a constant or a function at run time."""
        if isinstance(thing, int):
            return int(thing)
        return self._numbers.setdefault(id(thing), len(self._numbers) + 1)

    def instances(self, cls: type) -> dict[int, Any]:
        return {self.number(constant): constant for constant in self._reached if isinstance(constant, cls)}

    def value(self, thing: Any) -> Value:
        kind = _type_of(thing)
        return Value(kind, self._literal(thing, kind), thing)

    def look_up(self, code: Builder, key: Value, entries: Mapping[int, Any]) -> Value:
        """The entry for a key that is known only at run time, and that must be among them."""
        if not entries or max(entries) - min(entries) > _LONGEST_TABLE:
            raise Unsupported("There is nothing to look up here, or the keys lie too far apart.")
        kind, keys = common(map(_type_of, entries.values())), range(min(entries), max(entries) + 1)
        items = ", ".join(f"{kind.ir} {self._literal(entries.get(key), kind)}" for key in keys)
        name = self.tables.setdefault(f"[{len(keys)} x {kind.ir}] [{items}]", f"@table{len(self.tables)}")
        index = code.binary("sub", key._replace(type=INT), keys.start)
        pointer = code.emit(kind, f"getelementptr {kind.ir}, ptr {name}, {index}")
        return code.load(pointer)

    def _literal(self, thing: Any, kind: Type) -> str:
        if thing is None or kind.ir == "{}":
            return ZERO
        if isinstance(kind, Maybe):
            return f"{{i1 true, {kind.inner.ir} {self._literal(thing, kind.inner)}}}"
        if isinstance(kind, Tuple):
            pairs = zip(thing, kind.items, strict=True)
            return "{" + ", ".join(f"{held.ir} {self._literal(item, held)}" for item, held in pairs) + "}"
        if kind == FLOAT:
            return f"0x{struct.pack('>d', thing).hex()}"
        if not -(2**63) <= self.number(thing) < 2**63:
            raise Unsupported(f"{thing} does not fit in 64 bits.")
        return str(thing).lower() if kind == BOOL else str(self.number(thing))


def _type_of(thing: Any) -> Type:
    cls = type(thing)
    if is_scalar(cls):
        return Number(cls)
    if isinstance(thing, str):
        return Type(str)
    if thing is None or cls is Glance:
        return Type(cls)
    if isinstance(thing, tuple):
        return Tuple(cls, tuple(map(_type_of, thing)))
    if inspect.isfunction(thing):
        return Function(FunctionType, frozenset([thing]))
    return Constant(cls, id(thing), thing) if is_constant_class(cls) else Static(cls, id(thing), thing)
