"""The cells of an XLSX or ODS file, as they look on the screen."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from itertools import product
from typing import Any
from xml.parsers import expat

from firefight.core.limits import LARGEST_UNPACKED_SPREADSHEET, MOST_CELLS
from firefight.loading.problems import Place, bad_file
from firefight.loading.rosters.cells import TOO_MANY_CELLS, Cell, Grid, filled
from firefight.loading.rosters.formatting import Formatting, OdsSheets, xlsx_formatting
from firefight.loading.spelling import without_curly_quotes

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_SAVE_AGAIN = "Save it again as XLSX, ODS or CSV."
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    expat.ExpatError,
    OSError,
    ValueError,
    EOFError,
    RuntimeError,
    LookupError,
    OverflowError,
)

# Calamine gives these cells as empty, which would read as 0. Turned into text, they are reported instead.
_FALSE_BLANKS = (
    (re.compile(rb"""(<(?:\w+:)?c [^<>]{0,200}?\bt=)["']e["']"""), rb'\1"str"'),
    (
        re.compile(rb"""<c (r="\w+")(?: s="\d+")?(?: t="n")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>"""),
        rb'<c \1 t="str"><v>=a formula that was never worked out</v></c>',
    ),
    (re.compile(rb' office:string-value=""(?=[^<>]{0,200}value-type="error")'), b""),
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes, place: Place) -> list[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    if data.startswith(_OLD_EXCEL):
        raise bad_file(place, f"This is an old Excel file, or one with a password. {_SAVE_AGAIN}")
    try:
        parts = _unpacked(data, place)
        formatting = (
            OdsSheets(parts["content.xml"]).by_title if "content.xml" in parts else xlsx_formatting(parts)
        )
        if sum(sheet.height * sheet.width for sheet in formatting.values()) > MOST_CELLS:
            raise bad_file(place, TOO_MANY_CELLS)
        book = CalamineWorkbook.from_filelike(_repacked(parts))
        return [
            _grid(
                book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False),
                formatting[sheet.name],
                sheet.name,
                hidden=sheet.visible != SheetVisibleEnum.Visible,
            )
            for sheet in book.sheets_metadata
            if formatting[sheet.name].height
        ]
    except BaseException as error:
        # A panic in calamine's Rust has no class that can be imported.
        if not isinstance(error, (CalamineError, *_DAMAGE)) and type(error).__name__ != "PanicException":
            raise
        raise bad_file(place, f"This spreadsheet is damaged, or of an unknown kind. {_SAVE_AGAIN}") from None


def _unpacked(data: bytes, place: Place) -> dict[str, bytes]:
    parts = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED_SPREADSHEET:
            raise bad_file(place, f"This unpacks to more than {LARGEST_UNPACKED_SPREADSHEET:,} bytes.")
        for name in dict.fromkeys(archive.namelist()):
            if not name.endswith(".bin"):
                with archive.open(name) as member:
                    parts[name] = member.read(LARGEST_UNPACKED_SPREADSHEET)
    return parts


def _repacked(parts: dict[str, bytes]) -> io.BytesIO:
    repacked = io.BytesIO()
    with zipfile.ZipFile(repacked, "w") as archive:
        for name, part in parts.items():
            for blank, text in _FALSE_BLANKS:
                part = blank.sub(text, part)
            archive.writestr(name, part)
    repacked.seek(0)
    return repacked


def _grid(values: list[list[Any]], formatting: Formatting, title: str, hidden: bool) -> Grid:
    height, width = len(values), max(map(len, values), default=0)
    cells = {
        (line, column): Cell(_shown(value), line, column)
        for line, row in enumerate(values, 1)
        for column, value in enumerate(row, 1)
    }

    def within(rows: range, columns: range) -> Iterator[tuple[int, int]]:
        return product(_up_to(rows, height), _up_to(columns, width))

    for rows, columns, code in formatting.formats:
        for line, column in within(rows, columns):
            cells[line, column] = Cell(_shown(values[line - 1][column - 1], code), line, column)
    for merge, (rows, columns) in enumerate(formatting.merges, 1):
        for spot in within(rows, columns):
            if cells[spot].merge:
                raise ValueError("merged cells overlap")
            cells[spot] = Cell(cells[rows[0], columns[0]].text, *spot, merge)
    hidden_rows, hidden_columns = (
        _among(formatting.hidden_rows, height),
        _among(formatting.hidden_columns, width),
    )
    shown_columns = [column for column in range(1, width + 1) if column not in hidden_columns]
    shown = [
        [cells[line, column] for column in shown_columns]
        for line in range(1, height + 1)
        if line not in hidden_rows
    ]
    written = [cell for cell in cells.values() if cell.text]
    unread = [f"row {line}" for line in sorted(hidden_rows & {cell.line for cell in written})]
    tops = {
        one.column: one.text for one in reversed(written) if one.column in hidden_columns and not one.merge
    }
    unread += [f"the column '{tops[column]}'" for column in sorted(tops)]
    return Grid(filled(shown), title, hidden=hidden, unread=unread)


def _up_to(span: range, last: int) -> range:
    return range(max(span.start, 1), min(span.stop, last + 1))


def _among(spans: list[range], last: int) -> set[int]:
    numbers: set[int] = set()
    reached = 0
    for span in sorted(spans, key=lambda span: span.start):  # so that no overlap is gone over twice
        numbers.update(_up_to(range(max(span.start, reached), span.stop), last))
        reached = max(reached, span.stop)
    return numbers


def _shown(value: object, code: str = "") -> str:
    """With its format's percent sign, plus sign and rounding to a whole number, which change its meaning."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, int | float):
        return without_curly_quotes(str(value).strip())
    positive = re.sub(r"\[[^]]*]|[_*].", "", code[:100]).partition(";")[0]
    bare = re.sub(r'"[^"]*"|\\.', "", positive)
    number = Decimal(f"{value:.9f}") * (100 if "%" in bare else 1)
    if whole := re.fullmatch(r"[+ ]*[#,]*(0+) ?%? *", bare):
        text = f"{number.to_integral_value(ROUND_HALF_UP) + 0:0{len(whole[1])}f}"
    else:
        text = f"{number.normalize():f}"
    return "+" * (number >= 0 and positive.lstrip('"\\').startswith("+")) + text + "%" * ("%" in bare)
