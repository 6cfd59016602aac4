"""A roster's rows as combatants' fields."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from firefight.core.limits import MOST_COMBATANTS, MOST_WEAPONS
from firefight.core.names import fold
from firefight.core.quantities import plain_signs
from firefight.loading.field_types import parts_of
from firefight.loading.nodes import Fields, Items, Node, Text
from firefight.loading.problems import Place, Problems, bad_file
from firefight.loading.rosters.cells import Cell, Row, cell_at
from firefight.loading.rosters.headings import NAME, Column, Headings
from firefight.loading.rosters.layout import find_roster
from firefight.loading.sheets import CombatantSheet, WeaponSheet

Written = dict[Column, Cell]  # the cells of a row that say something

_TEXT_FIELDS = ("name", "alias", "side", "notes", "template", "file")
_EMPTY_CELL = re.compile("[-\N{EN DASH}\N{EM DASH}]+|n/a", re.IGNORECASE)
_MONTH = r"(jan|feb|mar|m\u00e4r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d( .*)?|\d\d?[-. /]+{_MONTH}([- /]\d+)?|{_MONTH}[- ]\d+"
    r"|[0-3]?\d[/.][0-3]?\d[/.](19[3-9]\d|20(0[1-9]|[1-4]\d))",
    re.IGNORECASE,
)


@dataclass
class _Entry:
    """One combatant, which may run over several rows."""

    line: int
    own: Written = field(default_factory=dict)
    weapons: list[Written] = field(default_factory=list)


def read_roster(
    path: Path, combatant: type[CombatantSheet], weapon: type[WeaponSheet], problems: Problems
) -> list[Fields]:
    return _Roster(path, Headings(combatant, weapon), problems).combatants()


class _Roster:
    def __init__(self, path: Path, headings: Headings, problems: Problems) -> None:
        self._place, self._problems = Place(str(path)), problems
        self._grid, self._header, self._body, _ = find_roster(path, headings, problems)
        if not self._body:
            raise bad_file(
                self._place.at(self._header[0].line), "There are no combatants under the headings."
            )
        self._columns = headings.columns(self._header, self._place, problems)
        self._bonuses = {
            Column(name): bonus
            for name, bonus in headings.combatant.with_a_plus.items()
            if any(cell.text.startswith("+") for cell in self._down(Column(name)))
        }

    def combatants(self) -> list[Fields]:
        self._check_numbering()
        entries: list[_Entry] = []
        above: Row = []
        for row in self._body:
            self._check_width(row)
            if not self._is_passed_over(row):
                written = self._written(row)
                if not (entries and self._goes_on(row, above, written)):
                    entries.append(_Entry(next(cell.line for cell in row if cell.text)))
                    above = []
                self._add(entries[-1], written, above)
                above = row
            if len(entries) > MOST_COMBATANTS:
                raise bad_file(self._place, f"A fight has at most {MOST_COMBATANTS} combatants.")
        return [self._fields(entry) for entry in entries]

    def _down(self, column: Column) -> list[Cell]:
        return [cell_at(row, self._columns[column]) for row in self._body if column in self._columns]

    def _written(self, row: Row) -> Written:
        cells = {column: cell_at(row, position) for column, position in self._columns.items()}
        return {column: cell for column, cell in cells.items() if not _says_nothing(column, cell.text)}

    def _is_passed_over(self, row: Row) -> bool:
        written = self._written(row)
        name = written.get(NAME, Cell())
        here = self._place.at(name.line)
        if sum(map(name.is_merged_with, written.values())) > 1:
            self._problems.warn(
                here, f"'{name.text}' is merged across columns, so it was taken for a caption."
            )
            return True
        if (
            row is self._body[-1]
            and Column("side") not in written
            and fold(name.text) in ("total", "totals", "sum")
        ):
            self._problems.warn(here, "This row of totals was not read.")
            return True
        if (
            name.text
            and not name.merge
            and len(self._columns) > 1
            and sum(bool(cell.text) for cell in row) == 1
        ):
            message = "This row has only a name. If it is a caption and no combatant, delete it."
            self._problems.warn(here.about(name.text), message)
        return False

    def _goes_on(self, row: Row, above: Row, written: Written) -> bool:
        """Under the same merged name, or with nothing but further weapons."""
        position = self._columns.get(NAME, -1)
        same_name = cell_at(row, position).is_merged_with(cell_at(above, position))
        own = [cell for column, cell in self._fresh(written, above).items() if not column.weapon]
        return same_name or (NAME in self._columns and bool(written) and not own)

    def _fresh(self, written: Written, above: Row) -> Written:
        return {
            column: cell
            for column, cell in written.items()
            if not cell.is_merged_with(cell_at(above, self._columns[column]))
        }

    def _add(self, entry: _Entry, written: Written, above: Row) -> None:
        fresh = self._fresh(written, above)
        for column, cell in fresh.items():
            if not column.weapon and entry.own.setdefault(column, cell).text != cell.text:
                message = (
                    "One name covers rows that differ here. Give each row its own name, or merge these too."
                )
                self._problems.add(self._place_of(column, cell, entry), message)
        for weapon in dict.fromkeys(column.weapon for column in fresh if column.weapon):
            if len(entry.weapons) <= MOST_WEAPONS:  # one more than that is enough to be refused
                entry.weapons.append(
                    {column: cell for column, cell in written.items() if column.weapon == weapon}
                )

    def _fields(self, entry: _Entry) -> Fields:
        place = self._place.at(entry.line).about(entry.own.get(NAME, Cell()).text)
        own = self._texts({column: cell for column, cell in entry.own.items() if not column.skill}, entry)
        if skills := self._texts({column: cell for column, cell in entry.own.items() if column.skill}, entry):
            own["skills"] = Items((*parts_of(own.get("skills", Text(""))), _fields(skills, place)), place)
        if "x" in own or "y" in own:
            if "at" in own:
                self._problems.add(own["at"].place, "The position is also given by X and Y. Keep one.")
            own["at"] = Items((own.pop("x", Text("0")), own.pop("y", Text("0"))), place.inside("X and Y"))
        if entry.weapons:
            weapons = [one for cells in entry.weapons for one in _weapons(self._texts(cells, entry), place)]
            own["weapons"] = Items(tuple(weapons), place.inside("weapons"))
        return _fields(own, place)

    def _texts(self, cells: Written, entry: _Entry) -> dict[str, Node]:
        texts: dict[str, Node] = {}
        for column, cell in cells.items():
            here = self._place_of(column, cell, entry)
            if column.field not in _TEXT_FIELDS and (doubt := self._doubt(cell.text)):
                self._problems.add(here, doubt)
            elif column in self._bonuses and plain_signs(cell.text).startswith(("-", "0")):
                texts[self._bonuses[column]] = Text(cell.text, here)  # among +3 and +1, so is -1
            else:
                texts[column.field] = Text(cell.text, here)
        return texts

    def _doubt(self, text: str) -> str:
        if self._grid.decimal_commas and re.fullmatch(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}", text):
            return f"The point in '{text}' could mark thousands or decimals. Leave it out."
        if _DATE.fullmatch(text):
            return (
                f"'{text}' is a date, which a spreadsheet makes of an entry such as 3/1. "
                "Type it again after an apostrophe, as '3/1, or as 3; 1."
            )
        return ""

    def _place_of(self, column: Column, cell: Cell, entry: _Entry) -> Place:
        heading = self._header[self._columns[column]]
        return self._place.at(cell.line).about(entry.own.get(NAME, Cell()).text).inside(heading.text)

    def _check_numbering(self) -> None:
        heading = cell_at(self._header, self._columns.get(Column("count"), -1))
        counts = [cell.text for cell in self._down(Column("count")) if cell.text]
        if (
            fold(heading.text) == "number"
            and len(counts) > 1
            and counts == [str(n + 1) for n in range(len(counts))]
        ):
            message = "This could count copies or number the rows. Head it Count for copies, or else #."
            self._problems.add(self._place.at(heading.line).inside("Number"), message)

    def _check_width(self, row: Row) -> None:
        for position, cell in enumerate(row):
            if not cell.text or cell.is_merged_with(cell_at(row, position - 1)):
                continue
            if position >= len(self._header):
                message = f"'{cell.text}' lies past the last heading. Put quotes around a cell with a comma."
                self._problems.add(self._place.at(cell.line), message)
            elif not self._header[position].text:
                where = f"Row {cell.line}" if self._grid.turned else f"Column {cell.column}"
                self._problems.warn(self._place, f"{where} has no heading, so it was not read.")


def _says_nothing(column: Column, text: str) -> bool:
    """For armor or a list, `none` does say something: it takes away what a template gives."""
    none = fold(text) == "none" and column.field in ("alias", "template", "file")
    return not text or none or bool(_EMPTY_CELL.fullmatch(text))


def _weapons(fields: dict[str, Node], place: Place) -> list[Node]:
    """A cell may list several weapons, and then the columns beside it are those of the first."""
    names = parts_of(fields.get("name", Text("")))
    if not names and len(fields) == 1 and "name" in fields:
        return []
    first, *rest = names or [Text("")]
    return [_fields(fields | {"name": first}, place.inside("weapon")), *rest]


def _fields(fields: dict[str, Node], place: Place) -> Fields:
    return Fields(tuple((Text(name, node.place), node) for name, node in fields.items()), place)
