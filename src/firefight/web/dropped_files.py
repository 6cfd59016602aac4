"""Keeping whatever is dropped on the start page: fights, exports, encounters, characters, rosters, content.

Nothing is replaced, and a drop that cannot be opened leaves nothing behind. The files that an encounter
names go in a folder of their own, so that two encounters can each have a `mob.csv`.
"""

import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from firefight.app.campaigning.party import Party
from firefight.app.fights import OpenFight
from firefight.app.games import AnyGame, all_games
from firefight.app.json_import import import_json
from firefight.app.preparing.characters import character_report
from firefight.app.preparing.file_checks import kind_of
from firefight.app.preparing.yaml_writing import answers_as_yaml
from firefight.app.snapshots import game_of, snapshot_from
from firefight.core.errors import BadInput, FirefightError, StorageError
from firefight.core.names import listed
from firefight.loading.documents import SPREADSHEET_SUFFIXES, Document, document_from, read_document
from firefight.loading.encounters import read_encounter
from firefight.loading.nodes import Fields, Items, Node, Text, each
from firefight.loading.text_files import decode
from firefight.storage.database import looks_like_a_database
from firefight.web.folder import DOCUMENT_SUFFIXES, FIGHT_SUFFIX, Folder

_NAMING_FIELDS = ("file", "roster", "rosters", "content", "portrait", "picture")
_EXPORT = re.compile(rb'"format"\s*:\s*"firefight"')


@dataclass(frozen=True)
class Kept:
    file: str
    builder: str = ""  # such as `character/sla`; empty for what can be played at once


@dataclass
class _Drop:
    folder: Folder
    staged: dict[str, Path]
    undo: ExitStack  # takes away what has been kept so far
    party: Party | None  # of the campaign whose folder it is
    documents: dict[str, Document] = field(default_factory=dict)
    faults: dict[str, FirefightError] = field(default_factory=dict)  # of those that are no document
    used: dict[str, str] = field(default_factory=dict)  # the name that each has in the table's folder

    def keep_all(self) -> list[Kept]:
        kinds = {name: self._kind(name) for name in self.staged}

        def those(*wanted: str) -> list[str]:
            return [name for kind in wanted for name in kinds if kinds[name] == kind]

        kept = [self._keep_fight(name) for name in those("fight")]
        # A character goes first, so that an encounter can be told the name that it was kept under.
        characters = [self._keep_document(name, those("content", "other")) for name in those("character")]
        beside = those("roster", "content", "other", "character")
        kept += [self._keep_document(name, beside) for name in those("encounter")]
        rosters, content = those("roster"), [name for name in those("content") if name not in self.used]
        if self.party:  # its content needs no encounter to name it
            self.used |= {name: self._add(name, self.staged[name].read_bytes()) for name in content}
            characters, content = [Kept(self.used[name]) for name in content] + characters, []
        if not kept and (rosters or content):
            kept.append(self._start_encounter(rosters, content, beside))
        if not kept and not characters:
            raise next(iter(self.faults.values()))
        return kept + characters

    def _kind(self, name: str) -> str:
        path = self.staged[name]
        if path.suffix.lower() in SPREADSHEET_SUFFIXES:
            return "roster"
        if path.suffix.lower() == FIGHT_SUFFIX or looks_like_a_database(path) or _is_an_export(path):
            return "fight"
        try:
            document = read_document(path)
            if (kind := kind_of(document)) != "content":
                game_of(document)
        except FirefightError as fault:
            self.faults[name] = fault
            return "other"
        self.documents[name] = document
        return kind

    def _keep_fight(self, name: str) -> Kept:
        path = self.staged[name]
        if _is_an_export(path):
            kept = self.folder.keep(import_json(path))
            self.undo.callback(kept.unlink)
            self.used[name] = kept.name
        else:
            content = path.read_bytes()
            with OpenFight.open(path) as fight:
                fight.show()
            self.used[name] = self._add(path.with_suffix(FIGHT_SUFFIX).name, content)
        return Kept(self.used[name])

    def _keep_document(self, name: str, beside: list[str]) -> Kept:
        document, content = self.documents[name], self.staged[name].read_bytes()
        named = {text: PureWindowsPath(text).name for text in _files_named(document.root)}
        if named := {text: file for text, file in named.items() if file in beside}:
            rest = [one for one in beside if not (one in named.values() and self._is_a_character(one))]
            now = self.used | (self._keep_beside(name, rest) if set(named.values()) & set(rest) else {})
            text = _renamed(decode(content, name), {text: now[file] for text, file in named.items()})
            content = text.encode()
        readable = Path(name).suffix.lower() in DOCUMENT_SUFFIXES
        self.used[name] = self._add(name if readable else f"{name}.yaml", content)
        return self._checked(self.used[name])

    def _is_a_character(self, name: str) -> bool:
        return name in self.documents and kind_of(self.documents[name]) == "character"

    def _start_encounter(self, rosters: list[str], content: list[str], beside: list[str]) -> Kept:
        """These do not say which game they are for, so it is the one that they suit best."""
        stem = Path([*rosters, *content][0]).stem
        now = self._keep_beside(stem, beside)
        fields = {"roster": [now[name] for name in rosters], "content": [now[name] for name in content]}

        def trial(game: AnyGame) -> Document:
            people = {} if rosters else {"combatants": [{"name": "Anyone"}]}
            return document_from({"system": game.key, **fields, **people}, "", self.folder.path)

        game = min(all_games(), key=lambda game: _doubts(game, trial(game)))
        snapshot_from(trial(game))
        text = answers_as_yaml({"system": game.key, "title": stem, **fields, "combatants": []})
        return Kept(self._add(f"{stem}.yaml", text.encode()), f"encounter/{game.key}")

    def _checked(self, file: str) -> Kept:
        """A character opens in its builder, and so does an encounter with nobody in it."""
        document = self.folder.document(file)
        if self.party:
            document.system_among([self.party.game.key])
            document = self.party.with_content(document)
        if kind_of(document) == "character":
            return Kept(file, f"character/{character_report(document)['system']}")
        listed_there = (document.root.get(key) for key in ("combatants", "roster", "rosters"))
        if document.is_encounter and not any(map(each, listed_there)):
            return Kept(file, f"encounter/{game_of(document).key}")
        snapshot_from(document)
        return Kept(file)

    def _keep_beside(self, owner: str, names: list[str]) -> dict[str, str]:
        files = {name: self.staged[name].read_bytes() for name in names}
        place = next((one for one in self.folder.path.glob("*-files*") if _holds(one, files)), None)
        if place is None:
            (place := self.folder.unused(f"{Path(owner).stem[:50]} files", "")).mkdir()
            self.undo.callback(shutil.rmtree, place)
            for name, content in files.items():
                (place / name).write_bytes(content)
        now = {name: f"{place.name}/{name}" for name in names}
        self.used = now | self.used
        return now

    def _add(self, name: str, content: bytes) -> str:
        before = {path.name for path in self.folder.path.iterdir()}
        if (kept := self.folder.add({name: content})[name]) not in before:
            self.undo.callback(self.folder.file(kept).unlink)
        return kept


def keep_dropped(
    folder: Folder, files: Mapping[str, bytes], party: Party | None = None
) -> tuple[list[Kept], list[str]]:
    """What was kept, with the first to open first, and a warning about any file that was not."""
    with TemporaryDirectory() as staging, ExitStack() as undo:
        files = {PureWindowsPath(name).name: content for name, content in files.items()}
        staged = {name: Path(staging, name) for name in files}
        drop = _Drop(folder, staged, undo, party)
        try:
            for name, content in files.items():
                staged[name].write_bytes(content)
            kept = drop.keep_all()
        except FirefightError as fault:
            raise BadInput(f"{_as_dropped(str(fault), staging, drop)}\nNothing was kept.") from None
        except OSError as error:
            raise StorageError(f"The files cannot be kept: {error.strerror}.") from None
        undo.pop_all()
    unused = [name for name in staged if name not in drop.used]
    return kept, [f"Nothing here uses {listed(unused, 'and')}, so that was not kept."] if unused else []


def _as_dropped(message: str, staging: str, drop: _Drop) -> str:
    """With each file under the name that the GM knows it by."""
    for folder in (staging, drop.folder.path):
        message = message.replace(f"{folder}{os.sep}", "")
    return _renamed(message, {now: name for name, now in drop.used.items()})


def _is_an_export(path: Path) -> bool:
    content = path.read_bytes()
    return content.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{") and bool(_EXPORT.search(content))


def _files_named(node: Node, key: str = "") -> Iterator[str]:
    if isinstance(node, Text) and key in _NAMING_FIELDS:
        yield node.text.strip()
    for item in node.items if isinstance(node, Items) else ():
        yield from _files_named(item, key)
    for name, value in node.pairs if isinstance(node, Fields) else ():
        yield from _files_named(value, name.text.lower())


def _renamed(text: str, names: Mapping[str, str]) -> str:
    """In the text itself, so that its comments and layout stay."""
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pattern = rf"(?<![\w./\\-])(?:{either})(?![\w-])"
    return re.sub(pattern, lambda found: names[found[0]], text) if names else text


def _holds(place: Path, files: Mapping[str, bytes]) -> bool:
    same = ((place / name).is_file() and (place / name).read_bytes() == files[name] for name in files)
    return not place.is_symlink() and all(same)


def _doubts(game: AnyGame, encounter: Document) -> tuple[int, int]:
    """A column of the other game's is only a warning, so those count as much as errors."""
    problems = read_encounter(encounter, game.sheets.FORMAT, {}).problems
    return len(problems.errors) + len(problems.warnings), len(problems.warnings)
