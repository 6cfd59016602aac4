"""The JSON of a fight in words, for the terminal and for posts."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from firefight.app.views.json_types import Shown, ShownAbility, ShownCard, ShownGauge, ShownQuestion
from firefight.app.views.log import Entry
from firefight.core.lines import typed_metres
from firefight.core.names import split_number
from firefight.core.quantities import counted


def clock_words(shown: Shown) -> str:
    return f"Round {shown['round']}" + (f", phase {shown['phase']}" if "phase" in shown else "")


def who_is_up(shown: Shown) -> str:
    return f"{shown['turn']} is up" + (
        f" ({', '.join(shown['actions_left'])})" if shown["actions_left"] else ""
    )


def turn_line(shown: Shown) -> str:
    won = f", won by {shown['winner']}" if shown.get("winner") else ""
    up = who_is_up(shown) if shown["turn"] else "over to the GM"
    return f"{clock_words(shown)}{won}: {'the fight is over' if shown.get('over') else up}."


def question_lines(question: ShownQuestion | None) -> list[str]:
    return [*question["lines"], f"{question['text']} (yes or no)"] if question else []


def next_lines(shown: Shown) -> list[str]:
    """What the table is waiting for."""
    return question_lines(shown["question"]) or [turn_line(shown)]


def position(card: ShownCard) -> str:
    return ",".join(typed_metres(number) for number in card["at"])


def carried_words(card: ShownCard) -> list[str]:
    credits = [counted(card["credits"], "credit")] if card.get("credits") else []
    return [*credits, *card.get("gear", ())]


def sides_in_order(cards: Iterable[Mapping[str, Any]]) -> list[str]:
    """For their colours. The players' comes first, and an unseen side leaves no gap."""
    ranked = sorted((not card["player"], card["side"]) for card in cards)
    return list(dict.fromkeys(side for _, side in ranked))


def initials(name: str) -> str:
    stem, number = split_number(name)
    words: list[str] = re.findall(r"\w+", stem) or ["?"]
    if number:
        return f"{words[0][0].upper()}{number}"[-3:]
    return (words[0][0] + words[-1][0]).upper() if len(words) > 1 else words[0][:2].capitalize()


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}\N{HORIZONTAL ELLIPSIS}"


def gauge_words(gauge: ShownGauge) -> str:
    return f"{gauge['name']} {gauge['left']}/{gauge['full']}"


def uses_words(ability: ShownAbility) -> str:
    return "" if ability["uses"] is None else f"{ability['uses_left']} of {ability['uses']} left"


def ability_line(ability: ShownAbility) -> str:
    marks = [
        uses_words(ability),
        f"at {ability['level']}" if ability["most_level"] else "",
        {"off": "off", "ask": "asks"}.get(ability["switch"], ""),
        "" if ability["ready"] else "not in hand",
    ]
    state = ", ".join(filter(None, marks))
    return f"{ability['name']}{f' ({state})' if state else ''}: {ability['text']}"


def state_words(card: ShownCard) -> list[str]:
    """The gauges of the whole body, then the conditions and effects."""
    gauges = [gauge_words(gauge) for gauge in card.get("gauges", ()) if not gauge["part"]]
    return gauges + [
        f"{badge['name']} ({badge['note']})" if badge["note"] else badge["name"] for badge in card["badges"]
    ]


def status_line(card: ShownCard) -> str:
    harm = [f"{name} {count}" for name, count in card["harm"].items() if count]
    facts = [*harm, *state_words(card), f"at {position(card)}"]
    return f"{full_name(card)} ({card['side']}): {', '.join(facts)}"


def sheet_lines(card: ShownCard) -> list[str]:
    harm = ", ".join(f"{name.capitalize()} {count}" for name, count in card["harm"].items())
    lines = [
        f"{full_name(card)} ({card['side']})",
        harm,
        _numbers_words(card),
        ", ".join(state_words(card)),
    ]
    parts: dict[str, list[str]] = {}
    for gauge in card.get("gauges", ()):
        if gauge["part"]:
            parts.setdefault(gauge["part"], []).append(gauge_words(gauge))
    lines += [f"{part.capitalize()}: {', '.join(gauges)}" for part, gauges in parts.items()]
    for weapon in card.get("weapons", ()):
        lines.append(f"{weapon['name']}{' (in hand)' if weapon['in_hand'] else ''}: {weapon['summary']}")
    lines += map(ability_line, card.get("abilities", ()))
    lines.append(", ".join(carried_words(card)))
    return [lines[0], *(f"  {line}" for line in [*lines[1:], card.get("notes", "")] if line)]


def full_name(card: ShownCard) -> str:
    alias = f' as "{card["alias"]}"' if card.get("alias") else ""
    return f"{card['name']}{alias}{' (hidden)' if card.get('hidden') else ''}"


def _numbers_words(card: ShownCard) -> str:
    return ", ".join(f"{name} {value}" for name, value in card.get("numbers", {}).items())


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
