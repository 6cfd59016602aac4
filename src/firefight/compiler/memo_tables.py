"""Gives a rule that is marked `memoized` a table of its answers, which all threads and fights share.

An entry holds a hash of the question mixed with the answer, and then the answer. One that two threads have
written at once fails that check, so there is no need for a lock.
"""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import count, zip_longest

from firefight.compiler.builder import Builder
from firefight.compiler.errors import Unsupported
from firefight.compiler.memory import field_of
from firefight.compiler.objects import Context
from firefight.compiler.values import BOOL, FLOAT, INT, Number, Tuple, Type, Value
from firefight.core.dice import STRIDE, mix

_BITS = 19


def with_memo_table(
    name: str, takes: tuple[Type, ...], rule: tuple[str, Value], context: Context
) -> tuple[str, Value]:
    code = Builder()
    parameters = [code.parameter(kind) for kind in takes]
    inner, result = rule[0], rule[1].type
    stamp = context.memory.read(code, field_of(code, parameters[0], "stamp"))
    question = _hash(code, [stamp, *(word for given in parameters[1:] for word in _words(code, given))])
    size, table = 1 + len(list(_words(Builder(), Value(result)))), f'@"answers.{name[2:]}'
    row = code.binary("mul", code.binary("lshr", question, 64 - _BITS), size)
    places = [
        code.step(code.emit(parameters[0].type, f"getelementptr i64, ptr {table}, {row}"), at)
        for at in range(size)
    ]
    check, *held = (code.emit(INT, f"load atomic i64, {place} unordered, align 8") for place in places)
    known, new = code.new_block(), code.new_block()
    code.branch(code.binary("icmp eq", check, _hash(code, [question, *held])), known, new)
    code.enter(known)
    code.leave(f"ret {_rebuilt(code, result, iter(held))}")
    code.enter(new)
    answer = code.call(result, inner, *parameters)
    words = list(_words(code, answer))
    for place, word in zip(places, [_hash(code, [question, *words]), *words], strict=True):
        code.do(f"store atomic {word}, {place} unordered, align 8")
    code.leave(f"ret {answer}")
    # Every hash is odd, so none matches an entry that is still empty.
    room = f"{table} = internal global [{size << _BITS} x i64] zeroinitializer, align 64"
    return f"{room}\n{code.text(name, result)}", Value(result)


def _hash(code: Builder, words: list[Value]) -> Value:
    """Each pair is multiplied apart from the rest, so that the processor can do them all at once."""
    keys = (Value(INT, str(mix(STRIDE * place % 2**64) - 2**63)) for place in count(1))
    keyed = [code.binary("xor", word, next(keys)) for word in words]
    pairs = zip_longest(keyed[::2], keyed[1::2], fillvalue=next(keys))
    mixed = reduce(partial(code.binary, "xor"), [_folded_product(code, *pair) for pair in pairs])
    return code.binary("or", _folded_product(code, mixed, next(keys)), 1)


def _folded_product(code: Builder, one: Value, other: Value) -> Value:
    """Both halves of the 128 bits, so that every bit of each factor counts."""
    wide, wider = (code.emit(INT, f"zext {factor} to i128").ir for factor in (one, other))
    product = code.emit(INT, f"mul i128 {wide}, {wider}").ir
    halves = product, code.emit(INT, f"lshr i128 {product}, 64").ir
    low, high = (code.emit(INT, f"trunc i128 {half} to i64") for half in halves)
    return code.binary("xor", low, high)


def _words(code: Builder, value: Value) -> Iterator[Value]:
    if isinstance(value.type, Tuple):
        for place in range(len(value.type.items)):
            yield from _words(code, code.item(value, place))
    elif not isinstance(value.type, Number):
        raise Unsupported(f"A memoized rule takes and gives only numbers, and not {value.type}.")
    else:
        yield code.emit(INT, f"bitcast {value} to i64") if value.type == FLOAT else code.convert(value, INT)


def _rebuilt(code: Builder, kind: Type, words: Iterator[Value]) -> Value:
    if isinstance(kind, Tuple):
        return code.pack(kind, [_rebuilt(code, item, words) for item in kind.items])
    return code.emit(kind, f"{'trunc' if kind == BOOL else 'bitcast'} {next(words)} to {kind.ir}")
