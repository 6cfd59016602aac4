"""Translates one rule into one LLVM function."""

import ast
import inspect
from contextlib import suppress

from firefight.compiler.builder import Block, Outcome
from firefight.compiler.errors import Unsupported
from firefight.compiler.expressions import Expressions, Variable, Widened
from firefight.compiler.layout import hints_of
from firefight.compiler.objects import Context
from firefight.compiler.operators import arithmetic
from firefight.compiler.reach import Rule
from firefight.compiler.source import body_of
from firefight.compiler.values import NOTHING, Type, Value


def translate_rule(rule: Rule, takes: tuple[Type, ...], name: str, context: Context) -> tuple[str, Value]:
    """The function's text, and its result."""
    types: dict[Variable, Type] = {}
    while True:
        with suppress(Widened):
            return _Statements(rule, context, types).function(takes, name)


def _is_a_guard(node: ast.If) -> bool:
    """It only returns a constant or a variable, as a refusal does."""
    first = node.body[0]
    return isinstance(first, ast.Return) and isinstance(first.value, ast.Constant | ast.Name | None)


class _Statements(Expressions):
    def function(self, takes: tuple[Type, ...], name: str) -> tuple[str, Value]:
        self._returns: list[Outcome] = []
        self._loops: list[tuple[Block, Block]] = []  # where `continue` and `break` go
        for variable, kind in zip(inspect.signature(self.rule).parameters, takes, strict=True):
            self.set_variable(variable, self.code.parameter(kind))
        self._run([*body_of(self.rule), ast.Return(None, lineno=self.rule.__code__.co_firstlineno)])
        if not self._returns:
            raise Unsupported(f"`{self.rule.__name__}` never returns.")
        result = self.code.merge(self._returns)
        self.code.leave(f"ret {result}")
        return self.code.text(name, result.type), result

    def _run(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            if self.code.block:
                self.translate(statement)

    def _pass(self, node: ast.Pass) -> None:
        pass

    def _assert(self, node: ast.Assert) -> None:
        """Left out, as by `python -O`."""

    def _expr(self, node: ast.Expr) -> None:
        self.value(node.value)

    def _return(self, node: ast.Return) -> None:
        value = self.value(node.value) if node.value else NOTHING
        self._returns.append(
            self.code.outcome(self.objects.conform(value, hints_of(self.rule).get("return")))
        )

    def _assign(self, node: ast.Assign) -> None:
        value = self.value(node.value)
        for target in node.targets:
            self.assign(target, value)

    def _annassign(self, node: ast.AnnAssign) -> None:
        if node.value:
            self.assign(node.target, self.value(node.value))

    def _augassign(self, node: ast.AugAssign) -> None:
        code, memory, operator = self.code, self.context.memory, type(node.op)
        if isinstance(node.target, ast.Name):
            self.assign(
                node.target, arithmetic(code, operator, self.value(node.target), self.value(node.value))
            )
        else:
            place = self.place(node.target)
            memory.write(
                code, place, arithmetic(code, operator, memory.read(code, place), self.value(node.value))
            )

    def _if(self, node: ast.If) -> None:
        yes, no, end = (self.code.new_block() for _ in range(3))
        self.test(node.test, yes, no, unlikely=yes if _is_a_guard(node) else None)
        for way, statements in ((yes, node.body), (no, node.orelse)):
            self.code.enter(way)
            self._run(statements)
            self.code.jump(end)
        self.code.enter(end)

    def _while(self, node: ast.While) -> None:
        head, body, spent, end = (self.code.new_block() for _ in range(4))
        self.code.enter(head)
        self.test(node.test, body, spent)
        self.code.enter(body)
        self._loop_body(node.body, end)
        self.code.jump(head)
        self.code.enter(spent)
        self._run(node.orelse)
        self.code.enter(end)

    def _for(self, node: ast.For) -> None:
        end = self.code.new_block()
        for item in self.containers.each(self.value(node.iter)):
            self.assign(node.target, item)
            self._loop_body(node.body, end)
        self._run(node.orelse)
        self.code.enter(end)

    def _loop_body(self, statements: list[ast.stmt], end: Block) -> None:
        self._loops.append((self.code.new_block(), end))
        self._run(statements)
        self.code.enter(self._loops.pop()[0])

    def _continue(self, node: ast.Continue) -> None:
        self.code.jump(self._loops[-1][0])

    def _break(self, node: ast.Break) -> None:
        self.code.jump(self._loops[-1][1])
