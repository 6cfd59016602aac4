"""The fog's part in commands."""

from firefight.core.party import has_a_party
from firefight.core.recorder import Recorder
from firefight.core.state import Fight


def remember_what_was_seen(fight: Fight, table: Recorder) -> None:
    if fight.map.fog and has_a_party(fight):
        from firefight.app.maps.exploring import explore

        explore(fight)
