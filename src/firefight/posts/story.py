"""What the players may read of a fight's steps, under a heading for each round or phase."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from firefight.app.passages import passages
from firefight.core.lines import Line, Phrase, Sum, Who
from firefight.core.state import NOBODY
from firefight.core.viewer import Viewer
from firefight.posts.layout import Block
from firefight.storage.records import Step

# Lines are told apart by their templates, which no name or note can imitate.
# How a game's log marks the time: `Round 2.` or `Round 2, phase 4.`
_CLOCK = re.compile(r"Round \{\}(, \w+ \{\})?\.")
# A line that opens with someone doing something, and so still reads without the name.
_DEED = re.compile(r"\{\} (?!(?:is|has|was)\b)[a-z]+s\b")
_HARM = re.compile(r"\{\} takes (no wound|\{\} \{\}) in the")
_STRIDE = "{} {} to {},{}"  # one phase of a move

Kind = Literal["deed", "stride", "harm", "other"]


class Event(NamedTuple):
    step: int
    round: int
    time: str  # empty before the first round
    text: str
    kind: Kind = "other"
    subject: str = ""  # the name that the text opens with, for any kind but `other`
    named: frozenset[str] = frozenset()


def events(steps: Sequence[Step], players: Viewer) -> Iterator[Event]:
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
    for time, run in groupby(_without_waypoints(some), lambda event: event.time):
        if time:
            yield Block("heading", time)
        yield from (Block("item", text) for text in _run_together(run))


def _without_waypoints(some: Sequence[Event]) -> list[Event]:
    """A run of many phases is told where it ends, and wherever the runner does or meets with anything."""
    kept: list[Event] = []
    moving_on: set[str] = set()  # those whose next event is another stride
    for event in reversed(some):
        if not (event.kind == "stride" and event.subject in moving_on):
            kept.append(event)
        moving_on = moving_on | event.named if event.kind == "stride" else moving_on - event.named
    return kept[::-1]


def _run_together(some: Iterable[Event]) -> list[str]:
    """On one command, a wound shares its attack's line, and what someone does at a stretch names it once."""
    texts: list[str] = []
    for last, event in pairwise([Event(0, 0, "", ""), *some]):
        at_once = last.step == event.step
        if at_once and event.kind == "harm" and event.subject in last.named:
            texts[-1] += f" {event.text}"
        elif at_once and last.subject == event.subject and {last.kind, event.kind} <= {"deed", "stride"}:
            deed = event.text.removeprefix(f"{event.subject} ")
            texts[-1] += f" {deed[0].upper()}{deed[1:]}"
        else:
            texts.append(event.text)
    return texts


def _read(lines: Iterable[Line], players: Viewer) -> Iterator[tuple[str, Kind, str, frozenset[str]]]:
    for passage in passages(lines):
        for text in players.read(passage):
            yield text, *_opening(passage, players), _named(passage, players)


def _opening(passage: list[Line], players: Viewer) -> tuple[Kind, str]:
    """Its kind and its subject. One that runs on to somebody's save is no deed, as it ends on another."""
    match passage[0]:
        case Line([Phrase(template, [Who(index), *_]) as opening, *rest], follows) if follows == NOBODY:
            if players.may_hear(opening) and players.read(passage[:1]):
                subject = players.name(players.fight.combatants[index])
                if _HARM.match(template):
                    return "harm", subject
                if len(passage) == 1 and template == _STRIDE and rest == [Phrase(".")]:
                    return "stride", subject
                if len(passage) == 1 and _DEED.match(template):
                    return "deed", subject
    return "other", ""


def _named(passage: list[Line], players: Viewer) -> frozenset[str]:
    heard = (
        part for line in passage for part in line.parts if isinstance(part, Phrase) and players.may_hear(part)
    )
    indexes = {value.index for words in heard for value in words.values if isinstance(value, Who)}
    return frozenset(players.name(players.fight.combatants[index]) for index in indexes)


def _round_marked(line: Line) -> int:
    """0 for any other line."""
    match line.parts:
        case [Phrase(template, [str(number), *_])] if _CLOCK.fullmatch(template):
            return int(number) if re.fullmatch("[0-9]{1,9}", number) else 0
    return 0


def _is_only_a_withheld_roll(line: Line, players: Viewer) -> bool:
    """Such as an enemy's initiative, which would be a line for each of them that says nothing."""
    match line.parts:
        case [Phrase(), Sum(who), Phrase(".")]:
            return not players.knows(who)
    return False
