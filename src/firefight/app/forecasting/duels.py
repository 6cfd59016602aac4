"""An exact duel, for a game that has one."""

from firefight.app.forecasting.result_types import DuelResult
from firefight.app.scenes import Scene
from firefight.core.viewer import Viewer


def duel(scene: Scene, one: str, other: str, first: str | None = None) -> DuelResult:
    """What `duel --json` prints."""
    pair = scene.find(one), scene.find(other)
    result = scene.game.duel(scene.fight, *pair, None if first is None else scene.find(first))
    names = [who.name for who in pair]
    return {
        "wins": dict(zip(names, result.wins, strict=True)),
        "endless": result.endless,
        "goes_first": dict(zip(names, (result.goes_first, 1 - result.goes_first), strict=True)),
        "ends_by": result.ends_by,
        "notes": [Viewer(scene.fight).words(note) for note in result.notes],
    }
