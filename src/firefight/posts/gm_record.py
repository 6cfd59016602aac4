"""The GM's record of a fight, as Markdown. Unlike a post, it holds every secret."""

from collections.abc import Iterator
from contextlib import closing

from firefight.app.fights import OpenFight
from firefight.posts.layout import Block, set_block
from firefight.posts.markup import MARKUPS


def gm_record(fight: OpenFight) -> Iterator[str]:
    """A line at a time, from a copy, so that play can go on however slowly it is read."""
    with closing(fight.file.unsaved_copy()) as file, file.reading():
        for number, block in enumerate(_blocks(OpenFight(file))):
            for line in set_block(block, MARKUPS["markdown"]):
                yield line if number else line.lstrip("\n")


def _blocks(fight: OpenFight) -> Iterator[Block]:
    yield Block("title", fight.show()["title"] or "The fight")
    last_round = 0
    for step, entry in fight.full_log():
        if step.round != last_round:
            yield Block("heading", f"Round {step.round}")
            last_round = step.round
        marks = {
            "dice entered": any(die.entered for die in step.dice),
            "overridden": step.overridden,
            "undone": step.undone,
        }
        marked = "".join(f" ({mark})" for mark, applies in marks.items() if applies)
        yield Block("bold", f"Step {step.id}: {step.command}{marked}")
        yield from (Block("item", f"(undone) {line}" if step.undone else line) for line in entry.lines)
