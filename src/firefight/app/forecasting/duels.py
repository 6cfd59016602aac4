"""An exact duel, for a game that has one."""

from firefight.app.forecasting.result_types import DuelResult
from firefight.app.snapshots import Snapshot
from firefight.core.space.sight import has_line_of_sight
from firefight.core.viewer import Viewer


def duel(snapshot: Snapshot, one: str, other: str, first: str | None = None) -> DuelResult:
    """What `duel --json` prints."""
    pair = snapshot.find(one), snapshot.find(other)
    result = snapshot.game.duel(snapshot.fight, *pair, None if first is None else snapshot.find(first))
    names = [who.name for who in pair]
    notes = [Viewer(snapshot.fight).words(note) for note in result.notes]
    if result.endless == 1 and not has_line_of_sight(snapshot.fight, *pair):
        notes.append("They cannot see each other, and nobody moves in a duel. Try: simulate")
    return {
        "wins": dict(zip(names, result.wins, strict=True)),
        "endless": result.endless,
        "goes_first": dict(zip(names, (result.goes_first, 1 - result.goes_first), strict=True)),
        "ends_by": result.ends_by,
        "notes": notes,
    }
