"""A sheet of a spreadsheet, whatever kind of file it came from."""

from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from firefight.core.limits import MOST_CELLS

TOO_MANY_CELLS = f"The sheet spans more than {MOST_CELLS:,} cells. Delete whatever lies far from the roster."


class Cell(NamedTuple):
    text: str = ""
    line: int = 0  # in the file, or the number of its row
    column: int = 0  # from 1
    merge: int = 0  # cells that are merged into one share this number, and their text

    def is_merged_with(self, other: "Cell") -> bool:
        return self.merge != 0 and self.merge == other.merge


EMPTY = Cell()
Row = list[Cell]


@dataclass(frozen=True)
class Grid:
    """Only the rows that have something in them."""

    rows: list[Row]
    title: str = ""  # the sheet's, in a workbook
    decimal_commas: bool = False
    hidden: bool = False
    turned: bool = False  # its rows are the file's columns
    unread: list[str] = field(default_factory=list)  # the hidden rows and columns, by name

    def transposed(self) -> "Grid":
        columns = [list(cells) for cells in zip_longest(*self.rows, fillvalue=EMPTY)]
        return replace(self, rows=filled(columns), turned=True)


def filled(rows: list[Row]) -> list[Row]:
    return [row for row in rows if any(cell.text for cell in row)]


def cell_at(row: Row, position: int) -> Cell:
    return row[position] if 0 <= position < len(row) else EMPTY
