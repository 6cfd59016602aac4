"""Reading an encounter, as far as that is the same in every game."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby, islice
from pathlib import PurePath
from typing import Any, Generic, TypeVar

from firefight.core.errors import BadInput
from firefight.core.gear import GearItem
from firefight.core.library import Library
from firefight.core.limits import LONGEST_NAME, MOST_COMBATANTS
from firefight.core.names import listed, split_number, squeeze
from firefight.core.space.layouts import add_portraits
from firefight.core.state import Combatant, Fight
from firefight.core.terrain import Map
from firefight.core.triggers.held_abilities import put_under
from firefight.core.triggers.preparing import prepare
from firefight.loading.additions import with_additions
from firefight.loading.catalogue import Catalogue
from firefight.loading.default_positions import SPACING, in_line, next_to
from firefight.loading.documents import Document
from firefight.loading.field_types import text_of
from firefight.loading.maps import MapSheet, build_map, misplacement
from firefight.loading.missions import MissionSheet, build_mission
from firefight.loading.nodes import Fields, Node, Text, each, entries
from firefight.loading.problems import Place, Problem, Problems
from firefight.loading.rosters.combatants import read_roster
from firefight.loading.sheet_format import C, E, R, SheetFormat
from firefight.loading.sheet_reader import Reader, rules_as_fields
from firefight.loading.sides import with_sides
from firefight.loading.triggers.abilities import check_total
from firefight.loading.triggers.unknown_names import accept_names

_TOO_MANY = f"A fight has at most {MOST_COMBATANTS} combatants."

F = TypeVar("F", bound=Fight)
F_co = TypeVar("F_co", bound=Fight, covariant=True)


@dataclass(frozen=True)
class Member(Generic[C]):
    """One combatant. Copies share a sheet, and `Member(sheet)` is one that is in no encounter yet."""

    sheet: C
    index: int = 0
    number: int = 0  # among its copies; 0 when it has none
    side: int = 0
    x: float = 0.0
    y: float = 0.0

    @property
    def name(self) -> str:
        return self._numbered(self.sheet.name)

    @property
    def alias(self) -> str:
        return self._numbered(self.sheet.alias)

    def base_fields(self) -> dict[str, Any]:
        """The arguments of `core.state.Combatant`."""
        sheet = self.sheet
        return {
            "index": self.index,
            "name": self.name,
            "alias": self.alias,
            "side": self.side,
            "player": sheet.player,
            "hidden": sheet.hidden,
            "seen": not sheet.hidden,
            "flying": sheet.flying,
            "x": self.x,
            "y": self.y,
            "tactic": sheet.tactic,
            "morale": sheet.morale,
            "alerted": not sheet.post,
            "notes": sheet.notes,
            "portrait": sheet.portrait,
            "credits": sheet.credits,
            "gear": [GearItem(name=item.name, count=item.count) for item in sheet.gear],
        }

    def _numbered(self, name: str) -> str:
        number = after + max(1, self.number) if (after := self.sheet.added_after) else self.number
        return f"{name} {number}" if name and number else name


@dataclass(frozen=True)
class Loaded(Generic[F_co]):
    fight: F_co  # at round 0, with no dice rolled
    warned_of: list[Problem]
    library: Library
    distance: float  # between sides that are not placed
    places: Mapping[object, Place]  # where each task, goal, event and awaited combatant was written

    @property
    def warnings(self) -> list[str]:
        return list(map(str, self.warned_of))


@dataclass(frozen=True)
class Encounter(Generic[C, R, E]):
    """It may still hold faults. The game builds its fight, adding any that it finds, and calls `loaded`."""

    sheet: E
    sides: list[str]
    members: list[Member[C]]
    reader: Reader[C, R, E]
    map: Map
    mission: MissionSheet
    party_skills: Sequence[str]

    @property
    def rulings(self) -> R:
        return self.reader.rulings

    @property
    def catalogue(self) -> Catalogue:
        return self.reader.catalogue

    @property
    def problems(self) -> Problems:
        return self.reader.problems

    def loaded(self, fight: F, carrier: Callable[[F, Any], Combatant] = lambda fight, who: who) -> Loaded[F]:
        """Raises every problem found so far, if there is any. `carrier` gives a crew member's vehicle."""
        fight.map = self.map
        sheets = [member.sheet for member in self.members]
        carriers = [carrier(fight, who) for who in fight.combatants]
        places = build_mission(
            fight,
            self.mission,
            sheets,
            carriers,
            self.reader.ability_reader(),
            self.party_skills,
            self.problems,
        )
        for who, sheet in zip(fight.combatants, sheets, strict=True):
            accept_names(who, self.problems)
            for condition in (
                self.reader.ability_reader().conditions_in(sheet.conditions) if sheet.conditions else ()
            ):
                put_under(fight, self.reader.format.rules, who, condition)
        self.problems.check()
        with self.problems.at(self.sheet.place()):
            prepare(fight)
        self.problems.check()
        return Loaded(fight, self.problems.warnings, self.reader.library, self.sheet.distance, places)


def read_encounter(
    document: Document, format: SheetFormat[C, R, E], rules: Mapping[str, str]
) -> Encounter[C, R, E]:
    document.system_among([format.system])
    reader = Reader(format)
    problems = reader.problems
    if not document.is_encounter and document.root.get("name"):
        problems.add(document.root.place, "This is a character, not an encounter. It has no `combatants`.")
        problems.check()
    sheet = format.encounter.read(document.root, problems)
    reader.add_content(sheet.content, document)
    reader.add_rulings(sheet.rulings)
    if rules:
        reader.add_rulings(rules_as_fields(rules))
    combatants = list(_combatants(sheet, document, reader))
    if not combatants and not problems.errors:
        problems.add(sheet.place("combatants"), "There are no combatants. List some under `combatants:`.")
    combatants = with_sides(combatants, sheet, problems)
    for combatant in reversed(combatants):
        reader.keep_side(combatant)
    sides = list(dict.fromkeys(combatant.side for combatant in combatants))
    others = (key.text for key, _ in document.root.pairs if not MissionSheet.field_called(key.text))
    mission = MissionSheet.read(document.root.without(*others), problems)
    combatants = with_additions(combatants, mission.events, reader)
    members = list(_members(combatants, sides, sheet.distance))
    _check_names(members, problems)
    _check_what_players_see(members, problems)
    terrain = build_map(MapSheet.read(sheet.map, problems), document, problems)
    add_portraits(terrain, reader.portraits)
    members = fitted(members, terrain)
    _check_places(members, terrain, problems)
    return Encounter(sheet, sides, members, reader, terrain, mission, document.party_skills)


def _combatants(sheet: E, document: Document, reader: Reader[C, R, E]) -> Iterator[C]:
    total = abilities = 0
    written = list(islice(_written(sheet, document, reader), MOST_COMBATANTS + 1))
    if len(written) > MOST_COMBATANTS:
        reader.problems.add(written[-1].place, _TOO_MANY)
        return
    for node in written:
        if not isinstance(node, Fields):
            reader.problems.add(node.place, "A combatant needs fields, like `{name: Guard, side: patrol}`.")
            continue
        combatant = reader.combatant(node, document)
        # A name that was written but could not be read has been reported already.
        reported = reader.problems.errors and any(map(combatant.given, ("name", "template", "file")))
        if not combatant.name and not reported:
            reader.problems.add(node.place, "This combatant needs a `name`.")
        total += combatant.count
        if total > MOST_COMBATANTS:
            reader.problems.add(node.place, _TOO_MANY)
            return
        abilities += combatant.count * len(combatant.abilities)
        check_total(abilities, node.place, reader.problems)  # without the wait, if it is plain already
        yield combatant


def _written(sheet: E, document: Document, reader: Reader[C, R, E]) -> Iterator[Node]:
    yield from entries(sheet.combatants)
    yield from roster_rows(sheet.roster, document, reader)


def roster_rows(roster: Node | None, document: Document, reader: Reader[C, R, E]) -> Iterator[Node]:
    for name in each(roster):
        rows: Sequence[Fields] = ()
        with reader.problems.at(name.place):
            reader.count_file()
            path = document.path_to(text_of(name))
            rows = read_roster(path, reader.format.combatant, reader.format.weapon, reader.problems)
        yield from (_with_files_beside(row, text_of(name), document) for row in rows)


def _with_files_beside(row: Fields, roster: str, document: Document) -> Fields:
    """A file that a roster names may be beside the roster, and not beside the encounter."""

    def found(key: str, node: Node) -> Node:
        if key in ("file", "portrait") and isinstance(node, Text):
            beside = (PurePath(roster).parent / node.text.strip()).as_posix()
            with suppress(BadInput, OSError):
                return Text(beside, node.place) if document.path_to(beside).is_file() else node
        return node

    return Fields(tuple((key, found(key.text, node)) for key, node in row.pairs), row.place)


def _members(combatants: list[C], sides: list[str], distance: float) -> Iterator[Member[C]]:
    index = 0
    lined_up: Counter[int] = Counter()
    for sheet in combatants:
        side = sides.index(sheet.side)
        for copy in range(sheet.count):
            if sheet.at:
                x, y = sheet.at[given := min(copy, len(sheet.at) - 1)]
                y += (copy - given) * SPACING
            else:
                x, y = in_line(side, len(sides), lined_up[side], distance)
                lined_up[side] += sheet.stands_in_line
            yield Member(sheet, index, copy + 1 if sheet.count > 1 else 0, side, x, y)
            index += 1


def fitted(members: Sequence[Member[C]], terrain: Map) -> list[Member[C]]:
    """Copies beyond the last point of their `at` stay on its side of the walls."""
    placed: list[Member[C]] = []
    for member in members:
        if not terrain.is_open_ground and 0 < len(member.sheet.at) < member.number:
            x, y = next_to(terrain, placed[1 - member.number :])
            member = replace(member, x=x, y=y)
        placed.append(member)
    return placed


def _check_places(members: Sequence[Member[C]], terrain: Map, problems: Problems) -> None:
    """One warning for each entry, however many copies it has."""
    for _, copies in groupby(members, lambda member: id(member.sheet)):
        placed = (member for member in copies if member.sheet.given("at") or member.sheet.stands_in_line)
        if astray := [(member, fault) for member in placed if (fault := misplacement(terrain, member))]:
            (member, fault), *others = astray
            start = "" if member.sheet.given("at") else "With no `at`, "
            more = f" Check {listed([other.name for other, _ in others], 'and')} too." if others else ""
            problems.warn(member.sheet.place("at"), f"{start}{member.name} stands {fault}.{more}")


def _check_names(members: Sequence[Member[C]], problems: Problems) -> None:
    first: dict[str, Member[C]] = {}
    for member in members:
        other = first.setdefault(squeeze(member.name), member)
        if member.sheet.name and other is not member:
            line = f", on line {other.sheet.place().line}" if other.sheet.place().line else ""
            message = f"Another combatant has this name{line}. Rename one, or use `count` for copies."
            problems.add(member.sheet.place("name" if member.sheet.by_user("name") else ""), message)
        if len(member.name) > LONGEST_NAME:
            problems.add(member.sheet.place("name"), "The name is too long to be numbered. Shorten it.")


def _check_what_players_see(members: Sequence[Member[C]], problems: Problems) -> None:
    """They must be able to tell everyone apart, and to count nobody whom they cannot see."""
    known = {squeeze(member.name): member for member in members}
    highest: Counter[str] = Counter()
    for member in members:
        if member.alias and (other := known.setdefault(squeeze(member.alias), member)) is not member:
            message = f"'{member.alias}' already means {other.name}. Number them, or choose another alias."
            problems.add(member.sheet.place("alias"), message)
        if not (member.sheet.hidden or member.sheet.arrives):
            stem, number = split_number(member.alias or member.name)
            highest[squeeze(stem)] = max(highest[squeeze(stem)], number)
    for member in members:
        stem, number = split_number(member.alias or member.name)
        field, whom = ("hidden", "the hidden") if member.sheet.hidden else ("arrives", "the latecomers")
        if getattr(member.sheet, field) and 0 < number < highest[squeeze(stem)]:
            message = f"The players will see that {stem} {number} is missing. Give {whom} the last numbers."
            problems.warn(member.sheet.place(field), message)
