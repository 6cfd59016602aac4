"""A whole fight as JSON, a step at a time. docs/programming/fight-format.md gives the format."""

import json
from collections.abc import Iterator
from contextlib import closing

import msgspec

from firefight.app.fights import OpenFight
from firefight.core.copying import freeze, thaw
from firefight.core.state import Fight
from firefight.core.viewer import Viewer
from firefight.storage.migrations import FORMAT_VERSION
from firefight.storage.records import Step

FORMAT = "firefight"


def export_json(fight: OpenFight) -> Iterator[str]:
    """The lines of one JSON document, a step to each. It is ASCII, which no console can alter.

    It is made from a copy, so that play can go on however slowly it is read.
    """
    with closing(fight.file.unsaved_copy()) as file, file.reading():
        head, newest = file.head(), file.newest()
        now = thaw(file.state(head.cursor), fight.game.fight_type)
        top = {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            **{name: getattr(head, name) for name in ("system", "seed", "drawn", "cursor")},
            "posted": file.bookmarks(),  # all else that is kept is private
            "library": fight.library,
            "attachments": {digest: file.attachment(digest) for digest in file.attachments()},
        }
        yield f'{json.dumps(msgspec.to_builtins(top))[:-1]}, "steps": ['
        for step in file.each_step(range(1, newest + 1)):
            state = thaw(file.state(step.id), fight.game.fight_type)
            text = Viewer(state if step.undone else now).read(step.lines, full=True)
            yield _exported(step, text, state) + "," * (step.id < newest)
        yield "]}"


def _exported(step: Step, text: list[str], state: Fight) -> str:
    marks = {name: getattr(step, name) for name in ("parent", "round", "command", "undone", "overridden")}
    whole = {"step": step.id, **marks, "text": text, "dice": step.dice, "lines": step.lines}
    return json.dumps(msgspec.to_builtins(whole) | {"state": json.loads(freeze(state))})
