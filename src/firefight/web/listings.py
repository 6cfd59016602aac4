"""What the start page says about each demo, saved fight, encounter and character."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path

from firefight.app.fights import OpenFight
from firefight.app.games import AnyGame, examples
from firefight.app.preparing.file_checks import kind_of
from firefight.app.snapshots import game_of
from firefight.core.errors import FirefightError
from firefight.core.limits import LARGEST_TEXT_FILE
from firefight.loading.documents import read_document
from firefight.loading.text_files import read_bytes
from firefight.web.folder import DOCUMENT_SUFFIXES, FIGHT_SUFFIX, Folder

_MOST_FIGHTS = 100


def fights_in(folder: Folder) -> list[dict[str, str]]:
    return [_about_fight(path) for path in folder.files(FIGHT_SUFFIX)[:_MOST_FIGHTS]]


def documents_in(folder: Folder) -> list[Mapping[str, object]]:
    found = (
        about_document(folder, path) for path in folder.files(*DOCUMENT_SUFFIXES) if not _is_a_scene(path)
    )
    return [about for about in found if about]


def _is_a_scene(path: Path) -> bool:
    """Maps are kept beside the encounters, and one in JSON would take a second to be read as YAML."""
    with suppress(FirefightError, ValueError, RecursionError):
        fields = json.loads(read_bytes(path, LARGEST_TEXT_FILE)) if path.suffix.lower() == ".json" else None
        return isinstance(fields, dict) and "walls" in fields
    return False


def demos_of(game: AnyGame) -> list[Mapping[str, object]]:
    own = {name: path for name, path in examples().items() if path.is_relative_to(game.folder)}
    return [_about_example(name, own[name]) for name in sorted(own, key=lambda name: name != game.demo)]


@cache
def _about_example(name: str, path: Path) -> Mapping[str, object]:
    """Its first line is a comment that says what it shows. One with a folder of its own names other files."""
    first_line = path.read_text(encoding="utf-8").partition("\n")[0]
    return {
        "name": name,
        "title": read_document(path).root.text("title") or name,
        "about": first_line.removeprefix("#").strip() if first_line.startswith("#") else "",
        "editable": path.parent.name != name,
    }


def _about_fight(path: Path) -> dict[str, str]:
    when = datetime.fromtimestamp(path.stat().st_mtime)
    saved = {"file": path.name, "when": f"{when.day} {when:%b %Y, %H:%M}"}
    try:
        with OpenFight.open(path) as fight:
            shown = fight.show()
    except FirefightError:
        return saved | {"title": path.name, "about": "Cannot be read"}
    stage = f"{shown['winner']} won" if shown["winner"] else f"round {shown['round']}"
    return saved | {"title": shown["title"] or path.stem, "about": f"{fight.game.title}, {stage}"}


def about_document(folder: Folder, path: Path) -> Mapping[str, object] | None:
    """Nothing for a file that only others name, such as a group's content."""
    with suppress(FirefightError):
        document = folder.document(path.name)
        if (kind := kind_of(document)) != "content":
            title = document.root.text("title" if kind == "encounter" else "name") or path.stem
            game = game_of(document)
            about = {"file": path.name, "title": title, "encounter": kind == "encounter"}
            return about | {"system": game.key, "game": game.title}
    return None
