"""Indexing, searching and looping over lists, tuples and constant dicts."""

import ast
from collections.abc import Callable, Iterator, Mapping
from enum import EnumType

from firefight.compiler.builder import Builder
from firefight.compiler.constants import Constants
from firefight.compiler.errors import Unsupported
from firefight.compiler.memory import Memory, Place, each_item, item_at, length_of
from firefight.compiler.operators import any_of, compare, whole
from firefight.compiler.values import UNKNOWN, Constant, List, Loop, Static, Tuple, Value, flag, integer


class Containers:
    def __init__(self, code: Builder, constants: Constants, memory: Memory) -> None:
        self.code, self._constants, self._memory = code, constants, memory

    def members(self, container: Value) -> list[Value]:
        """Those of a tuple or an enum, or the keys of a dict."""
        container = self.code.present(container)
        kind = container.type
        known = kind.held if isinstance(kind, Static) else container.known
        if isinstance(known, tuple | Mapping | EnumType):
            return [self._constants.value(member) for member in known]
        if not isinstance(kind, Tuple):
            raise Unsupported(f"A tuple is needed here, and not {kind}.")
        return [self.code.item(container, place) for place in range(len(kind.items))]

    def length(self, container: Value) -> Value:
        if isinstance(container.type, List):
            return length_of(self.code, container)
        return integer(len(self.members(container)))

    def place(self, items: Value, index: Value) -> Place:
        if not isinstance(items.type, List):
            raise Unsupported(f"Compiled rules cannot change {items.type}.")
        index = whole(self.code, index)
        if index.known is not UNKNOWN and index.known < 0:  # to ask at run time would cost 6% of a fight
            index = self.code.binary("add", index, length_of(self.code, items))
        return item_at(self.code, items, index)

    def item(self, container: Value, key: Value) -> Value:
        kind = container.type
        if isinstance(kind, List):
            return self._memory.read(self.code, self.place(container, key))
        key = key if isinstance(key.type, Constant) else whole(self.code, key)
        if isinstance(kind, Static) and isinstance(kind.held, Mapping):
            entries = {self._constants.number(name): entry for name, entry in kind.held.items()}
            return self._constants.look_up(self.code, key, entries)
        if isinstance(kind, Static):
            raise Unsupported(f"Compiled rules cannot index {kind}. Make it a tuple or a dict.")
        members = self.members(container)
        if key.known is UNKNOWN or not -len(members) <= key.known < len(members):
            return self._pick(members, key)
        return members[int(key.known)]

    def _pick(self, members: list[Value], index: Value) -> Value:
        if all(member.known is not UNKNOWN for member in members):
            return self._constants.look_up(self.code, index, dict(enumerate(one.known for one in members)))
        picked = members[0]
        for place, member in enumerate(members[1:], 1):
            picked = self.code.select(self.code.binary("icmp eq", index, place), member, picked)
        return picked

    def contains(self, container: Value, wanted: Value) -> Value:
        code = self.code
        if not isinstance(container.type, List | Loop):
            return any_of(code, [compare(code, ast.Eq, wanted, one) for one in self.members(container)])
        return self.has(container, lambda member: compare(code, ast.Eq, wanted, member))

    def has(self, container: Value, test: Callable[[Value], Value]) -> Value:
        """Whether any member passes. It stops at the first that does."""
        code, outcomes = self.code, []
        for member in self.each(container):
            found, onward = code.new_block(), code.new_block()
            code.branch(test(member), found, onward)
            if code.enter(found):
                outcomes.append(code.outcome(flag(True)))
            code.enter(onward)
        return code.merge([*outcomes, code.outcome(flag(False))])

    def each(self, container: Value) -> Iterator[Value]:
        """Writes a loop around whatever the caller writes when this yields the item."""
        if isinstance(container.type, Loop):
            yield from container.type.items()
        elif isinstance(container.type, List):
            for place in each_item(self.code, container):
                yield self._memory.read(self.code, place)
        elif members := self.members(container):
            for index in self.code.count(integer(0), integer(len(members)), 1):
                yield self._pick(members, index)
