"""A user's file, read but not yet understood, and the other files that it may name."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from firefight.core.errors import BadInput
from firefight.core.limits import LARGEST_TEXT_FILE
from firefight.core.names import fold, suggestion
from firefight.loading.edits import Edit
from firefight.loading.nodes import Fields, Node, from_plain, is_blank, plain
from firefight.loading.problems import Place, bad_file
from firefight.loading.text_files import decode, read_bytes
from firefight.loading.yaml_parser import parse_yaml

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
_OUR_SUFFIXES = ("", ".yaml", ".yml", ".json", ".txt")


@dataclass(frozen=True)
class Document:
    root: Fields
    origin: str
    folder: Path | None = None  # where the files that it names are; None if it may name none
    confine: Path | None = None  # no named file may lie outside this folder
    suffix: str = ""
    edits: tuple[Edit, ...] = ()  # made to its combatants as they are read
    party_skills: tuple[str, ...] = ()  # of a campaign's members, whose sheets are not in it

    @property
    def system(self) -> str:
        """Which game it is for. Another program's file says so by its suffix."""
        if system := fold(self.root.text("system")):
            return system
        if self.suffix not in _OUR_SUFFIXES and self.root.get("combatants") is None:
            return self.suffix[1:]
        raise bad_file(
            self._system_place, "The file does not say which game it is for. Add a `system:` line."
        )

    @property
    def is_encounter(self) -> bool:
        """An encounter lists combatants, where a character file is one."""
        return any(self.root.get(key) is not None for key in ("combatants", "roster", "rosters"))

    def system_among(self, systems: Iterable[str]) -> str:
        """The one of these that it is for. A game's full title starts with its short name."""
        known = list(systems)
        if (short := self.system.partition(" ")[0]) not in known:
            message = f"'{self.system}' is not a game that fits here. {suggestion(self.system, known)}"
            raise bad_file(self._system_place, message)
        return short

    def plain(self) -> dict[str, Any]:
        """JSON data that `document_from` reads back. Every value is the text that was written."""
        return {key.text: plain(value) for key, value in self.root.pairs}

    def path_to(self, name: str) -> Path:
        if self.folder is None:
            raise BadInput(f"'{name}' cannot be opened, because this is not a file in a folder.")
        return path_in(self.folder, name, self.confine)

    def open(self, name: str) -> "Document":
        return read_document(self.path_to(name), confine=self.confine)

    @property
    def _system_place(self) -> Place:
        return (self.root.get("system") or self.root).place


def path_in(folder: Path, name: str, confine: Path | None) -> Path:
    path = folder / name.strip().replace("\\", "/")
    if "\x00" in name:
        raise BadInput(f"'{name}' cannot be the name of a file.")
    if confine and not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(confine)):
        raise BadInput(f"'{name}' is outside the folder that may be read. Move it beside this file.")
    return path


def read_document(path: Path, confine: Path | None = None) -> Document:
    if path.suffix.lower() in SPREADSHEET_SUFFIXES:
        raise BadInput(f"{path} is a spreadsheet. Name it in an encounter file, as `roster: {path.name}`.")
    text = decode(read_bytes(path, LARGEST_TEXT_FILE), str(path))
    return replace(parse_document(text, str(path)), folder=path.parent, confine=confine)


def parse_document(text: str, origin: str = "the text") -> Document:
    return Document(_root(parse_yaml(text, origin), origin), origin, suffix=Path(origin).suffix.lower())


def document_from(data: Mapping[str, Any], origin: str = "the data", folder: Path | None = None) -> Document:
    """It may name other files only if it is given a folder, and then only files in that folder."""
    return Document(_root(from_plain(data, Place(origin)), origin), origin, folder, folder)


def _root(node: Node, origin: str) -> Fields:
    if is_blank(node):
        raise bad_file(Place(origin), "The file is empty.")
    if not isinstance(node, Fields):
        raise bad_file(node.place, "The file should hold `field: value` lines, starting with `system:`.")
    return node
