"""Makes plain rule functions and properties callable from compiled code.

numba translates each once, when first reached, for exactly the types in its annotations.
"""

import inspect
from functools import cache
from typing import Any, get_type_hints

from llvmlite import binding as llvm
from numba import types
from numba.core import codegen, compiler, imputils, typed_passes, untyped_passes
from numba.core.compiler_machinery import PassManager
from numba.core.registry import cpu_target
from numba.core.typing import templates

from firefight.analysis.compiled.layout import fields_of
from firefight.analysis.compiled.reach import Rule, named_by
from firefight.analysis.compiled.state_types import StateType, numba_type, read_field


class Part(codegen.JITCodeLibrary):
    """One rule's LLVM code, left raw. numba would optimise it again inside each caller, all the way up."""

    def __init__(self, name: str) -> None:
        super().__init__(cpu_target.target_context.codegen(), name)
        self.needs: list[Any] = []

    def add_linking_library(self, library: Any) -> None:
        self.needs.append(library)

    def add_ir_module(self, module: Any) -> None:
        self._final_module.link_in(llvm.parse_assembly(str(module)))

    def _get_module_for_linking(self) -> Any:
        return self._final_module


class _Translator(compiler.CompilerBase):
    """numba's pipeline, less its passes for arrays, closures and `with`, which rules do not have."""

    def define_pipelines(self) -> list[Any]:
        passes = PassManager("rules")
        for step in (
            untyped_passes.TranslateByteCode,
            untyped_passes.FixupArgs,
            untyped_passes.IRProcessing,
            untyped_passes.GenericRewrites,
            untyped_passes.ReconstructSSA,
            typed_passes.NopythonTypeInference,
            typed_passes.PreLowerStripPhis,
            typed_passes.IRLegalization,
            typed_passes.NativeLowering,
            typed_passes.NoPythonBackend,
        ):
            passes.add_pass(step)
        passes.finalize()
        return [passes]


@cache
def translate(rule: Rule, owner: type | None = None) -> Any:
    """`owner` is the class of a property's `self`."""
    for value in named_by(rule):
        if inspect.isfunction(value):
            _admit(value)
    hints = get_type_hints(rule)
    takes = tuple(numba_type(hints.get(name, owner)) for name in inspect.signature(rule).parameters)
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.error_model = "numpy"  # rules never divide by zero, so they need no such checks
    contexts = cpu_target.typing_context, cpu_target.target_context
    return compiler.compile_extra(
        *contexts, rule, takes, numba_type(hints["return"]), flags, {}, Part(rule.__name__), _Translator
    )


def _call(context: Any, builder: Any, result: Any, values: Any) -> Any:
    context.add_linking_libs([result.library])
    return context.call_internal(builder, result.fndesc, result.signature, values)


@cache
def _admit(rule: Rule) -> None:
    """Lets compiled code call the rule."""

    class Template(templates.AbstractTemplate):
        key = rule

        def generic(self, args: Any, keywords: Any) -> Any:
            return translate(rule).signature

    @imputils.lower_builtin(rule, types.VarArg(types.Any))
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _call(context, builder, translate(rule), values)

    templates.infer_global(rule, types.Function(Template))


def _property(owner: StateType, name: str) -> Any:
    found = inspect.getattr_static(owner.kind, name, None)
    return translate(found.fget, owner.kind) if isinstance(found, property) and found.fget else None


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
