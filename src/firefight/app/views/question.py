"""What each viewer is told of a command that has stopped to ask something."""

from firefight.app.pending_question import pending_in
from firefight.app.views.json_types import ShownQuestion
from firefight.core.lines import phrase
from firefight.core.viewer import Viewer


def question_for(viewer: Viewer) -> ShownQuestion | None:
    """It is kept from enemies, as its owner's numbers are. Whoever it holds up hears only that."""
    if (pending := pending_in(viewer.fight)) is None:
        return None
    asked, everyone = pending.question, viewer.fight.combatants
    if pending.dice_for is None and asked and viewer.knows(asked.who):
        so_far = viewer.read(asked.so_far)
        return {"who": viewer.name(everyone[asked.who]), "text": viewer.words(asked.words), "lines": so_far}
    if pending.dice_for is not None and viewer.gm:
        said = ("yes" if pending.answers[-1] else "no") if pending.answers else " ".join(pending.words)
        words = phrase("{} needs your dice for `{}`. Roll?", everyone[pending.dice_for], said)
        return {"who": None, "text": viewer.words(words), "lines": []}
    if pending.involves(viewer.role.player):
        waiting = "the GM's dice" if viewer.role.player == pending.dice_for else "the GM"
        return {"who": None, "text": f"Waiting for {waiting}.", "lines": []}
    return None
