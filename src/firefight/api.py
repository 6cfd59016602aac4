"""The Python API. docs/programming/api.md describes it, and everything else in the package is private."""

import operator
from collections.abc import Iterable, Mapping
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any, Self

from firefight.app.fights import OpenFight
from firefight.app.snapshots import Snapshot, is_saved_fight, snapshot_from
from firefight.app.views.text import question_lines
from firefight.core.errors import BadInput

Source = str | PathLike[str] | Mapping[str, Any]


class Fight:
    """A fight in progress. Get one from `load`."""

    def __init__(self, opened: OpenFight, start: Snapshot | None = None) -> None:
        self._opened: OpenFight | None = opened
        self._start = start

    @property
    def _fight(self) -> OpenFight:
        if self._opened is None:
            raise BadInput("The fight has been closed. Load it again.")
        return self._opened

    @property
    def warnings(self) -> list[str]:
        """What was odd about the encounter that it came from."""
        return list(self._start.warnings) if self._start else []

    def do(self, command: str, dice: Iterable[int | None] = ()) -> list[str]:
        """Runs one table command, `undo` and `redo` among them, and returns the lines that explain it."""
        if isinstance(dice, str) or not isinstance(dice, Iterable):
            raise BadInput(f"`dice` is a list of faces, such as [17, 4], and not {dice!r}.")
        done = self._fight.do(command, [_whole(face, "A face") for face in dice])
        return [*done.lines, *done.notes, *question_lines(done.question)]

    def show(self, *, players: bool = False) -> dict[str, Any]:
        """What `firefight show --json` prints."""
        return dict(self._fight.show(players))

    def log(self, *, players: bool = False) -> list[str]:
        """Every line so far that has not been undone."""
        return [line for entry in self._fight.log(players) if not entry.undone for line in entry.lines]

    def odds(self, attacker: str, target: str, **options: str | int | None) -> dict[str, Fraction]:
        """The exact chance of each outcome of one attack. The options are those of `firefight odds`."""
        snapshot = self._fight.snapshot()
        asked = {name: str(value) for name, value in options.items() if value is not None}
        odds = snapshot.game.odds(snapshot.fight, snapshot.find(attacker), snapshot.find(target), asked)
        return {name: chance for name, chance in odds.outcomes.items() if chance}

    def simulate(
        self,
        fights: int | None = None,
        *,
        seed: int | None = None,
        tactic: str | Mapping[str, str] | None = None,
        precision: float | None = None,
        seconds: float | None = None,
        engine: str | None = None,
        threads: int | None = None,
    ) -> dict[str, Any]:
        """What `firefight simulate --json` prints. Before any command, initiative is rolled each time."""
        from firefight.analysis.runs import Effort
        from firefight.app.forecasting.simulation import forecast

        untouched = all(entry.undone for entry in self._fight.log()[1:])
        snapshot = self._start if self._start and untouched else self._fight.snapshot()
        fights, seed = _whole(fights, "`fights`"), _whole(seed, "A seed")
        effort = Effort(engine, _whole(threads, "`threads`"))
        return dict(
            forecast(
                snapshot,
                fights,
                seed,
                tactics=_tactics(tactic),
                precision=precision,
                seconds=seconds,
                effort=effort,
            )
        )

    def save(self, path: str | PathLike[str], *, overwrite: bool = False) -> None:
        """Writes the fight to a file, and saves every later command there."""
        self._fight.save_as(Path(path), overwrite)

    def close(self) -> None:
        """Lets go of the file. Closing twice does no harm."""
        if self._opened:
            self._opened.close()
        self._opened = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def load(source: Source, *, seed: int | None = None, rules: Mapping[str, object] | None = None) -> Fight:
    """Opens a saved fight, or starts one in memory from an encounter: a file, an example's name or a dict."""
    switches = {key: str(value) for key, value in (rules or {}).items()}
    if isinstance(source, Mapping):
        from firefight.loading.documents import document_from

        snapshot = snapshot_from(document_from(source), switches)
    elif is_saved_fight(Path(source)):
        if seed is not None or rules:
            raise BadInput("A saved fight has its own seed and rulings. Change a ruling with: rule KEY VALUE")
        return Fight(OpenFight.open(Path(source)))
    else:
        from firefight.app.campaigning.folders import read_with_any_party

        snapshot = read_with_any_party(Path(source), switches)
    return Fight(OpenFight.start(snapshot, _whole(seed, "A seed")), snapshot)


def _whole(number: int | None, what: str) -> int | None:
    """As a plain int, since a float or one of NumPy's would be saved in the fight as it is."""
    try:
        return None if number is None else int(operator.index(number))
    except TypeError:
        raise BadInput(f"{what} must be an int, and not {number!r}.") from None


def _tactics(tactic: str | Mapping[str, str] | None) -> list[str]:
    if isinstance(tactic, Mapping):
        return [f"{who}={name}" for who, name in tactic.items()]
    if not isinstance(tactic, str | None):
        raise BadInput('`tactic` is a name for everyone, or a dict such as {"patrol": "aggressive"}.')
    return [] if tactic is None else [tactic]
