"""Looking a rule up, in the manual and in the charts that a game works out from its rules."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from firefight.app.games import AnyGame
from firefight.app.manual import FOLDER
from firefight.app.snapshots import Snapshot
from firefight.core.names import fold
from firefight.core.view import Chart


@dataclass(frozen=True, slots=True)
class Passage:
    system: str
    heading: str
    text: str  # Markdown


def blank_snapshot(game: AnyGame, rules: Mapping[str, str]) -> Snapshot:
    fight = game.fight_type()
    if rules:
        fight.rulings = game.sheets.with_rulings(fight.rulings, rules)
    return Snapshot(game, fight)


def sections(game: AnyGame) -> list[Passage]:
    found = []
    for page in sorted(
        FOLDER.glob(f"reference/{game.key}*.md"), key=lambda page: (len(page.stem), page.stem)
    ):
        for section in re.split(r"^#{2,3} ", page.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            heading, _, text = section.partition("\n")
            found.append(Passage(game.key, heading, re.sub(r"\[([^]]+)]\([^)]+\)", r"\1", text).strip()))
    return [passage for passage in found if passage.text]


def mentions(text: str, words: list[str]) -> bool:
    """Each word starts a word of the text."""
    return all(re.search(rf"(?<!\w){re.escape(fold(word))}", fold(text)) for word in words)


def look_up(game: AnyGame, words: list[str]) -> list[Passage]:
    """Whole sections whose heading fits, then only the paragraphs and rows that fit from the others."""
    whole = [passage for passage in sections(game) if mentions(passage.heading, words)]
    rest = (
        Passage(one.system, one.heading, _fitting(one.text, words))
        for one in sections(game)
        if one not in whole
    )
    return [*whole, *(passage for passage in rest if passage.text)]


def charts_about(snapshot: Snapshot, words: list[str]) -> list[Chart]:
    """Whole charts whose title or note fits, and from the others only the rows that fit."""
    found = []
    for chart in snapshot.game.charts(snapshot.fight):
        rows = [row for row in chart.rows if mentions(" ".join(row), words)]
        if mentions(chart.title, words) or (not rows and mentions(chart.note, words)):
            found.append(chart)
        elif rows:
            found.append(replace(chart, rows=rows))
    return found


def _fitting(text: str, words: list[str]) -> str:
    kept = []
    for block in text.split("\n\n"):
        if re.match(r".*\n\|?---", block):
            lines = block.splitlines()
            rows = [row for row in lines[2:] if mentions(row, words)]
            kept.append("\n".join([*lines[:2], *rows]) if rows else "")
        else:
            items = re.split(r"\n(?=- |\d+\. )", block)
            kept.append("\n".join(item for item in items if mentions(item, words)))
    return "\n\n".join(filter(None, kept))
