"""Makes plain rule functions and properties callable from compiled code.

Each is compiled once, when first reached, for exactly the types in its annotations.
"""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, get_type_hints

import numba
from numba import types
from numba.core import imputils
from numba.core.typing import templates

from firefight.analysis.compiled.layout import fields_of
from firefight.analysis.compiled.state_types import StateType, numba_type, read_field

Rule = Callable[..., Any]

# Rules allocate nothing and never divide by zero, so they need neither reference counts nor those checks.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}


@cache
def _compiled(rule: Rule, owner: type | None = None) -> Any:
    hints = get_type_hints(rule)
    takes = [numba_type(hints.get(name, owner)) for name in inspect.signature(rule).parameters]
    signature = numba_type(hints["return"])(*takes)
    return numba.njit(signature, **_OPTIONS)(rule).overloads[signature.args]


def _call(context: Any, builder: Any, result: Any, values: Any) -> Any:
    context.add_linking_libs([result.library])
    return context.call_internal(builder, result.fndesc, result.signature, values)


@cache
def admit(rule: Rule) -> None:
    """Lets compiled code call the rule, and every function of ours that the rule names."""

    class Template(templates.AbstractTemplate):
        key = rule

        def generic(self, args: Any, keywords: Any) -> Any:
            for callee in callees(rule):
                admit(callee)
            self.context.refresh()
            return _compiled(rule).signature

    @imputils.lower_builtin(rule, types.VarArg(types.Any))
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _call(context, builder, _compiled(rule), values)

    templates.infer_global(rule, types.Function(Template))


def callees(rule: Rule) -> list[Rule]:
    """The project's functions that a rule names, directly or through a module."""
    names = rule.__code__.co_names
    found = [rule.__globals__.get(name) for name in names] + [
        cell.cell_contents for cell in rule.__closure__ or ()
    ]
    found += [
        getattr(module, name, None) for module in filter(inspect.ismodule, list(found)) for name in names
    ]
    package = rule.__module__.partition(".")[0]
    return [
        one
        for one in found
        if inspect.isfunction(one) and one.__module__.split(".")[0] in (package, "firefight")
    ]


def _property(owner: StateType, name: str) -> Any:
    found = inspect.getattr_static(owner.kind, name, None)
    return _compiled(found.fget, owner.kind) if isinstance(found, property) and found.fget else None


@templates.infer_getattr
class _Attributes(templates.AttributeTemplate):
    key = StateType

    def generic_resolve(self, owner: StateType, name: str) -> Any:
        if name in fields_of(owner.kind):
            return numba_type(fields_of(owner.kind)[name].hint)
        getter = _property(owner, name)
        return getter.signature.return_type if getter else None


@imputils.lower_getattr_generic(StateType)
def _read(context: Any, builder: Any, owner: StateType, pointer: Any, name: str) -> Any:
    if name in fields_of(owner.kind):
        return read_field(context, builder, owner, pointer, name)
    return _call(context, builder, _property(owner, name), [pointer])
