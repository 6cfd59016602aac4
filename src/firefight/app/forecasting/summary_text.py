"""A summary as lines of text, for type of a fixed width."""

import sys
from collections.abc import Sequence
from textwrap import wrap

from rich.cells import cell_len

from firefight.app.forecasting.summary_parts import Cell, Grid, Item, Summary


def summary_lines(summary: Summary, room: int) -> list[str]:
    headlines = Grid([], [[Cell(label), cell] for label, cell in summary.headlines.items()])
    parts = [
        [summary.title],
        _laid_out(headlines, sys.maxsize),
        summary.verdict,
        *(_item_lines(number, item, room) for number, item in enumerate(summary.items, 1)),
        *(_laid_out(grid, room) for grid in (*summary.mission, *summary.grids)),
        summary.notes,
    ]
    return [line for part in parts if part for line in ("", *part)][1:]


def _item_lines(number: int, item: Item, room: int) -> list[str]:
    texts = [
        item.title,
        item.figures[:1].upper() + item.figures[1:] + ".",
        item.reason,
        f"Type: {item.command}",
    ]
    first, *rest = (line for text in texts for line in wrap(text, room - 3, break_on_hyphens=False))
    return [f"{number}. {first}", *(f"   {line}" for line in rest)]


def _laid_out(grid: Grid, room: int) -> list[str]:
    """Columns that do not fit go in another table below, after the first column again."""
    columns = []
    for place, cells in enumerate(zip(*grid.rows, strict=True)):
        figures = place >= grid.labels
        texts = _padded([cell.text for cell in cells], right=figures)
        asides = _padded([f" ({cell.aside})" if cell.aside else "" for cell in cells], right=False)
        column = [*grid.headings[place : place + 1], *map(str.__add__, texts, asides)]
        columns.append(_padded(column, right=figures and not any(asides)))
    tables = [columns[:2]]
    for column in columns[2:]:
        if sum(cell_len(one[0]) + 2 for one in (*tables[-1], column)) > room:
            tables.append(columns[:1])
        tables[-1].append(column)
    rows = [row for table in tables for row in ((), *zip(*table, strict=True))]
    return [f"  {'  '.join(row)}".rstrip() for row in rows[1:]]


def _padded(texts: Sequence[str], right: bool) -> list[str]:
    width = max(map(cell_len, texts))
    gaps = (" " * (width - cell_len(text)) for text in texts)
    return [gap + text if right else text + gap for text, gap in zip(texts, gaps, strict=True)]
