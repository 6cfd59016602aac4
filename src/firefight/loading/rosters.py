"""A spreadsheet's rows as combatants' fields."""

import difflib
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from firefight.core.limits import LARGEST_SPREADSHEET, MOST_COLUMNS, MOST_COMBATANTS
from firefight.core.names import fold, listed
from firefight.loading.csv_files import Grid, read_csv
from firefight.loading.field_types import parts_of
from firefight.loading.nodes import Fields, Items, Node, Text
from firefight.loading.problems import Place, Problems, bad_file
from firefight.loading.sheets import CombatantSheet, WeaponSheet
from firefight.loading.text_files import decode, read_bytes
from firefight.loading.workbooks import is_workbook, read_workbook

_MOST_TITLE_ROWS = 50
_TEXT_FIELDS = ("name", "alias", "side", "notes", "template")
_NAME_HEADINGS = ("character", "character name", "combatant")
_EMPTY_CELL = re.compile("[-\N{EN DASH}\N{EM DASH}]+|n/a", re.IGNORECASE)


class Column(NamedTuple):
    field: str
    weapon: int = 0  # which weapon the field is of; 0 for the combatant's own
    skill: bool = False


@dataclass(frozen=True)
class Headings:
    combatant: type[CombatantSheet]
    weapon: type[WeaponSheet]

    def column(self, heading: str) -> Column | None:
        """`Attack`, `Weapon 2` and `Weapon 2 Traits` are of weapons. A unit in brackets is passed over."""
        words = re.sub(r" ?[(\[](m|metres|meters)[)\]]$", "", fold(heading[:100]).rstrip(":*?"))
        if words in ("x", "y"):
            return Column(words)
        own = "name" if words in _NAME_HEADINGS else self.combatant.field_called(words)
        if own and own != "weapons":
            return Column(own)
        if self.combatant.is_skill(words):
            return Column(words, skill=True)
        if skill := re.fullmatch(r"skills?[ :.]+(\D+)", words):
            return Column(skill[1], skill=True)
        match = re.fullmatch(r"(weapons?)? ?([1-9][0-9]?)? ?(\D*?) ?([1-9][0-9]?)?", words)
        if not match or not (match[1] or match[3]):
            return None
        field = self.weapon.field_called(match[3] or "name")
        return Column(field, int(match[2] or match[4] or 1)) if field else None

    def row_in(self, grid: Grid) -> int | None:
        """Which row is the header: the one with the most headings, among those that head a name."""
        scores = {}
        for number, (_, cells) in enumerate(grid.rows[:_MOST_TITLE_ROWS]):
            columns = {self.column(cell) for cell in cells if cell} - {None}
            if columns & {Column("name"), Column("template"), Column("file")}:
                scores[number] = len(columns)
        return max(scores, key=scores.__getitem__, default=None)

    def near(self, heading: str) -> list[str]:
        names = {*self.combatant.field_names(), *self.weapon.field_names(), *self.combatant.skill_names}
        return difflib.get_close_matches(fold(heading[:100]), sorted(map(fold, names)), cutoff=0.8)


def read_roster(
    path: Path, combatant: type[CombatantSheet], weapon: type[WeaponSheet], problems: Problems
) -> list[Fields]:
    headings = Headings(combatant, weapon)
    grids = _grids(path, lambda cell: headings.column(cell) is not None)
    headed = [(grid, top) for grid in grids if (top := headings.row_in(grid)) is not None]
    place = Place(str(path))
    if not headed:
        raise bad_file(place, "No row has the headings of a roster. One column must be headed Name.")
    grid, top = max(
        headed, key=lambda found: sum(map(bool, map(headings.column, found[0].rows[found[1]][1])))
    )
    if others := [f"'{other.title}'" for other in grids if other is not grid and _is_filled(other)]:
        problems.warn(place, f"Only the sheet '{grid.title}' was read, not {listed(others)}.")
    header_line, header = grid.rows[top]
    body = [(line, cells) for line, cells in grid.rows[top + 1 :] if any(cells) and cells != header]
    if not body:
        raise bad_file(place.at(header_line), "There are no combatants under the headings.")
    if len(body) > MOST_COMBATANTS:
        raise bad_file(place, f"A fight has at most {MOST_COMBATANTS} combatants.")
    columns = _columns(header, headings, place.at(header_line), problems)
    if _is_total(body[-1][1], columns):
        problems.warn(place.at(body.pop()[0]), "This row of totals was not read.")
    if _numbers_the_rows(header, [cells for _, cells in body]):
        problems.add(
            place.at(header_line).inside("Number"),
            "This could count copies or number the rows. Head it Count for copies, or else #.",
        )
    for line, cells in body:
        _check_width(cells, header, place.at(line), problems)
    return [_combatant(cells, header, columns, place.at(line), grid, problems) for line, cells in body]


def _grids(path: Path, is_heading: Callable[[str], bool]) -> list[Grid]:
    place = Place(str(path))
    data = read_bytes(path, LARGEST_SPREADSHEET)
    if is_workbook(data):
        grids = [Grid(title, list(enumerate(rows, 1))) for title, rows in read_workbook(data, place).items()]
    else:
        grids = [read_csv(decode(data, place.file), place, is_heading)]
    for line, cells in (row for grid in grids for row in grid.rows):
        if any(cells[MOST_COLUMNS:]):
            raise bad_file(place.at(line), f"A roster has at most {MOST_COLUMNS} columns.")
        del cells[MOST_COLUMNS:]
    return grids


def _is_filled(grid: Grid) -> bool:
    return any(any(cells) for _, cells in grid.rows)


def _filled(cells: list[str], columns: dict[Column, int]) -> dict[Column, str]:
    written = {column: cells[at] for column, at in columns.items() if at < len(cells) and cells[at]}
    return {column: cell for column, cell in written.items() if not _says_nothing(column, cell)}


def _says_nothing(column: Column, cell: str) -> bool:
    """For armor or a list, `none` does say something: it takes away what a template gives."""
    none = fold(cell) == "none" and column.field in ("alias", "template", "file")
    return none or bool(_EMPTY_CELL.fullmatch(cell))


def _is_total(cells: list[str], columns: dict[Column, int]) -> bool:
    filled = _filled(cells, columns)
    return Column("side") not in filled and fold(filled.get(Column("name"), "")) in ("total", "totals", "sum")


def _numbers_the_rows(header: list[str], rows: list[list[str]]) -> bool:
    return len(rows) > 1 and any(
        all(cells[at : at + 1] == [str(number)] for number, cells in enumerate(rows, 1))
        for at, heading in enumerate(header)
        if fold(heading) == "number"
    )


def _columns(header: list[str], headings: Headings, place: Place, problems: Problems) -> dict[Column, int]:
    columns: dict[Column, int] = {}
    for position, heading in enumerate(header):
        column = headings.column(heading)
        if column in columns:
            problems.add(place.inside(heading), f"Two columns give '{column.field}'. Keep one.")
        elif column:
            columns[column] = position
        elif near := headings.near(heading):
            problems.add(
                place.inside(heading), f"There is no field '{heading}'. Did you mean {listed(near)}?"
            )
        elif heading:
            problems.warn(place, f"The column '{heading}' is not a field, so it was not read.")
    if Column("notes") in columns:
        heading = header[columns[Column("notes")]]
        problems.warn(place, f"The column '{heading}' is kept as the GM's notes, and changes no numbers.")
    return columns


def _check_width(cells: list[str], header: list[str], place: Place, problems: Problems) -> None:
    for position, cell in enumerate(cells):
        if cell and position >= len(header):
            problems.add(
                place, f"'{cell}' lies past the last heading. Put quotes around a cell with a comma."
            )
        elif cell and not header[position]:
            problems.warn(Place(place.file), f"Column {position + 1} has no heading, so it was not read.")


def _combatant(
    cells: list[str],
    header: list[str],
    columns: dict[Column, int],
    place: Place,
    grid: Grid,
    problems: Problems,
) -> Fields:
    written = _filled(cells, columns)
    place = place.about(written.get(Column("name"), ""))
    if len(columns) > 1 and sum(map(bool, cells)) == 1 and Column("name") in written:
        problems.warn(place, "This row has only a name. If it is a caption and no combatant, delete it.")
    owners: dict[int, dict[str, Node]] = {0: {}}
    skills: dict[str, Node] = {}
    for column, cell in written.items():
        here = place.inside(header[columns[column]])
        grouped = grid.decimal_commas and re.fullmatch(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}", cell)
        if grouped and column.field not in _TEXT_FIELDS:
            problems.add(here, f"The point in '{cell}' could mark thousands or decimals. Leave it out.")
        (skills if column.skill else owners.setdefault(column.weapon, {}))[column.field] = Text(cell, here)
    own = owners.pop(0)
    if skills:
        own["skills"] = Items((*parts_of(own.get("skills", Text(""))), _fields(skills, place)), place)
    if "x" in own or "y" in own:
        if "at" in own:
            problems.add(own["at"].place, "The position is also given by X and Y. Keep one.")
        own["at"] = Items((own.pop("x", Text("0")), own.pop("y", Text("0"))), place.inside("X and Y"))
    if owners:
        weapons = [weapon for _, fields in sorted(owners.items()) for weapon in _weapons(fields, place)]
        own["weapons"] = Items(tuple(weapons), place.inside("weapons"))
    return _fields(own, place)


def _weapons(fields: dict[str, Node], place: Place) -> list[Node]:
    """A cell may list several weapons, and then the columns beside it are those of the first."""
    names = parts_of(fields.get("name", Text("")))
    if not names and len(fields) == 1 and "name" in fields:
        return []
    first, *rest = names or [Text("")]
    return [_fields(fields | {"name": first}, place.inside("weapon")), *rest]


def _fields(fields: dict[str, Node], place: Place) -> Fields:
    return Fields(tuple((Text(field, node.place), node) for field, node in fields.items()), place)
