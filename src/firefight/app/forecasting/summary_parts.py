"""What a summary is made of. The terminal and the report both lay these out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from firefight.app.forecasting.estimate_text import chance_words, interval_words
from firefight.app.forecasting.result_types import Estimated


class Cell(NamedTuple):
    text: str
    aside: str = ""  # an interval, in smaller print


@dataclass(frozen=True, slots=True)
class Grid:
    headings: list[str]
    rows: list[list[Cell]]
    labels: int = 1  # how many columns, from the left, hold words and not figures


class Item(NamedTuple):
    """One of a numbered list of things to do."""

    title: str
    figures: str
    reason: str
    command: str


@dataclass(frozen=True, slots=True)
class Summary:
    title: str
    verdict: list[str]
    grids: list[Grid]
    notes: list[str]
    headlines: dict[str, Cell] = field(default_factory=dict)
    mission: list[Grid] = field(default_factory=list)  # these come before any chart or other table
    items: list[Item] = field(default_factory=list)  # straight after the verdict


def chance_cell(estimate: Estimated | None) -> Cell:
    return Cell(chance_words(estimate), interval_words(estimate)) if estimate else Cell("")
