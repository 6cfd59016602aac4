"""What one viewer sees of a fight, and the version by which a command sent from that is known to be stale."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from firefight.app import views
from firefight.app.fights import OpenFight
from firefight.app.maps.view import map_version
from firefight.app.views.json_types import Shown
from firefight.app.views.log import Entry
from firefight.core.copying import fingerprint
from firefight.core.errors import Stale
from firefight.core.view import View
from firefight.core.viewer import Viewer

RECENT_ENTRIES = 20
RECENT_LINES = 80


class Seen(NamedTuple):
    state: Shown
    log: list[Entry]  # the last few
    map: str  # its version
    version: str


def seen_by(fight: OpenFight, viewer: Viewer, view: View) -> Seen:
    """Use it inside `file.reading()`.

    The players' version is made only from what they see: a gap in a count would betray hidden acts.
    """
    state, log = views.show(fight.game, viewer, view), _recent(fight.log_backwards(viewer))
    terrain, revision = map_version(viewer), fight.head().revision if viewer.gm else 0
    version = fingerprint([state, terrain, [entry.lines for entry in log], revision])
    return Seen(state, log, terrain, version)


def moved_on() -> Stale:
    return Stale("The fight has moved on since you looked, so that was not done.")


def _recent(backwards: Iterable[Entry]) -> list[Entry]:
    """Counted in what this viewer can read, or a hidden act would push a line off the top."""
    kept, spare = [], RECENT_LINES
    for entry in islice(backwards, RECENT_ENTRIES):
        kept.append(replace(entry, lines=entry.lines[-spare:]))
        if (spare := spare - len(entry.lines)) <= 0:
            break
    return kept[::-1]
