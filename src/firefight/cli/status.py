"""The state of a fight in one line, and the log in many. No Rich: `do` must start quickly."""

from typing import Any

from firefight.app.fights import Entry


def clock_words(shown: dict[str, Any]) -> str:
    return f"Round {shown['round']}" + (f", phase {shown['phase']}" if "phase" in shown else "")


def turn_line(shown: dict[str, Any]) -> str:
    if shown["turn"] is None:
        return f"{clock_words(shown)}: over to the GM."
    left = f" ({', '.join(shown['actions_left'])})" if shown["actions_left"] else ""
    after = f", won by {shown['winner']}" if shown.get("winner") else ""
    return f"{clock_words(shown)}{after}: {shown['turn']} is up{left}."


def log_lines(entries: list[Entry]) -> list[str]:
    lines = []
    for entry in entries:
        if entry.command:
            lines.append(f"> {entry.command}{'  (undone)' if entry.undone else ''}")
        lines += [
            f"  {'[undone] ' if entry.undone else ''}{line}" if entry.command else line
            for line in entry.lines
        ]
    return lines
