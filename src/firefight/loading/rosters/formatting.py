"""What decides how a workbook's sheets look, which calamine does not give: merges, hiding and number formats.

The XML is scanned as a stream, and no range is laid out, because a tiny file can describe a vast sheet.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from xml.parsers import expat

Attributes = dict[str, str]

_BUILT_IN_FORMATS = {"1": "0", "3": "#,##0", "9": "0%", "10": "0.00%"}
_YES = ("1", "true")


@dataclass
class Formatting:
    """Rows and columns count from 1."""

    height: int = 0  # as far as the furthest filled cell
    width: int = 0
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    merges: list[tuple[range, range]] = field(default_factory=list)
    formats: list[tuple[range, range, str]] = field(default_factory=list)  # in Excel's codes, such as 0%

    def reach(self, rows: range, columns: range) -> None:
        self.height, self.width = max(self.height, rows.stop - 1), max(self.width, columns.stop - 1)


def xlsx_formatting(parts: Mapping[str, bytes]) -> dict[str, Formatting]:
    """By the title of each sheet."""

    def elements(file: str) -> list[tuple[str, Attributes]]:
        found: list[tuple[str, Attributes]] = []
        for name in parts:
            if name.lower().endswith(file):
                _scan(parts[name], lambda tag, attributes: found.append((tag, attributes)))
        return found

    formats = _number_formats(elements("/styles.xml"))
    sheets = {
        _file_name(name): _XlsxSheet(part, formats).formatting
        for name, part in parts.items()
        if b"sheetData" in part
    }
    files = {link.get("Id"): _file_name(link.get("Target", "")) for _, link in elements("/workbook.xml.rels")}
    by_title: dict[str, Formatting] = {}
    for sheet in (attributes for tag, attributes in elements("/workbook.xml") if tag == "sheet"):
        _add_sheet(by_title, sheet["name"], sheets.get(files.get(sheet.get("id"), ""), Formatting()))
    return by_title


def _add_sheet(by_title: dict[str, Formatting], title: str, sheet: Formatting) -> None:
    if title in by_title:
        raise ValueError("two sheets have one title")
    by_title[title] = sheet


def _file_name(path: str) -> str:
    return path.lower().removeprefix("/").removeprefix("xl/")


def _number_formats(styles: list[tuple[str, Attributes]]) -> list[str]:
    """For each style that a cell can name."""
    codes, formats, of_cells = dict(_BUILT_IN_FORMATS), [], False
    for tag, style in styles:
        of_cells = of_cells or tag == "cellXfs"
        if tag == "numFmt" and not of_cells:
            codes[style.get("numFmtId", "")] = style.get("formatCode", "")
        elif tag == "xf" and of_cells:
            formats.append(codes.get(style.get("numFmtId", ""), ""))
    return formats


class _XlsxSheet:
    def __init__(self, xml: bytes, formats: list[str]) -> None:
        self.formatting = Formatting()
        self._formats = formats
        self._row = self._column = self._style = 0
        _scan(xml, self._start)

    def _start(self, tag: str, attributes: Attributes) -> None:
        sheet, hidden = self.formatting, attributes.get("hidden") in _YES
        if tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            sheet.hidden_rows += [_span(self._row)] * hidden
        elif tag == "col" and hidden:
            sheet.hidden_columns.append(range(int(attributes["min"]), int(attributes["max"]) + 1))
        elif tag == "c":
            self._row, self._column = (
                _address(attributes["r"]) if "r" in attributes else (self._row, self._column + 1)
            )
            self._style = int(attributes.get("s") or 0)
        elif tag in ("v", "is", "f"):
            sheet.reach(_span(self._row), _span(self._column))
            if tag == "v" and 0 <= self._style < len(self._formats) and self._formats[self._style]:
                sheet.formats.append((_span(self._row), _span(self._column), self._formats[self._style]))
        elif tag == "mergeCell" and ":" in attributes["ref"]:
            (top, left), (bottom, right) = map(_address, attributes["ref"].split(":"))
            sheet.merges.append((range(top, bottom + 1), range(left, right + 1)))


def _address(reference: str) -> tuple[int, int]:
    letters, row = re.findall(r"([A-Z]+)\$?([0-9]+)", reference.upper()[:30])[0]
    return int(row), sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters)))


class OdsSheets:
    """An ODS cell holds the text that it shows, from which its format is worked out."""

    def __init__(self, xml: bytes) -> None:
        self.by_title: dict[str, Formatting] = {}
        self._sheet = Formatting()
        self._rows = self._columns = self._declared_columns = _span(1, 0)
        self._number_type = ""  # of a cell whose text is still to come
        _scan(xml, self._start, self._text)

    def _start(self, tag: str, attributes: Attributes) -> None:
        sheet, hidden = self._sheet, attributes.get("visibility", "visible") != "visible"
        across = int(attributes.get("number-columns-repeated", 1))
        if tag == "table":
            self._sheet = Formatting()
            _add_sheet(self.by_title, attributes.get("name", ""), self._sheet)
            self._rows = self._declared_columns = _span(1, 0)
        elif tag == "table-column":
            self._declared_columns = _span(self._declared_columns.stop, across)
            sheet.hidden_columns += [self._declared_columns] * hidden
        elif tag == "table-row":
            self._rows = _span(self._rows.stop, int(attributes.get("number-rows-repeated", 1)))
            self._columns = _span(1, 0)
            sheet.hidden_rows += [self._rows] * hidden
        elif tag in ("table-cell", "covered-table-cell"):
            self._columns = _span(self._columns.stop, across)
            self._number_type = attributes.get("value-type", "") if "value" in attributes else ""
            tall, wide = (int(attributes.get(f"number-{what}-spanned", 1)) for what in ("rows", "columns"))
            if tall * wide > 1:
                sheet.merges.append((_span(self._rows.start, tall), _span(self._columns.start, wide)))
        elif tag == "annotation":
            self._number_type = ""
        if tag == "p" or "value-type" in attributes:
            sheet.reach(self._rows, self._columns)

    def _text(self, shown: str) -> None:
        if self._number_type and (shown := shown.strip()):
            whole = re.fullmatch(r"[+-]?([0-9]+)\s?%?", shown)
            code = "+" * shown.startswith("+") + ("0" * len(whole[1]) if whole else "0.0")
            self._sheet.formats.append((self._rows, self._columns, code + "%" * shown.endswith("%")))
            self._number_type = ""


def _span(first: int, count: int = 1) -> range:
    if count < 0:
        raise ValueError("a negative count of cells")
    return range(first, first + count)


def _scan(
    xml: bytes, start: Callable[[str, Attributes], None], text: Callable[[str], None] | None = None
) -> None:
    """Names are given without their prefixes, which differ from one program to the next."""

    def on_start(tag: str, attributes: Attributes) -> None:
        start(tag.rpartition(":")[2], {name.rpartition(":")[2]: value for name, value in attributes.items()})

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.CharacterDataHandler = on_start, text
    parser.Parse(xml, True)
