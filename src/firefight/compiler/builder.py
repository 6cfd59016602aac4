"""Writes one function as LLVM's text, which is many times quicker than building it from objects."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from firefight.compiler.values import (
    BOOL,
    FLOAT,
    INT,
    NONE,
    UNKNOWN,
    ZERO,
    Maybe,
    Number,
    State,
    Tuple,
    Type,
    Value,
    common,
    required,
)

_SURE, _LIKELY = 999, 20  # to 1


def weights(yes: int, no: int) -> str:
    """For a branch. LLVM lays the usual path out straight, and inlines along it alone."""
    return f', !prof !{{!"branch_weights", i32 {yes}, i32 {no}}}'


@dataclass(eq=False)
class Block:
    name: str
    lines: list[str] = field(default_factory=list)
    reached: bool = False


Outcome = tuple[Block, Value]  # a block left open, and what it has worked out


class Builder:
    """Code that cannot be reached is never translated, so a branch may be wrong for types that skip it."""

    def __init__(self) -> None:
        self._numbers = count()
        self._blocks: list[Block] = []
        self._slots: list[str] = []
        self._parameters: list[Value] = []
        self.block: Block | None = self.new_block()
        self.block.reached = True

    def text(self, name: str, result: Type, linkage: str = "internal") -> str:
        self._blocks[0].lines[:0] = self._slots
        blocks = ("\n  ".join([f"{block.name}:", *block.lines]) for block in self._blocks if block.reached)
        head = f"define {linkage} {result.ir} {name}({', '.join(map(str, self._parameters))}) nounwind {{"
        return "\n".join([head, *blocks, "}"])

    def do(self, instruction: str) -> None:
        assert self.block
        self.block.lines.append(instruction)

    def emit(self, kind: Type, instruction: str) -> Value:
        name = f"%v{next(self._numbers)}"
        self.do(f"{name} = {instruction}")
        return Value(kind, name)

    def call(self, result: Type, name: str, *arguments: Value) -> Value:
        leaves = (str(leaf) for argument in arguments for leaf in self._leaves(argument))
        return self.emit(result, f"call {result.ir} {name}({', '.join(leaves)})")

    def parameter(self, kind: Type) -> Value:
        """A tuple is passed item by item, so that LLVM can drop those that are never read."""
        if isinstance(kind, Tuple):
            return self.pack(kind, [self.parameter(item) for item in kind.items])
        self._parameters.append(Value(kind, f"%p{len(self._parameters)}"))
        return self._parameters[-1]

    def _leaves(self, value: Value) -> list[Value]:
        if not isinstance(value.type, Tuple):
            return [value]
        items = (self.item(value, place) for place in range(len(value.type.items)))
        return [leaf for item in items for leaf in self._leaves(item)]

    def binary(self, operation: str, left: Value, right: Value | int) -> Value:
        kind = BOOL if "cmp" in operation else INT if left.type.ir == INT.ir else left.type
        return self.emit(kind, f"{operation} {left}, {right.ir if isinstance(right, Value) else right}")

    def select(self, test: Value, one: Value, other: Value) -> Value:
        kind = common([one.type, other.type])
        return self.emit(kind, f"select {test}, {self.convert(one, kind)}, {self.convert(other, kind)}")

    # Local variables

    def slot(self, kind: Type) -> Value:
        """Room for a value of this type, which LLVM will turn into registers."""
        name = f"%v{next(self._numbers)}"
        self._slots.append(f"{name} = alloca {kind.ir}")
        return Value(kind, name)

    def load(self, slot: Value) -> Value:
        return self.emit(slot.type, f"load {slot.type.ir}, ptr {slot.ir}")

    def store(self, slot: Value, value: Value) -> None:
        self.do(f"store {self.convert(value, slot.type)}, ptr {slot.ir}")

    # Conversions

    def pack(self, kind: Type, items: Sequence[Value]) -> Value:
        packed = Value(kind)
        for place, item in enumerate(items):
            packed = self.emit(kind, f"insertvalue {packed}, {item}, {place}")
        return packed

    def item(self, packed: Value, place: int) -> Value:
        kind = packed.type
        items = kind.items if isinstance(kind, Tuple) else (BOOL, required(kind))
        return self.emit(items[place], f"extractvalue {packed}, {place}")

    def present(self, value: Value) -> Value:
        """What an optional value holds. mypy has seen to it that this is not None."""
        return self.item(value, 1) if isinstance(value.type, Maybe) else value

    def convert(self, value: Value, kind: Type) -> Value:
        """To a type that holds the value's own, or that differs only in leaving out None."""
        if value.type == kind:
            return value
        if value.type == NONE or kind.ir == "{}":
            return Value(kind, ZERO)
        if isinstance(kind, Maybe):
            given = self.item(value, 0) if isinstance(value.type, Maybe) else Value(BOOL, "true")
            return self.pack(kind, [given, self.convert(self.present(value), kind.inner)])
        value = self.present(value)
        if value.type.ir == kind.ir and not isinstance(kind, Tuple):
            return value._replace(type=kind)
        if isinstance(kind, Tuple):
            items = [self.convert(self.item(value, place), item) for place, item in enumerate(kind.items)]
            return self.pack(kind, items)
        assert isinstance(kind, Number), (value.type, kind)
        cast = "zext" if kind != FLOAT else "uitofp" if value.type == BOOL else "sitofp"
        return self.emit(kind, f"{cast} {value} to {kind.ir}")

    def step(self, pointer: Value, words: Value | int) -> Value:
        offset = words.ir if isinstance(words, Value) else words
        return self.emit(State(object), f"getelementptr inbounds i64, {pointer}, i64 {offset}")

    # Control

    def new_block(self) -> Block:
        self._blocks.append(Block(f"b{next(self._numbers)}"))
        return self._blocks[-1]

    def leave(self, instruction: str, *targets: Block) -> None:
        self.do(instruction)
        self.block = None
        for target in targets:
            target.reached = True

    def jump(self, target: Block) -> None:
        if self.block:
            self.leave(f"br label %{target.name}", target)

    def enter(self, block: Block) -> bool:
        """Runs on into the block, and says whether anything gets there."""
        self.jump(block)
        self.block = block if block.reached else None
        return block.reached

    def branch(self, test: Value, yes: Block, no: Block, unlikely: Block | None = None) -> None:
        if test.known is not UNKNOWN:
            self.jump(yes if test.known else no)
            return
        odds = ""
        if test.usually is not None:
            odds = weights(_SURE, 1) if test.usually else weights(1, _SURE)
        elif unlikely is yes or unlikely is no:
            odds = weights(_LIKELY, 1) if unlikely is no else weights(1, _LIKELY)
        self.leave(f"br {test}, label %{yes.name}, label %{no.name}{odds}", yes, no)

    def outcome(self, value: Value) -> Outcome:
        """Sets the block aside until `merge` knows what type to make of the value."""
        assert self.block
        block, self.block = self.block, None
        return block, value

    def merge(self, outcomes: Sequence[Outcome]) -> Value:
        if len(outcomes) == 1:
            self.block, value = outcomes[0]
            return value
        kind, end, sources = common(value.type for _, value in outcomes), self.new_block(), []
        for block, value in outcomes:
            self.block = block
            sources.append(f"[{self.convert(value, kind).ir}, %{block.name}]")
            self.jump(end)
        self.enter(end)
        (_, first), *others = outcomes
        if first.known is not UNKNOWN and all(value[:2] == first[:2] for _, value in others):
            return first
        return self.emit(kind, f"phi {kind.ir} {', '.join(sources)}")

    def count(
        self, start: Value, stop: Value, step: int, test: str = "slt", usually: bool | None = None
    ) -> Iterator[Value]:
        """Writes a loop around whatever the caller writes when this yields the counter."""
        counter, (head, body, end) = self.slot(start.type), (self.new_block() for _ in range(3))
        self.store(counter, start)
        self.enter(head)
        now = self.load(counter)
        self.branch(self.binary(f"icmp {test}", now, stop)._replace(usually=usually), body, end)
        self.enter(body)
        yield now
        if self.block:
            self.store(
                counter, self.binary("add nsw", now, step) if now.type == INT else self.step(now, step)
            )
            self.jump(head)
        self.enter(end)
