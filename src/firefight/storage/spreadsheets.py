"""The cells of a CSV, TSV, XLSX or ODS file, as text."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from firefight.core.limits import LARGEST_SPREADSHEET, LARGEST_UNPACKED_SPREADSHEET, MOST_CELLS
from firefight.storage.problems import Place, bad_file
from firefight.storage.text_files import decode, read_bytes

Row = tuple[int, list[str]]  # its line in the file, or its number in the sheet, and its cells

_DELIMITERS = ",;\t|"
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_FILLED_XLSX_CELL = re.compile(
    rb"""[<:]c [^<>]{0,200}?\br=["']([A-Za-z]{1,9})(\d{1,12})[^<>]{0,200}(?<!/)>"""
)
_SAVE_AGAIN = "Save it again as XLSX, ODS or CSV."
_TOO_MANY_CELLS = f"The sheet spans more than {MOST_CELLS:,} cells. Delete whatever lies far from the roster."


@dataclass(frozen=True)
class Grid:
    title: str  # the sheet's, in a workbook
    rows: list[Row]
    decimal_commas: bool = False


def read_grids(path: Path, is_heading: Callable[[str], bool]) -> list[Grid]:
    """Each sheet in the file. The headings that are looked for tell which delimiter a text file uses."""
    place = Place(str(path))
    data = read_bytes(path, LARGEST_SPREADSHEET)
    if data.startswith(_OLD_EXCEL):
        raise bad_file(place, f"This is an old Excel file, or one with a password. {_SAVE_AGAIN}")
    if data.startswith(_ZIP):
        return _workbook(data, place)
    return [_delimited(decode(data, place.file), place, is_heading)]


def _delimited(text: str, place: Place, is_heading: Callable[[str], bool]) -> Grid:
    def headings(delimiter: str) -> int:
        lines = text[:20_000].split("\n")[:50]
        return max(sum(is_heading(cell.strip(' "')) for cell in line.split(delimiter)) for line in lines)

    delimiter = max(_DELIMITERS, key=headings)
    if text.count(delimiter) + text.count("\n") > MOST_CELLS:
        raise bad_file(place, _TOO_MANY_CELLS)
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


def _workbook(data: bytes, place: Place) -> list[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_size(data, place)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            (name, book.get_sheet_by_name(name).to_python(skip_empty_area=False)) for name in book.sheet_names
        ]
    except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, ValueError, EOFError, RuntimeError):
        raise bad_file(place, f"This spreadsheet is damaged, or of an unknown kind. {_SAVE_AGAIN}") from None
    return [
        Grid(name, [(number, [_text(cell) for cell in cells]) for number, cells in enumerate(rows, 1)])
        for name, rows in sheets
    ]


def _check_size(data: bytes, place: Place) -> None:
    """A sheet is read into a full rectangle, so one far cell in a tiny file could fill the memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED_SPREADSHEET:
            raise bad_file(place, f"This unpacks to more than {LARGEST_UNPACKED_SPREADSHEET:,} bytes.")
        for member in archive.infolist():
            xml = archive.read(member)
            corners = list(_ods_cells(xml) if member.filename == "content.xml" else _xlsx_cells(xml))
            if corners and max(row for row, _ in corners) * max(column for _, column in corners) > MOST_CELLS:
                raise bad_file(place, _TOO_MANY_CELLS)


def _xlsx_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    for letters, row in _FILLED_XLSX_CELL.findall(xml):
        yield int(row), sum((letter - 64) * 26**power for power, letter in enumerate(letters.upper()[::-1]))


def _ods_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    """The far corner of each run of filled cells. Empty runs pad a sheet to its edge, and cost nothing."""
    row = column = 0
    for tag, attributes in re.findall(
        rb"<table:(table|table-row|(?:covered-)?table-cell)([ /][^<>]*)?>", xml
    ):
        repeat = re.search(rb"""-repeated=["'](\d{1,12})""", attributes)
        times = int(repeat[1]) if repeat else 1
        if tag == b"table":
            row = 0
        elif tag == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"value" in attributes:
                yield row, column


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, float):
        return f"{cell:.9f}".rstrip("0").rstrip(".")
    return str(cell).strip()
