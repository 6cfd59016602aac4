"""The types of compiled values. Each comes from what a rule is really given, and not from its annotations."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin

from firefight.compiler.errors import Unsupported
from firefight.compiler.layout import hints_of, is_scalar, passes_as
from firefight.compiler.reach import Rule, is_constant_class

ZERO = "zeroinitializer"  # of any type. It is also None, for whatever can be None
UNKNOWN: Any = object()


@dataclass(frozen=True)
class Type:
    cls: Any  # the Python class

    @property
    def ir(self) -> str:
        """This is the type of what needs no room: None, text and the table that only glances."""
        return "{}"

    def __str__(self) -> str:
        return f"`{self.cls.__name__}`"


class Number(Type):
    """An int, a float, a bool or an IntEnum."""

    @property
    def ir(self) -> str:
        return "double" if self.cls is float else "i1" if self.cls is bool else "i64"


class State(Type):
    """A pointer into the fight's block, or null."""

    ir = "ptr"


@dataclass(frozen=True)
class Constant(Type):
    """An instance of a frozen dataclass, by its number, or 0."""

    # Where it is sure to be this one. A rule is then translated for it alone, with no choosing at run time.
    identity: int = 0
    only: Any = field(default=None, compare=False)
    ir = "i64"


@dataclass(frozen=True)
class Function(Type):
    """One of these rules, by its number, or 0."""

    rules: frozenset[Rule]
    ir = "i64"


@dataclass(frozen=True)
class List(Type):
    """A pointer to the offset and length of a list in the state."""

    item: Any  # the annotation
    fields: frozenset[tuple[type, str]]  # those that it may be
    ir = "ptr"


@dataclass(frozen=True)
class Tuple(Type):
    items: tuple[Type, ...]

    @property
    def ir(self) -> str:
        return "{" + ", ".join(item.ir for item in self.items) + "}"


@dataclass(frozen=True)
class Maybe(Type):
    """A flag beside a value that has no spare pattern for None."""

    inner: Type

    @property
    def ir(self) -> str:
        return f"{{i1, {self.inner.ir}}}"


@dataclass(frozen=True)
class Static(Type):
    """One Python object that is needed only while compiling, such as a module, a class or a dict."""

    identity: int
    held: Any = field(compare=False)


@dataclass(frozen=True)
class Loop(Type):
    """A range or a generator. `items` writes the loop's head, yields the item, and writes its tail."""

    items: Callable[[], Iterator["Value"]]

    @property
    def ir(self) -> str:
        raise Unsupported("A range or a generator must be looped over where it is made.")


INT, FLOAT, BOOL = Number(int), Number(float), Number(bool)
NONE, TEXT = Type(NoneType), Type(str)
NULLABLE = State | Constant | Function


class Value(NamedTuple):
    type: Type
    ir: str = ZERO
    known: Any = UNKNOWN  # the Python object, where that is settled while compiling
    usually: bool | None = None

    def __str__(self) -> str:
        return f"{self.type.ir} {self.ir}"


NOTHING = Value(NONE, ZERO, None)


def integer(number: int) -> Value:
    return Value(INT, str(number), number)


def flag(truth: bool) -> Value:
    return Value(BOOL, str(truth).lower(), truth)


def optional(kind: Type) -> Type:
    if isinstance(kind, List):
        raise Unsupported("One value cannot be both a list and None.")
    if isinstance(kind, Constant):
        return Constant(kind.cls)
    return kind if kind == NONE or isinstance(kind, NULLABLE | Maybe) else Maybe(kind.cls, kind)


def required(kind: Type) -> Type:
    return kind.inner if isinstance(kind, Maybe) else kind


def narrowed(kind: Type, given: Type) -> Type:
    """With whichever constants the given type is sure of."""
    if isinstance(kind, Tuple) and isinstance(given, Tuple):
        return Tuple(kind.cls, tuple(map(narrowed, kind.items, given.items)))
    return given if isinstance(given, Constant) and given.identity else kind


def common(kinds: Iterable[Type]) -> Type:
    """The narrowest type that holds all of them."""
    return reduce(_join, kinds)


def _join(one: Type, other: Type) -> Type:
    if one == other:
        return one
    if NONE in (one, other):
        return optional(other if one == NONE else one)
    if isinstance(one, Maybe) or isinstance(other, Maybe):
        return optional(_join(required(one), required(other)))
    match one, other:
        case Number(), Number():
            return FLOAT if FLOAT in (one, other) else INT
        case Function(), Function():
            return Function(one.cls, one.rules | other.rules)
        case List(), List() if one.item == other.item:
            return List(list, one.item, one.fields | other.fields)
        case Tuple(), Tuple() if len(one.items) == len(other.items):
            return Tuple(
                one.cls if one.cls is other.cls else tuple, tuple(map(_join, one.items, other.items))
            )
        case (Constant(), Constant()) | (State(), State()) if base := _shared_base(one, other):
            return type(one)(base)
    if TEXT in (one, other):
        return TEXT  # which can only be passed on to the table
    raise Unsupported(f"One value cannot be both {one} and {other}.")


def _shared_base(one: Type, other: Type) -> type | None:
    bases = (base for base in one.cls.__mro__ if issubclass(other.cls, base))
    if isinstance(one, Constant):
        return next(filter(is_constant_class, bases), None)
    return next((base for base in bases if passes_as(one.cls, base) and passes_as(other.cls, base)), None)


def declared(hint: Any, states: frozenset[type]) -> Type | None:
    """The type that an annotation stands for, or None if that depends on what is passed."""
    if get_origin(hint) in (Union, UnionType):
        options = [declared(option, states) for option in get_args(hint) if option is not NoneType]
        return (
            optional(options[0]) if len(options) == 1 and options[0] and NoneType in get_args(hint) else None
        )
    cls = get_origin(hint) or hint
    if is_scalar(cls):
        return Number(cls)
    if cls in (str, NoneType):
        return Type(cls)
    if held := [state for state in states if cls in state.__mro__[:-1]]:
        return State(held[0]) if len(held) == 1 else None
    if isinstance(cls, type) and issubclass(cls, tuple):
        hints = get_args(hint) if cls is tuple else hints_of(cls).values()
        items = [declared(item, states) for item in hints]
        return Tuple(cls, tuple(filter(None, items))) if items and all(items) else None
    return Constant(cls) if is_constant_class(cls) else None
