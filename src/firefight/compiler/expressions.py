"""Translates the expressions of one rule, in Python's order of evaluation."""

import ast
import builtins
from collections.abc import Iterator
from typing import Any

from firefight.compiler import operators
from firefight.compiler.builder import Block, Builder
from firefight.compiler.errors import Unsupported
from firefight.compiler.memory import Place, field_of
from firefight.compiler.objects import Context, Objects
from firefight.compiler.reach import Rule
from firefight.compiler.values import TEXT, Loop, State, Tuple, Type, Value, common, flag

Variable = tuple[str, ast.AST | None]  # its name, and the generator that it belongs to, if any


class Widened(Exception):
    """A variable has turned out to need a wider type, so the rule must be translated again."""


class Expressions:
    def __init__(self, rule: Rule, context: Context, types: dict[Variable, Type]) -> None:
        self.rule, self.context, self.code = rule, context, Builder()
        self.objects = Objects(self.code, context)
        self.containers = self.objects.containers
        self._types = types
        self._slots: dict[Variable, Value] = {}
        self._generators: dict[str, ast.AST] = {}

    def translate(self, node: ast.expr | ast.stmt) -> Any:
        try:
            method = getattr(self, f"_{type(node).__name__.lower()}", None)
            if not method:
                raise Unsupported(f"`{ast.unparse(node).splitlines()[0]}` cannot be compiled.")
            return method(node)
        except Unsupported as error:
            error.place = error.place or f"{self.rule.__code__.co_filename}:{node.lineno}"
            raise

    def value(self, node: ast.expr) -> Value:
        value: Value = self.translate(node)
        return value

    def test(self, node: ast.expr, yes: Block, no: Block, unlikely: Block | None = None) -> None:
        """Branches on the truth of an expression, whose operands need have no type in common."""
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            self.test(node.operand, no, yes, unlikely)
        elif isinstance(node, ast.BoolOp):
            for operand in node.values[:-1]:
                onward = self.code.new_block()
                self.test(
                    operand, *((onward, no) if isinstance(node.op, ast.And) else (yes, onward)), unlikely
                )
                if not self.code.enter(onward):
                    return
            self.test(node.values[-1], yes, no, unlikely)
        else:
            self.code.branch(operators.truth(self.code, self.value(node)), yes, no, unlikely)

    def assign(self, target: ast.expr, value: Value) -> None:
        if isinstance(target, ast.Name):
            self.set_variable(target.id, value)
        elif isinstance(target, ast.Tuple):
            members = self.containers.members(value)
            if len(members) != len(target.elts):
                raise Unsupported(f"{len(members)} values cannot be unpacked into {len(target.elts)}.")
            for part, member in zip(target.elts, members, strict=True):
                self.assign(part, member)
        else:
            self.context.memory.write(self.code, self.place(target), value)

    def place(self, target: ast.expr) -> Place:
        if isinstance(target, ast.Subscript):
            return self.containers.place(self.value(target.value), self.value(target.slice))
        if isinstance(target, ast.Attribute) and isinstance((owner := self.value(target.value)).type, State):
            return field_of(self.code, owner, target.attr)
        raise Unsupported(f"Compiled rules cannot set `{ast.unparse(target)}`.")

    def set_variable(self, name: str, value: Value) -> None:
        if name == "_":  # which mypy lets hold anything
            return
        variable = name, self._generators.get(name)
        before = self._types.setdefault(variable, value.type)
        kind = self._types[variable] = common([before, value.type])
        if kind != before:
            raise Widened
        if variable not in self._slots:
            self._slots[variable] = self.code.slot(kind)
        self.code.store(self._slots[variable], value)

    def _name(self, node: ast.Name) -> Value:
        rule, name = self.rule, node.id
        if slot := self._slots.get((name, self._generators.get(name))):
            return self.code.load(slot)
        if name in rule.__code__.co_freevars:
            cell = (rule.__closure__ or ())[rule.__code__.co_freevars.index(name)]
            return self.context.constants.value(cell.cell_contents)
        if name not in rule.__code__.co_varnames + rule.__code__.co_cellvars:
            for names in (rule.__globals__, vars(builtins)):
                if name in names:
                    return self.context.constants.value(names[name])
        raise Unsupported(f"`{name}` is read before it is set.")

    def _constant(self, node: ast.Constant) -> Value:
        return self.context.constants.value(node.value)

    def _joinedstr(self, node: ast.JoinedStr) -> Value:
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                self.value(part.value)  # it may roll a die
        return Value(TEXT)

    def _namedexpr(self, node: ast.NamedExpr) -> Value:
        value = self.value(node.value)
        self.assign(node.target, value)
        return value

    def _tuple(self, node: ast.Tuple) -> Value:
        items = [self.value(item) for item in node.elts]
        return self.code.pack(Tuple(tuple, tuple(item.type for item in items)), items)

    def _attribute(self, node: ast.Attribute) -> Value:
        return self.objects.attribute(self.value(node.value), node.attr)

    def _subscript(self, node: ast.Subscript) -> Value:
        return self.containers.item(self.value(node.value), self.value(node.slice))

    def _call(self, node: ast.Call) -> Value:
        if not isinstance(node.func, ast.Attribute):
            return self.objects.call(self.value(node.func), *self._arguments(node))
        owner, name = self.value(node.func.value), node.func.attr
        if self.objects.has_method(owner, name):
            return self.objects.call_member(owner, name, *self._arguments(node))
        return self.objects.call(self.objects.attribute(owner, name), *self._arguments(node))

    def _arguments(self, node: ast.Call) -> tuple[list[Value], dict[str, Value]]:
        given = []
        for argument in node.args:
            if isinstance(argument, ast.Starred):
                given += self.containers.members(self.value(argument.value))
            else:
                given.append(self.value(argument))
        return given, {keyword.arg or "**": self.value(keyword.value) for keyword in node.keywords}

    def _binop(self, node: ast.BinOp) -> Value:
        return operators.arithmetic(self.code, type(node.op), self.value(node.left), self.value(node.right))

    def _unaryop(self, node: ast.UnaryOp) -> Value:
        if isinstance(node.op, ast.Not):
            yes, no = self.code.new_block(), self.code.new_block()
            self.test(node, yes, no)
            ways = ((yes, True), (no, False))
            return self.code.merge([self.code.outcome(flag(it)) for way, it in ways if self.code.enter(way)])
        (number,) = operators.numbers(self.code, self.value(node.operand))
        if isinstance(node.op, ast.Invert):
            return self.code.binary("xor", operators.whole(self.code, number), -1)
        return operators.negative(self.code, number) if isinstance(node.op, ast.USub) else number

    def _ifexp(self, node: ast.IfExp) -> Value:
        code = self.code
        yes, no = code.new_block(), code.new_block()
        self.test(node.test, yes, no)
        ways = ((yes, node.body), (no, node.orelse))
        return code.merge([code.outcome(self.value(result)) for way, result in ways if code.enter(way)])

    def _boolop(self, node: ast.BoolOp) -> Value:
        values = map(self.value, node.values)
        return self._short_circuit(values, len(node.values), stops_at=isinstance(node.op, ast.Or))

    def _compare(self, node: ast.Compare) -> Value:
        return self._short_circuit(self._comparisons(node), len(node.ops), stops_at=False)

    def _comparisons(self, node: ast.Compare) -> Iterator[Value]:
        left = self.value(node.left)
        for operator, right in zip(node.ops, map(self.value, node.comparators), strict=True):
            if isinstance(operator, ast.In | ast.NotIn):
                found = self.containers.contains(right, left)
                yield found if isinstance(operator, ast.In) else operators.opposite(self.code, found)
            else:
                yield operators.compare(self.code, type(operator), left, right)
            left = right

    def _short_circuit(self, values: Iterator[Value], count: int, stops_at: bool) -> Value:
        """The first value whose truth is `stops_at`, or else the last."""
        code, outcomes = self.code, []
        for _ in range(count - 1):
            value, stop, onward = next(values), code.new_block(), code.new_block()
            code.branch(operators.truth(code, value), *((stop, onward) if stops_at else (onward, stop)))
            if code.enter(stop):
                outcomes.append(code.outcome(code.present(value) if stops_at else value))
            if not code.enter(onward):
                return code.merge(outcomes)
        return code.merge([*outcomes, code.outcome(next(values))])

    def _generatorexp(self, node: ast.GeneratorExp) -> Value:
        source = self.value(node.generators[0].iter)
        targets = (part for clause in node.generators for part in ast.walk(clause.target))
        own = self._generators | {target.id: node for target in targets if isinstance(target, ast.Name)}

        def items() -> Iterator[Value]:
            outer = self._generators
            self._generators = own
            for _ in self._clauses(source, *node.generators):
                item = self.value(node.elt)
                self._generators = outer
                yield item
            self._generators = outer

        return Value(Loop(Iterator, items))

    def _clauses(self, source: Value, clause: ast.comprehension, *inner: ast.comprehension) -> Iterator[None]:
        for item in self.containers.each(source):
            self.assign(clause.target, item)
            skip = self.code.new_block()
            for condition in clause.ifs:
                if self.code.block:
                    self.test(condition, passed := self.code.new_block(), skip)
                    self.code.enter(passed)
            if self.code.block:
                yield from self._clauses(self.value(inner[0].iter), *inner) if inner else [None]
            self.code.enter(skip)
