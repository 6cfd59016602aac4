"""Teaches numba the state dataclasses, as laid out by `layout`: their fields, properties and lists.

Each is a bare pointer into the fight's block, so there is nothing to allocate or to count references to.
"""

import dataclasses
import operator
from enum import IntEnum
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from llvmlite import ir
from numba import types
from numba.core import cgutils, imputils
from numba.core.typeconv import Conversion
from numba.core.typing import templates
from numba.extending import lower_builtin, lower_cast, models, register_model, type_callable

from firefight.analysis.compiled.layout import fields_of, is_scalar, item_of, size_of
from firefight.core.state import Effect
from firefight.core.table import Table

WORD = ir.IntType(64)
_ITEMS = "list items"
_SCALARS = {int: types.int64, float: types.float64, bool: types.boolean, NoneType: types.none}


class StateType(types.Type):
    def __init__(self, kind: type) -> None:
        self.kind = kind
        super().__init__(f"{kind.__module__}.{kind.__name__}")

    def can_convert_to(self, context: Any, other: Any) -> Any:
        return Conversion.safe if isinstance(other, StateType) and issubclass(self.kind, other.kind) else None


class ListType(types.IterableType):
    """Points at the list's offset, length and stride."""

    def __init__(self, item: Any, stride: int | None) -> None:
        """A `list` holds exactly its item, so its stride is known. A `Sequence` may hold a subclass."""
        self.item, self.stride = item, stride
        super().__init__(f"list[{item}, {stride}]")

    def can_convert_to(self, context: Any, other: Any) -> Any:
        return Conversion.safe if other == ListType(self.item, None) else None

    @property
    def iterator_type(self) -> Any:
        return ListIteratorType(self)


class ListIteratorType(types.SimpleIteratorType):
    def __init__(self, source: ListType) -> None:
        super().__init__(f"iter({source})", source.item)


class TextType(types.Opaque):
    """Any `str`. It has no value."""

    def can_convert_from(self, context: Any, other: Any) -> Any:
        return Conversion.safe if isinstance(other, types.StringLiteral | types.UnicodeType) else None

    def unify(self, context: Any, other: Any) -> Any:
        return self if self.can_convert_from(context, other) else None


class TableType(types.Type):
    """Points at the position of the stream of dice."""


TEXT = TextType("text")
TABLE = TableType("table")


def numba_type(hint: Any) -> Any:
    if hint is None or hint in _SCALARS:
        return _SCALARS[hint or NoneType]
    if hint is str:
        return TEXT
    if hint is Table:
        return TABLE
    if item_of(hint):
        return ListType(
            numba_type(item_of(hint)), size_of(item_of(hint)) if get_origin(hint) is list else None
        )
    if get_origin(hint) is UnionType:
        (kind,) = set(get_args(hint)) - {NoneType}
        return types.Optional(numba_type(kind))
    if get_origin(hint) is tuple:
        return types.BaseTuple.from_types([numba_type(member) for member in get_args(hint)])
    if issubclass(hint, IntEnum):
        return types.IntEnumMember(hint, types.int64)
    if issubclass(hint, tuple):
        return types.BaseTuple.from_types(
            [numba_type(member) for member in get_type_hints(hint).values()], hint
        )
    if dataclasses.is_dataclass(hint) and isinstance(hint, type):
        return StateType(hint)
    raise TypeError(f"Compiled rules cannot use {hint}.")


@register_model(StateType)
@register_model(ListType)
@register_model(TableType)
class _Pointer(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, WORD.as_pointer())


@register_model(ListIteratorType)
class _Iterator(models.StructModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        members = [("place", types.EphemeralPointer(TABLE)), ("end", TABLE), ("stride", types.int64)]
        super().__init__(manager, kind, members)


register_model(TextType)(models.OpaqueModel)


@lower_cast(types.StringLiteral, TextType)
@lower_cast(types.UnicodeType, TextType)
def _drop_text(context: Any, builder: Any, source: Any, kind: Any, value: Any) -> Any:
    return context.get_dummy_value()


@lower_cast(StateType, StateType)
@lower_cast(ListType, ListType)
def _as_base(context: Any, builder: Any, source: Any, kind: Any, value: Any) -> Any:
    return value


@lower_builtin(operator.is_, StateType, StateType)
def _same(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.icmp_unsigned("==", *values)


def _step(builder: Any, pointer: Any, words: Any) -> Any:
    return builder.gep(pointer, [WORD(words) if isinstance(words, int) else words], inbounds=True)


def mark(access: Any, family: str) -> Any:
    """Tells LLVM that words of different families never overlap, so a write spoils only reads of its own."""
    module = access.module
    root = module.add_metadata(["words"])
    node = module.add_metadata([family, root, WORD(0)])
    access.set_metadata("tbaa", module.add_metadata([node, node, WORD(0)]))
    return access


def _fixed(builder: Any, pointer: Any) -> Any:
    """Reads an offset, length or stride, which nothing ever changes."""
    word = builder.load(pointer)
    word.set_metadata("invariant.load", builder.module.add_metadata([]))
    return word


def _usually(builder: Any, flag: Any, expected: bool) -> Any:
    """LLVM lays the usual path out straight, and inlines along it alone."""
    takes = ir.FunctionType(flag.type, [flag.type, flag.type, ir.DoubleType()])
    expect = cgutils.get_or_insert_function(builder.module, takes, "llvm.expect.with.probability.i1")
    return builder.call(expect, [flag, flag.type(expected), ir.DoubleType()(0.999)])


def _load(context: Any, builder: Any, kind: Any, pointer: Any, family: str) -> Any:
    if isinstance(kind, StateType | ListType):
        return pointer
    word = mark(builder.load(pointer), family)
    if kind == types.boolean:
        return builder.icmp_unsigned("!=", word, WORD(0))
    return builder.bitcast(word, context.get_value_type(kind))


def _store(builder: Any, kind: Any, pointer: Any, value: Any, family: str) -> None:
    word = builder.zext(value, WORD) if kind == types.boolean else builder.bitcast(value, WORD)
    mark(builder.store(word, pointer), family)


def read_field(context: Any, builder: Any, owner: StateType, pointer: Any, name: str) -> Any:
    word, hint, default = fields_of(owner.kind)[name]
    if hint is str:
        return context.get_dummy_value()
    value = _load(context, builder, numba_type(hint), _step(builder, pointer, word), name)
    return _usually(builder, value, default is True) if hint is bool else value


@imputils.lower_setattr_generic(StateType)
def _write_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    word, hint, _ = fields_of(signature.args[0].kind)[name]
    if not is_scalar(hint):
        raise TypeError(f"Compiled rules can set only numbers, flags and enums, and `{name}` is none.")
    value = context.cast(builder, values[1], signature.args[1], numba_type(hint))
    _store(builder, numba_type(hint), _step(builder, values[0], word), value, name)


def _header(builder: Any, kind: ListType, pointer: Any) -> tuple[Any, Any, Any]:
    offset, length, stride = (_fixed(builder, _step(builder, pointer, word)) for word in range(3))
    return _step(builder, pointer, offset), length, WORD(kind.stride) if kind.stride else stride


def _item_at(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    first, _, stride = _header(builder, signature.args[0], values[0])
    index = context.cast(builder, values[1], signature.args[1], types.int64)
    return _step(builder, first, builder.mul(index, stride))


@type_callable(len)
def _type_len(context: Any) -> Any:
    return lambda items: types.int64 if isinstance(items, ListType) else None


@lower_builtin(len, ListType)
def _len(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _header(builder, signature.args[0], values[0])[1]


@templates.infer_global(operator.getitem)
class _TypeGetItem(templates.AbstractTemplate):
    def generic(self, args: Any, keywords: Any) -> Any:
        return (
            templates.signature(args[0].item, args[0], types.int64) if isinstance(args[0], ListType) else None
        )


@templates.infer_global(operator.setitem)
class _TypeSetItem(templates.AbstractTemplate):
    def generic(self, args: Any, keywords: Any) -> Any:
        items = args[0]
        return (
            templates.signature(types.none, items, types.int64, items.item)
            if isinstance(items, ListType)
            else None
        )


@lower_builtin(operator.getitem, ListType, types.Integer)
def _get_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    place = _item_at(context, builder, signature, values)
    return _load(context, builder, signature.return_type, place, _ITEMS)


@lower_builtin(operator.setitem, ListType, types.Integer, types.Any)
def _set_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    place = _item_at(context, builder, signature, values)
    kind = signature.args[0].item
    _store(builder, kind, place, context.cast(builder, values[2], signature.args[2], kind), _ITEMS)
    return context.get_dummy_value()


@lower_builtin("getiter", ListType)
def _iterate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    iterator = context.make_helper(builder, signature.return_type)
    first, length, iterator.stride = _header(builder, signature.args[0], values[0])
    iterator.place = cgutils.alloca_once_value(builder, first)
    iterator.end = _step(builder, first, builder.mul(length, iterator.stride, flags=("nuw", "nsw")))
    return iterator._getvalue()


@lower_builtin("iternext", ListIteratorType)
@imputils.iternext_impl(imputils.RefType.UNTRACKED)
def _next(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    iterator = context.make_helper(builder, signature.args[0], values[0])
    place = builder.load(iterator.place)
    more = builder.icmp_unsigned("!=", place, iterator.end)
    if signature.args[0].yield_type == StateType(Effect):
        more = _usually(builder, more, False)  # most combatants bear none
    result.set_valid(more)
    with builder.if_then(more):
        result.yield_(_load(context, builder, signature.args[0].yield_type, place, _ITEMS))
        builder.store(_step(builder, place, iterator.stride), iterator.place)
