"""The GM's record of a fight, as Markdown. Unlike a post, it holds every secret."""

from firefight.app.fights import OpenFight
from firefight.posts.layout import Block, messages
from firefight.posts.markup import MARKUPS


def gm_record(fight: OpenFight) -> str:
    with fight.file.reading():
        blocks = [Block("title", fight.show()["title"] or "The fight")]
        last_round = 0
        for step, entry in zip(fight.file.steps(), fight.log(full=True), strict=True):
            if step.round != last_round:
                blocks.append(Block("heading", f"Round {step.round}"))
                last_round = step.round
            marks = {
                "dice entered": any(die.entered for die in step.dice),
                "overridden": step.overridden,
                "undone": step.undone,
            }
            marked = "".join(f" ({mark})" for mark, applies in marks.items() if applies)
            blocks.append(Block("bold", f"Step {step.id}: {step.command}{marked}"))
            blocks += [Block("item", f"(undone) {line}" if step.undone else line) for line in entry.lines]
    return messages(blocks, MARKUPS["markdown"])[0]
