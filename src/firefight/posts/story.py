"""What the players may read of a fight's steps, under a heading for each round or phase."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from firefight.core.audience import Audience
from firefight.core.lines import Line, Phrase, Sum, Who
from firefight.core.state import NOBODY
from firefight.posts.layout import Block
from firefight.storage.fight_file import Step

# How a game's log marks the time: `Round 2.` or `Round 2, phase 4.`
_CLOCK = re.compile(r"Round \{\}(, \w+ \{\})?\.")
# A line that opens with someone doing something, and so still reads without the name.
_DEED = re.compile(r"\{\} (?!(?:is|has|was)\b)[a-z]+s\b")


class Event(NamedTuple):
    step: int
    round: int
    time: str  # empty before the first round
    text: str
    doer: str = ""  # the name that the text opens with, if it tells of one deed


def events(steps: Sequence[Step], players: Audience) -> Iterator[Event]:
    """One command can run through many rounds, so the time is read from the lines."""
    now, time = 0, ""
    for step in steps:
        if step.undone:
            continue
        if step.round > now:  # the fight was started from the middle of another
            now, time = step.round, f"Round {step.round}"
        for marked, run in groupby(step.lines, _round_marked):
            lines = [line for line in run if now or not _is_only_a_withheld_roll(line, players)]
            if not marked:
                yield from (Event(step.id, max(now, 1), time, *read) for read in _read(lines, players))
            elif texts := players.read(lines):
                now, time = marked, texts[-1].removesuffix(".")


def told(some: Sequence[Event]) -> Iterator[Block]:
    """A time in which the players saw nothing happen gets no heading."""
    for time, run in groupby(some, lambda event: event.time):
        if time:
            yield Block("heading", time)
        yield from (Block("item", text) for text in _run_together(run))


def _run_together(some: Iterable[Event]) -> Iterator[str]:
    """What one combatant does at a stretch, on one command, is one line that names it once."""
    for (_, doer), run in groupby(some, lambda event: (event.step, event.doer)):
        first, *rest = (event.text for event in run)
        if doer:
            deeds = (text.removeprefix(f"{doer} ") for text in rest)
            yield " ".join([first, *(deed[0].upper() + deed[1:] for deed in deeds)])
        else:
            yield from (first, *rest)


def _read(lines: Iterable[Line], players: Audience) -> Iterator[tuple[str, str]]:
    """Each text and its doer. One that runs on to somebody's save has none, as it ends on another subject."""
    passages: list[list[Line]] = []
    for line in lines:
        if line.follows == NOBODY or not passages:
            passages.append([])
        passages[-1].append(line)
    for passage in passages:
        for text in players.read(passage):
            yield text, _doer(passage, players)


def _doer(passage: list[Line], players: Audience) -> str:
    match passage:
        case [Line([Phrase(template, [Who(index), *_]) as opening, *_], follows)] if follows == NOBODY:
            if _DEED.match(template) and players.may_hear(opening):
                return players.name(players.fight.combatants[index])
    return ""


def _round_marked(line: Line) -> int:
    """0 for any other line. It goes by the template, so that no name or note can pass for one."""
    match line.parts:
        case [Phrase(template, [str(number), *_])] if _CLOCK.fullmatch(template):
            return int(number) if re.fullmatch("[0-9]{1,9}", number) else 0
    return 0


def _is_only_a_withheld_roll(line: Line, players: Audience) -> bool:
    """Such as an enemy's initiative, which would be a line for each of them that says nothing."""
    match line.parts:
        case [Phrase(), Sum(who), Phrase(".")]:
            return not players.knows(who)
    return False
