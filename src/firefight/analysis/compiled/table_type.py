"""The compiled `Table`: dice are a few inline instructions, and every word compiles to nothing."""

from typing import Any

from numba import types
from numba.core import cgutils, imputils
from numba.core.typing import templates
from numba.extending import lower_builtin, typeof_impl

from firefight.analysis.compiled.state_types import TABLE, WORD, TableType, mark
from firefight.core.dice import MIXERS, STRIDE
from firefight.core.table import Glance

# For each method that gives a number: where its whole-number arguments are.
_NUMBERS = {"roll": (0,), "roll_sum": (0, 1), "add": (1,), "base": (1,), "total": (0,), "against": (1,)}
_WORDS = ("line", "follow", "say", "aside", "mark")


def _mix(builder: Any, bits: Any) -> Any:
    """`core.dice.mix`, which Python's unbounded integers keep from being compiled as it stands."""
    for shift, mixer in zip((30, 27), MIXERS, strict=True):
        bits = builder.mul(builder.xor(bits, builder.lshr(bits, WORD(shift))), WORD(mixer))
    return builder.xor(bits, builder.lshr(bits, WORD(31)))


def seed_stream(builder: Any, table: Any, seed: Any) -> None:
    builder.store(_mix(builder, builder.add(seed, WORD(STRIDE))), table)


def _face(builder: Any, table: Any, sides: Any) -> Any:
    face = cgutils.alloca_once(builder, WORD)
    builder.store(builder.lshr(builder.add(sides, WORD(1)), WORD(1)), face)
    with builder.if_then(cgutils.is_not_null(builder, table), likely=True):
        position = builder.add(mark(builder.load(table), "the stream"), WORD(STRIDE))
        mark(builder.store(position, table), "the stream")
        scaled = builder.mul(builder.lshr(_mix(builder, position), WORD(32)), sides)
        builder.store(builder.add(builder.lshr(scaled, WORD(32)), WORD(1)), face)
    return builder.load(face)


def _lower(method: str, builder: Any, table: Any, values: Any) -> Any:
    if method == "roll":
        return _face(builder, table, values[0])
    if method == "roll_sum":
        total = cgutils.alloca_once_value(builder, WORD(0))
        with cgutils.for_range(builder, values[0]):
            builder.store(builder.add(builder.load(total), _face(builder, table, values[1])), total)
        return builder.load(total)
    return values[_NUMBERS[method][0]]


def _declare(method: str) -> Any:
    name = f"table.{method}"

    class Method(templates.AbstractTemplate):
        key = name
        prefer_literal = True  # a literal label costs nothing to pass

        def generic(self, args: Any, keywords: Any) -> Any:
            numbers = _NUMBERS.get(method, ())
            taken = (types.int64 if place in numbers else kind for place, kind in enumerate(args))
            return templates.signature(types.int64 if numbers else types.none, *taken, recvr=TABLE)

    @lower_builtin(name, TABLE, types.VarArg(types.Any))
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return (
            context.get_dummy_value() if method in _WORDS else _lower(method, builder, values[0], values[1:])
        )

    return types.BoundFunction(Method, TABLE)


_METHODS = {method: _declare(method) for method in (*_NUMBERS, *_WORDS)}


@templates.infer_getattr
class _TableMethods(templates.AttributeTemplate):
    key = TABLE

    def generic_resolve(self, table: Any, name: str) -> Any:
        return types.boolean if name == "for_real" else _METHODS.get(name)


@imputils.lower_getattr(TableType, "for_real")
def _for_real(context: Any, builder: Any, kind: Any, table: Any) -> Any:
    return cgutils.is_not_null(builder, table)


@typeof_impl.register(Glance)
def _type_glance(glance: Glance, context: Any) -> Any:
    return TABLE


@imputils.lower_constant(TableType)
def _glance(context: Any, builder: Any, kind: Any, glance: Glance) -> Any:
    """`GLANCE` is the table with no stream."""
    return WORD.as_pointer()(None)
