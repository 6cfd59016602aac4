"""The cells of a CSV or TSV file, as text."""

import csv
import io
import re
from collections.abc import Callable

from firefight.core.limits import MOST_CELLS
from firefight.loading.problems import Place, bad_file
from firefight.loading.rosters.cells import TOO_MANY_CELLS, Cell, Grid, Row, filled
from firefight.loading.spelling import without_curly_quotes

_DELIMITERS = ",;\t|"


def read_csv(text: str, place: Place, is_heading: Callable[[str], bool]) -> Grid:
    """The headings that are looked for tell which delimiter the file uses."""

    def headings(delimiter: str) -> int:
        lines = text[:20_000].split("\n")[:50]
        return max(
            sum(is_heading(cell.strip(' "\u201c\u201d')) for cell in line.split(delimiter)) for line in lines
        )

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
                rows.append(
                    [Cell(without_curly_quotes(cell.strip()), line, at) for at, cell in enumerate(cells, 1)]
                )
            line = reader.line_num + 1
    except csv.Error as error:
        raise bad_file(place.at(line), f"This row cannot be read: {error}. Check its quotes.") from None
    return Grid(filled(rows), decimal_commas=delimiter == ";")
