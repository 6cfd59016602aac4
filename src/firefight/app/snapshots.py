"""A fight at one moment, with its game, to look at or start from, whichever kind of file it comes from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from firefight.app.games import SYSTEMS, AnyGame, examples, game_for
from firefight.app.mission_warnings import mission_warnings
from firefight.core.errors import BadInput
from firefight.core.library import Library
from firefight.core.names import listed, suggestion
from firefight.core.viewer import Viewer
from firefight.loading.default_positions import USUAL_DISTANCE
from firefight.loading.problems import Problem
from firefight.storage.database import looks_like_a_database

if TYPE_CHECKING:
    from firefight.loading.documents import Document


@dataclass(slots=True)
class Snapshot:
    game: AnyGame
    fight: Any  # the game's own `Fight`; at round 0 when it comes from an encounter
    library: Library = field(default_factory=dict)
    warned_of: list[Problem] = field(default_factory=list)
    distance: float = USUAL_DISTANCE  # between sides that are not placed
    experts: frozenset[int] = frozenset()  # the combatants whose tactic in a forecast is `expert`
    search_fights: int = 0  # that were played to find their plans

    @property
    def warnings(self) -> list[str]:
        return list(map(str, self.warned_of))

    def find(self, name: str) -> Any:
        return Viewer(self.fight).find(name)


def locate(path: Path) -> Path:
    """The path, or the built-in example of that name if there is no such file."""
    if _exists(path) or len(path.parts) > 1 or path.suffix:
        return path
    built_in = examples()
    if path.name in built_in:
        return built_in[path.name]
    beside = [name for suffix in (".fight", ".yaml") if _exists(Path(name := path.name + suffix))]
    hint = f"Did you mean {listed(beside)}?" if beside else suggestion(path.name, built_in)
    raise BadInput(f"There is no file or example called '{path}'. {hint}")


def is_saved_fight(path: Path) -> bool:
    return looks_like_a_database(locate(path))


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # such as a name too long for any file
        return False


def game_of(document: "Document") -> AnyGame:
    return game_for(document.system_among(SYSTEMS))


def snapshot_from(document: "Document", rules: Mapping[str, str] | None = None) -> Snapshot:
    game = game_of(document)
    loaded = game.sheets.load(document, rules or {})
    doubts = (Problem(loaded.places[about], why) for about, why in mission_warnings(game, loaded.fight))
    warnings = [*loaded.warned_of, *doubts]
    return Snapshot(game, loaded.fight, loaded.library, list(dict.fromkeys(warnings)), loaded.distance)


def read_encounter(path: Path, rules: Mapping[str, str] | None = None) -> Snapshot:
    from firefight.loading.documents import read_document

    return snapshot_from(read_document(locate(path)), rules)
