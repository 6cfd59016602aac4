from firefight.app.campaigning.next_fight import Downtime, continue_from
from firefight.app.saved_states import fault
from tests.kit import Scripted, snapshot


def go_on(last, encounter, dice=(), **asked):
    """The next fight, scripted, with the GM's notes as `.notes`."""
    following = Scripted.__new__(Scripted)
    following.fight, notes = continue_from(
        last.fight.snapshot(), snapshot(encounter), Downtime(**asked), 0, dice
    )
    following.notes = "\n".join(notes)
    assert fault(following.fight.game, following.fight.snapshot().fight) is None
    return following
