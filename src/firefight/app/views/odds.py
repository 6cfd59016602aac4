"""Exact odds as JSON, and as lines of text."""

from collections.abc import Mapping
from fractions import Fraction

from firefight.core.chances import percent
from firefight.core.lines import Sum
from firefight.core.state import Fight
from firefight.core.view import Chance, Odds
from firefight.core.viewer import Viewer, terms_text

BAR_WIDTH = 30


def odds_report(odds: Odds, fight: Fight) -> Mapping[str, object]:
    return {
        "title": Viewer(fight).words(odds.title),
        "outcomes": {name: str(chance) for name, chance in odds.outcomes.items() if chance},
        "words": {name: odds.word_for(name) for name, chance in odds.outcomes.items() if chance},
        "headline": {"chance": str(odds.success), "words": odds.goal},
        "modifiers": [
            {
                "who": fight.combatants[made.who].name,
                "label": made.against or _purpose(made) or "total",
                "value": made.value,
                "terms": [
                    {"label": term.label, "value": term.value}
                    for term in made.terms
                    if not (term.sides or term.sometimes)
                ],
                "text": _explained(made, fight),
            }
            for made in odds.sums
        ],
        "notes": odds.notes,
        "expected": {name: str(mean) for name, mean in odds.expected.items()},
        "alternatives": [
            {key: str(cell) if isinstance(cell, Fraction) else cell for key, cell in row.items()}
            for row in odds.alternatives
        ],
    }


def odds_lines(odds: Odds, fight: Fight) -> list[str]:
    lines = [Viewer(fight).words(odds.title), *(f"  {_explained(made, fight)}" for made in odds.sums), ""]
    possible = {odds.word_for(name): chance for name, chance in odds.outcomes.items() if chance}
    width = max(map(len, possible))
    for name, chance in possible.items():
        bar = ("\N{FULL BLOCK}" * round(chance * BAR_WIDTH) or "\N{LEFT ONE EIGHTH BLOCK}").ljust(BAR_WIDTH)
        lines.append(f"  {name:<{width}} {percent(chance):>6} {bar} {chance}")
    lines += [f"  Expected {name}: {float(mean):.2f}" for name, mean in odds.expected.items()]
    if odds.alternatives:
        table = alternatives_table(odds)
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        lines += ["", *("  " + "  ".join(map(str.rjust, row, widths)) for row in table)]
    return [*lines, *odds.notes]


def alternatives_table(odds: Odds) -> list[list[str]]:
    """The headings, then the rows."""

    def shown(cell: str | int | Fraction) -> str:
        if isinstance(cell, Fraction):
            return percent(cell) if isinstance(cell, Chance) else f"{float(cell):.2f}"
        return str(cell)

    headings = [key.replace("_", " ") for key in odds.alternatives[0]]
    return [headings, *(list(map(shown, row.values())) for row in odds.alternatives)]


def _purpose(made: Sum) -> str:
    return next((term.label for term in made.terms if term.sides), "")


def _explained(made: Sum, fight: Fight) -> str:
    always = [term for term in made.terms if not term.sometimes]
    terms = terms_text(sorted(always, key=lambda term: term.label != "base"))
    extras = ", ".join(f"{term.value:+} {term.label}" for term in made.terms if term.sometimes and term.value)
    extras = f"; sometimes {extras}" if extras else ""
    if purpose := _purpose(made):
        return f"{fight.combatants[made.who].name}'s {made.against or purpose}: {terms}{extras}"
    obvious = terms in ("", f"{made.value} base")
    return f"{made.against or 'total'} {made.value}" + ("" if obvious else f": {terms}") + extras
