"""One simulated fight, played again at the table so that it can be read roll by roll."""

from itertools import count

from firefight.app.fights import OpenFight
from firefight.app.forecasting.preparation import made_ready
from firefight.app.snapshots import Snapshot
from firefight.core.state import LAST_ROUND
from firefight.core.triggers.victory import is_over

_SINGLE_STEPS = 500  # after these it goes a round at a time, to keep the file small


def replay(snapshot: Snapshot, seed: int) -> OpenFight:
    """In memory, until `save_as`. The seed is one fight's, such as a forecast gives under `seeds`."""
    ready = made_ready(snapshot)
    ready.fight.rulings.questions = False  # as the forecast played it
    opened = OpenFight.start(ready, seed)
    for step in count():
        fight = opened.snapshot().fight
        if is_over(fight):
            opened.do("aftermath")
            break
        if fight.stalemate or (step and fight.round > LAST_ROUND):
            opened.do("force aftermath")
            break
        opened.do("auto" if step < _SINGLE_STEPS else "auto round")
    return opened
