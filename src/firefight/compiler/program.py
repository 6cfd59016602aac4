"""Translates all that a rule reaches into one LLVM module, with one entry point."""

import sys

from firefight.compiler.builder import Builder
from firefight.compiler.constants import Constants
from firefight.compiler.errors import Unsupported
from firefight.compiler.inlining import weighed
from firefight.compiler.layout import classes_in, hints_of
from firefight.compiler.memo_tables import with_memo_table
from firefight.compiler.memory import RARE_FIELD_CHANGED, Memory
from firefight.compiler.objects import Context
from firefight.compiler.reach import Rule
from firefight.compiler.simulation import ENTRY, Simulation
from firefight.compiler.statements import translate_rule
from firefight.compiler.values import INT, NOTHING, State, Type, Value, declared
from firefight.core.dice import MIXERS, STRIDE
from firefight.core.table import SilentTable

_STACK = 10_000  # a rule is translated in the midst of its caller, some twenty Python frames down
_TABLE = State(SilentTable)  # a pointer to the position of the stream of dice
_STREAM = '!tbaa !{!{!"stream", !{!"words"}, i64 0}, !{!"stream", !{!"words"}, i64 0}, i64 0}'
_INTRINSICS = [
    *(f"declare double @llvm.{name}.f64(double)" for name in ("fabs", "floor", "rint", "sqrt")),
    "declare double @llvm.copysign.f64(double, double)",
    "declare i64 @llvm.ctlz.i64(i64, i1)",
]


def module_text(simulation: Simulation) -> str:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _STACK))
    return _Program(simulation).text()


class _Program:
    def __init__(self, simulation: Simulation) -> None:
        states = frozenset(classes_in(simulation.fight) | classes_in(simulation.tally))
        constants = Constants(simulation.reach.constants)
        self._context = Context(constants, Memory(constants, simulation.is_plain), states, self._function)
        self._simulation = simulation
        self._texts: dict[str, str] = {}
        self._seldom: set[str] = set()
        self._functions: dict[tuple[Rule, tuple[Type, ...]], tuple[str, Value | None]] = {}
        self._recursive: set[str] = set()

    def text(self) -> str:
        entry, tables = self._entry(), self._context.constants.tables
        constants = (f"{name} = private unnamed_addr constant {table}" for table, name in tables.items())
        return "\n".join(
            [
                *_INTRINSICS,
                f"{RARE_FIELD_CHANGED} = internal global i64 0",
                *constants,
                *weighed(self._texts, entry, self._seldom),
                entry,
                *self._context.memory.metadata(),
            ]
        )

    def _function(self, rule: Rule, takes: tuple[Type, ...]) -> tuple[str, Value]:
        if (rule, takes) not in self._functions:
            name = f'@"{rule.__qualname__}.{len(self._functions)}"'
            self._functions[rule, takes] = name, None
            if rule is SilentTable.roll:
                text, result = _roll(name, takes)
            elif rule is SilentTable.reseed:
                text, result = _reseed(name, takes)
            elif inner := getattr(rule, "memoizes", None):
                text, result = with_memo_table(name, takes, self._function(inner, takes), self._context)
            else:
                text, result = translate_rule(rule, takes, name, self._context)
            if name in self._recursive and result.type != self._promised(rule):
                raise Unsupported(f"`{rule.__name__}` calls itself, so it must return what it says.")
            self._texts[name] = text
            self._seldom |= {name} if getattr(rule, "is_seldom", False) else set()
            self._functions[rule, takes] = name, result
        name, found = self._functions[rule, takes]
        if not found:
            self._recursive.add(name)
        return name, found or Value(self._promised(rule))

    def _promised(self, rule: Rule) -> Type:
        result = declared(hints_of(rule).get("return"), self._context.states)
        if not result:
            raise Unsupported(f"`{rule.__name__}` calls itself, so its result needs an exact annotation.")
        return result

    def _entry(self) -> str:
        """Plays each seed on `fight`, which is first made the same as `start`."""
        code, simulation = Builder(), self._simulation
        takes = (State(simulation.fight), State(simulation.fight), State(simulation.tally), INT, INT)
        start, fight, tally, first, stop = map(code.parameter, takes)
        name, result = self._function(simulation.play_out, (fight.type, tally.type, _TABLE))
        stream = code.slot(INT)
        for seed in code.count(first, stop, 1, "ne"):
            self._context.memory.restore(code, fight, start)
            code.store(stream, _mix(code, code.binary("add", seed, STRIDE)))
            code.call(result.type, name, fight, tally, stream._replace(type=_TABLE))
        changed = code.emit(INT, f"load atomic i64, ptr {RARE_FIELD_CHANGED} unordered, align 8")
        code.leave(f"ret {changed}")
        return code.text(f"@{ENTRY}", INT, "external")


def _roll(name: str, takes: tuple[Type, ...]) -> tuple[str, Value]:
    """`Stream.face`, which Python's unbounded integers keep from being compiled as it stands."""
    code = Builder()
    stream, sides, *_ = map(code.parameter, takes)
    position = code.binary("add", code.emit(INT, f"load i64, {stream}, {_STREAM}"), STRIDE)
    code.do(f"store {position}, {stream}, {_STREAM}")
    scaled = code.binary("mul", code.binary("lshr", _mix(code, position), 32), sides)
    code.leave(f"ret {code.binary('add', code.binary('lshr', scaled, 32), 1)}")
    return code.text(name, INT), Value(INT)


def _reseed(name: str, takes: tuple[Type, ...]) -> tuple[str, Value]:
    code = Builder()
    stream, seed = map(code.parameter, takes)
    code.do(f"store {_mix(code, code.binary('add', seed, STRIDE))}, {stream}, {_STREAM}")
    code.leave(f"ret {NOTHING}")
    return code.text(name, NOTHING.type), NOTHING


def _mix(code: Builder, bits: Value) -> Value:
    for shift, mixer in zip((30, 27), MIXERS, strict=True):
        bits = code.binary("mul", code.binary("xor", bits, code.binary("lshr", bits, shift)), mixer)
    return code.binary("xor", bits, code.binary("lshr", bits, 31))
