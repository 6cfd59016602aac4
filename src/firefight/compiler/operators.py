"""Python's operators, with Python's results."""

import ast
from functools import reduce
from operator import eq, ge, gt, le, lt, ne

from firefight.compiler.builder import Builder
from firefight.compiler.errors import Unsupported
from firefight.compiler.memory import length_of
from firefight.compiler.values import (
    BOOL,
    FLOAT,
    INT,
    NONE,
    NULLABLE,
    TEXT,
    UNKNOWN,
    ZERO,
    Constant,
    List,
    Maybe,
    Number,
    State,
    Tuple,
    Value,
    common,
    flag,
    integer,
)

_BITWISE = {ast.BitAnd: "and", ast.BitOr: "or", ast.BitXor: "xor"}
_ON_INTS = {
    ast.Add: "add nsw",
    ast.Sub: "sub nsw",
    ast.Mult: "mul nsw",
    ast.LShift: "shl",
    ast.RShift: "ashr",
}
_ON_FLOATS = {ast.Add: "fadd", ast.Sub: "fsub", ast.Mult: "fmul", ast.Div: "fdiv"}
_ORDERINGS = {ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"}
_COMPARISONS = {ast.Lt: lt, ast.LtE: le, ast.Gt: gt, ast.GtE: ge, ast.Eq: eq, ast.NotEq: ne}


def numbers(code: Builder, *values: Value, least: Number = INT) -> list[Value]:
    """All as ints, or all as floats if any is one."""
    values = tuple(map(code.present, values))
    for value in values:
        if not isinstance(value.type, Number):
            raise Unsupported(f"A number is needed here, and not {value.type}.")
    kind = common([least, *(value.type for value in values)])
    return [code.convert(value, kind) for value in values]


def whole(code: Builder, value: Value) -> Value:
    (number,) = numbers(code, value)
    if number.type == FLOAT:
        raise Unsupported("An int is needed here, and this can be a float.")
    return number


def arithmetic(code: Builder, operator: type[ast.operator], left: Value, right: Value) -> Value:
    if operator is ast.Add and left.type == right.type == TEXT:
        return Value(TEXT)
    if operator is ast.Add and left.type == right.type == INT and _are_known_numbers(left, right):
        return integer(left.known + right.known)
    if operator in _BITWISE:
        if not left.type == right.type == BOOL:
            left, right = whole(code, left), whole(code, right)
        return code.binary(_BITWISE[operator], left, right)
    left, right = numbers(code, left, right, least=FLOAT if operator is ast.Div else INT)
    if operator in (ast.FloorDiv, ast.Mod):
        quotient, rest = (_divide_floats if left.type == FLOAT else _divide_ints)(code, left, right)
        return rest if operator is ast.Mod else quotient
    instruction = (_ON_FLOATS if left.type == FLOAT else _ON_INTS).get(operator)
    if not instruction:
        raise Unsupported(f"The operator {operator.__name__} cannot be compiled for {left.type}.")
    return code.binary(instruction, left, right)


def _divide_ints(code: Builder, left: Value, right: Value) -> tuple[Value, Value]:
    """The processor rounds toward zero, and Python down. Dividing by 0 would kill the process."""
    if right.known is not UNKNOWN and right.known > 0 and right.known.bit_count() == 1:
        shift = right.known.bit_length() - 1
        return code.binary("ashr", left, shift), code.binary("and", left, right.known - 1)
    right = code.select(truth(code, right), right, integer(1))
    quotient, rest = code.binary("sdiv", left, right), code.binary("srem", left, right)
    opposed = code.binary("icmp slt", code.binary("xor", rest, right), 0)
    over = code.binary("and", truth(code, rest), opposed)
    return (
        code.select(over, code.binary("sub", quotient, 1), quotient),
        code.select(over, code.binary("add", rest, right), rest),
    )


def _divide_floats(code: Builder, left: Value, right: Value) -> tuple[Value, Value]:
    """Step for step as CPython's `float_divmod`."""
    zero, half, one = (Value(FLOAT, text) for text in ("0.0", "0.5", "1.0"))
    rest = code.binary("frem", left, right)
    near = code.binary("fdiv", code.binary("fsub", left, rest), right)
    opposed = code.binary("xor", code.binary("fcmp olt", right, zero), code.binary("fcmp olt", rest, zero))
    over = code.binary("and", truth(code, rest), opposed)
    rest = code.select(over, code.binary("fadd", rest, right), rest)
    near = code.select(over, code.binary("fsub", near, one), near)
    floor = code.call(FLOAT, "@llvm.floor.f64", near)
    short = code.binary("fcmp ogt", code.binary("fsub", near, floor), half)
    quotient = code.select(short, code.binary("fadd", floor, one), floor)
    return (
        code.call(FLOAT, "@llvm.copysign.f64", quotient, code.binary("fdiv", left, right)),
        code.call(FLOAT, "@llvm.copysign.f64", rest, right),
    )


def negative(code: Builder, value: Value) -> Value:
    (number,) = numbers(code, value)
    if number.type == FLOAT:
        return code.emit(FLOAT, f"fneg {number}")
    return code.binary("sub nsw", integer(0), number) if number.known is UNKNOWN else integer(-number.known)


def opposite(code: Builder, test: Value) -> Value:
    return code.binary("xor", test, flag(True)) if test.known is UNKNOWN else flag(not test.known)


def truth(code: Builder, value: Value) -> Value:
    kind = value.type
    if kind == BOOL:
        return value
    if kind == NONE:
        return flag(False)
    if isinstance(kind, Number) and value.known is not UNKNOWN:
        return flag(bool(value.known))
    if isinstance(kind, Number):
        return code.binary("fcmp une" if kind == FLOAT else "icmp ne", value, Value(kind, ZERO))
    if isinstance(kind, Maybe):
        return code.binary("and", code.item(value, 0), truth(code, code.present(value)))
    if isinstance(kind, Tuple):
        return flag(bool(kind.items))
    if isinstance(kind, List):
        return truth(code, length_of(code, value))
    if isinstance(kind, NULLABLE) and not hasattr(kind.cls, "__bool__") and not hasattr(kind.cls, "__len__"):
        return opposite(code, _is_none(code, value))
    raise Unsupported(f"Compiled rules cannot test the truth of {kind}.")


def compare(code: Builder, operator: type[ast.cmpop], left: Value, right: Value) -> Value:
    if operator in _COMPARISONS and _are_known_numbers(left, right):
        return flag(_COMPARISONS[operator](left.known, right.known))
    if operator in _ORDERINGS:
        return _ordered(code, _ORDERINGS[operator], code.present(left), code.present(right))
    same = _same(code, left, right, identical=operator in (ast.Is, ast.IsNot))
    return same if operator in (ast.Is, ast.Eq) else opposite(code, same)


def _are_known_numbers(*values: Value) -> bool:
    return all(isinstance(value.type, Number) and value.known is not UNKNOWN for value in values)


def any_of(code: Builder, tests: list[Value]) -> Value:
    return reduce(lambda one, other: code.binary("or", one, other), tests, flag(False))


def _is_none(code: Builder, value: Value) -> Value:
    if isinstance(value.type, Maybe):
        return opposite(code, code.item(value, 0))
    if isinstance(value.type, NULLABLE):
        return code.binary("icmp eq", value, Value(value.type, ZERO))
    return flag(value.type == NONE)


def _same(code: Builder, left: Value, right: Value, identical: bool = False) -> Value:
    one, other = left.type, right.type
    by_identity = identical or one.cls.__eq__ is object.__eq__
    if NONE in (one, other):
        return _is_none(code, right if one == NONE else left)
    if isinstance(one, Maybe) or isinstance(other, Maybe):
        absent = _is_none(code, left), _is_none(code, right)
        held = _same(code, code.present(left), code.present(right), identical)
        return code.select(code.binary("or", *absent), code.binary("and", *absent), held)
    if isinstance(one, Number) and isinstance(other, Number):
        if not identical or (one == other and one not in (INT, FLOAT)):
            left, right = numbers(code, left, right)
            return code.binary("fcmp oeq" if left.type == FLOAT else "icmp eq", left, right)
    elif isinstance(one, Tuple) and isinstance(other, Tuple) and not identical:
        differences = [opposite(code, _same(code, *pair)) for pair in _pairs(code, left, right)]
        return opposite(code, any_of(code, differences))
    elif (
        isinstance(one, Constant)
        and isinstance(other, Constant)
        and one.identity
        and other.identity
        and by_identity
    ):
        return flag(one == other)
    elif isinstance(one, NULLABLE) and type(one) is type(other) and by_identity:
        return code.binary("icmp eq", left, right)
    elif isinstance(one, State) != isinstance(other, State) and TEXT not in (one, other) and identical:
        return flag(False)
    raise Unsupported(f"Compiled rules cannot compare {one} with {other} by `{'is' if identical else '=='}`.")


def _ordered(code: Builder, ordering: str, left: Value, right: Value) -> Value:
    if isinstance(left.type, Tuple):
        result = flag(ordering in ("le", "ge"))
        for pair in reversed(_pairs(code, left, right)):
            result = code.select(_same(code, *pair), result, _ordered(code, ordering, *pair))
        return result
    left, right = numbers(code, left, right)
    return code.binary(f"fcmp o{ordering}" if left.type == FLOAT else f"icmp s{ordering}", left, right)


def _pairs(code: Builder, left: Value, right: Value) -> list[tuple[Value, Value]]:
    one, other = left.type, right.type
    if not (isinstance(one, Tuple) and isinstance(other, Tuple) and len(one.items) == len(other.items)):
        raise Unsupported("A tuple can be compared only with another of its length.")
    return [(code.item(left, place), code.item(right, place)) for place in range(len(one.items))]
