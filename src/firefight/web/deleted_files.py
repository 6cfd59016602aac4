"""Where what the GM deletes waits, so that it can be put back."""

import os
import shutil
import time
from pathlib import Path

from firefight.core.errors import BadInput
from firefight.storage.writing import unused_path
from firefight.web.folder import Folder


class Bin:
    """Each thing has a numbered folder to itself in there, and so keeps its name."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self._path = folder, folder.path / ".bin"

    def contents(self) -> dict[str, Path]:
        """By number, the latest first."""
        things = sorted(self._path.glob("*/*"), reverse=True)
        return {thing.parent.name: thing for thing in things if not thing.name.endswith("-journal")}

    def take(self, path: Path) -> str:
        with self._folder.writing():
            (place := self._path / str(time.time_ns())).mkdir(parents=True)
            _move(path, place / path.name)
        return place.name

    def restore(self, number: str) -> Path:
        """With a number after its name, if that has been taken meanwhile."""
        if (thing := self.contents().get(number)) is None:
            raise BadInput("That is no longer in the bin.")
        path = self._folder.path / thing.name
        if os.path.lexists(path):
            path = unused_path(self._folder.path, thing.stem, thing.suffix)
        with self._folder.writing():
            _move(thing, path)
            thing.parent.rmdir()
        return path

    def empty(self) -> None:
        with self._folder.writing():
            if self._path.exists():
                shutil.rmtree(self._path)


def _move(path: Path, to: Path) -> None:
    """With any journal, without which a fight that was killed in mid-write would be damaged."""
    path.rename(to)
    if (journal := Path(f"{path}-journal")).exists():
        journal.rename(f"{to}-journal")
