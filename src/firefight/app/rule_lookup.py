"""Looking a rule up, in the manual, the glossary and the charts that a game works out from its rules."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from firefight.app.games import AnyGame
from firefight.app.manual import FOLDER
from firefight.app.snapshots import Snapshot
from firefight.core.names import fold
from firefight.core.view import Chart

_SHARED_PAGES = ("maps", "missions", "abilities")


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
    """The game's own pages, then the rules that the games share, and then the glossary."""
    found = []
    for name in (game.key, f"{game.key}-switches", *_SHARED_PAGES):
        page = (FOLDER / "reference" / f"{name}.md").read_text("utf-8")
        for section in re.split(r"^#{2,3} ", page, flags=re.MULTILINE)[1:]:
            heading, _, text = section.partition("\n")
            found.append(Passage(game.key, heading, re.sub(r"\[([^]]+)]\([^)]+\)", r"\1", text).strip()))
    return [*(passage for passage in found if passage.text), *_glossary_sections(game)]


def _glossary_sections(game: AnyGame) -> list[Passage]:
    from firefight.app import glossary  # it builds every sheet, which no other command should wait for

    texts = defaultdict(list)
    for topic in (*glossary.shared_topics(), *glossary.topics_of(game)):
        texts[topic.heading].append(topic.markdown)
    return [Passage(game.key, heading, "\n".join(parts)) for heading, parts in texts.items()]


def mentions(text: str, words: list[str]) -> bool:
    """Each word starts a word of the text."""
    return all(re.search(rf"(?<!\w){re.escape(fold(word))}", fold(text)) for word in words)


def look_up(game: AnyGame, words: list[str]) -> list[Passage]:
    """Whole sections whose heading fits, then only the paragraphs and rows that fit from the others."""
    every = sections(game)
    whole = [passage for passage in every if mentions(passage.heading, words)]
    rest = (replace(one, text=_fitting(one.text, words)) for one in every if one not in whole)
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
