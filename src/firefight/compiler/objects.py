"""Reading attributes and making calls, which both depend on the class of what is in hand."""

import dataclasses
import inspect
from collections.abc import Callable
from enum import EnumType
from functools import cache
from typing import Any, NamedTuple

from firefight.compiler.builder import Builder
from firefight.compiler.constants import Constants
from firefight.compiler.containers import Containers
from firefight.compiler.errors import Unsupported
from firefight.compiler.layout import fields_of, hints_of
from firefight.compiler.library import LIBRARY
from firefight.compiler.memory import Memory, field_of
from firefight.compiler.operators import whole
from firefight.compiler.reach import Rule
from firefight.compiler.source import body_of
from firefight.compiler.values import (
    NONE,
    NOTHING,
    UNKNOWN,
    Constant,
    Function,
    Maybe,
    Number,
    State,
    Static,
    Tuple,
    Type,
    Value,
    common,
    declared,
    integer,
    narrowed,
    required,
)

_signature = cache(inspect.signature)


class Context(NamedTuple):
    """What all the functions of one program share."""

    constants: Constants
    memory: Memory
    states: frozenset[type]
    # Translates a rule for these types of argument, if that is still to do. Gives its name and result.
    function: Callable[[Rule, tuple[Type, ...]], tuple[str, Value]]


class Objects:
    def __init__(self, code: Builder, context: Context) -> None:
        self._code, self._context = code, context
        self.containers = Containers(code, context.constants, context.memory)

    def conform(self, value: Value, hint: Any, is_argument: bool = False) -> Value:
        """Widens a value to its annotation, so that one translation of a rule serves more callers."""
        kind = declared(hint, self._context.states)
        if kind is None:
            return value
        wider = kind if value.type == NONE else common([kind, value.type])
        wider = wider if isinstance(kind, Maybe) else required(wider)
        return self._code.convert(value, narrowed(wider, value.type) if is_argument else wider)

    def attribute(self, owner: Value, name: str) -> Value:
        code, constants = self._code, self._context.constants
        owner = code.present(owner)
        kind, cls = owner.type, owner.type.cls
        if isinstance(kind, Static) and (inspect.ismodule(kind.held) or inspect.isclass(kind.held)):
            if hasattr(kind.held, name):
                return constants.value(getattr(kind.held, name))
        elif isinstance(kind, Number) and name in ("value", "name"):
            return whole(code, owner) if name == "value" else constants.value("")
        elif isinstance(kind, Tuple) and name in getattr(kind.cls, "_fields", ()):
            return code.item(owner, kind.cls._fields.index(name))
        elif isinstance(inspect.getattr_static(kind.cls, name, None), property):
            return self.call(self._of_class(owner, name), [owner], {})
        elif isinstance(kind, State) and dataclasses.is_dataclass(kind.cls):
            held = self._context.memory.read(code, field_of(code, owner, name))
            return self.containers.item(held, integer(0)) if fields_of(cls)[name].derived else held
        elif isinstance(kind, Constant) and name in kind.cls.__dataclass_fields__:
            return self._of_constant(owner, lambda constant: getattr(constant, name))
        raise Unsupported(f"Compiled rules cannot read `{name}` of {kind}.")

    def call_member(self, owner: Value, name: str, given: list[Value], named: dict[str, Value]) -> Value:
        owner = self._code.present(owner)
        if name == "_replace" and hasattr(owner.type.cls, "_fields"):
            kept = dict(zip(owner.type.cls._fields, self.containers.members(owner), strict=True))
            return self._construct(owner.type.cls, given, kept | named)
        return self.call(self._of_class(owner, name), [owner, *given], named)

    def has_method(self, owner: Value, name: str) -> bool:
        found = inspect.getattr_static(owner.type.cls, name, None)
        is_field = name in getattr(owner.type.cls, "__dataclass_fields__", ())
        return inspect.isfunction(found) and not is_field and not isinstance(owner.type, Static)

    def call(self, callee: Value, given: list[Value], named: dict[str, Value]) -> Value:
        kind = callee.type
        if isinstance(kind, Function):
            return self._dispatch(callee, kind, given, named)
        target = kind.held if isinstance(kind, Static) else None
        if isinstance(target, EnumType) and issubclass(target, int) and len(given) == 1:
            return Value(Number(target), whole(self._code, given[0]).ir)
        if inspect.isclass(target) and hasattr(target, "_fields"):
            return self._construct(target, given, named)
        name = getattr(target, "__name__", kind.cls.__name__)
        if not callable(target) or target not in LIBRARY:
            raise Unsupported(f"Compiled rules cannot call `{name}`.")
        _bind(LIBRARY[target], name, [self.containers, *given], named)
        return LIBRARY[target](self.containers, *given, **named)

    def _of_class(self, owner: Value, name: str) -> Value:
        """A method, or a property's getter."""

        def member(cls: type) -> Any:
            found = inspect.getattr_static(cls, name)
            return found.fget if isinstance(found, property) else found

        if isinstance(owner.type, Constant):
            return self._of_constant(owner, lambda constant: member(type(constant)))
        return self._context.constants.value(member(owner.type.cls))

    def _of_constant(self, owner: Value, read: Callable[[Any], Any]) -> Value:
        constants = self._context.constants
        if isinstance(owner.type, Constant) and owner.type.identity:
            return constants.value(read(owner.type.only))
        entries = {number: read(one) for number, one in constants.instances(owner.type.cls).items()}
        return constants.look_up(self._code, owner, entries)

    def _dispatch(self, callee: Value, kind: Function, given: list[Value], named: dict[str, Value]) -> Value:
        code, number = self._code, self._context.constants.number
        if len(kind.rules) == 1:
            return self._call_rule(next(iter(kind.rules)), given, named)
        blocks = {rule: code.new_block() for rule in sorted(kind.rules, key=number)}
        first, *others = blocks
        cases = " ".join(f"i64 {number(rule)}, label %{blocks[rule].name}" for rule in others)
        code.leave(f"switch {callee}, label %{blocks[first].name} [{cases}]", *blocks.values())
        outcomes = []
        for rule, block in blocks.items():
            code.enter(block)
            outcomes.append(code.outcome(self._call_rule(rule, given, named)))
        return code.merge(outcomes)

    def _call_rule(self, rule: Rule, given: list[Value], named: dict[str, Value]) -> Value:
        if not body_of(inspect.unwrap(rule)):  # as with the table's words, which are a tenth of all calls
            return NOTHING
        arguments = self._arguments(rule, given, named)
        name, result = self._context.function(rule, tuple(argument.type for argument in arguments))
        called = self._code.call(result.type, name, *arguments)
        return result if isinstance(result.type, Number) and result.known is not UNKNOWN else called

    def _construct(self, cls: type, given: list[Value], named: dict[str, Value]) -> Value:
        items = self._arguments(cls, given, named)
        return self._code.pack(Tuple(cls, tuple(item.type for item in items)), items)

    def _arguments(self, callee: Any, given: list[Value], named: dict[str, Value]) -> list[Value]:
        """One for each parameter, in order."""
        bound, hints, arguments = _bind(callee, callee.__name__, given, named), hints_of(callee), []
        for name, parameter in bound.signature.parameters.items():
            if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
                raise Unsupported(f"`{callee.__name__}` takes any number of arguments.")
            value = bound.arguments.get(name) or self._context.constants.value(parameter.default)
            arguments.append(self.conform(value, hints.get(name), is_argument=True))
        return arguments


def _bind(callee: Any, name: str, given: list[Any], named: dict[str, Value]) -> inspect.BoundArguments:
    try:
        return _signature(callee).bind(*given, **named)
    except TypeError as error:
        raise Unsupported(f"`{name}` cannot be compiled with these arguments: {error}.") from None
