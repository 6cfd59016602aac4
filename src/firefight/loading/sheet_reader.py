"""One reading of a game's files: it gathers a group's content and rulings, and completes sheets from them."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from firefight.core.errors import BadInput
from firefight.core.library import Library
from firefight.core.limits import LARGEST_MAP_FILE, LARGEST_NAMED_FILES, MOST_NAMED_FILES, MOST_WEAPONS
from firefight.core.names import pick, pick_name, split_number, suggestion
from firefight.core.space.layouts import digest_of
from firefight.loading.base_sheets import Sheet
from firefight.loading.catalogue import Catalogue, Entry, read_entries
from firefight.loading.documents import Document
from firefight.loading.edits import edited
from firefight.loading.field_types import text_of
from firefight.loading.nodes import Fields, Node, each, from_plain, plain
from firefight.loading.problems import Place, Problems
from firefight.loading.sheet_format import C, E, R, SheetFormat
from firefight.loading.sheets import WeaponSheet
from firefight.loading.spelling import spelling
from firefight.loading.text_files import read_bytes
from firefight.loading.triggers.abilities import AbilityReader
from firefight.loading.triggers.ability_sheets import AbilitySheet, ConditionSheet

W = TypeVar("W", bound=WeaponSheet)
S = TypeVar("S", bound=Sheet)

_SAVED = Place("the saved fight")
# What a library keeps of a combatant, from the top down. Only a `character` has yet to be finished.
_LAYERS = ("side", "portrait", "fields", "character", "imported")


class Reader(Generic[C, R, E]):
    """Notes problems and carries on. Call `problems.check()` before trusting what it gave."""

    def __init__(self, format: SheetFormat[C, R, E], library: Library | None = None) -> None:
        self.format = format
        self.problems = Problems()
        self.catalogue = Catalogue(format.data, format.kinds, self.problems)
        self.rulings = format.rulings()
        self.portraits: dict[str, bytes] = {}  # by digest
        self._portrait_digests: dict[Path, str] = {}
        self._files_named = self._bytes_named = 0
        self._rulings: list[Any] = []
        self._recruits: dict[str, dict[str, Any]] = dict((library or {}).get("combatants", {}))
        for kind, written in (library or {}).get("content", {}).items():
            self._add_entries(kind, from_plain(written, _SAVED))
        for written in (library or {}).get("rulings", []):
            self.add_rulings(from_plain(written, _SAVED))

    @property
    def library(self) -> Library:
        content: dict[str, list[Any]] = {}
        for entry in self.catalogue.own:
            content.setdefault(entry.kind, []).append(plain(entry.written))
        return {"content": content, "rulings": self._rulings, "combatants": self._recruits}

    def ability_reader(self) -> AbilityReader:
        return AbilityReader(self.catalogue, self.format.vocabulary, self.problems)

    def count_file(self) -> None:
        self._files_named += 1
        if self._files_named > MOST_NAMED_FILES:
            raise BadInput(f"An encounter may name at most {MOST_NAMED_FILES} other files.")

    def _open(self, name: str, document: Document) -> Document:
        self.count_file()
        if self._bytes_named > LARGEST_NAMED_FILES:
            raise BadInput(f"The files named here come to more than {LARGEST_NAMED_FILES:,} bytes.")
        with suppress(OSError, ValueError):
            self._bytes_named += document.path_to(name).stat().st_size
        return document.open(name)

    def add_rulings(self, node: Node | None) -> None:
        if node is not None:
            self.rulings = self.format.rulings.read(node, self.problems).over(self.rulings)
            self._rulings.append(plain(node))

    def add_content(self, node: Node | None, document: Document) -> None:
        """Takes in content files by name, or content written in place. The later wins."""
        for item in each(node):
            with self.problems.at(item.place):
                if isinstance(item, Fields):
                    self._add_sections(item)
                    continue
                content = self._open(text_of(item), document)
                if content.root.text("system"):
                    content.system_among([self.format.system])
                self._add_sections(content.root)
        for entry in self.catalogue.own:
            self._check_entry(entry)

    def combatant(self, node: Node, document: Document) -> C:
        """An encounter's entry, over its character file and its template. It is kept for `recruit`."""
        sheet = self.format.combatant.read(node, self.problems)
        saved: dict[str, Any] = {"fields": plain(node)}
        names_portrait = document  # the file that its name is relative to
        if sheet.file:
            with self.problems.at(sheet.place("file")):
                character = self._open(sheet.file, document)
                layer, written = self._character_fields(character)
                for own in filter(None, map(character.root.get, ("content", "rulings"))):
                    self.problems.warn(own.place, "This was not read. In a fight, the encounter's own apply.")
                names_portrait = document if sheet.portrait else character
                sheet = sheet.over(self._layer(layer, written))
                saved[layer] = plain(written)
        if sheet.portrait:
            with self.problems.at(sheet.place("portrait")):
                sheet = sheet.changed(portrait=self._portrait(names_portrait.path_to(sheet.portrait)))
            saved["portrait"] = {"portrait": sheet.portrait}
        sheet = self.completed(sheet)
        if document.edits:
            sheet = self.completed(edited(sheet, document.edits, self.problems))
        self._recruits.setdefault(sheet.name, saved)
        return sheet

    def _portrait(self, path: Path) -> str:
        from firefight.loading.map_files.pictures import portrait_from

        if path not in self._portrait_digests:
            self.count_file()
            small = portrait_from(read_bytes(path, LARGEST_MAP_FILE), path.name)
            digest = self._portrait_digests[path] = digest_of(small)
            self.portraits[digest] = small
        return self._portrait_digests[path]

    def keep_side(self, sheet: C) -> None:
        """A recruit joins the side that its entry ended up on, under that side's orders."""
        side = {"side": sheet.side, "tactic": sheet.tactic.name, "morale": sheet.morale}
        self._recruits[sheet.name]["side"] = side

    def character(self, document: Document) -> C:
        """A character file, finished by the game. It may have `content` and `rulings` of its own."""
        self.add_content(document.root.get("content"), document)
        self.add_rulings(document.root.get("rulings"))
        sheet = self.completed(self._layer(*self._character_fields(document)))
        if not sheet.given("name"):
            self.problems.add(document.root.place, "A character needs a `name`.")
        self.ability_reader().conditions_in(sheet.conditions)
        return sheet

    def recruit(self, text: str) -> C:
        """A fresh sheet from the encounter's own entries, or else from the catalogue."""
        own = {split_number(name)[0]: saved for name, saved in reversed(self._recruits.items())}
        own |= self._recruits
        kinds = self.format.kinds_of(self.format.combatant)
        name = next((name for name in own if spelling(name) == spelling(text)), None)
        if name is None and not self.catalogue.find(text, *kinds):
            name = self._partly_named(text, list(own), kinds)
        if name not in own:
            entry = self.catalogue.require(name or text, *kinds)
            return self.completed(self.format.combatant().changed(template=entry.name))
        sheet = self.format.combatant()
        for layer in filter(own[name].__contains__, _LAYERS):
            sheet = sheet.over(self._layer(layer, from_plain(own[name][layer], _SAVED)))
        return self.completed(sheet).changed(name=split_number(name)[0] if sheet.count == 1 else name)

    def pick_weapon(self, text: str, sheet: type[W]) -> W:
        entry = self.catalogue.pick(text, "weapon", *self.format.kinds_of(sheet))
        return self.catalogue.sheet(entry, sheet).changed(template=entry.name)

    def completed(self, sheet: C) -> C:
        """The sheet over its template, with each weapon over its catalogue entry."""
        if sheet.template:
            with self.problems.at(sheet.place("template")):
                sheet = sheet.over(self.catalogue.get(self.format.combatant, sheet.template))
        if len(sheet.weapons) > MOST_WEAPONS:
            self.problems.add(sheet.place("weapons"), f"A combatant has at most {MOST_WEAPONS} weapons.")
        weapons = [self._weapon(weapon) for weapon in sheet.weapons[:MOST_WEAPONS]]
        return sheet.changed(weapons=weapons) if weapons else sheet

    def _weapon(self, weapon: W) -> W:
        """Afterwards, `template` names the entry that it is built on, if there is one."""
        kinds = self.format.kinds_of(self.format.weapon)
        with self.problems.at(weapon.place("template" if weapon.template else "name")):
            if not (weapon.given("name") or weapon.given("template")):
                raise BadInput("A weapon needs a `name`.")
            if entry := self.catalogue.base_of(weapon, *kinds):
                name = weapon.name if weapon.template and weapon.name else entry.name
                base = self.catalogue.sheet(entry, self.format.weapon)
                return weapon.over(base).changed(name=name, template=entry.name)
            if weapon.name and not any(map(weapon.given, weapon.defined_by)):
                raise BadInput(
                    f"No weapon is called '{weapon.name}'. {self.catalogue.offer(weapon.name, *kinds)} "
                    f"A weapon of your own needs `{weapon.defined_by[0]}`."
                )
        return weapon

    def _partly_named(self, text: str, own: list[str], kinds: tuple[str, ...]) -> str:
        """Part of a name means one of the encounter's own before it means one of the catalogue's."""
        try:
            return pick(text, ((name, split_number(name)[0]) for name in own), "combatant")
        except BadInput:
            names = [*own, *self.catalogue.names(*kinds)]
            return pick_name(text, names, "combatant or catalogue entry")

    def _character_fields(self, document: Document) -> tuple[str, Node]:
        if importer := self.format.importers.get(document.suffix):
            fields = importer(document, self.catalogue, self.problems)
            return "imported", from_plain(fields, Place(document.origin))
        if document.is_encounter:
            raise BadInput(
                f"{document.origin} is an encounter. A character file holds one combatant's fields."
            )
        document.system_among([self.format.system])
        return "character", document.root.without("system", "content", "rulings")

    def _layer(self, layer: str, written: Node) -> C:
        if layer != "character":
            return self.format.combatant.read(written, self.problems)
        sheet = (self.format.character or self.format.combatant).read(written, self.problems)
        if sheet.file:
            self.problems.add(sheet.place("file"), "A character file cannot include another.")
        finish = self.format.finish
        return finish(sheet, self.catalogue, self.rulings, self.problems) if finish else sheet

    def _add_sections(self, content: Fields) -> None:
        sections = [*self.format.kinds, "rulings", "system", "title", "notes"]
        by_spelling = {spelling(section).removesuffix("s"): section for section in sections}
        seen = set()
        for key, node in content.pairs:
            section = by_spelling.get(spelling(key.text).removesuffix("s"))
            if section is None:
                self.problems.add(key.place, f"Content has no '{key.text}'. {suggestion(key.text, sections)}")
            elif section in seen:
                self.problems.add(key.place, f"'{section}' is given twice. Keep one.")
            elif section == "rulings":
                self.add_rulings(node)
            elif section in self.format.kinds:
                self._add_entries(section, node)
            seen.add(section)

    def _add_entries(self, kind: str, node: Node) -> None:
        for entry in read_entries(kind, node, self.problems, own=True):
            self.catalogue.add(entry)

    def _check_entry(self, entry: Entry) -> None:
        """A fault in a group's content is reported even if this encounter does not use the entry."""
        sheet = self.catalogue.sheet(entry, self.format.kinds[entry.kind])
        if isinstance(sheet, self.format.combatant):
            self.completed(sheet.changed(template=""))
            if sheet.file:
                self.problems.add(sheet.place("file"), "Only an encounter can include a character file.")
            if sheet.portrait:
                self.problems.add(sheet.place("portrait"), "Give this in the encounter or a character file.")
        elif isinstance(sheet, AbilitySheet):
            self.ability_reader().ability(sheet)
        elif isinstance(sheet, ConditionSheet):
            self.ability_reader().scope.own_condition(entry.name)
        elif isinstance(sheet, WeaponSheet) and not any(map(sheet.given, ("template", *sheet.defined_by))):
            self.problems.add(sheet.place(), f"A weapon needs `{sheet.defined_by[0]}`, or a `template`.")


def rules_as_fields(rules: Mapping[str, str]) -> Node:
    """As `--rule` and the table's `rule` give them, where `table.row=2` reaches inside a table."""
    nested: dict[str, Any] = {}
    for key, value in rules.items():
        if not str(value).strip():
            raise BadInput(f"The rule '{key}' needs a value, as in {key}=VALUE.")
        table, _, row = key.partition(".")
        if table in nested and not (row and isinstance(nested[table], dict)):
            raise BadInput(f"The rule '{table}' is given twice. Keep one.")
        nested[table] = nested.get(table, {}) | {row: value} if row else value
    return from_plain(nested, Place("rule"))


def read_rules(sheet: type[S], rules: Mapping[str, str]) -> S:
    """Just the switches named, for a fight that is already running. `given` tells which they are."""
    problems = Problems()
    switches = sheet.read(rules_as_fields(rules), problems)
    problems.check()
    return switches
