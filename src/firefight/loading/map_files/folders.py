"""A map file and the files beside it, each read only when it is asked for."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from firefight.core.limits import LARGEST_MAP_FILE
from firefight.loading.text_files import read_bytes


class Folder(Mapping[str, bytes]):
    """For `read_map`. Every name goes through `path_to`, which refuses any that may not be read."""

    def __init__(self, path_to: Callable[[str], Path], map_file: str, picture: str = "") -> None:
        written = PurePosixPath(map_file.strip().replace("\\", "/"))
        self._path_to, self._names = path_to, {written.name: map_file}
        if picture:
            self._names.setdefault(picture, picture)
        with suppress(OSError):
            for path in sorted(path_to(map_file).parent.iterdir()):
                self._names.setdefault(path.name, str(written.parent / path.name))

    def __getitem__(self, name: str) -> bytes:
        return read_bytes(self._path_to(self._names[name]), LARGEST_MAP_FILE)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
