"""Spends LLVM's time on the rules that every fight runs, and little on those that are marked `seldom`."""

import re
from collections.abc import Iterator, Mapping, Set

_CALL = re.compile(r'call [^@\n]*(@"[^"]+")\(.*')
_LITTLE = ' "function-inline-threshold"="40"'


def weighed(functions: Mapping[str, str], entry: str, seldom: Set[str]) -> Iterator[str]:
    """The text of each function, by its name, with what LLVM should know of how often it runs."""
    usual: set[str] = set()
    waiting = [entry]
    while waiting:
        called = set(_CALL.findall(waiting.pop())) - usual - seldom
        usual |= called
        waiting += map(functions.__getitem__, called)
    for name, text in functions.items():
        text = text if name in usual else _CALL.sub(rf"\g<0>{_LITTLE}", text)
        yield text.replace(" nounwind {", " nounwind cold noinline {", 1) if name in seldom else text
