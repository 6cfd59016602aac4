"""The table's folder of fights, encounters and characters. A request can name no file outside it."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from firefight.app.fights import OpenFight
from firefight.core.errors import BadInput, StorageError
from firefight.loading.documents import SPREADSHEET_SUFFIXES, Document, read_document
from firefight.storage.campaign_file import FILE_NAME, is_a_campaign
from firefight.storage.writing import stem_for, unused_path, write_file
from firefight.web.links import Links

FIGHT_SUFFIX = ".fight"
DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json", ".sla")
_KEY_FILE = ".table-key"
_SUFFIX = r"\.\w{1,8}"
_FILE_NAME = re.compile(r"(?![. ])[^\x00-\x1f\x7f/\\:*?\"<>|]{1,121}" + _SUFFIX)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        with self.writing():
            path.mkdir(parents=True, exist_ok=True)
            key = path / _KEY_FILE
            kept = Links.read(key.read_text(encoding="ascii", errors="replace")) if key.exists() else None
        self.links = kept or self.keep_links(Links.fresh())

    def keep_links(self, links: Links) -> Links:
        key = self.path / _KEY_FILE
        with self.writing():
            key.touch(mode=0o600)
            key.write_text(links.text, encoding="ascii", errors="replace")
        self.links = links
        return links

    def file(self, name: str) -> Path:
        path = self.path / name
        is_plain = _FILE_NAME.fullmatch(name) and name.lower() != FILE_NAME
        if not is_plain or Path(os.path.realpath(path)).parent != self.path.resolve():
            raise BadInput(f"'{name}' is not the plain name of a file in the table's folder.")
        return path

    def files(self, *suffixes: str) -> list[Path]:
        """Those that a request could name, the latest first."""
        found = []
        for path in self.path.iterdir():
            with suppress(BadInput, OSError):
                if path.suffix.lower() in suffixes and self.file(path.name).is_file():
                    found.append((path.stat().st_mtime, path))
        return [path for _, path in sorted(found, reverse=True)]

    def campaigns(self) -> list[Path]:
        """Their folders, the one last played first."""
        found = []
        for path in self.path.iterdir():
            with suppress(OSError):
                if not (path.name.startswith(".") or path.is_symlink()) and is_a_campaign(path):
                    found.append(((path / FILE_NAME).stat().st_mtime, path))
        return [path for _, path in sorted(found, reverse=True)]

    def document(self, name: str) -> Document:
        path = self.file(name)
        if path.suffix.lower() in SPREADSHEET_SUFFIXES:
            raise BadInput(f"{name} is a spreadsheet. Name it in an encounter, as `roster: {name}`.")
        return read_document(path, confine=self.path)

    def keep(self, fight: OpenFight) -> Path:
        """Saves a fight that has just been started, and closes it."""
        with fight:
            path = self.unused(fight.snapshot().fight.title or "fight", FIGHT_SUFFIX)
            fight.save_as(path)
        return path

    def unused(self, title: str, suffix: str) -> Path:
        return unused_path(self.path, title, suffix)

    def save_document(self, name: str, text: str) -> Path:
        """It replaces any of that name."""
        path = self.file(name)
        if path.suffix.lower() not in DOCUMENT_SUFFIXES:
            raise BadInput(f"{name} is no encounter or character. Save it under a name that ends in .yaml.")
        write_file(path, text.encode(), overwrite=True)
        return path

    def add(self, files: Mapping[str, bytes]) -> dict[str, str]:
        """Keeps files that belong together, and replaces nothing. Gives the name that each then has.

        More than two find each other by their own names, so they get a folder to themselves.
        """
        with self.writing():
            if len(files) <= 2:
                return {name: self._add(name, content).name for name, content in files.items()}
            names = [self.file(name).name for name in files]
            (folder := self.unused(Path(names[0]).stem, "")).mkdir()
            for name, content in files.items():
                write_file(folder / name, content, overwrite=False)
            return {name: f"{folder.name}/{name}" for name in names}

    def _add(self, name: str, content: bytes) -> Path:
        """Under its own name if it can be, and not again if it is there already."""
        stem, suffix = stem_for(Path(name).stem), Path(name).suffix.lower()
        numbered = (
            f"{stem}-{number}{suffix if re.fullmatch(_SUFFIX, suffix) else '.map'}" for number in count(2)
        )
        for path in (
            self.path / one for one in chain([name] if _FILE_NAME.fullmatch(name) else [], numbered)
        ):
            if not os.path.lexists(path):
                write_file(path, content, overwrite=False)
            elif path.is_symlink() or not path.is_file() or path.read_bytes() != content:
                continue
            break
        return path

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(
                f"Cannot write in {self.path}: {error.strerror}. Name another folder with --folder."
            ) from None
