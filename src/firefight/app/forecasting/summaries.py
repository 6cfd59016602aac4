"""Each kind of forecast as a verdict, tables and notes, which the terminal and the report both lay out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from firefight.app.forecasting.comparing import UNCHANGED
from firefight.app.forecasting.estimate_text import (
    chance_words,
    gap_words,
    interval_words,
    length_words,
    measure_labels,
    run_words,
)
from firefight.app.forecasting.result_types import (
    Advice,
    Balance,
    ComparedVersion,
    Comparison,
    DuelResult,
    Estimated,
    Forecast,
    Run,
)
from firefight.core.chances import percent
from firefight.core.names import listed


class Cell(NamedTuple):
    text: str
    aside: str = ""  # an interval, in smaller print


@dataclass(frozen=True, slots=True)
class Grid:
    headings: list[str]
    rows: list[list[Cell]]
    labels: int = 1  # how many columns, from the left, hold words and not figures


@dataclass(frozen=True, slots=True)
class Summary:
    title: str
    verdict: list[str]
    grids: list[Grid]
    notes: list[str]
    headlines: dict[str, Cell] = field(default_factory=dict)


def of_forecast(result: Forecast) -> Summary:
    chances, labels = result["chances"], measure_labels(result)
    headlines = {f"Win for {side}": _chance(estimate) for side, estimate in chances["wins"].items()}
    headlines |= {
        f"Escape for {side}": _chance(one) for side, one in chances["escapes"].items() if one["value"]
    }
    headlines |= {"Draw": _chance(chances["draw"])} if result["draws"] else {}
    headlines |= {labels[name]: _chance(chances[name]) for name in ("death", "wipe")}
    flight = any(who["escaped"] for who in result["combatants"])
    harm = f"Harm done ({result['harm_unit']})"
    fates = Grid(
        ["Combatant", "Side", "Goes down", "Dies", *["Escapes"] * flight, harm, "Takedowns"],
        [
            [
                Cell(who["name"]),
                Cell(who["side"]),
                _chance(who["chances"]["down"]),
                _chance(who["chances"]["dead"]),
                *[_chance(who["chances"]["escaped"]) if who["escaped"] else Cell("")] * flight,
                Cell(f"{who['mean_harm']:.2f}"),
                Cell(f"{who['mean_takedowns']:.2f}"),
            ]
            for who in result["combatants"]
        ],
        labels=2,
    )
    seeds = ", ".join(f"{name} {seed}" for name, seed in result["seeds"].items())
    notes = [*run_words(result), f"Seeds of single fights: {seeds}."]
    verdict = [length_words(result), *result["draw_reasons"]]
    return Summary(_titled(result, "forecast"), verdict, [fates], notes, headlines)


def of_advice(result: Advice) -> Summary:
    best = result["actions"][0]
    rows = [
        [
            Cell(action["command"]),
            Cell("best" if action is best else "worse" if action["clearly_worse"] else "too close to call"),
            Cell(chance_words(action["win"])),
            Cell(f"{action['down']['value']:.2f}"),
            Cell(f"{action['dead']['value']:.2f}"),
            Cell("" if action is best else gap_words(action["against_best"], result["goal"] == "win")),
            Cell(f"{action['fights']:,}"),
        ]
        for action in result["actions"]
    ]
    headings = ["Action", "", "Win", "Down", "Dead", f"{result['goal'].capitalize()} against best", "Fights"]
    notes = [
        f"The figures are for {result['side']}. The tactics play on after each action; `auto` is theirs.",
        "Those that fell behind got fewer fights, and are set against the best over those fights alone.",
        *run_words(result, "Up to {} an action"),
    ]
    grid = Grid(headings, rows, labels=2)
    return Summary(f"What should {result['actor']} do?", _advised(result), [grid], notes)


def _advised(result: Advice) -> list[str]:
    best, *others = result["actions"]
    level = [action["command"] for action in others if not action["clearly_worse"]]
    if not level:
        return [f"Best: {best['command']}"]
    if result["goal"] == "win" and not any(action["win"]["value"] for action in result["actions"]):
        doubt = f"No action won a fight for {result['side']}, so fewest down comes first. Try: --goal down"
    else:
        rivals = listed(level if len(level) <= 4 else [*level[:3], f"{len(level) - 3} more"])
        doubt = f"It cannot be told apart from {rivals}. A higher --fights may part them."
    return [f"Best so far: {best['command']}", doubt]


def of_balance(result: Balance) -> Summary:
    labels, target = measure_labels(result), result["target"]
    wanted = f"{'at least' if target['measure'] == 'win' else 'at most'} {target['chance'] * 100:g}%"
    goal, count, enemy = f'"{labels[target["measure"]]}: {wanted}"', result["count"], result["enemy"]
    if count is None:
        verdict = [f"{enemy}: not even 1 meets {goal}. Try a weaker enemy, or another target."]
    elif count == result["curve"][-1]["count"]:
        verdict = [f"{enemy}: even {count} meets {goal}, and no more were tried."]
    elif all(point["count"] != count + 1 for point in result["curve"]):
        verdict = [f"{enemy}: {count} meets {goal}, and it was stopped before it tried {count + 1}."]
    else:
        verdict = [f"{enemy}: {count} is the most that meets {goal}. The encounter has {result['written']}."]
    if close := [str(point["count"]) for point in result["curve"] if point["too_close"]]:
        verdict.append(f"With {listed(close)} it is too close to be sure. More fights would settle it.")
    rows = [
        [
            Cell(str(point["count"])),
            Cell(("met" if point["meets"] else "missed") + (", narrowly" if point["too_close"] else "")),
            *(_chance(point[name]) for name in labels),
            Cell(f"{point['rounds']:.1f}"),
        ]
        for point in result["curve"]
    ]
    grid = Grid([enemy, "Target", *labels.values(), "Rounds"], rows, labels=2)
    return Summary(_titled(result, "balance"), verdict, [grid], run_words(result, "{} a count"))


def of_comparison(result: Comparison) -> Summary:
    labels, (first, *others) = measure_labels(result), result["versions"]
    verdict = []
    for version in others:
        gaps = version["difference"]
        clear = [
            f"{labels[name]} {gap_words(gaps[name])} points"
            for name in labels
            if name in version["differs_in"]
        ]
        verdict.append(
            f"{version['label']}: {'; '.join(clear) or 'no clear change to wins, deaths or wipes'}."
        )

    def gap(version: ComparedVersion, name: str) -> str:
        return "" if version is first else gap_words(version["difference"][name], name != "rounds")

    rows = [
        [
            Cell(version["label"]),
            *(Cell(chance_words(version[name]), gap(version, name)) for name in labels),
            Cell(f"{version['rounds']['value']:.2f}", gap(version, "rounds")),
        ]
        for version in result["versions"]
    ]
    notes = [
        "Differences are from the first row, on the same seeds; those of chances are in percentage points."
    ]
    if result["changes"] and first["label"] != UNCHANGED:
        notes.insert(0, f"In every version: {'; '.join(result['changes'])}.")
    grid = Grid(["Version", *labels.values(), "Rounds"], rows)
    return Summary(_titled(result, "comparison"), verdict, [grid], notes + run_words(result, "{} a version"))


def of_duel(result: DuelResult) -> Summary:
    headlines = {f"Win for {name}": Cell(percent(chance)) for name, chance in result["wins"].items()}
    headlines |= {"Never ends": Cell(percent(result["endless"]))} if result["endless"] else {}
    name, chance = max(result["goes_first"].items(), key=lambda found: found[1])
    verdict = [f"{name} goes first{'' if chance == 1 else f' {percent(chance)} of the time'}."]
    if result["endless"] == 1:
        verdict = ["This duel cannot end: neither can ever put the other down."]
    elif half := next((rounds for rounds, over in enumerate(result["ends_by"], 1) if over >= 0.5), None):
        verdict.append(f"Half of all duels are over by round {half}.")
    return Summary(" against ".join(result["wins"]), verdict, [], result["notes"], headlines)


def _chance(estimate: Estimated) -> Cell:
    return Cell(chance_words(estimate), interval_words(estimate))


def _titled(result: Run, kind: str) -> str:
    return f"{result['title']}: {kind}" if result["title"] else kind.capitalize()


SUMMARIES: dict[str, Callable[[Any], Summary]] = {
    "simulate": of_forecast,
    "advise": of_advice,
    "balance": of_balance,
    "compare": of_comparison,
    "duel": of_duel,
}
