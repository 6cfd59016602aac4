"""What the players may read of a fight's steps, under a heading for each round or phase."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from firefight.core.lines import Line, Phrase, Sum, Who, paragraphs
from firefight.core.state import NOBODY
from firefight.core.viewer import Viewer
from firefight.posts.layout import Block
from firefight.storage.records import Step

Kind = Literal["deed", "move", "harm", "other"]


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
    moving_on: set[str] = set()  # those whose next event is another stretch of a move
    for event in reversed(some):
        if not (event.kind == "move" and event.subject in moving_on):
            kept.append(event)
        moving_on = moving_on | event.named if event.kind == "move" else moving_on - event.named
    return kept[::-1]


def _run_together(some: Iterable[Event]) -> list[str]:
    """On one command, a wound shares its attack's line, and what someone does at a stretch names it once."""
    texts: list[str] = []
    for last, event in pairwise([Event(0, 0, "", ""), *some]):
        at_once = last.step == event.step
        if at_once and event.kind == "harm" and event.subject in last.named:
            texts[-1] += f" {event.text}"
        elif at_once and last.subject == event.subject and {last.kind, event.kind} <= {"deed", "move"}:
            deed = event.text.removeprefix(f"{event.subject} ")
            texts[-1] += f" {deed[0].upper()}{deed[1:]}"
        else:
            texts.append(event.text)
    return texts


def _read(lines: Iterable[Line], players: Viewer) -> Iterator[tuple[str, Kind, str, frozenset[str]]]:
    for paragraph in paragraphs(lines):
        for text in players.read(paragraph):
            yield text, *_opening(paragraph, players), _named(paragraph, players)


def _opening(paragraph: list[Line], players: Viewer) -> tuple[Kind, str]:
    """Its kind and its subject. One that runs on to somebody's save is no deed, as it ends on another."""
    match first := paragraph[0]:
        case Line([Phrase(template, [Who(index), *_]) as opening, *_], follows) if follows == NOBODY:
            if players.may_hear(opening) and players.read(paragraph[:1]):
                subject = players.name(players.fight.combatants[index])
                if first.mark == "harm":
                    return "harm", subject
                if len(paragraph) == 1 and first.mark == "move":
                    return "move", subject
                if len(paragraph) == 1 and _reads_without_its_subject(template):
                    return "deed", subject
    return "other", ""


def _reads_without_its_subject(template: str) -> bool:
    """A matter of English alone: "Aims at Bo" is still a sentence, and "Is Dazed" is not."""
    subject, verb, *_ = *template.split(), "", ""
    verb = verb.rstrip(".,:;")
    return subject == "{}" and verb.endswith("s") and verb not in ("is", "has", "was")


def _named(paragraph: list[Line], players: Viewer) -> frozenset[str]:
    heard = (
        part
        for line in paragraph
        for part in line.parts
        if isinstance(part, Phrase) and players.may_hear(part)
    )
    indexes = {index for words in heard for index in words.involved}
    return frozenset(players.name(players.fight.combatants[index]) for index in indexes)


def _round_marked(line: Line) -> int:
    """0 for any other line."""
    match line.parts:
        case [Phrase(_, [str(number), *_])] if line.mark == "time":
            return int(number) if re.fullmatch("[0-9]{1,9}", number) else 0
    return 0


def _is_only_a_withheld_roll(line: Line, players: Viewer) -> bool:
    """Such as an enemy's initiative, which would be a line for each of them that says nothing."""
    match line.parts:
        case [Phrase(), Sum(who), Phrase(".")]:
            return not players.knows(who)
    return False
