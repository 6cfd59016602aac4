"""The templates, and the little arithmetic that they need. Everything that they are given is escaped."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from fractions import Fraction
from functools import lru_cache
from typing import Any

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from firefight.app.commands.offers import Offer
from firefight.app.commands.page_forms import BOXES
from firefight.app.forecasting.mission_summaries import few_ways
from firefight.app.views.json_types import ShownGauge
from firefight.app.views.mission_text import task_progress, tasks_apart
from firefight.app.views.odds import alternatives_table
from firefight.app.views.text import carried_words, initials, sides_in_order, uses_words
from firefight.core.chances import percent
from firefight.core.limits import LARGEST_UPLOAD
from firefight.core.lines import metres
from firefight.core.quantities import time_words
from firefight.web.terminal_advice import without_terminal_advice

ROOT = ContextVar("root", default="")  # the sub-path of the table that is answering
SIDE_STYLES = 4
_SHADES = 5
_DICE = re.compile(r"(\d*d\d+ \[[^]]*\])")
_CODE = re.compile(r"`([^`]+)`")


def render(template: str, /, **facts: Any) -> str:
    return _TEMPLATES.get_template(template).render(facts)


def _piece(template: str, **facts: Any) -> Markup:
    """A command changes few rows of a page, so one is drawn again only if its facts are new."""
    return _drawn(template, msgspec.json.encode(facts))


@lru_cache(maxsize=2048)
def _drawn(template: str, facts: bytes) -> Markup:
    return Markup(render(template, **msgspec.json.decode(facts)))


def side_numbers(cards: Iterable[Mapping[str, Any]]) -> dict[str, int]:
    """Each side's colour and shape. Only the sides in view count, so that none is seen to be skipped."""
    return {side: place % SIDE_STYLES for place, side in enumerate(sides_in_order(cards))}


def _marked(text: str, pattern: re.Pattern[str], markup: Markup) -> Markup:
    parts = enumerate(pattern.split(text))
    return Markup().join(markup.format(part) if at % 2 else escape(part) for at, part in parts)


def _bands(outcomes: Mapping[str, str], words: Mapping[str, str]) -> list[dict[str, object]]:
    """The outcomes of a hit as the stretches of one bar, worst for the target first."""
    hits = [(name, Fraction(chance)) for name, chance in outcomes.items() if name != "miss"][::-1]
    bands: list[dict[str, object]] = []
    start = Fraction(0)
    for place, (name, chance) in enumerate(hits):
        shade = _SHADES if name == "no_effect" else place * (_SHADES - 1) // max(1, len(hits) - 1)
        bands.append({"name": words[name], "chance": chance, "start": start, "shade": shade})
        start += chance
    return bands


def _stopped_alike(offers: Iterable[Offer]) -> list[Offer]:
    """Attacks with nothing to show but a reason that another has too, which is then given once."""
    stopped = [offer for offer in offers if offer.attack and offer.why_not and not offer.odds]
    reasons = Counter(offer.why_not for offer in stopped)
    return [offer for offer in stopped if reasons[offer.why_not] > 1]


def _sampled(count: int, fights: int) -> str:
    """In whole percents, as a sample is good for no more. Nor can it show that anything is certain."""
    share = count / fights
    return "<1%" if share < 0.005 else ">99%" if share >= 0.995 else f"{share:.0%}"


def _wear(gauge: ShownGauge) -> str:
    if gauge["left"] >= gauge["full"]:
        return "whole"
    return "gone" if gauge["left"] <= 0 else "low" if gauge["left"] * 2 <= gauge["full"] else "worn"


_TEMPLATES = Environment(
    loader=PackageLoader("firefight.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters |= {
    "percent": lambda chance: percent(Fraction(chance)),
    "span": lambda share: f"{max(0.0, min(1.0, float(share))):.2%}",
    "decimal": lambda fraction: f"{float(Fraction(fraction)):.1f}",
    "metres": metres,
    "time_words": time_words,
    "initials": initials,
    "without_terminal_advice": without_terminal_advice,
    "carried_words": carried_words,
    "with_dice": lambda line: _marked(line, _DICE, Markup("<b>{}</b>")),
    "with_code": lambda text: _marked(text, _CODE, Markup("<code>{}</code>")),
    "task_progress": task_progress,
    "tasks_apart": tasks_apart,
    "bands": _bands,
    "stopped_alike": _stopped_alike,
    "wear": _wear,
    "uses_words": uses_words,
    "alternatives_table": alternatives_table,
    "sampled": _sampled,
    "few_ways": few_ways,
    "singular": lambda plural: re.sub("ies$", "y", plural).removesuffix("s"),
    "upper_first": lambda text: text[:1].upper() + text[1:],
    "blank": lambda slot: BOXES[slot].hint if slot in BOXES else slot.lower(),
}
# Unsorted, or a builder would shuffle the file that it saves.
_TEMPLATES.policies["json.dumps_kwargs"] = {"default": msgspec.to_builtins}
_TEMPLATES.globals["piece"] = _piece
_TEMPLATES.globals["root"] = ROOT.get
_TEMPLATES.globals["largest_upload"] = LARGEST_UPLOAD
