"""What the players may read of a fight's steps, under a heading for each round or phase."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from firefight.core.audience import Audience
from firefight.core.lines import Line, Phrase, Sum
from firefight.posts.layout import Block
from firefight.storage.fight_file import Step

# How a game's log marks the time: `Round 2.` or `Round 2, phase 4.`
_CLOCK = re.compile(r"Round \{\}(, \w+ \{\})?\.")


class Event(NamedTuple):
    step: int
    round: int
    time: str  # empty before the first round
    text: str


def events(steps: Sequence[Step], players: Audience) -> Iterator[Event]:
    """One command can run through many rounds, so the time is read from the lines."""
    now, time = 0, ""
    for step in steps:
        if step.undone:
            continue
        if step.round > now:  # the fight was started from the middle of another
            now, time = step.round, f"Round {step.round}"
        for marked, run in groupby(step.lines, _round_marked):
            texts = players.read(line for line in run if now or not _is_only_a_withheld_roll(line, players))
            if not marked:
                yield from (Event(step.id, max(now, 1), time, text) for text in texts)
            elif texts:
                now, time = marked, texts[-1].removesuffix(".")


def told(some: Sequence[Event]) -> Iterator[Block]:
    """A time in which the players saw nothing happen gets no heading."""
    for time, run in groupby(some, lambda event: event.time):
        if time:
            yield Block("heading", time)
        yield from (Block("item", event.text) for event in run)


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
