"""Finding the roster in a spreadsheet: its sheet, its headings, and which way it runs."""

from pathlib import Path
from typing import NamedTuple

from firefight.core.limits import LARGEST_SPREADSHEET, MOST_COLUMNS
from firefight.core.names import listed
from firefight.loading.problems import Place, Problems, bad_file
from firefight.loading.rosters.cells import Cell, Grid, Row, cell_at
from firefight.loading.rosters.csv_files import read_csv
from firefight.loading.rosters.headings import NAME, Column, Headings
from firefight.loading.rosters.workbooks import is_workbook, read_workbook
from firefight.loading.text_files import decode, read_bytes

_MOST_TITLE_ROWS = 50
_NAMING = {NAME, Column("template"), Column("file")}


class Layout(NamedTuple):
    """With a combatant to a row, even if the sheet has one to a column."""

    grid: Grid
    header: Row
    body: list[Row]
    known: set[Column]

    @property
    def share_known(self) -> float:
        return len(self.known) / len({cell.text for cell in self.header if cell.text})


def find_roster(path: Path, headings: Headings, problems: Problems) -> Layout:
    place = Place(str(path))
    grids = _grids(path, headings)
    found = [layout for grid in grids if (layout := _either_way(grid, headings))]
    if not found:
        raise bad_file(place, "No row has the headings of a roster. One column must be headed Name.")
    best = max(found, key=lambda layout: (not layout.grid.hidden, len(layout.known)))
    if others := [f"'{grid.title}'" for grid in grids if grid.title != best.grid.title and grid.rows]:
        problems.warn(place, f"Only the sheet '{best.grid.title}' was read, not {listed(others)}.")
    if best.grid.unread:
        problems.warn(place, f"What is hidden in the sheet was not read: {listed(best.grid.unread, 'and')}.")
    return best


def _grids(path: Path, headings: Headings) -> list[Grid]:
    place = Place(str(path))
    data = read_bytes(path, LARGEST_SPREADSHEET)
    if is_workbook(data):
        grids = read_workbook(data, place)
    else:
        grids = [read_csv(decode(data, place.file), place, lambda text: bool(headings.column(text)))]
    for row in (row for grid in grids for row in grid.rows):
        if any(cell.text and not cell.merge for cell in row[MOST_COLUMNS:]):
            raise bad_file(place.at(row[0].line), f"A roster has at most {MOST_COLUMNS} columns.")
        del row[MOST_COLUMNS:]
    return grids


def _either_way(grid: Grid, headings: Headings) -> Layout | None:
    upright = _layout(grid, headings)
    turned = _layout(grid.transposed(), headings) if len(grid.rows) <= MOST_COLUMNS else None
    if not (upright and turned):
        return upright or turned
    # Names such as Will and Pilot are headings too, so a column of them is not enough.
    convincing = (
        len(turned.known) > max(2, len(upright.known)) or Column("side") in turned.known - upright.known
    )
    return turned if convincing and turned.share_known > upright.share_known else upright


def _layout(grid: Grid, headings: Headings) -> Layout | None:
    """The header is the row with the most headings, among those that head a name."""
    found = []
    for number, row in enumerate(grid.rows[:_MOST_TITLE_ROWS]):
        header = _under_groups(row, grid.rows[number - 1] if number else [], headings)
        columns = [headings.column(cell.text) if cell.text else None for cell in header]
        known = set(filter(None, columns))
        corner = next((position for position, cell in enumerate(header) if cell.text), 0) - 1
        if (
            not known & _NAMING and len(known) > 1 and corner >= 0
        ):  # the corner of a table is often left empty
            header[corner] = header[corner]._replace(text="Name")
            known.add(NAME)
        if known & _NAMING:
            found.append((number, header, known))
    if not found:
        return None
    top, header, known = max(found, key=lambda one: len(one[2]))
    texts = [cell.text for cell in grid.rows[top]]
    return Layout(
        grid, header, [row for row in grid.rows[top + 1 :] if [cell.text for cell in row] != texts], known
    )


def _under_groups(row: Row, above: Row, headings: Headings) -> Row:
    """`Attack` under a merged `Weapon 2` is `Weapon 2 Attack`."""

    def grouped(cell: Cell, group: Cell) -> Cell:
        both = f"{group.text} {cell.text}"
        is_group = group.merge and cell.text and not cell.is_merged_with(group) and headings.column(both)
        return cell._replace(text=both) if is_group else cell

    return [grouped(cell, cell_at(above, position)) for position, cell in enumerate(row)]
