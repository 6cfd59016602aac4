"""The cells of a CSV, TSV, XLSX or ODS file, as text."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from firefight.core.limits import LARGEST_SPREADSHEET, MOST_CELLS, MOST_COLUMNS
from firefight.loading.problems import Place, bad_file
from firefight.loading.text_files import decode, read_bytes
from firefight.loading.workbooks import TOO_MANY_CELLS, is_workbook, read_workbook

Row = tuple[int, list[str]]  # its line in the file, or its number in the sheet, and its cells

_DELIMITERS = ",;\t|"


@dataclass(frozen=True)
class Grid:
    title: str  # the sheet's, in a workbook
    rows: list[Row]
    decimal_commas: bool = False


def read_grids(path: Path, is_heading: Callable[[str], bool]) -> list[Grid]:
    """Each sheet in the file. The headings that are looked for tell which delimiter a text file uses."""
    place = Place(str(path))
    data = read_bytes(path, LARGEST_SPREADSHEET)
    if is_workbook(data):
        grids = [Grid(title, list(enumerate(rows, 1))) for title, rows in read_workbook(data, place).items()]
    else:
        grids = [_delimited(decode(data, place.file), place, is_heading)]
    for line, cells in (row for grid in grids for row in grid.rows):
        if any(cells[MOST_COLUMNS:]):
            raise bad_file(place.at(line), f"A roster has at most {MOST_COLUMNS} columns.")
        del cells[MOST_COLUMNS:]
    return grids


def _delimited(text: str, place: Place, is_heading: Callable[[str], bool]) -> Grid:
    def headings(delimiter: str) -> int:
        lines = text[:20_000].split("\n")[:50]
        return max(sum(is_heading(cell.strip(' "')) for cell in line.split(delimiter)) for line in lines)

    delimiter = max(_DELIMITERS, key=headings)
    if text.count(delimiter) + text.count("\n") > MOST_CELLS:
        raise bad_file(place, TOO_MANY_CELLS)
    # Spaces after a closing quote are harmless, but the strict reader would refuse them.
    text = re.sub(rf'(?m)(?<=[^"{re.escape(delimiter)} ]") +(?={re.escape(delimiter)}|$)', "", text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    line = 1
    try:
        for cells in reader:
            if not (line == 1 and "".join(cells).lower().startswith("sep=")):
                rows.append((line, [cell.strip() for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise bad_file(place.at(line), f"This row cannot be read: {error}. Check its quotes.") from None
    return Grid("", rows, decimal_commas=delimiter == ";")
