"""A game's ready-made entries, with a group's own laid over them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, TypeVar

from firefight.core.errors import BadInput
from firefight.core.limits import MOST_ENTRIES
from firefight.core.names import fold, listed, pick, suggestion
from firefight.loading import field_help
from firefight.loading.base_sheets import BUILT_IN, NamedSheet, Sheet
from firefight.loading.field_types import Flag, Listed, Name, choice
from firefight.loading.nodes import Fields, Node, entries, plain
from firefight.loading.problems import Problems, bad_file
from firefight.loading.spelling import spelling
from firefight.loading.yaml_parser import parse_yaml

N = TypeVar("N", bound=NamedSheet)

SOURCES = ("rulebook", "mm3e", "fan", "house")
_LONGEST_CHAIN = 10


class Label(Sheet):
    """What an entry says about itself. `house: [range]` marks fields that are not from its main source."""

    described = field_help.LABEL

    source: Annotated[str, choice({source: source for source in SOURCES})] = "house"
    aka: Listed[Name] = []
    later: Flag = False  # added since the first release, when a user's own thing could have had this name
    rulebook: Listed[Name] = []
    mm3e: Listed[Name] = []
    fan: Listed[Name] = []
    house: Listed[Name] = []


@dataclass(frozen=True, eq=False)
class Entry:
    kind: str
    name: str
    source: str
    exceptions: Mapping[str, str]  # the source of each field that has another one
    aka: tuple[str, ...]
    own: bool  # from the group's content
    later: bool
    written: Fields = field(repr=False)

    @property
    def fields(self) -> dict[str, Any]:
        """As JSON data, with every value as the text that was written."""
        return {key.text: plain(value) for key, value in self.body.without("name").pairs}

    @property
    def body(self) -> Fields:
        return self.written.without(*Label.model_fields)

    @cached_property
    def spellings(self) -> frozenset[str]:
        return frozenset(map(spelling, (self.name, *self.aka)))


def read_entries(kind: str, node: Node | None, problems: Problems, own: bool) -> list[Entry]:
    found: dict[str, Entry] = {}
    for written in entries(node):
        if not isinstance(written, Fields) or not (name := " ".join(written.text("name").split())):
            problems.add(written.place, "An entry needs fields, with `name` among them.")
        elif spelling(name) in found:
            problems.add(written.place, f"'{name}' is given twice. Keep one.")
        else:
            marks = tuple(pair for pair in written.pairs if Label.field_called(pair[0].text))
            label = Label.read(Fields(marks, written.place), problems)
            exceptions = {field: source for source in SOURCES for field in getattr(label, source)}
            found[spelling(name)] = Entry(
                kind, name, label.source, exceptions, tuple(label.aka), own, label.later, written
            )
    return list(found.values())


class Catalogue:
    def __init__(self, data: Path, kinds: Mapping[str, type[NamedSheet]], problems: Problems) -> None:
        self.kinds = kinds
        self._data = data
        self._problems = problems
        self._own: dict[str, dict[str, Entry]] = {kind: {} for kind in kinds}
        self._sheets: dict[Entry, NamedSheet] = {}

    def add(self, entry: Entry) -> None:
        if len(self._own[entry.kind]) >= MOST_ENTRIES:
            raise bad_file(entry.written.place, f"Content has at most {MOST_ENTRIES:,} entries of a kind.")
        self._own[entry.kind][spelling(entry.name)] = entry

    @property
    def own(self) -> list[Entry]:
        return [entry for kind in self._own.values() for entry in kind.values()]

    def entries(self, *kinds: str) -> list[Entry]:
        """Every entry of these kinds, or of all kinds."""
        return [
            entry
            for kind in kinds or self.kinds
            for entry in {
                spelling(e.name): e for e in (*self._built_in(kind), *self._own[kind].values())
            }.values()
        ]

    def names(self, *kinds: str) -> list[str]:
        return [entry.name for entry in self.entries(*kinds)]

    def find(self, name: str, *kinds: str) -> Entry | None:
        """The entry with just this name. In a file, part of a name would change meaning as entries grow."""
        if entry := _called(name, (entry for kind in kinds for entry in self._own[kind].values())):
            return entry
        entry = self._find_built_in(name, kinds)
        return entry and self._own[entry.kind].get(spelling(entry.name), entry)

    def base_of(self, sheet: NamedSheet, *kinds: str) -> Entry | None:
        """The entry that a weapon or the like is built on. A `later` one changes no older file's numbers."""
        if sheet.template:
            return self.require(sheet.template, *kinds)
        entry = self.find(sheet.name, *kinds)
        return None if entry and entry.later and sheet.is_complete else entry

    def require(self, name: str, *kinds: str) -> Entry:
        if entry := self.find(name, *kinds):
            return entry
        raise BadInput(
            f"'{name}' is not among the catalogue's {' or '.join(kinds)}. {self.offer(name, *kinds)}"
        )

    def pick(self, text: str, what: str, *kinds: str) -> Entry:
        """The entry that a command means, which may give only part of its name."""
        return self.find(text, *kinds) or pick(text, ((e.name, e) for e in self.entries(*kinds)), what)

    def offer(self, name: str, *kinds: str) -> str:
        names = self.names(*kinds)
        longer = [known for known in names if f" {fold(name)} " in f" {fold(known)} "]
        return f"Did you mean {listed(longer)}?" if longer else suggestion(name, names)

    def get(self, sheet: type[N], name: str) -> N:
        """The sheet of that name, among the kinds that have this type of sheet."""
        return self.sheet(self.require(name, *self._kinds_with(sheet)), sheet)

    def sheet(self, entry: Entry, sheet: type[N], chain: tuple[Entry, ...] = ()) -> N:
        """The entry's fields, over those of its own template."""
        if entry not in self._sheets:
            read = self.kinds[entry.kind].read(entry.body, self._problems)
            if read.template:
                with self._problems.at(read.place("template")):
                    base = self._template(entry, read.template, chain)
                    read = read.over(self.sheet(base, NamedSheet, (*chain, entry)))
            self._sheets[entry] = read
        found = self._sheets[entry]
        assert isinstance(found, sheet)
        return found

    def _template(self, entry: Entry, name: str, chain: tuple[Entry, ...]) -> Entry:
        kinds = self._kinds_with(self.kinds[entry.kind])
        base: Entry | None = self.require(name, *kinds)
        if base is entry:  # a group's entry that adjusts the built-in one that it replaces
            base = self._find_built_in(name, kinds)
        if base is None or base in chain or len(chain) > _LONGEST_CHAIN:
            raise BadInput(f"The templates behind '{entry.name}' go round in a circle, or too far back.")
        return base

    def _kinds_with(self, sheet: type[NamedSheet]) -> list[str]:
        return [kind for kind, its_sheet in self.kinds.items() if its_sheet is sheet]

    def _find_built_in(self, name: str, kinds: Sequence[str]) -> Entry | None:
        return _called(name, (entry for kind in kinds for entry in self._built_in(kind)))

    def _built_in(self, kind: str) -> Iterator[Entry]:
        for path in _files(self._data, kind):
            yield from _entries_in(path, kind)


def _called(name: str, candidates: Iterator[Entry]) -> Entry | None:
    wanted = spelling(name)
    return next((entry for entry in candidates if wanted in entry.spellings), None)


@cache
def _files(data: Path, kind: str) -> list[Path]:
    return [*data.glob(f"{kind}.yaml"), *sorted(data.glob(f"{kind}/*.yaml"))]


@cache
def _entries_in(path: Path, kind: str) -> list[Entry]:
    problems = Problems()
    found = read_entries(kind, parse_yaml(path.read_text(encoding="utf-8"), BUILT_IN), problems, own=False)
    problems.check()
    return found
