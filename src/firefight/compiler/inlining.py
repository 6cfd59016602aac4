"""Spends LLVM's time on the rules that every fight runs, and little on those that are marked `seldom`."""

import re
from collections.abc import Iterator, Mapping, Set

_CALL = re.compile(r'call [^@\n]*(@"[^"]+")\(.*')
_LITTLE = ' "function-inline-threshold"="40"'
_PLAINLY = ' "function-inline-threshold"="3000"'  # so little is left of the rules that there is time for more


def weighed(functions: Mapping[str, str], entry: str, seldom: Set[str], is_plain: bool) -> Iterator[str]:
    """The text of each function, by its name, with what LLVM should know of how often it runs."""
    usual: set[str] = set()
    waiting = [entry]
    while waiting:
        called = set(_CALL.findall(waiting.pop())) - usual - seldom
        usual |= called
        waiting += map(functions.__getitem__, called)
    for name, text in functions.items():
        inlining = _LITTLE if name not in usual else _PLAINLY if is_plain else ""
        text = _CALL.sub(rf"\g<0>{inlining}", text)
        yield text.replace(" nounwind {", " nounwind cold noinline {", 1) if name in seldom else text
