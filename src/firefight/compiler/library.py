"""The built-in and `math` functions that compiled rules can call."""

import ast
import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from firefight.compiler.containers import Containers
from firefight.compiler.errors import Unsupported
from firefight.compiler.operators import arithmetic, compare, negative, numbers, opposite, truth, whole
from firefight.compiler.values import BOOL, FLOAT, INT, UNKNOWN, Loop, Tuple, Value, integer

_NOUGHT = integer(0)


def _int(within: Containers, value: Value) -> Value:
    (number,) = numbers(within.code, value)
    if number.type == INT:
        return number
    return within.code.emit(INT, f"freeze {within.code.emit(INT, f'fptosi {number} to i64')}")


def _float(within: Containers, value: Value) -> Value:
    return numbers(within.code, value, least=FLOAT)[0]


def _rounded(beyond: type[ast.cmpop], back: type[ast.operator], within: Containers, value: Value) -> Value:
    """Not LLVM's own floor, which is a slow call on the oldest processors that the code must suit."""
    truncated = _int(within, value)
    return arithmetic(within.code, back, truncated, compare(within.code, beyond, truncated, value))


def _round(within: Containers, value: Value) -> Value:
    return _int(within, within.code.call(FLOAT, "@llvm.rint.f64", _float(within, value)))


def _abs(within: Containers, value: Value) -> Value:
    code = within.code
    (number,) = numbers(code, value)
    if number.type == FLOAT:
        return code.call(FLOAT, "@llvm.fabs.f64", number)
    return code.select(compare(code, ast.Lt, number, _NOUGHT), negative(code, number), number)


def _bit_length(within: Containers, value: Value) -> Value:
    code, bits = within.code, _abs(within, whole(within.code, value))
    return code.binary("sub", integer(64), code.call(INT, "@llvm.ctlz.i64", bits, Value(BOOL, "false")))


def _extreme(beats: type[ast.cmpop], within: Containers, best: Value, second: Value, *more: Value) -> Value:
    """The first of equals wins."""
    code = within.code
    for value in map(code.present, (second, *more)):
        best = code.select(compare(code, beats, value, best), value, code.present(best))
    return best


def _any(within: Containers, values: Value) -> Value:
    return within.has(values, partial(truth, within.code))


def _all(within: Containers, values: Value) -> Value:
    code = within.code
    return opposite(code, within.has(values, lambda value: opposite(code, truth(code, value))))


def _next(within: Containers, values: Value, default: Value) -> Value:
    outcomes = [within.code.outcome(value) for value in within.each(values)]
    return within.code.merge([*outcomes, within.code.outcome(default)])


def _sum(within: Containers, values: Value, start: Value = _NOUGHT) -> Value:
    """Of ints alone: Python 3.12 changed how it sums floats, and a seed must give one fight everywhere."""
    code, total = within.code, within.code.slot(INT)
    code.store(total, whole(code, start))
    for value in within.each(values):
        code.store(total, code.binary("add nsw", code.load(total), whole(code, value)))
    return code.load(total)


def _range(within: Containers, first: Value, stop: Value | None = None, step: Value | None = None) -> Value:
    code, stride = within.code, step.known if step else 1
    if stride is UNKNOWN or not stride:
        raise Unsupported("The step of a range must be a constant other than 0.")
    bounds = (whole(code, first), whole(code, stop)) if stop else (_NOUGHT, whole(code, first))
    return Value(Loop(range, lambda: code.count(*bounds, stride, "slt" if stride > 0 else "sgt")))


def _enumerate(within: Containers, values: Value, start: Value = _NOUGHT) -> Value:
    def pairs() -> Iterator[Value]:
        code, counter = within.code, within.code.slot(INT)
        code.store(counter, whole(code, start))
        for value in within.each(values):
            number = code.load(counter)
            code.store(counter, code.binary("add nsw", number, 1))
            yield code.pack(Tuple(tuple, (INT, value.type)), [number, value])

    return Value(Loop(enumerate, pairs))


LIBRARY: dict[Any, Callable[..., Value]] = {
    abs: _abs,
    all: _all,
    any: _any,
    bool: lambda within, value: truth(within.code, value),
    enumerate: _enumerate,
    float: _float,
    int: _int,
    int.bit_length: _bit_length,
    len: Containers.length,
    max: partial(_extreme, ast.Gt),
    min: partial(_extreme, ast.Lt),
    next: _next,
    range: _range,
    round: _round,
    sum: _sum,
    math.ceil: partial(_rounded, ast.Lt, ast.Add),
    math.floor: partial(_rounded, ast.Gt, ast.Sub),
    math.sqrt: lambda within, value: within.code.call(FLOAT, "@llvm.sqrt.f64", _float(within, value)),
}
