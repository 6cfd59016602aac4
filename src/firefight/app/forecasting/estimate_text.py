"""Estimates in words, the same at the terminal and in a report."""

import math
from collections.abc import Iterator
from typing import Literal

from firefight.analysis.tally import LONGEST
from firefight.app.forecasting.result_types import Estimated, Forecast, Measure, Run
from firefight.core.chances import percent
from firefight.core.names import listed
from firefight.core.quantities import counted

_NEARLY = 1e-9


def chance_words(estimate: Estimated) -> str:
    """What was never seen is not thereby impossible, so it gets a bound."""
    if estimate["low"] == estimate["high"]:
        return percent(estimate["value"])
    if estimate["value"] == 0:
        return "<" + _short_of_certain(estimate["high"]).lstrip("<>")
    if estimate["value"] == 1:
        return ">" + _short_of_certain(estimate["low"]).lstrip("<>")
    return percent(estimate["value"])


def interval_words(estimate: Estimated) -> str:
    low, high = _short_of_certain(estimate["low"]), _short_of_certain(estimate["high"])
    return "" if estimate["value"] in (0, 1) or low == high else f"{low} to {high}"


def gap_words(estimate: Estimated, chance: bool = True) -> str:
    """A difference and its margin: of chances in percentage points, or else of counts."""
    scale, places = (100, 1) if chance else (1, 2)
    value, margin = estimate["value"] * scale, (estimate["high"] - estimate["low"]) / 2 * scale
    return f"{value:+z.{places}f} \N{PLUS-MINUS SIGN}{max(margin, 10**-places):.{places}f}"


def measure_labels(result: Run) -> dict[Measure, str]:
    side, players = result["party"]["side"], result["party"]["players"]
    return {
        "win": "Mission succeeds" if result["has_goal"] else f"Win for {side}",
        "death": "A player dies" if players else f"A death in {side}",
        "wipe": "Party wipe" if players else f"Wipe of {side}",
    }


def length_words(result: Forecast) -> str:
    def shown(key: Literal["p5", "median", "p95"]) -> str:
        return f"{LONGEST} or more" if result["rounds"][key] == LONGEST else str(result["rounds"][key])

    if result["rounds"]["mean"] == 0:
        return "The fight is over already, so only the aftermath was played."
    rounds = "round" if result["rounds"]["median"] == 1 else "rounds"
    this_one = ", counting this one" if result["from_round"] else ""
    span = "" if shown("p5") == shown("p95") else f"; 9 fights in 10 last {shown('p5')} to {shown('p95')}"
    return f"It usually lasts {shown('median')} {rounds}{this_one}{span}."


def run_words(result: Run, amount: str = "{}") -> list[str]:
    """How the figures were got, so that they can be got again."""
    tactics = sorted(result["tactics"].items(), key=lambda found: -len(found[1]))
    few = [f"{tactic} for {listed(names, 'and')}" for tactic, names in tactics[1:]]
    usual = [f"{tactic} for {'the rest' if few else 'everyone'}" for tactic, _ in tactics[:1]]
    start = f"round {result['from_round']}" if result["from_round"] else "the start"
    stopped = "Stopped early. " if result["interrupted"] else ""
    fights = amount.format(counted(result["fights"], "fight"))
    return [
        f"{stopped}{fights} from {start}, with seed {result['seed']}, "
        f"in {result['seconds']:.1f} s ({result['engine']}). Intervals are 95%.",
        f"Tactics: {'; '.join([*few, *usual])}.",
        *(f"Plan for {side}: {' '.join(told)}" for side, told in result["plans"].items()),
        *_search_words(result),
        *(
            f"Not used: {one['name']} ({listed(one['of'], 'and')}), as {one['why']}."
            for one in result["unused_abilities"]
        ),
    ]


def ending_words(result: Forecast) -> str:
    """Why it played no more fights, and how far its chances can be trusted."""
    known = f"Every chance is known to within {math.ceil(result['precision'] * 10_000) / 100:g} points."
    again = f"To repeat it: --fights {result['fights']} --seed {result['seed']}"
    return {
        "fights": known,
        "precision": f"It stopped at the precision asked for. {known}",
        "time": f"It stopped at the time limit. {known} {again}",
        "interrupt": f"{known} {again}",
    }[result["ended_by"]]


def _search_words(result: Run) -> Iterator[str]:
    if "expert" in result["tactics"] and result["search_fights"]:
        yield f"The search for a plan took {counted(result['search_fights'], 'more fight')}, not timed here."


def rough_words(result: Forecast) -> str:
    """A forecast in one line, while a better one is on its way."""
    chances = result["chances"]
    figures = {f"Win for {side}": estimate for side, estimate in chances["wins"].items()}
    if result["mission"]:
        figures = {measure_labels(result)["win"]: result["mission"]["success"]}
    figures[measure_labels(result)["death"]] = chances["death"]
    ranges = (f"{label}: {one['low']:.0%} to {one['high']:.0%}." for label, one in figures.items())
    fights = counted(result["fights"], "fight")
    return f"A rough forecast, from {fights} while the rules compile. {' '.join(ranges)}"


def _short_of_certain(chance: float) -> str:
    return percent(min(max(chance, _NEARLY), 1 - _NEARLY))
