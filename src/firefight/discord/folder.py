"""The files that the bot may reach: those in its folder, and the built-in examples."""

from contextlib import ExitStack, suppress
from functools import lru_cache
from pathlib import Path
from typing import Self

from firefight.app.campaigning.campaign import Campaign
from firefight.app.fights import OpenFight
from firefight.app.games import examples
from firefight.core.errors import FirefightError, StorageError
from firefight.core.state import Fight
from firefight.loading.documents import read_document
from firefight.storage.campaign_file import is_a_campaign


class Opened:
    """A saved fight, or a campaign with any fight that its party is in."""

    def __init__(self, path: Path) -> None:
        self.campaign: Campaign | None = None
        self.fight: OpenFight | None = None
        try:
            with ExitStack() as files:
                if path.is_dir():
                    self.campaign = files.enter_context(Campaign(path))
                    with self.campaign.file.reading():
                        self.party, self._revision = self.campaign.party(), self.campaign.revision()
                    if fought := self.party.record.current:
                        self.fight = files.enter_context(OpenFight.open(self.campaign.fight_path(fought)))
                else:
                    self.fight = files.enter_context(OpenFight.open(path))
                self._files = files.pop_all()
        except FirefightError as error:
            raise StorageError(str(error)) from None  # whatever it is, it is about a file

    def state(self) -> Fight:
        """The fight's, or between fights the party's."""
        state: Fight = self.fight.snapshot().fight if self.fight else self.party.fight
        return state

    def revisions(self) -> object:
        """They differ after any change."""
        return self.fight and self.fight.head(), self.campaign and self._revision

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._files.close()


def playable_in(folder: Path) -> dict[str, Path]:
    """By name. A campaign's own fights are reached through it."""
    if is_a_campaign(folder):
        return {folder.resolve().name: folder}
    saved = [path for path in _listed(folder) if path.suffix == ".fight" or is_a_campaign(path)]
    return {path.name: path for path in saved} | encounters_in(folder)


def encounters_in(folder: Path) -> dict[str, Path]:
    files = (path for path in _listed(folder) if path.suffix.lower() in (".yaml", ".yml"))
    own = {path.name: path for path in files if _is_an_encounter(path, path.stat().st_mtime_ns)}
    return own | {f"example {name}": path for name, path in examples().items()}


def _listed(folder: Path) -> list[Path]:
    """The latest first."""
    paths = (path for path in folder.iterdir() if path.exists() and not path.name.startswith("."))
    return sorted(paths, key=lambda path: -path.stat().st_mtime_ns)


@lru_cache(maxsize=1_000)
def _is_an_encounter(path: Path, changed: int) -> bool:
    """One that cannot be read is listed, so that the GM can pick it and be told why."""
    with suppress(FirefightError):
        return read_document(path).is_encounter
    return True
