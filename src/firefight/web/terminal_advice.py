"""Messages are shared with the terminal, and some end with a flag or a command that only it has."""

import re

_SENTENCE_BREAK = re.compile(r"(?<=[.?!]) +(?=[A-Z])")
_TERMINAL = re.compile(r"(?:^| )--[a-z]|: firefight [a-z]")


def without_terminal_advice(message: str) -> str:
    """The first sentence of each line stays whatever it holds, since it says what is wrong."""
    lines = []
    for line in message.split("\n"):
        first, *rest = _SENTENCE_BREAK.split(line)
        lines.append(" ".join([first, *(sentence for sentence in rest if not _TERMINAL.search(sentence))]))
    return "\n".join(lines)
