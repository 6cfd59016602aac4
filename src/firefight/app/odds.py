"""Exact odds as JSON, and as lines of text."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from firefight.app.games import AnyGame
from firefight.core.chances import percent
from firefight.core.lines import Sum
from firefight.core.state import Combatant, Fight
from firefight.core.viewer import Viewer, terms_text

BAR_WIDTH = 30


def odds_report(
    game: AnyGame, fight: Fight, attacker: Combatant, target: Combatant, options: Mapping[str, str]
) -> dict[str, Any]:
    odds, viewer = game.odds(fight, attacker, target, options), Viewer(fight)
    return {
        "title": viewer.words(odds.title),
        "outcomes": {name: str(chance) for name, chance in odds.outcomes.items() if chance},
        "modifiers": [_explained(made, viewer) for made in odds.sums],
        "notes": odds.notes,
        "expected": {name: str(mean) for name, mean in odds.expected.items()},
        "alternatives": [{key: _plain(cell) for key, cell in row.items()} for row in odds.alternatives],
    }


def odds_lines(report: Mapping[str, Any]) -> list[str]:
    lines = [report["title"], *(f"  {made['text']}" for made in report["modifiers"]), ""]
    width = max(map(len, report["outcomes"]))
    for name, fraction in report["outcomes"].items():
        chance = Fraction(fraction)
        bar = ("\N{FULL BLOCK}" * round(chance * BAR_WIDTH) or "\N{LEFT ONE EIGHTH BLOCK}").ljust(BAR_WIDTH)
        lines.append(f"  {name.replace('_', ' '):<{width}} {percent(chance):>6} {bar} {fraction}")
    lines += [f"  Expected {name}: {float(Fraction(mean)):.2f}" for name, mean in report["expected"].items()]
    if report["alternatives"]:
        lines += ["", *_columns(report["alternatives"])]
    return [*lines, *report["notes"]]


def _explained(made: Sum, viewer: Viewer) -> dict[str, Any]:
    name = viewer.name(viewer.fight.combatants[made.who])
    purpose = next((term.label for term in made.terms if term.sides), "")
    label = made.against or purpose or "total"
    terms = terms_text(sorted(made.terms, key=lambda term: term.label != "base"))
    if purpose:
        text = f"{name}'s {label}: {terms}"
    else:
        text = f"{label} {made.value}" + (f": {terms}" if terms not in ("", f"{made.value} base") else "")
    listed = [{"label": term.label, "value": term.value} for term in made.terms if not term.sides]
    return {"who": name, "label": label, "value": made.value, "terms": listed, "text": text}


def _plain(cell: str | int | Fraction) -> str | int:
    return str(cell) if isinstance(cell, Fraction) else cell


def _columns(rows: list[dict[str, Any]]) -> list[str]:
    def shown(key: str, cell: str | int) -> str:
        if isinstance(cell, int) or not cell.replace("/", "").isdigit():
            return str(cell)
        return percent(Fraction(cell)) if "hit" in key or "chance" in key else f"{float(Fraction(cell)):.2f}"

    table = [
        [key.replace("_", " ") for key in rows[0]],
        *([shown(*cell) for cell in row.items()] for row in rows),
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return [
        "  " + "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)) for row in table
    ]
