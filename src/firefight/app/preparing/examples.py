"""The built-in encounters, to list, print and copy."""

import shutil
from pathlib import Path

import msgspec

from firefight.app.games import examples
from firefight.app.snapshots import game_of
from firefight.core.errors import BadInput, StorageError
from firefight.core.names import listed, pick
from firefight.loading.documents import read_document


class Example(msgspec.Struct, omit_defaults=True):
    name: str
    system: str
    title: str
    files: list[str]
    text: str = ""


def example_list() -> list[Example]:
    return [_described(name, path) for name, path in examples().items()]


def example(text: str) -> Example:
    name, path = _example_called(text)
    return _described(name, path, path.read_text(encoding="utf-8"))


def copy_example(text: str, folder: Path) -> list[Path]:
    """Overwrites nothing. The encounter comes first."""
    copies = {source: folder / source.name for source in _files_of(*_example_called(text))}
    try:
        if taken := [str(copy) for copy in copies.values() if copy.exists()]:
            raise BadInput(
                f"Nothing was copied, as that would replace {listed(taken, 'and')}. Name another folder."
            )
        folder.mkdir(parents=True, exist_ok=True)
        for source, copy in copies.items():
            shutil.copyfile(source, copy)
    except OSError as error:
        raise StorageError(f"The example cannot be copied to {folder}: {error.strerror}.") from None
    return list(copies.values())


def _example_called(text: str) -> tuple[str, Path]:
    return pick(text.removesuffix(".yaml"), ((pair[0], pair) for pair in examples().items()), "example")


def _files_of(name: str, encounter: Path) -> list[Path]:
    beside = sorted(encounter.parent.iterdir()) if encounter.parent.name == name else []
    return list(dict.fromkeys([encounter, *beside]))


def _described(name: str, path: Path, text: str = "") -> Example:
    document, files = read_document(path), [file.name for file in _files_of(name, path)]
    return Example(name, game_of(document).key, document.root.text("title"), files, text)
