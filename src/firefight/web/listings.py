"""What the start page says about each demo, campaign, saved fight, encounter and character."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from firefight.app.campaigning.campaign import Campaign
from firefight.app.fights import OpenFight
from firefight.app.games import AnyGame, examples
from firefight.app.preparing.file_checks import kind_of
from firefight.app.snapshots import game_of
from firefight.core.errors import FirefightError
from firefight.core.limits import LARGEST_TEXT_FILE
from firefight.core.names import split_number
from firefight.core.quantities import counted
from firefight.loading.documents import read_document
from firefight.loading.text_files import read_bytes
from firefight.storage.campaign_file import FILE_NAME
from firefight.web.folder import DOCUMENT_SUFFIXES, FIGHT_SUFFIX, Folder

Listed = Mapping[str, Any]
_REMEMBERED = 10_000


def fights_in(folder: Folder) -> list[Listed]:
    return [_about_fight(path, *_stamp(path)) for path in folder.files(FIGHT_SUFFIX)]


def campaigns_in(folder: Folder) -> list[Listed]:
    return [_about_campaign(path, *_stamp(path / FILE_NAME)) for path in folder.campaigns()]


def documents_in(folder: Folder, with_content: bool = False) -> list[Listed]:
    paths = folder.files(*DOCUMENT_SUFFIXES)
    found = (_about_document(folder, path, *_stamp(path)) for path in paths)
    return [about for about in found if about and (with_content or about["kind"] != "content")]


def _stamp(path: Path) -> tuple[int, int]:
    """A file is read again only once this has changed."""
    status = path.stat()
    return status.st_mtime_ns, status.st_size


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


@lru_cache(maxsize=_REMEMBERED)
def _about_fight(path: Path, changed: int, size: int) -> Listed:
    saved = {"file": path.name, "when": _when(changed)}
    try:
        with OpenFight.open(path) as fight:
            shown = fight.show()
    except FirefightError:
        return saved | {"title": path.name, "about": "Cannot be read", "who": "", "readable": False}
    stage = (
        f"{shown['winner']} won in round {shown['round']}" if shown["winner"] else f"round {shown['round']}"
    )
    cards = sorted(shown["combatants"], key=lambda card: (not card["player"], card["name"]))
    who = ", ".join(dict.fromkeys(split_number(card["name"])[0] for card in cards))
    about = f"{fight.game.title}, {stage}"
    return saved | {"title": shown["title"] or path.stem, "about": about, "who": who, "readable": True}


@lru_cache(maxsize=_REMEMBERED)
def _about_campaign(path: Path, changed: int, size: int) -> Listed:
    saved = {"file": path.name, "when": _when(changed)}
    try:
        with Campaign(path) as campaign:
            party = campaign.party()
    except FirefightError:
        return saved | {"title": path.name, "about": "Cannot be read", "who": "", "readable": False}
    about = f"{party.game.title}, {counted(len(party.record.fights), 'fight')}"
    who = ", ".join(who.name for who in party.going)
    return saved | {"title": party.fight.title, "about": about, "who": who, "readable": True}


@lru_cache(maxsize=_REMEMBERED)
def _about_document(folder: Folder, path: Path, changed: int, size: int) -> Listed | None:
    with suppress(FirefightError):
        if not _is_a_scene(path):
            document = folder.document(path.name)
            kind = kind_of(document)
            title = document.root.text("name" if kind == "character" else "title") or path.stem
            game = None if kind == "content" and not document.root.text("system") else game_of(document)
            about = {"file": path.name, "title": title, "kind": kind, "encounter": kind == "encounter"}
            return about | {"system": game.key if game else "", "game": game.title if game else ""}
    return None


def _when(nanoseconds: int) -> str:
    when = datetime.fromtimestamp(nanoseconds / 1e9)
    return f"{when.day} {when:%b %Y, %H:%M}"
