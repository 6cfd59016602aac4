"""XLSX and ODS files. They are measured first, because a tiny one can describe a vast sheet."""

import io
import re
import zipfile
import zlib
from xml.parsers import expat

from firefight.core.limits import LARGEST_UNPACKED_SPREADSHEET, MOST_CELLS
from firefight.loading.problems import Place, bad_file

TOO_MANY_CELLS = f"The sheet spans more than {MOST_CELLS:,} cells. Delete whatever lies far from the roster."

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


def read_workbook(data: bytes, place: Place) -> dict[str, list[list[str]]]:
    """The rows of each sheet, by its title."""
    from python_calamine import CalamineError, CalamineWorkbook

    if data.startswith(_OLD_EXCEL):
        raise bad_file(place, f"This is an old Excel file, or one with a password. {_SAVE_AGAIN}")
    try:
        book = CalamineWorkbook.from_filelike(_checked(data, place))
        sheets = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names
        }
    except BaseException as error:
        # A panic in calamine's Rust has no class that can be imported.
        if not isinstance(error, (CalamineError, *_DAMAGE)) and type(error).__name__ != "PanicException":
            raise
        raise bad_file(place, f"This spreadsheet is damaged, or of an unknown kind. {_SAVE_AGAIN}") from None
    return {name: [[_text(cell) for cell in cells] for cells in rows] for name, rows in sheets.items()}


def _checked(data: bytes, place: Place) -> io.BytesIO:
    repacked = io.BytesIO()
    cells = 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(repacked, "w") as copy:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED_SPREADSHEET:
            raise bad_file(place, f"This unpacks to more than {LARGEST_UNPACKED_SPREADSHEET:,} bytes.")
        for name in dict.fromkeys(archive.namelist()):
            with archive.open(name) as member:
                part = member.read(LARGEST_UNPACKED_SPREADSHEET)
            if b"sheetData" in part or name == "content.xml":
                cells += _Extent(part).cells
                if cells > MOST_CELLS:
                    raise bad_file(place, TOO_MANY_CELLS)
                for blank, text in _FALSE_BLANKS:
                    part = blank.sub(text, part)
            if not name.endswith(".bin"):
                copy.writestr(name, part)
    repacked.seek(0)
    return repacked


class _Extent:
    """How many cells the sheets span, from their first cell to their furthest filled one."""

    def __init__(self, xml: bytes) -> None:
        self._earlier = self._row = self._column = self._height = self._width = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.Parse(xml, True)

    @property
    def cells(self) -> int:
        return self._earlier + self._height * self._width

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if tag == "table":
            self._earlier, self._row, self._height, self._width = self.cells, 0, 0, 0
        elif tag in ("row", "table-row"):
            step = int(attributes.get("table:number-rows-repeated", 1))
            self._row, self._column = int(attributes.get("r", self._row + step)), 0
        elif tag in ("c", "table-cell", "covered-table-cell"):
            self._column += int(attributes.get("table:number-columns-repeated", 1))
            if cell := re.fullmatch(r"([A-Z]+)([0-9]+)", attributes.get("r", "").upper()[:30]):
                self._row = int(cell[2])
                self._column = sum((ord(letter) - 64) * 26**n for n, letter in enumerate(cell[1][::-1]))
        if tag in ("v", "is", "f", "p") or "office:value-type" in attributes:
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, float):
        return f"{cell:.9f}".rstrip("0").rstrip(".")
    return str(cell).strip()
