"""Finds the syntax tree of a live function."""

import ast
import linecache
from functools import cache
from types import CodeType

from firefight.compiler.errors import Unsupported
from firefight.compiler.reach import Rule, with_inner


def body_of(rule: Rule) -> list[ast.stmt]:
    """Its statements, less the docstring."""
    code = rule.__code__
    definitions, codes = _parse(code.co_filename)
    found = definitions.get((code.co_firstlineno, code.co_name), [])
    # The cache goes by what was imported, so newer text must not be compiled in its name.
    if code not in codes:
        raise Unsupported(f"The source of `{code.co_name}` is missing, or has changed since it was imported.")
    if len(found) > 1:
        raise Unsupported("Give each compiled lambda a line of its own.")
    (node,) = found
    if isinstance(node, ast.Lambda):
        return [ast.copy_location(ast.Return(node.body), node)]
    return node.body[1:] if ast.get_docstring(node, clean=False) else node.body


@cache
def _parse(file: str) -> tuple[dict[tuple[int, str], list[ast.FunctionDef | ast.Lambda]], set[CodeType]]:
    tree = ast.parse("".join(linecache.getlines(file)))
    definitions: dict[tuple[int, str], list[ast.FunctionDef | ast.Lambda]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
            definitions[line, node.name] = [node]
        elif isinstance(node, ast.Lambda):
            definitions.setdefault((node.lineno, "<lambda>"), []).append(node)
    return definitions, set(with_inner(compile(tree, file, "exec", dont_inherit=True)))
